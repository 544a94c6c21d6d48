// The solver's worker. The first message brings the runtime; ui/worker.py answers the rest.
import { startPython } from "../runtime/pyodide.js";

self.onmessage = async ({ data }) => {
  try {
    const runtime = await import(new URL(RUNTIME.pyodide, import.meta.url).href);
    (await startPython(runtime, data)).runPython("from ui.worker import serve; serve()");
  } catch (error) {
    reportError(error); // reaches the page as the worker's error event
  }
};

// The compiled wasm could not be passed on. The page hears nothing, and so does the work itself.
self.onmessageerror = () => self.close();
