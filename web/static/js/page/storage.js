// Where this page is, and what is stored for it there.

export const folder = location.pathname.replace(/[^/]*$/, "");

/**
 * A folder's path, without the number that itch.io gives each upload.
 * @param {string} path
 */
export const siteOf = (path) => path.replace(/^\/html\/\d+(-\d+)?\//, "/html/*/");

/** An address on itch.io changes with each upload, and refuses visitors from other sites. */
export const canBeLinkedTo = siteOf(folder) === folder;

/** Two copies of the site on one origin keep their data apart. */
export const keyPrefix = `american-toad:${siteOf(folder)}:`;

/**
 * Null if it is absent, denied or damaged: Python reports which.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 */
export function stored(area, key) {
  try {
    return JSON.parse(window[area].getItem(keyPrefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Our keys in `localStorage` that begin so.
 * @param {string} start
 */
export function keysUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix + start));
    return keys.map((key) => key.slice(keyPrefix.length));
  } catch {
    return [];
  }
}
