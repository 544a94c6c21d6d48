// Starts Pyodide from parts that are already here, on the page or in the solver's worker.
import build from "./build.js";

export const importPyodide = () =>
  Promise.all([import(`${build.runtime}pyodide.js`), import(`${build.runtime}pyodide.asm.js`)]);

export async function startPython({ module, library, game }, options = {}) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide();

  // Pyodide insists on fetching and streaming its own files, so answer for them while it starts.
  const real = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  const instantiated = new Promise((resolve) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      resolve(instance);
      return { module, instance: await instance };
    };
  });
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  try {
    const starting = loadPyodide({
      ...options,
      indexURL: new URL(build.runtime, import.meta.url).href,
      lockFileContents: { info: build.lock, packages: {} },
      createPyodideModule,
    });
    // Pyodide would only log a failure to instantiate, and then wait for ever.
    const [pyodide] = await Promise.all([starting, instantiated]);
    pyodide.FS.writeFile("/lib/game.zip", game);
    // With "" last, the compiled pyscript wins over the source that PyScript writes there.
    pyodide.runPython('import sys; sys.path.remove(""); sys.path += ["/lib/game.zip", ""]');
    return pyodide;
  } finally {
    globalThis.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiateStreaming;
  }
}
