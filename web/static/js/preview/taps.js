// Taps that come before Python does. Each is marked at once, and waits its turn.

import { TAP_WAITS } from "../i18n/sentences.js";
import { byId } from "../page/dom.js";
import { say } from "../page/notice.js";

/** @typedef {(pile: string, cards: number) => void} Tap `cards` counts from the top */

const SLOP = 8; // pixels that a tap may wander

/** @returns {(tap: Tap) => void} for Python to call once the game is up */
export function holdTaps() {
  /** @type {Map<Element, (tap: Tap) => void>} by what was tapped, so impatience repeats nothing */
  const waiting = new Map();
  /** @type {{tap: Tap, since: number} | undefined} */
  let python;

  /**
   * @param {Element} element
   * @param {(tap: Tap) => void} action
   */
  function hold(element, action) {
    if (python) return action(python.tap);
    waiting.set(element, action);
    element.classList.add("awaited");
    say(TAP_WAITS);
  }

  /** @param {PointerEvent} down */
  function pressed(down) {
    // One made while Python was busy starting arrives after it, but was aimed at the preview.
    if (down.button || (python && down.timeStamp > python.since)) return;
    const found = cardsAt(/** @type {Element} */ (down.target));
    if (!found) return;
    down.stopPropagation();
    const released = (/** @type {PointerEvent} */ up) => {
      const still = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) <= SLOP;
      if (still) hold(found.element, (tap) => tap(found.pile, found.count));
    };
    addEventListener("pointerup", released, { once: true });
  }

  /** @param {MouseEvent} event */
  function clicked({ target }) {
    const button = /** @type {Element} */ (target).closest("[data-do]");
    if (!python && button instanceof HTMLElement && !button.closest("dialog")) {
      hold(button, () => button.click());
    }
  }

  byId("table").addEventListener("pointerdown", pressed, true);
  document.addEventListener("click", clicked);
  return (tap) => {
    python = { tap, since: performance.now() };
    for (const [element, action] of waiting) {
      element.classList.remove("awaited");
      action(tap);
    }
    waiting.clear();
  };
}

/** @param {Element} target */
function cardsAt(target) {
  const touched = target.closest("[data-pile], [data-slot=s]");
  if (!(touched instanceof HTMLElement)) return null;
  const pile = touched.dataset.pile ?? "s";
  const cards = Array.from(document.querySelectorAll(`[data-pile=${pile}]`));
  const element = pile.startsWith("t") ? touched : (cards[cards.length - 1] ?? touched);
  return { element, pile, count: cards.length - cards.indexOf(element) };
}
