// Runs a Python script on the runtime that ships, for the tests. The input has the unpacked parts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startPython } from "../../static/js/runtime/pyodide.js";
import { importRuntime } from "./as-worker.js";

const [input, script] = process.argv.slice(2);
/** @param {string} name */
const read = (name) => readFileSync(join(input, name));

const pyodide = await startPython(await importRuntime(join(input, "pyodide.js")), {
  wasm: new WebAssembly.Module(read("wasm")),
  snapshot: read("snapshot"),
  game: read("game"),
});
pyodide.runPython(script);
process.exit();
