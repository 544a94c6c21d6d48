// itch.io serves each upload of a game from a new /html/<number>/. To us they are all one site.

import { canBeLinkedTo, folder, keyPrefix, siteOf } from "../page/storage.js";
import { cacheName } from "./cache.js";

/** Moves what an earlier release stored under each upload's own path to the site's keys. */
export function adoptEarlierUploads() {
  if (canBeLinkedTo) return;
  try {
    const keys = Object.keys(localStorage);
    keys.sort((a, b) => b.localeCompare(a, "en", { numeric: true })); // the newest upload first
    for (const key of keys) {
      const [, path, name] = key.match(/^american-toad:([^:]*):(.*)$/) ?? [];
      if (path && siteOf(path) !== path && siteOf(path) === siteOf(folder)) move(key, name, path);
    }
  } catch (error) {
    console.info("Earlier uploads' records stay where they are:", error);
  }
}

/** @type {(key: string, name: string, path: string) => void} */
function move(key, name, path) {
  const text = localStorage.getItem(key) ?? "";
  const here = localStorage.getItem(keyPrefix + name);
  const isHere = here === text || (here !== null && name.startsWith("cache:"));
  // Python merges in what it finds under `aside:`.
  const free = here === null ? name : `aside:${name}:${path.split("/")[2]}`;
  if (!isHere) localStorage.setItem(keyPrefix + free, text);
  localStorage.removeItem(key);
}

/** Nothing links to an earlier upload, so its offline copy would stay for ever. */
export async function dropOtherUploads() {
  const { origin } = location;
  /** @param {string} path */
  const isOther = (path) => path !== folder && siteOf(path) === siteOf(folder);
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    const { scope, active } = registration;
    const isOurs = active?.scriptURL === `${scope}toad-sw.js`;
    if (isOurs && isOther(scope.slice(origin.length))) await registration.unregister();
  }
  const ours = cacheName(origin);
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && isOther(name.slice(ours.length))) await caches.delete(name);
  }
}
