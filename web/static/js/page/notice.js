// The start-up card: how far the start has come, or why it failed.

import { NOT_DOWNLOADED, SANDBOXED } from "../i18n/sentences.js";
import { translate } from "../i18n/translate.js";
import { byId, root } from "./dom.js";

const TIMEOUT = 40_000; // milliseconds without any progress
let watchdog = 0;

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (byId("progress")).value = share;
  clearTimeout(watchdog);
  // A script or a sheet can stall for ever. If it comes after all, the game still starts.
  watchdog = window.setTimeout(() => fail(NOT_DOWNLOADED), TIMEOUT);
}

/**
 * @param {string} sentence
 * @param {Record<string, string>} [values] for its placeholders
 */
export function say(sentence, values = {}) {
  if (root.dataset.state !== "loading") return;
  byId("boot-text").textContent = translate(sentence, values);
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
