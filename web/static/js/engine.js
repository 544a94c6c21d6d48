// Brings Python up with the engine imported, by the quickest way that works.
import { failAs } from "./failure.js";
import { startPython } from "./python.js";
import { NOT_STARTED } from "./sentences.js";
import { takeWarmSnapshot } from "./warm.js";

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
  const [wasm, warm, game] = [bring("wasm"), bring("warm"), bring("game")];
  const pyodideJs = import(new URL(RUNTIME.pyodide, import.meta.url).href);
  const essentials = Promise.all([pyodideJs, wasm, game]);

  /** @param {{snapshot?: Uint8Array, library?: Uint8Array}} source */
  async function from(source) {
    const [runtime, module] = await Promise.all([pyodideJs, wasm]);
    const parts = { wasm: module, game, ...source };
    performance.mark("Pyodide's loading");
    const pyodide = await startPython(runtime, parts);
    performance.mark("Pyodide's start");
    await importEngine(pyodide);
    performance.mark("the engine's imports");
    return { pyodide, parts: { ...parts, game: await game } };
  }

  async function fromWarm() {
    const snapshot = await warm;
    if (!snapshot) throw new Error("none is kept");
    return from({ snapshot });
  }

  async function fromShipped() {
    const snapshot = await bring("shipped");
    const engine = await from({ snapshot });
    return { ...engine, keepWarm: takeWarmSnapshot(engine.pyodide, snapshot) };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    return from({ library: await bring("library") }).catch(failAs(NOT_STARTED));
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
