// Which element shows which card. A view gives only faces, so the DOM tells nothing of a card that
// is face down, and the cards that have moved are found by comparing two views.
import { Card } from "./card.js";

/**
 * @typedef {object} Arrival
 * @property {Card} card
 * @property {string} from the pile that it was in
 * @property {number} index in its new pile, from the bottom
 */

/**
 * Moves cards between `piles` until those named in `wanted` show its faces.
 * @param {Record<string, Card[]>} piles from the bottom up
 * @param {Record<string, string[]>} wanted with an empty face for a card that is face down
 * @returns {Arrival[]}
 */
export function rearrange(piles, wanted) {
  /** @type {Card[]} */
  const lifted = [];
  /** @type {{pile: string, index: number, face: string, card?: Card}[]} */
  const gaps = [];
  for (const [pile, faces] of Object.entries(wanted)) {
    const cards = piles[pile];
    const differs = cards.findIndex((card, index) => card.face !== faces[index]);
    lifted.push(...cards.splice(differs < 0 ? cards.length : differs));
    for (let index = cards.length; index < faces.length; index++) {
      gaps.push({ pile, index, face: faces[index] });
    }
  }

  /** @param {(card: Card, gap: (typeof gaps)[0]) => unknown} fits */
  function fill(fits) {
    for (const gap of gaps.filter(({ card }) => !card)) {
      const index = lifted.findIndex((card) => fits(card, gap));
      if (index >= 0) [gap.card] = lifted.splice(index, 1);
    }
  }
  fill((card, { face }) => face && card.face === face); // it has moved
  fill((card, { pile }) => card.pile === pile); // it has turned over where it lies
  fill(() => true);
  for (const spare of lifted) spare.element.remove(); // a damaged preview had too many

  return gaps.map(({ pile, index, face, card = new Card() }) => {
    const from = card.pile;
    piles[pile][index] = card;
    card.show(pile, face);
    card.raise();
    return { card, from, index };
  });
}
