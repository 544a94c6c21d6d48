// What Python starts from, from the cache or the host.
import { openCache } from "../offline/cache.js";
import { Packs } from "./packs.js";
import { warmSnapshot } from "./warm-snapshot.js";

/** @typedef {Awaited<ReturnType<typeof loadPacks>>} Loaders */

/**
 * Begins to load the three packs that every start needs.
 * @param {(share: number) => void} onProgress
 */
export async function loadPacks(onProgress) {
  const total = PACKS.wasm.size + PACKS.snapshot.size + PACKS.game.size;
  let received = 0;
  const cache = await openCache(import.meta.url);
  const packs = new Packs(cache, (count) => {
    received += count;
    onProgress(Math.min(received / total, 1));
  });
  const wasm = packs.content(PACKS.wasm);
  const warm = await warmSnapshot(cache).catch(() => null);
  const shipped = warm ? null : packs.content(PACKS.snapshot);
  const game = packs.content(PACKS.game); // last, since Pyodide can start while it arrives
  Promise.allSettled([wasm, shipped, game]); // one may fail before the page asks for it
  return {
    wasm: () => wasm,
    warm: async () => warm,
    shipped: () => shipped ?? packs.content(PACKS.snapshot),
    game: () => game,
    library: () => packs.content(PACKS.library),
    keep: () => packs.keep(),
  };
}
