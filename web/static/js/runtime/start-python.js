// Brings Python up from the snapshot, or else the slow way.

import { NOT_STARTED, WEBASSEMBLY_REFUSED } from "../i18n/sentences.js";
import { failAs } from "../page/failure.js";
import { startPython } from "./pyodide.js";

/** @param {import("./download-client.js").Downloads} downloads */
export async function startGamePython({ load }) {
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
    const pyodide = await startPython(runtime, parts);
    performance.mark("Pyodide's start");
    return { pyodide, parts };
  }

  /** @param {unknown} error */
  async function fromLibrary(error) {
    await essentials; // or no snapshot is to blame
    console.info("Starting without the snapshot:", error);
    const [library, game] = await Promise.all([load("library"), load("game")]);
    return from({ library, game }).catch(failAs(NOT_STARTED));
  }

  const started = load("snapshot").then((snapshot) => from({ snapshot }));
  return (await Promise.all([started.catch(fromLibrary), essentials]))[0];
}
