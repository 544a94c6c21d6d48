// Renders each input `<size>.svg` as `icon-<size>.png`, since phones want their icons as PNG.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [input, output] = process.argv.slice(2);
const wasm = new URL("../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url);
await initWasm(readFileSync(wasm));
for (const name of readdirSync(input)) {
  const size = parseInt(name, 10);
  const fitTo = /** @type {const} */ ({ mode: "width", value: size });
  const picture = new Resvg(readFileSync(join(input, name), "utf8"), { fitTo }).render();
  writeFileSync(join(output, `icon-${size}.png`), picture.asPng());
}
