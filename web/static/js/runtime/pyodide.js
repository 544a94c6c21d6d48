// Starts Pyodide from parts that are already here: on the page, in the worker and in the build.
import { filesIn } from "./archive.js";

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} wasm
 * @property {Uint8Array | Promise<Uint8Array>} [snapshot] an archive of Pyodide's `header`, and
 *   runs of memory by address
 * @property {number[]} [header] the same again, so that Pyodide can begin before the rest is here
 * @property {Uint8Array} [library] an archive of modules to start from the slow way, without one
 * @property {Uint8Array} [game] and then an archive of our own
 *
 * @typedef {typeof import("#pyodide")} Runtime
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {import("pyodide").PyodideConfig} Options
 */

const FOLDER = "/lib/bytecode";

// The same everywhere, since a snapshot holds only what differs from memory that has read these.
const ENVIRONMENT = { LANG: "C.UTF-8", _: "python", PYTHONHASHSEED: "0", PYTHONPATH: FOLDER };

const GAME = "/tmp/game";
const NOWHERE = "https://nowhere.invalid/";

/**
 * @param {Runtime} runtime
 * @param {Parts} parts
 * @param {Options} [options]
 * @param {() => Promise<unknown>} [pause] between two long steps
 */
export async function startPython(runtime, parts, options = {}, pause = async () => {}) {
  const { wasm, snapshot, header, library, game } = parts;
  hideStackSwitching();
  const files = async () => (snapshot ? filesIn(await snapshot) : {});
  const pyodide = await withoutFetching(wasm, async () =>
    runtime.loadPyodide({
      ...options,
      env: { ...ENVIRONMENT },
      indexURL: NOWHERE,
      lockFileContents: runtime.lock,
      _loadSnapshot: snapshot && Uint8Array.from(header ?? (await files()).header),
      async fsInit(system) {
        if (library) install(system, filesIn(library));
      },
      async createPyodideModule(settings) {
        const emscripten = await runtime.createPyodideModule(settings);
        const memory = await files();
        await pause();
        // Pyodide's own way is to copy all of memory. Given a bare header it copies none.
        for (const [name, bytes] of Object.entries(memory)) {
          if (/^\d/.test(name)) emscripten.HEAPU8.set(bytes, Number(name));
        }
        return emscripten;
      },
    }),
  );
  await pause();
  const archives = pyodide.pyimport("archives");
  if (game) {
    pyodide.FS.writeFile(GAME, game, { canOwn: true });
    archives.mount(GAME);
  }
  archives.restore();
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
