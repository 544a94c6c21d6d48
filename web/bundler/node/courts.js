// Renders the twelve court cards of a package of React components, each to an SVG file.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const [input, output] = process.argv.slice(2);
// Node cannot import the package as it is published.
const bundle = join(input, "cards.cjs");
const contents = `
  export * as cards from "@letele/playing-cards";
  export { createElement } from "react";
  export { renderToStaticMarkup } from "react-dom/server";`;
const resolveDir = fileURLToPath(new URL(".", import.meta.url));
buildSync({ stdin: { contents, resolveDir }, bundle: true, platform: "node", outfile: bundle });
const { cards, createElement, renderToStaticMarkup } = createRequire(bundle)(bundle);

for (const suit of "CSHD") {
  for (const rank of "JQK") {
    const card = createElement(cards[suit + rank.toLowerCase()]);
    writeFileSync(join(output, rank + suit), renderToStaticMarkup(card));
  }
}
