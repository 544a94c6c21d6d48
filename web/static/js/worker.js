// The solver's worker. The first message brings the runtime; ui/worker.py answers the rest.
import { startPython } from "./python.js";

self.onmessage = async ({ data }) => {
  try {
    (await startPython(data)).runPython("from ui.worker import serve; serve()");
  } catch (error) {
    reportError(error); // reaches the page as the worker's error event
  }
};
