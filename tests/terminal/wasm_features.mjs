// Loaded before the runtime: at the exit, says how many wasm modules were met, and how many use GC.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const path = createRequire(new URL("../../web/", import.meta.url)).resolve("binaryen");
const { default: binaryen } = await import(pathToFileURL(path).href);
const modules = [];

for (const name of ["Module", "compile", "instantiate", "validate"]) {
  const note = ([bytes]) => bytes.byteLength && modules.push(new Uint8Array(bytes));
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (call, self, given) => (note(given), Reflect.apply(call, self, given)),
    construct: (type, given) => (note(given), new type(...given)),
  });
}

function usesGc(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(binaryen.Features.All & ~binaryen.Features.GC);
  return !module.validate();
}

process.on("exit", () => console.log(modules.length, modules.filter(usesGc).length));
