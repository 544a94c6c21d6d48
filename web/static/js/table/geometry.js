// Where each card lies, what is under a finger, and which pile a drop means.
// The styles place the slots, and everything here follows from their measured boxes.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const LARGE = 74; // from this width in pixels, cards show pips
export const BUTTON_ROOM = 30; // under a tight pile, for the button that spreads it

// For each size of index, the steps from card to card, in card widths. `strip` shows all of it.
const FANS = {
  large: { widest: 0.4, strip: 0.33, legible: 0.27 },
  small: { widest: 0.6, strip: 0.48, legible: 0.38 },
  bold: { widest: 0.72, strip: 0.62, legible: 0.5 },
};
const USUAL_PILE = 11; // cards. The index is bold if so many can show it whole

/** @param {string} pile */
export const isFanned = (pile) => pile.startsWith("t");

/** @param {Box} box */
export const bottomOf = (box) => box.y + box.height;

/** @param {Box} box */
export const middleOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @type {(box: Box, right: number, down: number) => Box} */
export const moved = (box, right, down) => ({ ...box, x: box.x + right, y: box.y + down });

/** @type {(box: Box, bottom: number) => Box} */
const downTo = (box, bottom) => ({ ...box, height: bottom - box.y });

/** @type {(box: Box, x: number, y: number) => boolean} */
const contains = (box, x, y) =>
  box.x <= x && x <= box.x + box.width && box.y <= y && y <= bottomOf(box);

/** @type {(a: Box, b: Box) => number} */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

export class Layout {
  /** The pile that is laid out over the whole field, if any. */
  spread = "";
  /** @type {import("./table.js").Place[]} cards that stay legible, however tight their pile is */
  marked = [];

  /**
   * @param {Box} table
   * @param {Record<string, Box>} slots
   * @param {Box} field the tableau's area
   */
  constructor(table, slots, field) {
    this.table = table;
    this.slots = slots;
    this.field = field;
    this.card = slots.t1;
    this.room = Math.max(bottomOf(field) - bottomOf(this.card), 0); // under a first card
    const isRoomy = this.room / (USUAL_PILE - 1) >= this.card.width * FANS.bold.strip;
    /** @type {keyof typeof FANS} */
    this.indexSize = this.card.width >= LARGE ? "large" : isRoomy ? "bold" : "small";
    this.fan = FANS[this.indexSize];
  }

  /**
   * Whether a pile is too compressed for its ranks to be read.
   * @param {string} pile
   * @param {number} size
   */
  isTight(pile, size) {
    const step = this.room / (size - 1);
    return isFanned(pile) && size > 2 && step < this.card.width * this.fan.legible;
  }

  /**
   * @param {string} pile
   * @param {number} index from the bottom
   * @param {number} size
   * @returns {Box}
   */
  place(pile, index, size) {
    const slot = this.slots[pile];
    if (pile === this.spread) return this.#spreadPlace(index, size);
    // A thick pile stands a little taller.
    if (!isFanned(pile)) return moved(slot, 0, -Math.floor(index / 15) * slot.width * 0.012);
    if (!index) return slot;
    if (this.isTight(pile, size)) return moved(slot, 0, this.#depthWhenTight(pile, index, size));
    return moved(slot, 0, index * Math.min(slot.width * this.fan.widest, this.room / (size - 1)));
  }

  /**
   * The outline of a pile's top cards, or of its slot if it is empty.
   * @type {(pile: string, size: number, cards: number) => Box}
   */
  extent(pile, size, cards) {
    if (!size) return this.slots[pile];
    const first = this.place(pile, Math.max(size - cards, 0), size);
    return pile === this.spread ? first : downTo(first, bottomOf(this.place(pile, size - 1, size)));
  }

  /**
   * The pile at a point, and how many cards a finger there would lift, which may be none.
   * @type {(x: number, y: number, sizeOf: (pile: string) => number) => [string, number]}
   */
  at(x, y, sizeOf) {
    const isCovered = this.spread && contains(this.field, x, y);
    const isThere = (/** @type {string} */ pile) => contains(this.#column(pile), x, y);
    const pile = isCovered ? this.spread : Object.keys(this.slots).find(isThere);
    if (!pile) return ["", 0];
    const size = sizeOf(pile);
    if (!isFanned(pile)) return [pile, Math.min(size, 1)];
    for (let cards = 1; cards <= size; cards++) {
      if (contains(this.place(pile, size - cards, size), x, y)) return [pile, cards];
    }
    return isCovered ? ["", 0] : [pile, 0];
  }

  /**
   * Empty if the card overlaps none of them.
   * @param {Box} card
   * @param {string[]} piles
   */
  mostOverlapped(card, piles) {
    const area = (/** @type {string} */ pile) => overlap(card, this.#column(pile));
    return piles.filter(area).sort((a, b) => area(b) - area(a))[0] ?? "";
  }

  /**
   * Where a card lies once the game is won: in a whole run, under one of the tableau's slots.
   * @type {(column: number, row: number, rows: number) => Box}
   */
  placeInWin(column, row, rows) {
    const slot = this.slots[`t${column + 1}`];
    const length = this.room + slot.height;
    // Where the run is too long to show each rank, its cards are smaller.
    const scale = Math.min(length / (slot.height + (rows - 1) * slot.width * this.fan.strip), 1);
    const [width, height] = [slot.width * scale, slot.height * scale];
    const step = Math.min(width * this.fan.widest, (length - height) / (rows - 1));
    return { x: middleOf(slot).x - width / 2, y: slot.y + row * step, width, height };
  }

  /**
   * All that counts as this pile: for the tableau, down to the foot of the field.
   * @param {string} pile
   */
  #column(pile) {
    const slot = this.slots[pile];
    return isFanned(pile) ? downTo(slot, Math.max(bottomOf(this.field), bottomOf(slot))) : slot;
  }

  /** @type {(pile: string, index: number, size: number) => number} */
  #depthWhenTight(pile, index, size) {
    const marked = this.marked.filter(([name, place]) => name === pile && place > 1);
    // The first card stays legible too: it says where the whole pile can go.
    const legible = [...new Set([0, ...marked.map(([, place]) => size - place)])];
    const room = Math.max(this.room - BUTTON_ROOM, 0);
    const wide = Math.min(this.card.width * this.fan.widest, room / (legible.length + 1));
    const narrow = (room - wide * legible.length) / Math.max(size - 1 - legible.length, 1);
    const legibleAbove = legible.filter((each) => each < index).length;
    return legibleAbove * wide + (index - legibleAbove) * narrow;
  }

  /** @type {(index: number, size: number) => Box} */
  #spreadPlace(index, size) {
    const room = Math.max(this.room - BUTTON_ROOM - 4, 0);
    const inAColumn = Math.floor(room / (this.card.width * this.fan.strip)) + 1;
    const columns = Math.min(Math.ceil(size / inAColumn), 8);
    const rows = Math.ceil(size / columns);
    const step = Math.min(this.card.width * this.fan.widest, room / Math.max(rows - 1, 1));
    const column = Math.floor((8 - columns) / 2) + Math.floor(index / rows);
    return moved(this.slots[`t${column + 1}`], 0, 4 + (index % rows) * step);
  }
}
