// The offline copy, which the page and the service worker both keep things in.

/** @param {string} scope the address of the game's folder */
export const cacheName = (scope) => `american-toad ${scope}`;

/**
 * Null where storage is denied, and over plain HTTP.
 * @param {string} script the address of one of the game's own
 */
export async function openCache(script) {
  try {
    return await caches.open(cacheName(new URL("..", script).href));
  } catch {
    return null;
  }
}

// After a pack's address, this names its unpacked copy.
export const UNPACKED = "?unpacked";
