// What PyScript loads in place of pyodide.mjs.
import build from "./build.js";
import { startPython } from "./python.js";

export const { version } = build;

export async function loadPyodide(options) {
  const [parts] = await Promise.all([toad.parts, toad.faces]);
  return startPython(parts, options).catch((error) => {
    toad.fail("The game could not start. Close some tabs and try again, or update your browser.");
    throw error;
  });
}
