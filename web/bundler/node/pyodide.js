// Runs a script of ../in_pyodide in the published Pyodide, with the input and output folders mounted.
import { loadPyodide } from "pyodide";
// @ts-expect-error: it is one object of file names and sources, with no types
import packages from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [input, output, script, ...args] = process.argv.slice(2);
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
  pyodide.runPython(script);
} catch (error) {
  console.error(String(error).replace(/^.*^SystemExit: /ms, ""));
  process.exit(1);
}
