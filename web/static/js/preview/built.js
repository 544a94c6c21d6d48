// The previews that the build has prepared: each puzzle's, and each daily deal's.
import { translate } from "../i18n/translate.js";
import { today } from "../page/day.js";
import { root } from "../page/dom.js";
import { keysUnder, stored } from "../page/storage.js";
import { scoreIn } from "../poster/link.js";

/** @typedef {import("./find.js").Preview} Preview */
/** @typedef {(link: import("../poster/link.js").Link, beside: (path: string) => URL) => Promise<Preview | undefined>} Finder */

const TIMEOUT = 2000; // milliseconds that the start waits. A poster holds nothing up

/**
 * @template T
 * @param {T} data in English, from the build
 * @param {Record<string, string>} [values] for its placeholders
 * @returns {T}
 */
export const translated = (data, values) =>
  JSON.parse(JSON.stringify(data), (_, part) =>
    typeof part === "string" ? translate(part, values) : part,
  );

/** @type {Finder} */
export async function puzzlePreview({ puzzle, rules = "classic" }, beside) {
  const round = PUZZLES.daily.findLast(({ from }) => from <= today());
  const todays = round ? round.first + ((today() - round.from) % round.count) : 0;
  const number = puzzle === "daily" ? todays : Number(puzzle);
  if (!number || isBegun(`puzzle=${number}&rules=${rules}`)) return;
  if (stored("localStorage", `puzzle:${rules}:${number}`)) return;
  const file = await fetched(beside, `${rules}-${Math.floor(number / PUZZLES.inAFile)}`);
  return forThisPlayer(file[number], { number: String(number) });
}

/**
 * As web/bundler/pages/openings.py lays them out.
 * @type {Finder}
 */
export async function openingPreview(link, beside) {
  const { deal, rules = "classic" } = link;
  const { files, piles, from, lead, round } = OPENINGS;
  const days = today() - from;
  const day = days < lead ? days : lead + ((days - lead) % round);
  const key = deal === "daily" ? day : Number(deal);
  if (key < 0 || !(rules in LIMITS.lessons)) return;
  const [openings, forms] = await Promise.all([
    fetched(beside, `openings-${key % files}`),
    fetched(beside, `opening-${rules}`),
  ]);
  const opening = openings[deal === "daily" ? `${rules} day ${day}` : `${rules} ${deal}`];
  const [number, ...cards] = opening?.split(" ") ?? [];
  if (!number || isBegun(`deal=${number}&rules=${rules}`)) return;
  const [base, suit] = cards[0];
  const faces = Object.fromEntries(piles.map((pile, index) => [pile, cards[index]]));
  const preview = forThisPlayer(forms[suit], {
    ...faces,
    deal: number,
    base: base.replace("T", "10"),
  });
  const score = scoreIn(link);
  Object.assign(preview.view.page ?? {}, {
    friend: { text: score },
    "friend-box": { hidden: !score },
  });
  return preview;
}

/**
 * @param {Preview & {offer: import("../page/view.js").Page}} built
 * @param {Record<string, string>} values
 */
function forThisPlayer(built, values) {
  const { offer, ...preview } = translated(built, values);
  const isNew = !stored("localStorage", "settings")?.tips_seen;
  if (isNew) preview.view.page = { ...preview.view.page, ...offer };
  return preview;
}

/** @param {string} start the link to a deal or a puzzle */
const isBegun = (start) =>
  keysUnder("game:").some((key) => stored("localStorage", key)?.game?.startsWith(`${start}&`));

/** @type {(beside: (path: string) => URL, name: string) => Promise<Record<string, any>>} */
async function fetched(beside, name) {
  const signal = root.hasAttribute("data-poster") ? null : AbortSignal.timeout(TIMEOUT);
  return (await fetch(beside(`${PREVIEWS}${name}.json`), { signal })).json();
}
