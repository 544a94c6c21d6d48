// Runs compiler.py inside Pyodide, with the input and output folders mounted.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import packages from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [input, output, ...args] = process.argv.slice(2);
// The seed makes builds repeatable. Tracebacks keep their lines but lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/in", input);
pyodide.mountNodeFS("/out", output);
pyodide.FS.mkdirTree("/library/pyscript");
for (const [name, source] of Object.entries(packages.pyscript)) {
  pyodide.FS.writeFile(`/library/pyscript/${name}`, source);
}
try {
  pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(args)}`);
  pyodide.runPython(readFileSync(join(input, "compiler.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
