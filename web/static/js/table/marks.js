// Highlights on the cards, and the arrow.
import { byId } from "../page/dom.js";
import { isFanned, middleOf } from "./geometry.js";

/** @typedef {import("./table.js").Table} Table */

export class Marks {
  /** The drag has the targets marked, in place of the view. */
  isDragging = false;
  /** @type {Record<string, Element[]>} */
  #marked = {};
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Gives these cards, and no others, the class `kind`. An empty pile's slot stands for its card.
   * @param {string} kind
   * @param {import("./table.js").Place[]} places
   */
  set(kind, places) {
    const { piles, slots } = this.#table;
    const elements = places.map(([pile, place]) => piles[pile].at(-place)?.element ?? slots[pile]);
    for (const element of this.#marked[kind] ?? []) {
      if (!elements.includes(/** @type {HTMLElement} */ (element))) element.classList.remove(kind);
    }
    for (const element of elements) element.classList.toggle(kind, true);
    this.#marked[kind] = elements;
  }
}

/**
 * Puts an overlay on an area of the table.
 * @param {HTMLElement} element
 * @param {import("./geometry.js").Box} area
 */
export function placeOverlay({ style }, { x, y, width, height }) {
  style.translate = `${x}px ${y}px`;
  style.width = `${width}px`;
  style.height = `${height}px`;
}

/** @param {Table} table */
export function drawArrows({ view, layout, sizeOf }) {
  const arrows = { "winning-arrow": view.arrow, "losing-arrow": view.losingArrow };
  for (const [id, arrow] of Object.entries(arrows)) {
    let path = "";
    if (arrow && !layout.spread) {
      const [from, cards, to] = arrow;
      const start = middleOf(layout.extent(from, sizeOf(from), cards));
      const end = middleOf(layout.extent(to, sizeOf(to), 1));
      const { width, height } = layout.card;
      // It bows downwards, away from the ranks. Along the foundations' row it goes over the felt.
      const isInRow = !isFanned(from) && !isFanned(to) && Math.abs(end.y - start.y) < height / 2;
      if (isInRow) for (const point of [start, end]) point.y -= height / 2;
      path = bowedArrow(start, end, isInRow ? -0.18 : 0.18, Math.max(width / 5, 14));
    }
    for (const line of byId(id).children) {
      if ((line.getAttribute("d") ?? "") !== path) line.setAttribute("d", path);
    }
  }
}

/**
 * @param {{x: number, y: number}} start
 * @param {{x: number, y: number}} end
 * @param {number} sag as a share of its length
 * @param {number} head in pixels
 */
function bowedArrow(start, end, sag, head) {
  const bow = end.x >= start.x ? sag : -sag;
  const bendX = (start.x + end.x) / 2 - (end.y - start.y) * bow;
  const bendY = (start.y + end.y) / 2 + (end.x - start.x) * bow;
  const back = Math.atan2(bendY - end.y, bendX - end.x);
  const [left, right] = [back - 0.55, back + 0.55].map(
    (angle) => `${end.x + head * Math.cos(angle)} ${end.y + head * Math.sin(angle)}`,
  );
  const tip = `${end.x} ${end.y}`;
  return `M${start.x} ${start.y}Q${bendX} ${bendY} ${tip}M${left}L${tip}L${right}`;
}
