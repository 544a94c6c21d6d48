// Listens to the player, starts Python, and hands the page to PyScript.

import * as sentences from "../i18n/sentences.js";
import { listenToButtons } from "../input/buttons.js";
import { listenToKeys } from "../input/keys.js";
import { listenToPointer } from "../input/pointer.js";
import { repeatHeldButtons } from "../input/repeat.js";
import { keepForOffline, lookForUpdate } from "../offline/register.js";
import { byId } from "../page/dom.js";
import { Failure, failAs } from "../page/failure.js";
import { focus, paintScreen, speak } from "../page/screen.js";
import { openBook } from "../preview/book.js";
import { withholdDatabases } from "../runtime/no-database.js";
import { startGamePython } from "../runtime/start-python.js";

/** @typedef {import("../runtime/pyodide.js").Parts} Parts */

/** @type {(pyodide: import("../runtime/pyodide.js").Pyodide) => void} */
let handOver;
const started = new Promise((resolve) => {
  handOver = resolve;
});

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// The page names this module as PyScript's interpreter, so these stand in for Pyodide's own.
export const version = RUNTIME.version;
export const loadPyodide = () => started;

/** @param {import("./start.js").Page} page */
export async function boot(page) {
  const preview = await page.preview;
  const pointer = listen(page.theTable());
  const book = preview && openBookOf(preview, page);
  await requireWebAssembly();
  performance.mark("the page and the preview"); // each mark ends a step, for the benchmark
  const downloads = page.downloads();
  // Before each long step. A tap made during the last one needs a moment to arrive.
  async function pause() {
    do await sleep(preview ? 15 : 0);
    while (pointer.isPressed() || book?.isMoving());
  }
  if (preview) await sleep(85).then(pause); // a tap on the very first frame comes first too
  const [{ pyodide, parts }] = await Promise.all([
    startGamePython(downloads, pause),
    importPyScript(),
  ]);
  page.addTranslated(byId("dialogs"), DIALOGS);
  await pause();

  pyodide.registerJsModule("_page", forPython(page, book, parts));
  handOver(pyodide);
  await new Promise((done) => addEventListener("py:done", done));
  const { state } = document.documentElement.dataset;
  if (state === "loading" || state === "error") throw new Failure(sentences.NOT_STARTED);
  keepForOffline(() => downloads.load("keep"))
    .catch((error) => console.info("Not offline:", error))
    .then(downloads.stop);
}

/**
 * Each gesture becomes an event of the table's, which the book or Python hears.
 * @param {import("../table/table.js").Table} table
 */
function listen(table) {
  /** @type {(gesture: string, detail?: object) => void} */
  const report = (gesture, detail) =>
    table.element.dispatchEvent(new CustomEvent(gesture, { detail }));
  listenToButtons();
  repeatHeldButtons();
  listenToKeys(table, report);
  return listenToPointer(table, report);
}

/**
 * @param {import("../preview/find.js").Preview} preview
 * @param {import("./start.js").Page} page
 */
function openBookOf({ save, book }, { paint, say, translated }) {
  const isGuide = !book && save.game.startsWith("deal=");
  if (!isGuide) return openBook(save, book ?? [], paint, say);
  return openBook(save, JSON.parse(GUIDE_BOOK), (view) => paint(translated(view)), say);
}

/**
 * All that Python knows of these scripts. Only ui/platform/page.py imports it.
 * @param {import("./start.js").Page} page
 * @param {ReturnType<typeof openBook> | undefined} book
 * @param {Parts} parts
 */
const forPython = (page, book, parts) => ({
  canBeLinkedTo: page.canBeLinkedTo,
  keyPrefix: page.keyPrefix,
  language: page.language,
  followLanguage: page.followLanguage,
  frameNames: page.frameNames,
  applyTheme: (/** @type {string} */ settings) => page.applyTheme(JSON.parse(settings)),
  paint: (/** @type {string} */ changes) => paintScreen(JSON.parse(changes), page),
  toggleSpread: (/** @type {string} */ pile) => page.theTable().toggleSpread(pile),
  closeBook: () => book?.close() ?? "",
  focus,
  speak,
  lookForUpdate,
  // Python cannot hold a window of another site: making a proxy of it throws.
  tellHost: (/** @type {object} */ message) => parent.postMessage(message, "*"),
  startWorker() {
    const worker = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
    worker.postMessage(parts);
    return worker;
  },
});

/** A policy may forbid it. Unpacking needs it too, and would take the blame. */
async function requireWebAssembly() {
  const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  await WebAssembly.compile(empty).catch(failAs(sentences.WEBASSEMBLY_REFUSED));
}

async function importPyScript() {
  withholdDatabases();
  /** @type {typeof import("@pyscript/core")} */
  const { hooks } = await import(new URL(RUNTIME.pyscript, import.meta.url).href);
  // This hook, for workers that we do not use, is all that would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}
