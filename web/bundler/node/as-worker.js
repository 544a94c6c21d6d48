// Makes Node look enough like a web worker to run the Pyodide that ships, which knows only browsers.
import { pathToFileURL } from "node:url";

/**
 * @param {string} path of the trimmed pyodide.js
 * @returns {Promise<typeof import("#pyodide")>}
 */
export function importRuntime(path) {
  const location = pathToFileURL(path);
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location });
  // Node would quote the line that threw, and all of that file is one line.
  process.on("uncaughtException", (error) => {
    console.error(error.stack);
    process.exit(1);
  });
  return import(location.href);
}
