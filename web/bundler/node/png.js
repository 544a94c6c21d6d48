// Renders each input SVG as a PNG of the same name, one pixel to a unit of its view box.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [input, output] = process.argv.slice(2);
const wasm = new URL("../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url);
await initWasm(readFileSync(wasm));
for (const name of readdirSync(input)) {
  const picture = new Resvg(readFileSync(join(input, name), "utf8")).render();
  writeFileSync(join(output, name.replace(/svg$/, "png")), picture.asPng());
}
