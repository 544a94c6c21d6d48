// The offline copy, which the page and the service worker both keep things in.

/** @param {string} scope the address of the game's folder */
export const cacheName = (scope) => `american-toad ${scope}`;

// After a pack's address, these name what the page has made of it.
export const UNPACKED = "?unpacked";
export const WARM = "?warm";
