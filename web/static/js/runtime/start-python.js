// Brings Python up with our code imported, by the quickest way that works.

import { NOT_STARTED, WEBASSEMBLY_REFUSED } from "../i18n/sentences.js";
import { failAs } from "../page/failure.js";
import { startPython } from "./pyodide.js";
import { takeWarmSnapshot } from "./warm-snapshot.js";

// What a warm snapshot holds. None of these may touch the page when it is imported.
const LAYERS = [
  ["american_toad"],
  ["american_toad.player.player"],
  ["american_toad.controller", "ui.input.cursor", "ui.input.keys"],
  ["ui.view.geometry", "ui.view.preview", "ui.view.snippets", "ui.platform.clock"],
];

/**
 * @typedef {object} Started
 * @property {import("./pyodide.js").Pyodide} pyodide
 * @property {import("./pyodide.js").Parts} parts what it started from
 * @property {() => Promise<void>} [keepWarm] for once the game is up
 */

/**
 * From this browser's own snapshot, or else the one that ships, or else the slow way.
 * @param {import("./download-client.js").Downloads} downloads
 * @returns {Promise<Started>}
 */
export async function startGamePython({ load }) {
  // Compiled here, since not every browser can pass a compiled module on from a worker.
  const wasm = load("wasm").then((bytes) =>
    WebAssembly.compile(bytes).catch(failAs(WEBASSEMBLY_REFUSED)),
  );
  const [warm, game] = [load("warm"), load("game")];
  const pyodideJs = import(new URL(RUNTIME.pyodide, import.meta.url).href);
  const essentials = Promise.all([pyodideJs, wasm, game]);

  /** @param {Omit<import("./pyodide.js").Parts, "wasm">} source */
  async function from(source) {
    const [runtime, module] = await Promise.all([pyodideJs, wasm]);
    const parts = { wasm: module, ...source };
    performance.mark("Pyodide's loading");
    const pyodide = await startPython(runtime, parts);
    performance.mark("Pyodide's start");
    await importGame(pyodide);
    performance.mark("our code's imports");
    return { pyodide, parts: { ...parts, game: await parts.game } };
  }

  async function fromWarm() {
    const snapshot = await warm;
    if (!snapshot) throw new Error("none is kept");
    return from({ snapshot });
  }

  async function fromShipped() {
    const started = await from({ snapshot: await load("shipped"), game });
    return { ...started, keepWarm: takeWarmSnapshot(started.pyodide) };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    return from({ library: await load("library"), game }).catch(failAs(NOT_STARTED));
  }

  const started = fromWarm().catch(fromShipped).catch(fromLibrary);
  return (await Promise.all([started, essentials]))[0];
}

/**
 * Layer by layer, so that the page can mark a tap between two.
 * @param {import("./pyodide.js").Pyodide} pyodide
 */
async function importGame(pyodide) {
  for (const layer of LAYERS) {
    for (const name of layer) pyodide.pyimport(name).destroy();
    await new Promise((resume) => setTimeout(resume));
  }
}
