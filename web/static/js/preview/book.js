// Stands in for Python until that is up. A gesture is either in the book and played, or not at all.
import { ONE_MOMENT } from "../i18n/sentences.js";
import { byId, root } from "../page/dom.js";
import { keyPrefix, stored } from "../page/storage.js";

/**
 * As american_toad/presenter/book.py writes it.
 * @typedef {object} Entry
 * @property {string} moves that lead here
 * @property {import("../page/view.js").View} view what they change
 * @property {Record<string, number>} gestures and the entry that each leads to
 */

const EARLY = "cache:early";
const GLIDE = 360; // milliseconds, at the slowest speed
const NOTICE = 2000; // milliseconds

/** How the book names each of the table's gestures. @type {Record<string, (detail: any) => string>} */
const NAMES = {
  "card-tap": ({ pile, cards }) => `tap ${pile} ${cards}`,
  "card-hold": ({ pile, cards }) => `hold ${pile} ${cards}`,
  "card-drop": ({ pile, cards, target }) => `drop ${pile} ${cards} ${target}`,
  "card-right-click": () => "",
  key: ({ key }) => `key ${key}`,
};

/**
 * @param {import("./find.js").Preview["save"]} save
 * @param {Entry[]} book
 * @param {(view: Entry["view"]) => void} paint
 * @param {(sentence: string) => void} say
 */
export function openBook(save, book, paint, say) {
  const listening = new AbortController();
  /** @type {string[]} */
  const steps = [];
  let entry = book[0];
  let movedAt = -Infinity;
  let notice = 0;
  const earlyMoves = () => JSON.stringify({ save, steps });

  /** @param {string} gesture */
  const after = (gesture) => book[entry?.gestures?.[gesture]];

  /** @param {Entry} next */
  function turnTo(next) {
    paint(next.view);
    entry = next;
    steps.push(next.moves);
    movedAt = performance.now();
    markReadyButtons();
    try {
      localStorage.setItem(keyPrefix + EARLY, earlyMoves()); // in case the tab is closed
    } catch {}
  }

  function markReadyButtons() {
    for (const button of byId("tools").querySelectorAll("button")) {
      button.classList.toggle("ready", Boolean(after(`do ${button.dataset.do}`)));
    }
  }

  /** @param {string} gesture */
  function answer(gesture) {
    if (root.dataset.state === "error") return; // the cards are out of sight
    const next = after(gesture);
    clearTimeout(notice);
    root.dataset.preview = next ? "" : "waiting";
    if (next) return turnTo(next);
    say(ONE_MOMENT);
    notice = window.setTimeout(() => root.setAttribute("data-preview", ""), NOTICE);
  }

  /** A tab may have been closed before Python had taken its moves in. */
  function playWhatWasLeft() {
    const left = stored("localStorage", EARLY);
    const isOurs = left?.save?.game === save.game && Array.isArray(left.steps);
    for (const moves of isOurs ? left.steps : []) {
      const next = Object.keys(entry?.gestures ?? {})
        .map(after)
        .find((next) => next?.moves === moves);
      if (!next) return;
      turnTo(next);
    }
  }

  const { signal } = listening;
  for (const [type, name] of Object.entries(NAMES)) {
    const hear = (/** @type {Event} */ event) =>
      answer(name(/** @type {CustomEvent} */ (event).detail));
    byId("table").addEventListener(type, hear, { signal });
  }
  /** @param {MouseEvent} event */
  function clicked({ target }) {
    const button = /** @type {Element} */ (target).closest("[data-do]");
    if (button) answer(`do ${button.getAttribute("data-do")}`);
  }
  document.addEventListener("click", clicked, { signal });
  markReadyButtons();
  playWhatWasLeft();

  return {
    isMoving: () => performance.now() < movedAt + GLIDE,

    /** Gives the moves that were played. */
    close() {
      listening.abort();
      clearTimeout(notice);
      root.removeAttribute("data-preview");
      return earlyMoves();
    },
  };
}
