// What Python starts from, from the cache or the host.
import { openCache } from "../offline/cache.js";
import { Packs } from "./packs.js";

/** @typedef {Awaited<ReturnType<typeof loadPacks>>} Loaders */

/**
 * Begins to load the two packs that every start needs.
 * @param {(share: number) => void} onProgress
 */
export async function loadPacks(onProgress) {
  const total = PACKS.wasm.size + PACKS.snapshot.size;
  let received = 0;
  const cache = await openCache(import.meta.url);
  const packs = new Packs(cache, (count) => {
    received += count;
    onProgress(Math.min(received / total, 1));
  });
  const wasm = packs.content(PACKS.wasm);
  const snapshot = packs.content(PACKS.snapshot);
  Promise.allSettled([wasm, snapshot]); // one may fail before the page asks for it
  return {
    wasm: () => wasm,
    snapshot: () => snapshot,
    game: () => packs.content(PACKS.game),
    library: () => packs.content(PACKS.library),
    keep: () => packs.keep(),
  };
}
