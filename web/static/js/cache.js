// The offline copy, which the page and the service worker both keep things in.

/** @param {string} scope the address of the game's folder */
export const cacheName = (scope) => `american-toad ${scope}`;

/** After a pack's address, this names its unpacked copy. */
export const UNPACKED = "?unpacked";
