// Forgiving taps on the controls: one that wobbles counts, and a double tap acts once.
// These listeners hear each event before any other does, and stop those that were not meant.
import { DOUBLE, QUICK, WOBBLE } from "./limits.js";

const UNAIMED = 400; // milliseconds after a tap, in which what has opened under it was not meant
const CONTROLS =
  "button:not([data-slot]), a, input, select, textarea, summary, nav, .sheet, #table";
const REPEATABLE = "#table, [data-repeat], textarea, input:not([type])";
const CLICKABLE = "button, label, summary, [type=radio]";

/** @typedef {{control: Element, x: number, y: number, start: number, top: number}} Touch */

/** @type {(Touch & {isMouse: boolean}) | undefined} */
let press;
/** @type {(Touch & {end: number}) | undefined} */
let lastTap;
let isIgnored = false; // the press is to do nothing more

/**
 * All the cards count as one control, which is the table.
 * @param {EventTarget | null} target
 */
function controlAt(target) {
  const element = /** @type {Element} */ (target);
  return element.closest("label") ?? element.closest(CONTROLS) ?? element;
}

/** @type {(touch: Touch, to: {screenX: number, screenY: number}) => number} */
const distance = ({ x, y }, { screenX, screenY }) => Math.hypot(screenX - x, screenY - y);

/** @param {Element} control */
const mayRepeat = (control) => control === lastTap?.control && control.matches(REPEATABLE);

/** @param {PointerEvent} event */
function down(event) {
  const { screenX: x, screenY: y, timeStamp: start } = event;
  const [control, isMouse] = [controlAt(event.target), event.pointerType === "mouse"];
  press = { control, x, y, start, isMouse, top: control.getBoundingClientRect().y };
  isIgnored = false;
  // The system counts a mouse's clicks, which is in time for all but the cards.
  if (!lastTap || (isMouse && control.id !== "table") || mayRepeat(control)) return;
  const isSoon =
    control === lastTap.control ? start - lastTap.start < DOUBLE : start - lastTap.end < UNAIMED;
  isIgnored = isSoon && distance(lastTap, event) <= WOBBLE;
  if (isIgnored) event.stopPropagation();
}

/** @param {PointerEvent} event */
function up({ screenX: x, screenY: y, timeStamp: end }) {
  if (press && !isIgnored) lastTap = { ...press, x, y, end };
}

/**
 * A browser takes a wobble for a scroll, even where nothing scrolls, and makes no click.
 * @param {TouchEvent} event
 */
function touchEnded({ touches, changedTouches, timeStamp }) {
  if (!press || isIgnored || touches.length) return;
  const { control, start, top } = press;
  const moved = distance(press, changedTouches[0]);
  const hasWobbled = moved > 5 && moved <= WOBBLE && timeStamp - start < QUICK;
  if (!hasWobbled || !control.matches(CLICKABLE)) return;
  if (control.getBoundingClientRect().y !== top) return; // it has scrolled after all
  isIgnored = true;
  lastTap = { ...press, end: timeStamp };
  /** @type {HTMLElement} */ (control).click();
}

/** @param {MouseEvent} event */
function filter(event) {
  if (!event.detail || !press) return; // a key or a screen reader
  const isSecondClick = event.type === "mousedown" && event.detail > 1 && press.isMouse;
  if (isSecondClick && !mayRepeat(press.control)) isIgnored = true;
  // What opens under a finger, before the browser makes its click, was not aimed at.
  const hasOpened = press.control.id === "table" && controlAt(event.target) !== press.control;
  if (isIgnored || hasOpened) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Only a click that also began on the backdrop closes a dialog, so that text can be selected.
 * @param {MouseEvent} event
 */
function closeByBackdrop({ target }) {
  if (target instanceof HTMLDialogElement && target === press?.control) target.close();
}

export function listenToButtons() {
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("touchend", touchEnded, true);
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
  addEventListener("click", closeByBackdrop);
  addEventListener("keydown", () => (lastTap = undefined), true);
}
