// Brings Python up with the engine imported, by the quickest way that works.
import { failAs } from "./failure.js";
import { startPython } from "./python.js";
import { NOT_STARTED, WEBASSEMBLY_REFUSED } from "./sentences.js";
import { takeWarmSnapshot, warmSnapshot } from "./warm.js";

/**
 * @typedef {object} Engine
 * @property {import("./python.js").Pyodide} pyodide
 * @property {import("./python.js").Parts} parts what it started from
 * @property {() => Promise<void>} [keepWarm] for once the game is up
 */

/**
 * From this browser's own snapshot, or else the one that ships, or else the slow way.
 * @param {import("./packs.js").Packs} packs
 * @param {Cache | null} cache
 * @param {Promise<unknown>} table which must not be kept waiting for Python
 * @returns {Promise<Engine>}
 */
export async function bringUpPython(packs, cache, table) {
  const compile = (/** @type {BufferSource} */ bytes) =>
    WebAssembly.compile(bytes).catch(failAs(WEBASSEMBLY_REFUSED));
  const essentials = Promise.all([
    import(new URL(RUNTIME.pyodide, import.meta.url).href),
    packs.content(PACKS.game),
    packs.content(PACKS.wasm).then(compile),
    table,
  ]);

  /** @param {{snapshot?: Uint8Array, library?: Uint8Array}} source */
  async function from(source) {
    const [runtime, game, wasm] = await essentials;
    const parts = { wasm, game, ...source };
    const pyodide = await step("Pyodide's start", () => startPython(runtime, parts));
    await step("the engine's imports", () => importEngine(pyodide));
    return { pyodide, parts };
  }

  async function fromWarm() {
    return from({ snapshot: await warmSnapshot(cache) });
  }

  async function fromShipped() {
    const snapshot = await packs.content(PACKS.snapshot);
    const engine = await from({ snapshot });
    if (!cache) return engine;
    const keep = takeWarmSnapshot(engine.pyodide, snapshot);
    return { ...engine, keepWarm: () => keep(cache) };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    const library = await packs.content(PACKS.library);
    return from({ library }).catch(failAs(NOT_STARTED));
  }

  const engine = fromWarm().catch(fromShipped).catch(fromLibrary);
  return (await Promise.all([engine, essentials]))[0];
}

/**
 * Layer by layer, so that the page can mark a tap between two.
 * @param {import("./python.js").Pyodide} pyodide
 */
async function importEngine(pyodide) {
  for (const layer of ["", ".player.player", ".controller"]) {
    pyodide.pyimport(`american_toad${layer}`).destroy();
    await new Promise((resume) => setTimeout(resume));
  }
}

/**
 * Times a step of the start, for the benchmark and the browser's profiler.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
export async function step(name, work) {
  const start = performance.now();
  const result = await work();
  performance.measure(name, { start });
  return result;
}
