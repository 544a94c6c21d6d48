// What PyScript loads in place of pyodide.mjs.
import build from "./build.js";
import { startPython } from "./python.js";

export const { version } = build;

// PyScript has no way to give up, so after a failure it is left waiting.
const never = new Promise(() => {});

export async function loadPyodide(options) {
  const [parts] = await Promise.all([toad.parts, toad.faces]).catch(() => never); // boot.js tells
  return startPython(parts, options).catch((error) => {
    console.error(error);
    toad.fail("The game could not start. Close some tabs and try again, or update your browser.");
    return never;
  });
}
