// Brings Python up with the engine imported, by the quickest way that works.
import { failAs } from "./failure.js";
import { startPython } from "./python.js";
import { NOT_STARTED, WEBASSEMBLY_REFUSED } from "./sentences.js";
import { takeWarmSnapshot } from "./warm.js";

// What a warm snapshot holds. None of these may touch the page when it is imported.
const LAYERS = [
  ["american_toad"],
  ["american_toad.player.player"],
  ["american_toad.controller", "ui.input.cursor", "ui.input.keys"],
  ["ui.view.geometry", "ui.view.sketch", "ui.view.snippets", "ui.platform.clock"],
];

/**
 * @typedef {object} Engine
 * @property {import("./python.js").Pyodide} pyodide
 * @property {import("./python.js").Parts} parts what it started from
 * @property {() => Promise<void>} [keepWarm] for once the game is up
 */

/**
 * From this browser's own snapshot, or else the one that ships, or else the slow way.
 * @param {import("./hire.js").Porter} porter
 * @returns {Promise<Engine>}
 */
export async function bringUpPython({ bring }) {
  // Compiled here, since not every browser can pass a compiled module on from a worker.
  const wasm = bring("wasm").then((bytes) =>
    WebAssembly.compile(bytes).catch(failAs(WEBASSEMBLY_REFUSED)),
  );
  const [warm, game] = [bring("warm"), bring("game")];
  const pyodideJs = import(new URL(RUNTIME.pyodide, import.meta.url).href);
  const essentials = Promise.all([pyodideJs, wasm, game]);

  /** @param {Omit<import("./python.js").Parts, "wasm">} source */
  async function from(source) {
    const [runtime, module] = await Promise.all([pyodideJs, wasm]);
    const parts = { wasm: module, ...source };
    performance.mark("Pyodide's loading");
    const pyodide = await startPython(runtime, parts);
    performance.mark("Pyodide's start");
    await importEngine(pyodide);
    performance.mark("the engine's imports");
    return { pyodide, parts: { ...parts, game: await parts.game } };
  }

  async function fromWarm() {
    const snapshot = await warm;
    if (!snapshot) throw new Error("none is kept");
    return from({ snapshot });
  }

  async function fromShipped() {
    const engine = await from({ snapshot: await bring("shipped"), game });
    return { ...engine, keepWarm: takeWarmSnapshot(engine.pyodide) };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    return from({ library: await bring("library"), game }).catch(failAs(NOT_STARTED));
  }

  const engine = fromWarm().catch(fromShipped).catch(fromLibrary);
  return (await Promise.all([engine, essentials]))[0];
}

/**
 * Layer by layer, so that the page can mark a tap between two.
 * @param {import("./python.js").Pyodide} pyodide
 */
async function importEngine(pyodide) {
  for (const layer of LAYERS) {
    for (const name of layer) pyodide.pyimport(name).destroy();
    await new Promise((resume) => setTimeout(resume));
  }
}
