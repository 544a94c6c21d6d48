// The one classic script. It runs where modules cannot, so that the page is never blank.

import { addTranslated, followLanguage, language } from "../i18n/language.js";
import * as sentences from "../i18n/sentences.js";
import { translate } from "../i18n/translate.js";
import { adoptEarlierUploads } from "../offline/uploads.js";
import { isTooOld } from "../page/browser.js";
import { onNewDay } from "../page/day.js";
import { byId, parsed, root } from "../page/dom.js";
import { findRefusal } from "../page/host.js";
import { fail, say, showProgress } from "../page/notice.js";
import { loadSheet, stopWaitingFor } from "../page/sheets.js";
import { canBeLinkedTo, keyPrefix, stored } from "../page/storage.js";
import { applyTheme } from "../page/theme.js";
import { loadTypeface } from "../page/typeface.js";
import { fillIn, paint, theTable } from "../page/view.js";
import { frameNames } from "../poster/frame-names.js";
import { readLink, scoreIn } from "../poster/link.js";
import { answerElement, drawPoster, offerPlay } from "../poster/poster.js";
import { translated } from "../preview/built.js";
import { paintPreview } from "../preview/preview.js";
import { startDownloads } from "../runtime/download-client.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
/** @param {string} path */
const beside = (path) => new URL(path, script);
/** @param {string} [choice] */
const translatePage = (choice) => followLanguage(beside, choice).then(() => loadTypeface(beside));

/** What boot.js, which is bundled apart, needs of this script. */
const page = {
  addTranslated,
  applyTheme,
  canBeLinkedTo,
  frameNames,
  keyPrefix,
  language,
  downloads,
  followLanguage: translatePage,
  say,
  fillIn,
  paint,
  theTable,
  translated,
};
/** @typedef {typeof page & {preview: ReturnType<typeof paintPreview>}} Page */

/** @type {import("../runtime/download-client.js").Downloads | undefined} */
let started;

function downloads() {
  started ??= startDownloads(beside("download-worker.js"), (share) => {
    if (!root.hasAttribute("data-poster")) showProgress(0.9 * share);
  });
  return started;
}

function whyCannotStart() {
  if (location.protocol === "file:") return sentences.FROM_A_FILE;
  if (isTooOld()) return sentences.OLD_BROWSER;
  if (typeof WebAssembly !== "object") return sentences.NO_WEBASSEMBLY;
  return null;
}

async function start() {
  const reason = whyCannotStart();
  if (reason) return fail(reason);
  showProgress(0);
  say(sentences.GOAL);
  const score = scoreIn(readLink(location.hash));
  byId("boot-friend").textContent = score && translate(sentences.TO_BEAT, { score });
  try {
    const sheets = [
      loadSheet("style", beside("style.css")),
      loadSheet("deck", beside(`${DECK}deck.css`)),
    ];
    const preview = Promise.all([...sheets, translatePage()]).then(async () => {
      started?.begin(); // the cards were downloaded first
      return paintPreview(beside);
    });
    /** @type {Promise<typeof import("./boot.js")>} */
    const loader = import(beside("boot.js").href);
    await Promise.all([preview, loader.then(({ boot }) => boot({ ...page, preview }))]);
  } catch (error) {
    console.error(error);
    const thrown = /** @type {import("../page/failure.js").Failure} */ (error);
    const failure = thrown.name === "Failure" ? thrown : await findRefusal(START_FILES.map(beside));
    fail(failure?.message ?? sentences.NOT_DOWNLOADED, failure?.values);
  }
}

function updateLinkAway() {
  byId("away").setAttribute("href", `index.html${location.hash.replace(/[#&]page=[^&]*$/, "")}`);
}

function begin() {
  if (!document.querySelector("template[id^=page-]")) {
    root.dataset.state = "error"; // the page was cut short, and #unstarted says so
    return;
  }
  byId("unstarted").remove();
  byId("retry").onclick = () => location.reload();
  updateLinkAway();
  addEventListener("hashchange", updateLinkAway);
  addEventListener("hashchange", () => translatePage().then(paintPoster));
  if (root.hasAttribute("data-poster")) {
    offerPlay(prepare, start);
    paintPoster();
    onNewDay(paintPoster);
  } else start();
}

function prepare() {
  if (!whyCannotStart()) downloads().begin();
}

async function paintPoster() {
  if (!root.hasAttribute("data-poster")) return;
  root.removeAttribute("data-preview");
  drawPoster();
  await paintPreview(beside);
  drawPoster();
}

adoptEarlierUploads();
Promise.all([parsed, translatePage()]).then(() => {
  begin();
  root.removeAttribute("data-parsing");
});
// The download worker can do its work while the page paints the cards.
if (!root.hasAttribute("data-poster") && !whyCannotStart()) downloads();
answerElement();
applyTheme(stored("localStorage", "settings") ?? {});
setTimeout(() => ["style", "deck"].forEach(stopWaitingFor), 10_000);
