// Cuts Pyodide down to what a program without extension modules can reach.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";
import { buildSync } from "esbuild";
import { minify } from "terser";
import { exportsInUse, laidOut, trimmedGlue } from "./glue.js";
import { glueWithoutGc, loaderWithoutGc } from "./no-gc.js";

const { Features } = binaryen;
// Those that the wasm uses already. Given all, Binaryen would write what browsers cannot yet read.
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.ExceptionHandling |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

const [input, output] = process.argv.slice(2);
const folder = fileURLToPath(new URL("../../node_modules/pyodide", import.meta.url));
const loader = loaderWithoutGc(readFileSync(join(folder, "pyodide.mjs"), "utf8"));
const glue = glueWithoutGc(laidOut(readFileSync(join(folder, "pyodide.asm.mjs"), "utf8")));
const callers = loader + readFileSync(join(input, "callers.txt"), "utf8");

const wasm = binaryen.readBinary(readFileSync(join(folder, "pyodide.asm.wasm")));
wasm.setFeatures(FEATURES);
dropExports(exportsInUse(glue, callers));
wasm.runPasses(["remove-unused-module-elements", "duplicate-function-elimination"]);
const data = readData();
for (const [start, end] of JSON.parse(readFileSync(join(input, "tables.json"), "utf8"))) {
  data.fill(0, start, end);
}
const { initial, max = initial } = wasm.getMemoryInfo();
wasm.setMemory(initial, max, null, [{ offset: wasm.i32.const(0), data, passive: false }]);
const binary = wasm.emitBinary();
writeFileSync(join(output, "wasm"), binary);
const module = new WebAssembly.Module(binary);
writeFileSync(join(output, "pyodide.js"), await bundled(trimmedGlue(glue, module, callers)));

/** @param {Set<string>} kept */
function dropExports(kept) {
  for (let index = wasm.getNumExports() - 1; index >= 0; index--) {
    const { name, kind } = binaryen.getExportInfo(wasm.getExportByIndex(index));
    const symbol = kind === binaryen.ExternalFunction || kind === binaryen.ExternalGlobal;
    if (symbol && !kept.has(name)) wasm.removeExport(name);
  }
}

/**
 * @typedef {object} DataReader
 * @property {() => number} getNumDataSegments
 * @property {(segment: number) => {offset: number, data: ArrayBuffer}} getDataSegmentInfo
 */

/** The wasm's data, as one segment from address 0. */
function readData() {
  // Binaryen's types still have these two under their former names.
  const reader = /** @type {DataReader} */ (/** @type {unknown} */ (wasm));
  const segments = Array.from({ length: reader.getNumDataSegments() }, (_, index) =>
    reader.getDataSegmentInfo(wasm.getDataSegmentByIndex(index)),
  );
  const data = new Uint8Array(Math.max(...segments.map((s) => s.offset + s.data.byteLength)));
  for (const segment of segments) data.set(new Uint8Array(segment.data), segment.offset);
  return data;
}

/**
 * The loader and the glue as one module for browsers. Terser drops dead code inside a function,
 * where all of the glue is; esbuild does not.
 * @param {string} glue
 */
async function bundled(glue) {
  writeFileSync(join(input, "glue.js"), glue);
  writeFileSync(join(input, "loader.js"), loader);
  const { info } = JSON.parse(readFileSync(join(folder, "pyodide-lock.json"), "utf8"));
  const contents = `
    export { loadPyodide, version } from "./loader.js";
    export { default as createPyodideModule } from "./glue.js";
    export const lock = ${JSON.stringify({ info, packages: {} })};`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: input },
    bundle: true,
    format: "esm",
    external: ["node:*", "ws"],
    define: { process: "undefined", "globalThis.process": "undefined" },
    minifySyntax: true,
    logLevel: "error",
    write: false,
  });
  const options = { module: true, keep_classnames: true, compress: { passes: 3 } };
  return (await minify(outputFiles[0].text, options)).code ?? "";
}
