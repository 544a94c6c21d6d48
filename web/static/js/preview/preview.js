// Play on the preview: a gesture in the book is answered at once, and any other waits for Python.

import { TAP_WAITS } from "../i18n/sentences.js";
import { byId, root } from "../page/dom.js";
import { say } from "../page/notice.js";
import { keyPrefix, stored } from "../page/storage.js";
import { findPreview } from "./find.js";
import { listen } from "./gestures.js";
import { Table } from "./table.js";

const EARLY = "cache:early";
const REPEATABLE = /^(s 1|key|do (undo|redo))/; // any other, made twice, is only impatience
const GLIDE = 360; // milliseconds, at the slowest speed

/** @type {Table | undefined} */
let table;
const observer = new ResizeObserver(() => table?.place());

/**
 * Never fails: with no preview the player only waits.
 * @param {(path: string) => URL} beside
 */
export async function paintPreview(beside) {
  const link = location.hash;
  const preview = await findPreview(beside).catch(() => {});
  if (link !== location.hash) return;
  try {
    table = preview ? new Table(preview) : undefined;
    for (const id of ["table", "boot"]) observer.observe(byId(id));
  } catch (error) {
    console.info("No preview:", error);
    table = undefined;
  }
  root.toggleAttribute("data-preview", Boolean(table));
}

/** Gives what ui/platform/page.py needs to take over, or nothing if there is no preview. */
export function playOnPreview() {
  if (!table) return;
  const shown = table;
  const { book, save } = shown.preview;
  /** @type {string[]} */
  const steps = [];
  /** @type {(import("./gestures.js").Gesture & {steps: number})[]} */
  const waiting = [];
  let [entry, isBlocked, movedAt] = [book[0], false, -GLIDE];
  const early = () => JSON.stringify({ save, steps });

  /** @param {number} index */
  function turnTo(index) {
    shown.show(book[index]);
    entry = book[index];
    steps.push(entry.step);
    movedAt = performance.now();
  }

  /** @param {import("./gestures.js").Gesture} gesture */
  function made(gesture) {
    const next = entry.gestures?.[gesture.name];
    try {
      if (!next || isBlocked) throw new Error("not in the book");
      turnTo(next);
    } catch {
      return wait(gesture, next !== undefined || !entry.gestures);
    }
    try {
      localStorage.setItem(keyPrefix + EARLY, early()); // in case the tab is closed
    } catch {}
  }

  /** @type {(gesture: import("./gestures.js").Gesture, isLegal: boolean) => void} */
  function wait(gesture, isLegal) {
    // Later gestures must not overtake one that may change the table.
    isBlocked ||= isLegal || Boolean(gesture.repeat && !gesture.element?.closest("#guide"));
    const last = waiting.at(-1);
    const isRepeated = last?.name === gesture.name && last.steps === steps.length;
    if (!isRepeated || REPEATABLE.test(gesture.name))
      waiting.push({ ...gesture, steps: steps.length });
    gesture.element?.classList.add("awaited");
    root.dataset.preview = "waiting";
    say(TAP_WAITS);
  }

  // A tab may have been closed before Python had played its moves.
  const left = stored("localStorage", EARLY);
  for (const step of left?.save?.game === save.game && Array.isArray(left.steps)
    ? left.steps
    : []) {
    const name = Object.entries(entry.gestures ?? {}).find(
      ([, at]) => book[at]?.step === step,
    )?.[0];
    if (!name) break;
    made({ name });
  }

  const listening = new AbortController();
  const isLegal = (/** @type {string} */ name) => name in (entry.gestures ?? {});
  const isPressed = listen(shown, isLegal, made, listening.signal);
  return {
    /** From here on Python runs without a pause, and then hears the input itself. */
    early() {
      listening.abort();
      observer.disconnect();
      for (const card of shown.cards) card.classList.remove("taught");
      // In this order Python gives each element the card that it already shows.
      if (steps.length) byId("cards").append(...Object.values(shown.piles).flat());
      return early();
    },
    isBusy: () => isPressed() || performance.now() < movedAt + GLIDE,
    /** @param {(steps: number, pile: string, cards: number, target: string) => void} play */
    handOver(play) {
      delete root.dataset.preview;
      waiting.sort((a, b) => b.steps - a.steps); // refusals come last, so that they stay in view
      for (const { name, element, repeat, steps } of waiting) {
        const [pile, cards, target = ""] = name.split(" ");
        element?.classList.remove("awaited");
        if (repeat) repeat();
        else play(steps, pile, Number(cards), target);
      }
    },
  };
}
