// One card's element. It remembers what it shows, so only changes reach the DOM.
import { byId } from "../page/dom.js";
import { middleOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Box} Box */

let topLayer = 0;

export class Card {
  element = Object.assign(document.createElement("div"), { className: "card" });
  pile = "";
  face = ""; // empty while it lies face down
  #layer = 0;
  #style = "";

  constructor() {
    byId("cards").append(this.element);
  }

  /**
   * @param {string} pile
   * @param {string} face
   */
  show(pile, face) {
    if (pile !== this.pile) this.element.dataset.pile = pile;
    if (face && face !== this.face) this.element.dataset.card = face;
    if (!face && this.face) delete this.element.dataset.card;
    this.pile = pile;
    this.face = face;
  }

  /** Above all the others, from when it is next put down. */
  raise() {
    this.#layer = ++topLayer;
  }

  /**
   * The styles glide it there. Its element has a tableau card's size, scaled about its middle.
   * @param {Box} place
   * @param {Box} size
   * @param {{wait?: number, isCovered?: boolean}} [how] `wait` is in milliseconds
   */
  put(place, size, { wait = 0, isCovered = false } = {}) {
    const { x, y } = middleOf(place);
    const style = [
      `translate:${(x - size.width / 2).toFixed(1)}px ${(y - size.height / 2).toFixed(1)}px`,
      `transform:scale(${(place.width / (size.width || 1)).toFixed(3)})`,
      `z-index:${this.#layer}`,
      isCovered ? "--back-shows:none" : "",
    ].join(";");
    if (style !== this.#style) this.element.style.cssText = `${style};--wait:${wait}ms`;
    this.#style = style;
  }

  /** @param {Box} place */
  drag({ x, y }) {
    this.element.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    this.#style = "";
  }
}
