// Starts the Pyodide that ships, imports the given modules, and writes down what that changed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPython } from "../../static/js/runtime/pyodide.js";
import { importRuntime } from "./as-worker.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const BLOCK = 256; // bytes: memory is compared and kept in pieces of this size

const [input, output, ...modules] = process.argv.slice(2);

// Whatever Python reads ends up in its memory, and equal sources must build equal files.
process.env.TZ = "UTC";
Date.now = performance.now = () => 0;
crypto.getRandomValues = (view) => view;

const runtime = await importRuntime(join(input, "pyodide.js"));
let before = Buffer.alloc(0);
const pyodide = await startPython(
  { ...runtime, createPyodideModule: noteMemoryBeforePython },
  {
    wasm: new WebAssembly.Module(readFileSync(join(input, "wasm"))),
    library: readFileSync(join(input, "library")),
    game: readFileSync(join(input, "game")),
  },
  { _makeSnapshot: true },
);
pyodide.runPython(
  `
import archives, gc, sys, ${modules}
archives.forget_loaded()
sys.path_importer_cache.clear()  # the game's files will lie beside the library's
gc.collect()
gc.freeze()`,
  { globals: pyodide.toPy({}) },
);
writeSnapshot(/** @type {{_module: import("#pyodide").Emscripten} & Pyodide} */ (pyodide)._module);
process.exit();

/** @type {typeof runtime.createPyodideModule} */
function noteMemoryBeforePython(settings) {
  /** @this {import("#pyodide").Emscripten} */
  function onRuntimeInitialized() {
    before = Buffer.from(this.HEAPU8);
  }
  return runtime.createPyodideModule({ ...settings, onRuntimeInitialized });
}

/** @param {import("#pyodide").Emscripten} emscripten */
function writeSnapshot(emscripten) {
  wipeFreedMemory(emscripten);
  const whole = Buffer.from(pyodide.makeMemorySnapshot());
  if (emscripten.HEAPU8.length !== before.length) {
    throw new Error("The snapshot has outgrown Pyodide's first heap. Import less into it");
  }
  const after = whole.subarray(-before.length);
  writeFileSync(join(output, "header"), whole.subarray(0, -before.length));

  const stack = [emscripten._emscripten_stack_get_end(), emscripten._emscripten_stack_get_base()];
  for (const memory of [before, after]) memory.fill(0, stack[0], stack[1]); // nothing is running
  /** @param {number} at */
  const changed = (at) => !before.subarray(at, at + BLOCK).equals(after.subarray(at, at + BLOCK));
  for (let start = 0; start < after.length; start += BLOCK) {
    let end = start;
    while (changed(end)) end += BLOCK;
    const address = String(start).padStart(9, "0");
    if (end > start) writeFileSync(join(output, address), after.subarray(start, end));
    start = end;
  }
}

/**
 * Takes every gap in the heap, fills it with zeros and gives it back: stale bytes pack badly.
 * @param {import("#pyodide").Emscripten} emscripten
 */
function wipeFreedMemory({ HEAPU8, _free, _malloc, _sbrk }) {
  const top = _sbrk(0);
  const taken = [];
  for (let size = 1 << 14; size >= 8; size /= 2) {
    let address;
    for (address = _malloc(size); address + size <= top; address = _malloc(size)) {
      HEAPU8.fill(0, address, address + size);
      taken.push(address);
    }
    _free(address);
  }
  for (const address of taken) _free(address);
}
