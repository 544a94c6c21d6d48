// Cuts Pyodide's JavaScript down to what it needs when no extension module will ever be loaded.
// The patterns are those of Emscripten's output, after esbuild has laid it out a statement a line.
import { transformSync } from "esbuild";

const MAIN = "__main_argc_argv"; // looked up under an alias
const EXPORT = /^ +(\S+) = Module\["\1"\] = .*?wasmExports\d*\["(\S+)"\].*;\n/gm;
const EXPORT_DECLARATIONS = /^ {2}var [\w$, ]+;\n(?= {2}function assignWasmExports)/m;
const PUBLISHED = /^ {2}Module\["(\S+)"\] = \1;\n/gm;
const SIGNATURE = /^ {2}(\S+)\.sig = "\w+";\n/gm;
const MEMBER = /\.[\w$]+|\["\w+"\](?! =)/g;
const IMPORTS = /^( {2}var wasmImports = \{ )(.*)( \};\n)/m;

/** @param {string} source */
export const laidOut = (source) =>
  // A direct `eval` could mention anything, so no tool would dare to drop a thing.
  transformSync(source).code.replace(/\beval\((?=\w)/g, "globalThis.eval(");

/** @param {string} code */
const wordsOf = (code) => new Set(code.match(/[\w$]+/g));

/**
 * The words of the glue, apart from its lists of everything that there is.
 * @param {string} glue
 */
function wordsInUse(glue) {
  const lists = [EXPORT, EXPORT_DECLARATIONS, PUBLISHED, SIGNATURE, IMPORTS];
  const rest = lists.reduce((code, list) => {
    const shorter = code.replace(list, "");
    if (shorter === code) throw new Error(`Pyodide's JavaScript no longer has ${list}`);
    return shorter;
  }, glue);
  return wordsOf(rest);
}

/**
 * The wasm's exports that the glue, or other code that calls into it, mentions by name.
 * @param {string} glue
 * @param {string} callers
 */
export function exportsInUse(glue, callers) {
  const words = new Set([...wordsInUse(glue), ...wordsOf(callers)]);
  const mentioned = [...glue.matchAll(EXPORT)].filter(([, variable]) => words.has(variable));
  const quoted = [...glue.replace(EXPORT, "").matchAll(/wasmExports\d*(?:\["|\.)(\w+)/g)];
  return new Set([MAIN, ...mentioned.map((match) => match[2]), ...quoted.map((match) => match[1])]);
}

/**
 * The glue without its mentions of what the wasm lacks. Minifying then drops the code behind them.
 * @param {string} glue
 * @param {WebAssembly.Module} wasm
 * @param {string} callers
 */
export function trimmedGlue(glue, wasm, callers) {
  const exported = new Set(WebAssembly.Module.exports(wasm).map(({ name }) => name));
  const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));
  const members = wordsOf(`${glue.match(MEMBER)} ${callers}`);
  /** @param {string} list */
  const needed = (list) => list.split(", ").filter((entry) => imported.has(entry.split(":")[0]));
  const signed = wordsOf(needed(glue.match(IMPORTS)?.[2] ?? "").join());
  return glue
    .replace(EXPORT, (line, _variable, name) => (exported.has(name) ? line : ""))
    .replace(PUBLISHED, (line, name) => (members.has(name) ? line : ""))
    .replace(SIGNATURE, (line, name) => (signed.has(name) ? line : ""))
    .replace(IMPORTS, (_line, start, list, end) => start + needed(list).join(", ") + end);
}
