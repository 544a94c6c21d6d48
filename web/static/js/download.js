// The three big files, fetched once for the page, the solver's worker and the offline cache.
import build from "./build.js";

const PATIENCE = 45_000; // milliseconds without a byte

// Returns promises of `files` (bytes by URL) and of the `parts` that Python starts from.
export function download(onProgress) {
  const wanted = Object.values(build.downloads);
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  const stalled = new AbortController();
  let received = 0;
  let watchdog;

  function advance(bytes) {
    onProgress((received += bytes) / total);
    clearTimeout(watchdog);
    if (received < total) watchdog = setTimeout(() => stalled.abort(), PATIENCE);
  }

  async function read(response, size) {
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let filled = 0;
    for (let chunk; (chunk = (await reader.read()).value); filled += chunk.length) {
      bytes.set(chunk, filled);
      advance(chunk.length);
    }
    if (!response.ok || filled !== size) throw new Error(`${response.url} did not arrive whole`);
    return bytes;
  }

  function get({ path, size }, alongside) {
    const url = new URL(path, import.meta.url).href;
    return fetch(url, { signal: stalled.signal }).then(async (response) => {
      const extra = alongside?.(response.clone());
      return { url, bytes: await read(response, size), extra };
    });
  }

  // Streaming needs the right MIME type, which many hosts do not send.
  const compileEarly = (response) => WebAssembly.compileStreaming(response).catch(() => null);
  const { wasm, library, game } = build.downloads;
  advance(0);
  const all = Promise.all([get(wasm, compileEarly), get(library), get(game)]);
  return {
    files: all.then((files) => files.map(({ url, bytes }) => [url, bytes])).catch(() => []),
    parts: all.then(async ([wasm, library, game]) => ({
      module: (await wasm.extra) ?? (await WebAssembly.compile(wasm.bytes)),
      library: library.bytes,
      game: game.bytes,
    })),
  };
}
