// Where this page is, and what is stored for it there.

/** Two copies of the site on one origin keep their data apart. */
export const keyPrefix = `american-toad:${location.pathname.replace(/[^/]*$/, "")}:`;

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

/** @param {string} prefix of keys in `localStorage` */
export function storedUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix + prefix));
    return keys.map((key) => stored("localStorage", key.slice(keyPrefix.length)));
  } catch {
    return [];
  }
}
