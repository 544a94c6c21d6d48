// Brings Python up from the snapshot, or else the slow way.

import { NOT_STARTED, WEBASSEMBLY_REFUSED } from "../i18n/sentences.js";
import { failAs } from "../page/failure.js";
import { startPython } from "./pyodide.js";

/**
 * @param {import("./download-client.js").Downloads} downloads
 * @param {() => Promise<unknown>} pause
 */
export async function startGamePython({ load }, pause) {
  // Compiled here, since not every browser can pass a compiled module on from a worker.
  const wasm = load("wasm").then((bytes) =>
    WebAssembly.compile(bytes).catch(failAs(WEBASSEMBLY_REFUSED)),
  );
  const essentials = Promise.all([import(new URL(RUNTIME.pyodide, import.meta.url).href), wasm]);

  /** @param {Omit<import("./pyodide.js").Parts, "wasm">} source */
  async function from(source) {
    const [runtime, module] = await essentials;
    const parts = { wasm: module, ...source };
    performance.mark("Pyodide's loading");
    await pause();
    const pyodide = await startPython(runtime, parts, {}, pause);
    performance.mark("Pyodide's start");
    return { pyodide, parts: { ...parts, snapshot: await parts.snapshot } };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    const [library, game] = await Promise.all([load("library"), load("game")]);
    return from({ library, game }).catch(failAs(NOT_STARTED));
  }

  const snapshot = load("snapshot");
  snapshot.catch(() => {}); // it may fail before Pyodide asks for it
  const started = from({ snapshot, header: RUNTIME.header }).catch(fromLibrary);
  return (await Promise.all([started, essentials]))[0];
}
