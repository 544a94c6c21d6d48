// Mouse, touch and pen on the table. A press is judged by where cards belong, not where they fly.
import { Drag } from "../table/drag.js";
import { DOUBLE, QUICK, WOBBLE } from "./limits.js";

const SLOP = 8; // pixels that a card may wander before it follows the pointer
const NOT_CARDS = "#status, #underneath, .sheet, nav, [data-do], [data-spread]";
const STOCK = "s";

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {string} pile empty on the felt
 * @property {number} cards
 * @property {number} furthest pixels from where it began
 * @property {number} [timer] for a long press
 * @property {boolean} [isLong]
 * @property {Drag} [drag]
 */

/**
 * @param {import("../table/table.js").Table} table
 * @param {(gesture: string, detail?: object) => void} report
 */
export function listenToPointer(table, report) {
  /** @type {Press | null} */
  let press = null;
  let lastTap = { pile: "", time: -Infinity };
  let released = -Infinity;

  /** @param {PointerEvent} event */
  function under({ clientX, clientY }) {
    const origin = table.element.getBoundingClientRect();
    return table.layout.at(clientX - origin.x, clientY - origin.y, table.sizeOf);
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const isTouch = event.pointerType === "touch";
    if (isTouch && press?.down.pointerType === "pen") return; // the hand that holds it
    if (isTouch && !event.isPrimary) {
      if (press && press.furthest <= WOBBLE) cancel(); // it is a pinch, and no tap
      return;
    }
    cancel();
    if (!isOnCards(event) || !table.view.piles) return;
    if (table.view.isWon) return report("skip");
    const [pile, cards] = under(event);
    // With Control is how a Mac's one button clicks right.
    if (event.button === 2 || event.ctrlKey) {
      if (cards) report("card-right-click", { pile, cards });
    } else if (!event.button) begin({ down: event, pile, cards, furthest: 0 });
  }

  /** @param {Press} begun */
  function begin(begun) {
    const { down, pile, cards } = begun;
    press = begun;
    if (!cards) return;
    if (table.view.isPlayingItself) report("card-press");
    if (down.isTrusted) table.element.setPointerCapture(down.pointerId);
    if (pile === STOCK || table.view.marks.held.length) return;
    begun.timer = window.setTimeout(() => {
      begun.isLong = !begun.drag;
      if (begun.isLong) report("card-hold", { pile, cards });
    }, QUICK);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.down.pointerId) return;
    const [right, below] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY];
    press.furthest = Math.max(press.furthest, Math.hypot(right, below));
    // A drag would gather a spread pile or drop what is held, so there it must be no wobble.
    const slop = table.layout.spread || table.view.marks.held.length ? WOBBLE : SLOP;
    const canLift = press.cards && press.pile !== STOCK && table.view.canLift;
    if (canLift && press.furthest > slop) press.drag ??= new Drag(table, press.pile, press.cards);
    press.drag?.move(right, below);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    move(event);
    if (event.pointerId !== press?.down.pointerId) return;
    const { down, pile, cards, drag, furthest, isLong } = press;
    const [isStill, isQuick] = [furthest <= WOBBLE, event.timeStamp - down.timeStamp < QUICK];
    cancel();
    released = event.timeStamp;
    if (pile === STOCK) {
      // A slide towards the waste is a draw too.
      if (isStill || [STOCK, "w"].includes(under(event)[0])) tap(pile, 1, down.timeStamp);
    } else if (!isStill) {
      if (drag && drag.target !== pile) report("card-drop", { pile, cards, target: drag.target });
    } else if (isQuick || !(drag || isLong)) {
      if (isLong) report("felt-tap"); // it seemed long only because the page was busy
      tap(pile, cards, down.timeStamp);
    }
  }

  /** @type {(pile: string, cards: number, time: number) => void} */
  function tap(pile, cards, time) {
    const isSecond = pile === lastTap.pile && time - lastTap.time < DOUBLE;
    const isDraw = pile === STOCK && table.sizeOf(STOCK) > 0;
    lastTap = { pile, time };
    if (isSecond && !isDraw) return;
    const isHolding = table.view.marks.held.length > 0;
    if (cards || (pile && isHolding)) return report("card-tap", { pile, cards });
    if (isHolding) report("felt-tap");
    table.spread("");
  }

  function cancel() {
    clearTimeout(press?.timer);
    press?.drag?.end();
    press = null;
  }

  /** @param {PointerEvent} event */
  function lost({ pointerId, type, target }) {
    // A touch is first captured by its card, which then loses it to the table.
    const isHandedOver = type === "lostpointercapture" && target !== table.element;
    if (pointerId === press?.down.pointerId && !isHandedOver) cancel();
  }

  /** @param {MouseEvent} event */
  function click({ target, detail, timeStamp }) {
    const button = /** @type {Element} */ (target).closest("[data-slot], [data-spread]");
    const { slot: pile, spread } = button instanceof HTMLElement ? button.dataset : {};
    if (spread !== undefined) {
      table.spread(spread);
      if (!detail) table.slots[spread || "t1"].focus({ preventScroll: true });
    }
    // A screen reader or voice control clicks a pile with no pointer.
    if (pile && !detail && timeStamp - released > 50) report("card-hold", { pile, cards: 1 });
  }

  /**
   * A card's own style keeps the page from scrolling, but the finger may be there before the card.
   * @param {TouchEvent} event
   */
  function touchMoved(event) {
    if (press?.cards && event.cancelable && event.touches.length === 1) event.preventDefault();
  }

  /** @param {Event} event */
  function isOnCards({ target }) {
    const element = /** @type {Element} */ (target);
    return table.element.contains(element) && !element.closest(NOT_CARDS);
  }

  table.onMove = cancel;
  document.addEventListener("pointerdown", down);
  document.addEventListener("pointermove", move);
  document.addEventListener("pointerup", up);
  document.addEventListener("pointercancel", lost);
  document.addEventListener("lostpointercapture", lost);
  addEventListener("blur", cancel);
  table.element.addEventListener("click", click);
  table.element.addEventListener("touchmove", touchMoved);
  table.element.addEventListener(
    "contextmenu",
    (event) => isOnCards(event) && event.preventDefault(),
  );
  return { isPressed: () => press !== null };
}
