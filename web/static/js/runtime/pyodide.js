// Starts Pyodide from parts that are already here: on the page, in the worker and in the build.
import { filesIn } from "./archive.js";

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} wasm
 * @property {Uint8Array | Promise<Uint8Array>} [game] an archive of our own modules, unless the
 *   snapshot has them
 * @property {Uint8Array} [snapshot] an archive of Pyodide's `header`, runs of memory by address,
 *   and the part of the library that is `unloaded` in them
 * @property {Uint8Array} [library] an archive to start from the slow way, in place of the snapshot:
 *   modules, and the runs of memory that only such a start reads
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

/** @param {string} name of a file in an archive: a run of memory is named by its address */
const isRun = (name) => /^\d+$/.test(name);

/**
 * @param {Runtime} runtime
 * @param {Parts} parts
 * @param {Options} [options]
 */
export async function startPython(runtime, { wasm, game, snapshot, library }, options = {}) {
  hideStackSwitching();
  const files = filesIn(/** @type {Uint8Array} */ (snapshot ?? library));
  const { header, unloaded } = files;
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
        /** @param {import("#pyodide").Emscripten} emscripten */
        const fill = (emscripten) => restore(emscripten, files);
        const preRun = library ? [...settings.preRun, fill] : settings.preRun;
        const emscripten = await runtime.createPyodideModule({ ...settings, preRun });
        if (snapshot) fill(emscripten);
        return emscripten;
      },
    }),
  );
  for (const [name, archive] of Object.entries({ game: await game, unloaded })) {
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
    if (isRun(name)) continue;
    const parent = `${FOLDER}/${name}`.replace(/[^/]*$/, "");
    if (!made.has(parent)) system.mkdirTree(parent);
    made.add(parent);
    system.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
  }
}

/**
 * Pyodide's own way is to copy all of memory, most of it zeros. Given a bare header it copies none.
 * @param {import("#pyodide").Emscripten} emscripten
 * @param {Record<string, Uint8Array>} files
 */
function restore(emscripten, files) {
  for (const [name, bytes] of Object.entries(files)) {
    if (isRun(name)) emscripten.HEAPU8.set(bytes, Number(name));
  }
}
