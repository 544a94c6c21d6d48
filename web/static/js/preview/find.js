// The preview of the game that Python will open, if it has left one or the build has.
import { translate } from "../i18n/translate.js";
import { byId, root } from "../page/dom.js";
import { keysUnder, stored } from "../page/storage.js";
import { readLink } from "../poster/link.js";

/**
 * As american_toad/presenter/preview.py writes it.
 * @typedef {object} Preview
 * @property {{id: string, game: string}} save
 * @property {import("../page/view.js").View} view
 * @property {import("./book.js").Entry[]} [book]
 * @property {string} [language] of its texts. The build's has none, and is to be translated
 * @property {string | null} [link] in the address when it was written
 */

const KEY = "cache:table:3";
const TIMEOUT = 2000; // milliseconds

/**
 * @param {(path: string) => URL} beside
 * @returns {Promise<Preview | undefined>}
 */
export async function findPreview(beside) {
  const isEmbed = root.hasAttribute("data-embed");
  const reloaded = isEmbed ? null : stored("sessionStorage", KEY);
  if (reloaded?.link === location.hash.slice(1)) return inOurLanguage(reloaded);
  const link = readLink(location.hash);
  if (link?.puzzle && !link.deal) return puzzlePreview(link, beside);
  if (isEmbed || !link || link.deal || link.rules || stored("sessionStorage", "seat:")) return;
  const isNewcomer = keysUnder("").every((key) => key.startsWith("cache:"));
  if (isNewcomer) return translated(JSON.parse(byId("first-deal").textContent));
  const last = stored("localStorage", KEY);
  const isCurrent = last && stored("localStorage", `game:${last.save.id}`)?.game === last.save.game;
  return isCurrent ? inOurLanguage(last) : undefined;
}

/** @param {Preview} preview */
const inOurLanguage = (preview) => (preview.language === root.lang ? preview : undefined);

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

/**
 * @param {import("../poster/link.js").Link} link
 * @param {(path: string) => URL} beside
 */
async function puzzlePreview({ puzzle, rules = "classic" }, beside) {
  const { first, count, offset } = PUZZLES.daily;
  const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
  const number = puzzle === "daily" ? first + ((day + offset) % count) : Number(puzzle);
  const begun = `puzzle=${number}&rules=${rules}&`;
  const isBegun = keysUnder("game:").some((key) =>
    stored("localStorage", key)?.game?.startsWith(begun),
  );
  if (!number || isBegun || stored("localStorage", `puzzle:${rules}:${number}`)) return;
  const file = `${PUZZLES.folder}${rules}-${Math.floor(number / PUZZLES.inAFile)}.json`;
  const response = await fetch(beside(file), { signal: AbortSignal.timeout(TIMEOUT) });
  return translated((await response.json())[number], { number: String(number) });
}
