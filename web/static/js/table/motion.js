// Motion that is only for show. Nothing waits for it.
import { byId, root } from "../page/dom.js";
import { isFanned } from "./geometry.js";

const LANDING = 200; // milliseconds from a card's setting off
const TOAD_HOP = {
  transform: [
    "none",
    "scale(1.15,.8)",
    "translateY(-35%) scale(.92,1.1)",
    "scale(1.1,.88)",
    "none",
  ],
};
/** @type {PropertyIndexedKeyframes} */
const CARD_HOP = { transform: ["none", "translateY(-45%) scale(1.2)", "none"], composite: "add" };
/** @type {PropertyIndexedKeyframes} */
const CARD_FLOURISH = {
  transform: ["none", "scale(1.35) rotate(-8deg)", "scale(1.2) rotate(6deg)", "none"],
  composite: "add",
};

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The toad hops its card into a space, and the last card of a foundation has a flourish.
 * @param {import("./piles.js").Arrival[]} arrivals
 * @param {Map<import("./card.js").Card, number>} waits
 */
export function flourish(arrivals, waits) {
  for (const { card, from, index } of arrivals) {
    if (from === "r" && isFanned(card.pile) && !index) {
      play(byId("toad"), TOAD_HOP, 480);
      play(card.element, CARD_HOP, 320);
    } else if (from && card.pile.startsWith("f") && index === 12) {
      play(card.element, CARD_FLOURISH, 600, (waits.get(card) ?? 0) + LANDING);
    }
  }
}

/** @type {(element: Element, frames: PropertyIndexedKeyframes, ms: number, delay?: number) => void} */
function play(element, frames, duration, delay = 0) {
  if (reduced.matches) return;
  const pace = Number(getComputedStyle(root).getPropertyValue("--pace"));
  if (pace) element.animate(frames, { duration: duration * pace, delay, easing: "ease-out" });
}
