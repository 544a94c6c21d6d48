// Some versions of iOS hang or crash on wasm-gc (https://github.com/pyodide/pyodide/issues/5428).
// Pyodide uses it in two small modules, and has JavaScript for a browser that cannot compile them.
// Every browser gets that JavaScript. It is as fast for us, and an iPad says that it is a Mac.

/** @param {string} loader */
export const loaderWithoutGc = (loader) =>
  replaced(loader, /WebAssembly\.compile\(\w+\)/, "Promise.reject(new WebAssembly.CompileError())");

/** @param {string} glue */
export const glueWithoutGc = (glue) => replaced(glue, /= getPyEMTrampolinePtr\(\);/, "= 0;");

/** @type {(code: string, pattern: RegExp, replacement: string) => string} */
function replaced(code, pattern, replacement) {
  if (!pattern.test(code)) throw new Error(`Pyodide's JavaScript no longer has ${pattern}`);
  return code.replace(pattern, replacement);
}
