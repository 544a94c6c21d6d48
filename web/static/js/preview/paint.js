// The table before Python runs, painted from what ui/view/preview.py saved earlier.

import { translate } from "../i18n/translate.js";
import { byId, root } from "../page/dom.js";
import { stored, storedUnder } from "../page/storage.js";
import { drop, isLarge } from "./fan.js";

/**
 * @typedef {object} Preview
 * @property {string} game its one-line form
 * @property {number} [deal] in a newcomer's, for Python to deal
 * @property {Record<string, [number, ...string[]]>} piles the count face down, then the faces
 * @property {string} [language] of its texts
 * @property {Record<string, string>} texts by id
 * @property {[selector: string, attribute: string, value: string][]} marks
 * @property {string[]} switches the rules that are on
 * @property {string[]} example cards for the help
 */

const KEY = "cache:table:1";

/**
 * That of the game which Python will open, or null if it cannot be known.
 * @returns {Preview | null}
 */
export function findPreview() {
  if (location.hash || root.hasAttribute("data-embed")) return null;
  // As `Player.resume` chooses. A tab of an earlier release saves games and no preview.
  const saves = storedUnder("game:").filter(
    (save) => !save?.seat && (save?.touched || save?.counts !== false),
  );
  saves.sort((a, b) => b?.saved - a?.saved);
  const own = stored("sessionStorage", "seat:");
  if (!own && storedUnder("puzzle:").length) return null; // one of format 1's may be the newest
  if (!own && !saves.length) {
    const deals = JSON.parse(byId("first-deals").textContent);
    return deals[Math.floor(Math.random() * deals.length)];
  }
  const previews = [stored("sessionStorage", KEY), stored("localStorage", KEY)];
  return previews.find((preview) => preview && preview.game === (own ?? saves[0])?.game) ?? null;
}

/**
 * @param {Preview} preview
 * @returns {() => void} stops the cards from following the window's size
 */
export function paint(preview) {
  const piles = Object.entries(preview.piles).map(([pile, [faceDown, ...faces]]) => ({
    pile,
    cards: [...Array(faceDown).fill(null), ...faces].map((face) => makeCard(pile, face)),
  }));
  if (piles.flatMap(({ cards }) => cards).length !== 104) throw new Error("The preview is damaged");
  // A newcomer's is in English, and the build has put its sentences among the page's words.
  const texts = preview.deal || preview.language === root.lang ? preview.texts : {};
  for (const [id, text] of Object.entries(texts)) {
    document.getElementById(id)?.replaceChildren(translate(text));
  }
  for (const [selector, attribute, value] of preview.marks) {
    if (!/^(class|href|(aria|data)-.*)$/.test(attribute)) continue; // what is stored stays data
    for (const element of document.querySelectorAll(selector)) {
      element.setAttribute(attribute, value);
    }
  }
  root.dataset.preview = preview.deal ? "new" : "saved";
  place(piles);
  byId("cards").append(...piles.flatMap(({ cards }) => cards));
  const observer = new ResizeObserver(() => place(piles));
  observer.observe(byId("table"));
  return () => observer.disconnect();
}

/**
 * @param {string} pile
 * @param {string | null} face
 */
function makeCard(pile, face) {
  const card = Object.assign(document.createElement("div"), { className: "card" });
  Object.assign(card.dataset, face ? { pile, card: face } : { pile });
  return card;
}

/** @param {{pile: string, cards: HTMLElement[]}[]} piles */
function place(piles) {
  const origin = byId("table").getBoundingClientRect();
  const slots = Object.fromEntries(
    Array.from(document.querySelectorAll("[data-slot]"), (slot) => [
      slot.getAttribute("data-slot"),
      slot.getBoundingClientRect(),
    ]),
  );
  const layout = { slots, field: byId("tableau").getBoundingClientRect() };
  const { width, height } = slots.t1;
  byId("cards").style.setProperty("--card-width", `${width}px`);
  byId("cards").classList.toggle("large", isLarge(layout));
  let layer = 0;
  for (const { pile, cards } of piles) {
    // Every element is the size of a tableau card, and is scaled about its middle.
    const slot = slots[pile];
    const x = slot.x - origin.x + (slot.width - width) / 2;
    const y = slot.y - origin.y + (slot.height - height) / 2;
    cards.forEach(({ style }, index) => {
      style.translate = `${x}px ${y + drop(layout, pile, index, cards.length)}px`;
      style.transform = `scale(${slot.width / width})`;
      style.zIndex = String(++layer);
    });
  }
}
