// Names each tap, drop, key and press on the preview, as american_toad/controller/book.py does.

import { byId } from "../page/dom.js";
import { boxOf } from "./table.js";

const SLOP = 8; // pixels that a card may wander before it follows the pointer
const WOBBLE = 24; // and that a tap may

/**
 * @typedef {object} Gesture
 * @property {string} name
 * @property {Element} [element] to mark while it waits
 * @property {() => void} [repeat] makes a key or a press again, for Python to hear
 *
 * @param {import("./table.js").Table} table
 * @param {(name: string) => boolean} isLegal
 * @param {(gesture: Gesture) => void} made
 * @param {AbortSignal} signal
 * @returns {() => boolean} whether a press is under way
 */
export function listen(table, isLegal, made, signal) {
  /** @type {Promise<unknown> | null} */
  let press = null;

  /**
   * The pile whose column a box overlaps most, if any.
   * @type {(box: DOMRect, piles: string[]) => string | undefined}
   */
  function pileUnder(box, piles) {
    const overlap = (/** @type {string} */ pile) => {
      const { left, right, top, bottom } = boxOf(table.slot(pile));
      const foot = pile.startsWith("t") ? boxOf(byId("tableau")).bottom : bottom;
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      return Math.max(across, 0) * Math.max(Math.min(foot, box.bottom) - Math.max(top, box.top), 0);
    };
    return piles.filter(overlap).sort((a, b) => overlap(b) - overlap(a))[0];
  }

  /** @param {PointerEvent} down */
  async function follow(down) {
    const touched = /** @type {HTMLElement} */ (down.target).closest("[data-pile], [data-slot]");
    if (!(touched instanceof HTMLElement)) return;
    const pile = touched.dataset.pile ?? `${touched.dataset.slot}`;
    const all = table.piles[pile];
    const cards = all.slice(pile.startsWith("t") ? all.indexOf(touched) : -1);
    const name = `${pile} ${pile === "s" ? 1 : cards.length}`;
    const starts = cards.map(({ style }) => style.translate.split(" ").map(Number.parseFloat));
    let furthest = 0;
    const move = (/** @type {PointerEvent} */ { clientX, clientY, pointerId }) => {
      if (pointerId !== down.pointerId) return;
      const [right, below] = [clientX - down.clientX, clientY - down.clientY];
      furthest = Math.max(furthest, Math.hypot(right, below));
      if (furthest <= SLOP || pile === "s") return;
      table.raise(cards);
      cards.forEach((card, index) => {
        const [x, y = 0] = starts[index];
        card.classList.add("dragged");
        card.style.translate = `${x + right}px ${y + below}px`;
      });
    };
    const ended = new AbortController();
    addEventListener("pointermove", move, { signal: ended.signal });
    /** @type {PointerEvent} */
    const up = await new Promise((resolve) => {
      const end = (/** @type {PointerEvent} */ event) =>
        (event.pointerId ?? down.pointerId) === down.pointerId && resolve(event);
      for (const type of ["pointerup", "pointercancel", "blur"]) {
        addEventListener(type, /** @type {() => void} */ (end), { signal: ended.signal });
      }
    });
    ended.abort();
    const element = cards[0] ?? touched;
    const [box, piles] = [boxOf(element), Object.keys(table.piles)];
    const legal = piles.filter((target) => target === pile || isLegal(`${name} ${target}`));
    const target = pileUnder(box, legal) ?? pileUnder(box, piles) ?? pile;
    for (const card of cards) card.classList.remove("dragged");
    table.place();
    if (up.type !== "pointerup") return;
    if (furthest <= WOBBLE || pile === "s") made({ name, element });
    else if (target !== pile) made({ name: `${name} ${target}`, element });
  }

  /** @param {PointerEvent} down */
  function pressed(down) {
    if (down.button) return;
    press ??= follow(down).finally(() => {
      press = null;
    });
  }

  /** @param {MouseEvent} event */
  function clicked({ target, detail }) {
    const button = /** @type {Element} */ (target).closest("[data-do], [data-slot]");
    if (!(button instanceof HTMLElement) || (button.dataset.slot && detail)) return;
    const name =
      button.dataset.slot === "s" ? "s 1" : `do ${button.dataset.do ?? button.dataset.slot}`;
    made({ name, element: button, repeat: name === "s 1" ? undefined : () => button.click() });
  }

  /** @param {KeyboardEvent} event */
  function typed({ key, code, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || repeat || !/^\S$/.test(key)) return;
    const letter = key > "\u024f" ? code.slice(-1) : key; // as ui/input/keys.py has it
    const again = new KeyboardEvent("keydown", { key, code, bubbles: true });
    made({ name: `key ${letter.toLowerCase()}`, repeat: () => document.body.dispatchEvent(again) });
  }

  byId("table").addEventListener("pointerdown", pressed, { signal });
  document.addEventListener("click", clicked, { signal });
  document.addEventListener("keydown", typed, { signal });
  return () => Boolean(press);
}
