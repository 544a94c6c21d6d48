// The table. It is given a view as data, and paints it. It knows no rule.
import { byId } from "../page/dom.js";
import { BUTTON_ROOM, bottomOf, isFanned, Layout, middleOf, overlap } from "./geometry.js";
import { drawArrows, Marks, placeOverlay } from "./marks.js";
import { flourish } from "./motion.js";
import { rearrange } from "./piles.js";

/**
 * @typedef {import("./card.js").Card} Card
 * @typedef {[pile: string, placeFromTop: number]} Place
 *
 * @typedef {object} Pile
 * @property {number} down how many cards lie face down, at the bottom
 * @property {string} up the faces of the rest, from the bottom up, parted by spaces
 * @property {string[][]} targets where the top card may go, where the top two may, and so on
 *
 * @typedef {object} View as american_toad/presenter/table.py writes it
 * @property {string} deal when this changes, the cards are dealt afresh
 * @property {Record<string, Pile>} piles
 * @property {string} arrangement when this changes, the slots have moved
 * @property {Record<string, Place[]>} marks the cards that have each class
 * @property {[from: string, cards: number, to: string] | null} arrow
 * @property {View["arrow"]} losingArrow
 * @property {Place} cursor the keyboard's, if its pile has the focus
 * @property {[gap: number, piles: string[]] | null} stagger cards go to these piles in turn
 * @property {string[]} keys those that are to be reported
 * @property {boolean} canLift whether cards follow a drag
 * @property {boolean} isPlayingItself so a press on a card is reported at once
 * @property {boolean} isWon so any press or key skips the motion
 * @property {boolean} isCelebrating
 */

const DEALING = 300; // milliseconds in which the cards of a new deal set off
const LEAPING = 24; // milliseconds from one card of a win to the next

export class Table {
  element = byId("table");
  view = /** @type {View} */ ({});
  /** @type {Record<string, HTMLElement>} */
  slots = {};
  /** @type {Record<string, Card[]>} from the bottom up */
  piles = {};
  marks = new Marks(this);
  /** Called before cards take other places. */
  onMove = () => {};
  #cards = byId("cards");

  constructor() {
    for (const slot of this.element.querySelectorAll("[data-slot]")) {
      const pile = /** @type {string} */ (slot.getAttribute("data-slot"));
      this.slots[pile] = /** @type {HTMLElement} */ (slot);
      this.piles[pile] = [];
    }
    this.layout = this.#measure();
    const observer = new ResizeObserver(() => this.#followSlots());
    for (const id of ["table", "tableau", "underneath", "won"]) observer.observe(byId(id));
    matchMedia("print").addEventListener("change", () => this.#followSlots());
  }

  /** @param {string} pile */
  sizeOf = (pile) => this.piles[pile].length;

  /**
   * @param {Partial<View>} changes to the view that is shown
   * @param {{isStill?: boolean}} [how] whether a new deal is laid out without being dealt
   */
  show(changes, { isStill = false } = {}) {
    const before = { ...this.view };
    merge(this.view, changes);
    const { deal, arrangement, isCelebrating, marks } = this.view;
    // A win has put the foundations' bottom cards on top.
    if (before.isCelebrating && !isCelebrating) for (const card of this.#allCards()) card.raise();
    const markedBefore = this.layout.marked;
    this.layout.marked = marks.marked;
    if (arrangement !== before.arrangement) this.#followSlots();
    if (deal !== before.deal && !isStill) this.#deal();
    else this.#move(Object.keys(changes.piles ?? {}));
    if (changes.marks?.marked)
      for (const [pile] of [...markedBefore, ...marks.marked]) this.lay(pile);
    if (isCelebrating !== Boolean(before.isCelebrating)) {
      for (const id of ["cards", "piles"]) byId(id).classList.toggle("celebration", isCelebrating);
      this.#layAll();
    }
    if (marks.held.length || changes.marks?.pointed?.length) this.spread("");
    for (const [kind, places] of Object.entries(marks)) {
      if (kind !== "target" || !this.marks.isDragging) this.marks.set(kind, places);
    }
    this.#drawOverlays();
  }

  /**
   * Lays one pile out over the whole tableau, or with no name gathers it again.
   * @param {string} pile
   */
  spread(pile) {
    const before = this.layout.spread;
    if (pile === before || (pile && !this.sizeOf(pile))) return;
    this.layout.spread = pile;
    if (before) this.lay(before);
    if (pile) {
      const [first] = this.piles[pile];
      for (const card of this.piles[pile]) card.raise();
      this.lay(pile);
      byId("veil").style.zIndex = first.element.style.zIndex;
    }
    byId("veil").hidden = !pile;
    this.#drawOverlays();
  }

  /** @param {string} pile */
  toggleSpread(pile) {
    this.spread(this.layout.spread ? "" : pile);
  }

  /**
   * Puts a pile's cards where they belong.
   * @param {string} pile
   * @param {Map<Card, number>} [waits] in milliseconds
   */
  lay(pile, waits) {
    const cards = this.piles[pile];
    const faceDown = this.view.piles?.[pile].down ?? 0;
    cards.forEach((card, index) => {
      const how = { wait: waits?.get(card), isCovered: index < faceDown - 2 };
      card.put(this.layout.place(pile, index, cards.length), this.layout.card, how);
    });
  }

  /** Frames the top cards of the pile that has the keyboard's focus. */
  drawCursor() {
    const slot = document.activeElement;
    const pile = slot?.matches("[data-slot]:focus-visible") && slot.getAttribute("data-slot");
    byId("cursor").hidden = !pile;
    if (!pile) return;
    const cards = pile === this.view.cursor?.[0] ? this.view.cursor[1] : 1;
    placeOverlay(byId("cursor"), this.layout.extent(pile, this.sizeOf(pile), cards));
  }

  #allCards() {
    return Object.values(this.piles).flat();
  }

  /** @param {string[]} piles */
  #rearrange(piles) {
    const wanted = piles.map((pile) => {
      const { down, up } = this.view.piles[pile];
      return [pile, [...Array(down).fill(""), ...up.split(" ").filter(Boolean)]];
    });
    const arrivals = rearrange(this.piles, Object.fromEntries(wanted));
    if (arrivals.length) {
      this.onMove();
      this.spread("");
    }
    return arrivals;
  }

  #deal() {
    const piles = Object.keys(this.piles);
    this.#rearrange(piles);
    const cards = this.#allCards();
    this.#withoutMotion(() => {
      for (const card of cards) card.put(this.layout.slots.s, this.layout.card);
    });
    const dealt = cards.filter((card) => card.face);
    const waits = new Map(dealt.map((card, turn) => [card, (DEALING * turn) / dealt.length]));
    for (const pile of piles) this.lay(pile, waits);
  }

  /** @param {string[]} piles that may have changed */
  #move(piles) {
    const arrivals = this.#rearrange(piles);
    if (!arrivals.length) return;
    const [gap, order] = this.view.stagger ?? [0, []];
    /** @type {Map<Card, number>} */
    const waits = new Map();
    order.forEach((pile, turn) => {
      const next = arrivals.find(({ card }) => card.pile === pile && !waits.has(card));
      if (next) waits.set(next.card, gap * turn);
    });
    for (const pile of piles) this.lay(pile, waits);
    flourish(arrivals, waits);
  }

  #layAll() {
    if (!this.view.isCelebrating) {
      for (const pile of Object.keys(this.piles)) this.lay(pile);
      return;
    }
    const { slots, card: size } = this.layout;
    const runs = Object.keys(this.piles).filter((pile) => this.sizeOf(pile));
    runs.sort((a, b) => slots[a].y - slots[b].y || slots[a].x - slots[b].x);
    runs.forEach((pile, column) => {
      [...this.piles[pile]].reverse().forEach((card, row, { length }) => {
        const wait = LEAPING * (row * runs.length + column);
        card.raise();
        card.put(this.layout.placeInWin(column, row, length), size, { wait });
      });
    });
  }

  #followSlots() {
    const [before, after] = [this.layout, this.#measure()];
    after.spread = before.spread;
    after.marked = before.marked;
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    this.layout = after;
    const isResized = JSON.stringify(before.table) !== JSON.stringify(after.table);
    if (isResized || before.card.width !== after.card.width) {
      this.onMove();
      this.#withoutMotion(() => this.#layAll());
    } else this.#layAll();
    this.#drawOverlays();
  }

  #measure() {
    const origin = this.element.getBoundingClientRect();
    /** @param {Element} element */
    function boxOf(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    }
    const slots = Object.entries(this.slots).map(([pile, slot]) => [pile, boxOf(slot)]);
    const [table, field] = ["table", "tableau"].map((id) => boxOf(byId(id)));
    // A puzzle's cards to come, or the win card, may lie along the foot of the tableau's area.
    for (const box of ["underneath", "won"].map((id) => boxOf(byId(id)))) {
      if (overlap(box, field)) field.height = box.y - field.y - 4;
    }
    const layout = new Layout(table, Object.fromEntries(slots), field);
    this.#cards.style.setProperty("--card-width", `${layout.card.width}px`);
    for (const name of ["large", "bold"])
      this.#cards.classList.toggle(name, layout.indexSize === name);
    return layout;
  }

  /** @param {() => void} change */
  #withoutMotion(change) {
    this.#cards.classList.add("still");
    change();
    this.#cards.getBoundingClientRect(); // settles the styles while nothing may glide
    this.#cards.classList.remove("still");
  }

  #drawOverlays() {
    const { layout } = this;
    drawArrows(this);
    this.drawCursor();
    for (const pile of Object.keys(this.piles).filter(isFanned)) {
      const [button, size] = [byId(`spread-${pile}`), this.sizeOf(pile)];
      const isHidden = Boolean(layout.spread) || !layout.isTight(pile, size);
      if (button.hidden !== isHidden) button.hidden = isHidden;
      if (isHidden) continue;
      const top = layout.extent(pile, size, 1);
      button.textContent = String(size);
      placeOverlay(button, { ...top, y: bottomOf(top) + 3, height: BUTTON_ROOM - 4 });
    }
    byId("gather").hidden = !layout.spread;
    if (!layout.spread) return;
    placeOverlay(byId("veil"), layout.field);
    const [x, y] = [middleOf(layout.field).x - 50, bottomOf(layout.field) - BUTTON_ROOM];
    placeOverlay(byId("gather"), { x, y, width: 100, height: BUTTON_ROOM - 4 });
  }
}

/**
 * Objects are merged, and all else is replaced.
 * @param {Record<string, any>} whole
 * @param {Record<string, any>} changes
 */
function merge(whole, changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value?.constructor !== Object) whole[name] = value;
    else whole[name] = merge(whole[name] ?? {}, value);
  }
  return whole;
}
