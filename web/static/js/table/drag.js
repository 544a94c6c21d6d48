// Cards on their way under a finger.
import { middleOf, moved } from "./geometry.js";

/** @typedef {import("./table.js").Place} Place */

export class Drag {
  #table;
  #pile;
  #cards;
  #targets;
  #start;
  #step;
  #place;
  #over = "";

  /**
   * @param {import("./table.js").Table} table
   * @param {string} pile
   * @param {number} cards
   */
  constructor(table, pile, cards) {
    const { layout, marks } = table;
    const size = table.sizeOf(pile);
    const first = layout.place(pile, size - cards, size); // which may be in a spread pile
    const [from, to] = [middleOf(layout.card), middleOf(first)];
    table.spread("");
    this.#table = table;
    this.#pile = pile;
    this.#cards = table.piles[pile].slice(-cards);
    this.#targets = table.view.piles[pile].targets[cards - 1] ?? [];
    this.#start = this.#place = moved(layout.card, to.x - from.x, to.y - from.y);
    this.#step = (layout.extent(pile, size, cards).height - first.height) / Math.max(cards - 1, 1);
    for (const card of this.#cards) card.raise();
    table.lay(pile);
    marks.isDragging = true;
    marks.set(
      "dragged",
      this.#cards.map((_, index) => [pile, index + 1]),
    );
    marks.set(
      "target",
      this.#targets.map((target) => [target, 1]),
    );
  }

  /** Where a drop would go: a target if it touches one, so that only a clear miss is refused. */
  get target() {
    const { layout, slots } = this.#table;
    return this.#over || layout.mostOverlapped(this.#place, Object.keys(slots)) || this.#pile;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  move(right, down) {
    const { layout, marks } = this.#table;
    this.#place = moved(this.#start, right, down);
    this.#cards.forEach((card, index) => {
      card.drag(moved(this.#place, 0, index * this.#step));
    });
    // Its own pile is one of them: a card that is dropped mostly there is put back.
    const touches = layout.mostOverlapped(this.#place, this.#targets);
    this.#over = touches && layout.mostOverlapped(this.#place, [...this.#targets, this.#pile]);
    marks.set("over", this.#targets.includes(this.#over) ? [[this.#over, 1]] : []);
  }

  /** Lets the cards glide back. */
  end() {
    const { marks, view } = this.#table;
    marks.isDragging = false;
    marks.set("dragged", []);
    marks.set("over", []);
    marks.set("target", view.marks.target);
    this.#table.lay(this.#pile);
  }
}
