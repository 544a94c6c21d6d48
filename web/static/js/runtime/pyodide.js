// Starts Pyodide from parts that are already here: on the page, in the worker and in the build.
import { filesIn } from "./archive.js";

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} wasm
 * @property {Uint8Array} [snapshot] an archive of Pyodide's `header`, runs of memory by address,
 *   and the modules that are `unloaded` in them
 * @property {Uint8Array} [library] an archive of modules to start from the slow way, without one
 * @property {Uint8Array} [game] and then an archive of our own
 *
 * @typedef {typeof import("#pyodide")} Runtime
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {import("pyodide").PyodideConfig} Options
 */

export const FOLDER = "/lib/bytecode";

// The same everywhere, since a snapshot holds only what differs from memory that has read these.
const ENVIRONMENT = { LANG: "C.UTF-8", _: "python", PYTHONHASHSEED: "0", PYTHONPATH: FOLDER };

const ARCHIVES = "/tmp";
const NOWHERE = "https://nowhere.invalid/";

/**
 * @param {Runtime} runtime
 * @param {Parts} parts
 * @param {Options} [options]
 */
export async function startPython(runtime, { wasm, game, snapshot, library }, options = {}) {
  hideStackSwitching();
  const files = filesIn(/** @type {Uint8Array} */ (snapshot ?? library));
  const { header, unloaded, ...runs } = files;
  const pyodide = await withoutFetching(wasm, () =>
    runtime.loadPyodide({
      ...options,
      env: { ...ENVIRONMENT },
      indexURL: NOWHERE,
      lockFileContents: runtime.lock,
      _loadSnapshot: header && new Uint8Array(header), // a copy, since it must start at a whole word
      async fsInit(system) {
        if (library) install(system, files);
      },
      async createPyodideModule(settings) {
        const emscripten = await runtime.createPyodideModule(settings);
        // Pyodide's own way is to copy all of memory, mostly zeros. Given a bare header it copies none.
        for (const [address, bytes] of Object.entries(snapshot ? runs : {})) {
          emscripten.HEAPU8.set(bytes, Number(address));
        }
        return emscripten;
      },
    }),
  );
  for (const [name, archive] of Object.entries({ game, unloaded })) {
    if (archive) pyodide.FS.writeFile(`${ARCHIVES}/${name}`, archive, { canOwn: true });
  }
  pyodide.pyimport("archives").mount_all(ARCHIVES);
  return pyodide;
}

/**
 * Pyodide runs Python on a stack of its own (JSPI) wherever it can. We have no use for that, and
 * Chromium's allocation sampler crashes the tab when it walks such a stack.
 */
function hideStackSwitching() {
  for (const name of ["Suspending", "Suspender", "promising"]) {
    Reflect.deleteProperty(WebAssembly, name);
  }
}

/**
 * Pyodide insists on fetching and streaming its own files, so answer for them while it starts.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
function withoutFetching(module, load) {
  const real = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(NOWHERE) ? new Response() : real.fetch.call(globalThis, url, options);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject); // Pyodide would only log it, and then wait for ever
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiateStreaming;
  });
}

/**
 * @param {Pyodide["FS"]} system
 * @param {Record<string, Uint8Array>} files
 */
function install(system, files) {
  const made = new Set();
  for (const [name, content] of Object.entries(files)) {
    const parent = `${FOLDER}/${name}`.replace(/[^/]*$/, "");
    if (!made.has(parent)) system.mkdirTree(parent);
    made.add(parent);
    system.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
  }
}
