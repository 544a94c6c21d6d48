// Paints the entries of a book, which ui/view/preview.py has written. It knows no rule.

import { translate } from "../i18n/translate.js";
import { byId, root } from "../page/dom.js";
import { drop, isLarge } from "./fan.js";

/**
 * What differs from the entry before.
 * @typedef {object} Entry
 * @property {Record<string, number[]>} piles the count face down, the count that stay, new cards
 * @property {Record<string, string>} texts by id
 * @property {Record<string, string | null>} marks by id and attribute
 * @property {[pile: string, cards: number] | null} taught the card that the guide rings
 * @property {string} step the moves that lead here
 * @property {Record<string, number> | null} gestures as in american_toad/controller/book.py
 *
 * @typedef {object} Preview
 * @property {{game: string}} save
 * @property {string[]} faces by the card's number
 * @property {Record<string, string[]>} rows by id: a heading, and the cards that a puzzle lays out
 * @property {Entry[]} book
 * @property {string} [language] of its texts. Without one they are English, to be translated
 * @property {string} [number] of a puzzle, for its title
 */

/** @param {Element} element */
export const boxOf = (element) => element.getBoundingClientRect();

/** @type {(tag: string, data: object, ...children: string[]) => HTMLElement} */
function make(tag, data, ...children) {
  const element = document.createElement(tag);
  Object.assign(element.dataset, data);
  element.append(...children);
  return element;
}

export class Table {
  /** @type {Record<string, HTMLElement[]>} from the bottom up */
  piles = {};

  /** @param {Preview} preview */
  constructor(preview) {
    if (preview.faces.length !== 104) throw new Error("The preview is damaged");
    this.preview = preview;
    this.layer = 0;
    this.cards = preview.faces.map(() => Object.assign(make("div", {}), { className: "card" }));
    for (const [id, [heading, ...faces]] of Object.entries(preview.rows)) {
      const cards = faces.map((face) => make("i", { face }));
      byId(id).replaceChildren(make("b", {}, translate(heading)), ...cards);
    }
    root.dataset.preview = "";
    this.show(preview.book[0]);
    byId("cards").replaceChildren(byId("veil"), ...this.cards);
  }

  /** @param {Entry} entry */
  show({ piles, texts, marks, taught }) {
    const { faces, language = root.lang, number = "" } = this.preview;
    for (const [pile, [faceDown, kept, ...added]] of Object.entries(piles)) {
      const arrived = added.map((card) => this.cards[card]);
      this.piles[pile] = [...(this.piles[pile] ?? []).slice(0, kept), ...arrived];
      this.raise(arrived);
      this.piles[pile].forEach((card, index) => {
        card.dataset.pile = pile;
        if (index < faceDown) delete card.dataset.card;
        else card.dataset.card = faces[this.cards.indexOf(card)];
        card.style.setProperty("--back-shows", index < faceDown - 2 ? "none" : "");
      });
    }
    for (const [id, text] of Object.entries(language === root.lang ? texts : {})) {
      byId(id).textContent = translate(text, { number });
    }
    for (const [key, value] of Object.entries(marks)) {
      const [id, name] = key.split(" ");
      if (!/^(class|href|hidden|inert|(aria|data)-.*)$/.test(name)) continue; // what is stored stays data
      if (value === null) byId(id).removeAttribute(name);
      else byId(id).setAttribute(name, value);
    }
    const ringed = taught && this.piles[taught[0]].at(-taught[1]);
    for (const card of this.cards) card.classList.toggle("taught", card === ringed);
    this.place();
  }

  /** @param {HTMLElement[]} cards */
  raise(cards) {
    for (const { style } of cards) style.zIndex = String(++this.layer);
  }

  /** @param {string} pile */
  slot = (pile) => /** @type {Element} */ (document.querySelector(`[data-slot=${pile}]`));

  place() {
    const cover = root.hasAttribute("data-poster") ? "boot" : "panels";
    const [origin, field, panel] = ["table", "tableau", cover].map((id) => boxOf(byId(id)));
    const slots = Object.fromEntries(
      Object.keys(this.piles).map((at) => [at, boxOf(this.slot(at))]),
    );
    const layout = { table: origin, slots, field, panel };
    const { width, height } = slots.t1;
    byId("cards").style.setProperty("--card-width", `${width}px`);
    byId("cards").classList.toggle("large", isLarge(layout));
    for (const [pile, cards] of Object.entries(this.piles)) {
      // Every element is the size of a tableau card, and is scaled about its middle.
      const slot = slots[pile];
      const x = slot.x - origin.x + (slot.width - width) / 2;
      const y = slot.y - origin.y + (slot.height - height) / 2;
      cards.forEach(({ style }, index) => {
        style.translate = `${x.toFixed(1)}px ${(y + drop(layout, pile, index, cards.length)).toFixed(1)}px`;
        style.transform = `scale(${(slot.width / width).toFixed(3)})`;
      });
    }
  }
}
