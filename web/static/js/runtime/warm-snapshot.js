// A second snapshot, with our code imported. It would make every update a large download, so
// each browser takes its own, and keeps it for the next visit.

import { openCache, WARM } from "../offline/cache.js";
import { sha256 } from "../offline/digest.js";
import { archiveOf } from "./archive.js";

// The address of this build's code, so that no other build finds it.
const key = new URL(PACKS.game.path, import.meta.url).href + WARM;

/**
 * Null if there is none, or it is damaged.
 * @param {Cache | null} cache
 */
export async function warmSnapshot(cache) {
  const response = await cache?.match(key);
  if (!response) return null;
  const content = await (await response.blob()).arrayBuffer();
  const whole = (await sha256(content)) === response.headers.get("sha256");
  return whole ? new Uint8Array(content) : null;
}

/**
 * Copies Python's memory, which must hold nothing of this page yet.
 * @param {import("./pyodide.js").Pyodide} pyodide
 * @returns {() => Promise<void>} keeps it, which can wait until the game is up
 */
export function takeWarmSnapshot(pyodide) {
  const { _api, _module: emscripten } = /** @type {import("#pyodide").Innards} */ (
    /** @type {unknown} */ (pyodide)
  );
  // Shown no memory, Pyodide writes only its header.
  const { HEAP8, HEAPU8 } = emscripten;
  _api.config._makeSnapshot = true;
  emscripten.HEAP8 = HEAP8.subarray(0, 0);
  let header;
  try {
    header = pyodide.makeMemorySnapshot();
  } finally {
    _api.config._makeSnapshot = false;
    emscripten.HEAP8 = HEAP8;
  }
  const heap = emscripten._emscripten_stack_get_base();
  const files = {
    header,
    0: HEAPU8.slice(0, emscripten._emscripten_stack_get_end()),
    [heap]: HEAPU8.slice(heap, emscripten._sbrk(0)),
  };
  return async () => {
    const cache = await openCache(import.meta.url);
    if (!cache) return;
    const content = archiveOf(files);
    const headers = { sha256: await sha256(await content.arrayBuffer()) };
    await cache.put(key, new Response(content, { headers }));
  };
}
