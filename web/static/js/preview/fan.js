// Where a card lies: `Layout.place` of ui/view/geometry.py, for before Python runs. The build
// writes in its numbers, and a test checks that no card moves when Python takes over.

/** @typedef {{table: DOMRect, slots: Record<string, DOMRect>, field: DOMRect, panel: DOMRect}} Layout */

/** @param {Layout} layout */
export const isLarge = ({ slots }) => slots.t1.width >= GEOMETRY.large;

/**
 * How many pixels below its slot.
 * @param {Layout} layout
 * @param {string} pile
 * @param {number} index
 * @param {number} size
 */
export function drop(layout, pile, index, size) {
  const { table, slots, field, panel } = layout;
  const { width, bottom, left, right } = slots[pile];
  if (!pile.startsWith("t")) return -Math.floor(index / 15) * width * 0.012;
  if (!index) return 0;
  const upright = table.width < GEOMETRY.wide * table.height;
  const fan = GEOMETRY.fans[isLarge(layout) ? "large" : upright ? "upright" : "small"];
  const isBlocked = panel.height && panel.left < right && left < panel.right;
  const room = Math.max((isBlocked ? panel.y - 4 : field.bottom) - bottom, 0);
  const step = room / (size - 1);
  if (size < 3 || step >= width * fan.legible) return index * Math.min(width * fan.widest, step);
  const tight = Math.max(room - GEOMETRY.spreader, 0);
  const first = Math.min(width * fan.strip, tight / 2);
  return first + ((index - 1) * (tight - first)) / (size - 2);
}
