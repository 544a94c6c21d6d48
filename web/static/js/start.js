// The one classic script. It runs where modules cannot, so that the page is never blank.
import { isTooOld } from "./browser.js";
import { byId, parsed, root } from "./dom.js";
import { showEarlyTable } from "./early.js";
import { hirePorter } from "./hire.js";
import { findRefusal } from "./host.js";
import { followLanguage, language } from "./language.js";
import { dress } from "./look.js";
import { fail, say, showProgress } from "./notice.js";
import { keyPrefix, stored } from "./place.js";
import { answerElement, offerPlay } from "./poster.js";
import { frameName } from "./seat.js";
import * as sentences from "./sentences.js";
import { loadSheet, stopWaitingFor } from "./sheets.js";
import { adoptEarlierUploads } from "./uploads.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
/** @param {string} path */
const beside = (path) => new URL(path, script);

/** What boot.js, which is bundled apart, needs of this script. */
const page = { dress, frameName, keyPrefix, language, porter, preferLanguage, say };
/** @typedef {typeof page & {table: Promise<ReturnType<typeof showEarlyTable>>}} Page */

/** @type {import("./hire.js").Porter | undefined} */
let hired;

function porter() {
  hired ??= hirePorter(beside("porter.js"), (share) => showProgress(0.9 * share));
  return hired;
}

/** @param {string} tag */
function preferLanguage(tag) {
  followLanguage(beside, tag);
}

function obstacle() {
  if (location.protocol === "file:") return sentences.FROM_A_FILE;
  if (isTooOld()) return sentences.OLD_BROWSER;
  if (typeof WebAssembly !== "object") return sentences.NO_WEBASSEMBLY;
  return null;
}

async function start() {
  const reason = obstacle();
  if (reason) return fail(reason);
  showProgress(0);
  try {
    const sheets = [loadSheet("style", beside("style.css")), loadSheet("deck", beside(DECK))];
    const table = Promise.all(sheets).then(() => {
      hired?.begin(); // the cards have had the line first
      return showEarlyTable();
    });
    /** @type {Promise<typeof import("./boot.js")>} */
    const loader = import(beside("boot.js").href);
    await Promise.all([table, loader.then(({ boot }) => boot({ ...page, table }))]);
  } catch (error) {
    console.error(error);
    const thrown = /** @type {import("./failure.js").Failure} */ (error);
    const failure = thrown.name === "Failure" ? thrown : await findRefusal(START_FILES.map(beside));
    fail(failure?.message ?? sentences.NOT_DOWNLOADED, failure?.values);
  }
}

function aimLinkAway() {
  byId("away").setAttribute("href", `index.html${location.hash}`);
}

function begin() {
  if (!document.querySelector("template[id^=page-]")) {
    root.dataset.state = "error"; // the page was cut short, and #unstarted says so
    return;
  }
  byId("unstarted").remove();
  byId("retry").onclick = () => location.reload();
  aimLinkAway();
  addEventListener("hashchange", aimLinkAway);
  addEventListener("hashchange", () => followLanguage(beside));
  if (root.hasAttribute("data-poster")) offerPlay(start);
  else start();
}

const layOut = () => root.removeAttribute("data-unlaid");

adoptEarlierUploads();
// An empty table, laid out on the way to the real one, would only delay it.
root.setAttribute("data-unlaid", "");
setTimeout(layOut, 1500);
Promise.all([parsed, followLanguage(beside)]).then(() => {
  begin();
  layOut();
});
// Hired now, it can set to work while the page paints the cards.
if (!root.hasAttribute("data-poster") && !obstacle()) porter();
answerElement();
dress(stored("localStorage", "settings") ?? {});
setTimeout(() => ["style", "deck"].forEach(stopWaitingFor), 10_000);
