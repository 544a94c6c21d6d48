// The start-up card: how far the start has come, or why it failed.
import { byId, root } from "./dom.js";
import { NOT_DOWNLOADED, SANDBOXED } from "./sentences.js";
import { worded } from "./words.js";

const PATIENCE = 40_000; // milliseconds without any progress
let watchdog = 0;

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (byId("progress")).value = share;
  clearTimeout(watchdog);
  // A script or a sheet can stall for ever. If it comes after all, the game still starts.
  watchdog = window.setTimeout(() => fail(NOT_DOWNLOADED), PATIENCE);
}

/**
 * @param {string} sentence
 * @param {Record<string, string>} [values] for its placeholders
 */
export function say(sentence, values = {}) {
  if (root.dataset.state !== "loading") return;
  byId("boot-text").textContent = worded(sentence, values);
}

/** @type {typeof say} */
export function fail(advice, values) {
  if (root.dataset.state !== "loading") return;
  const fromFile = location.protocol === "file:";
  // A sandbox gives the frame no origin, and then its own files are foreign to it.
  const inSandbox = window.origin === "null" && !fromFile;
  const address = /** @type {HTMLAnchorElement} */ (byId("away")).href;
  say(inSandbox ? SANDBOXED : advice, { address, ...values });
  byId("retry").hidden = inSandbox || fromFile;
  root.dataset.state = "error";
}
