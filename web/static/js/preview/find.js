// The preview of the game that Python will open, if that can be known.

import { byId, root } from "../page/dom.js";
import { stored, storedUnder } from "../page/storage.js";
import { parseLink } from "../poster/link.js";

/** @typedef {import("./table.js").Preview} Preview */

const KEY = "cache:table:3";

/**
 * @param {(path: string) => URL} beside
 * @returns {Promise<Preview | undefined>}
 */
export async function findPreview(beside) {
  const link = parseLink(location.hash);
  const isEmbed = root.hasAttribute("data-embed");
  const own = isEmbed ? null : stored("sessionStorage", "seat:");
  const saves = storedUnder("game:");
  if (link.deal || link.rules) {
    const kept = stored("sessionStorage", KEY);
    const isReload = own && `#${kept?.link}` === location.hash && !location.hash.includes("daily");
    if (isReload) return kept.save.game === own.game ? kept : undefined;
    return /^(daily|\d+)$/.test(link.puzzle) ? puzzlePreview(link, saves, beside) : undefined;
  }
  // As `Player.resume` chooses.
  const resumable = saves.filter(
    (save) => !save?.embed && (save?.touched || !save?.came_from?.startsWith("position")),
  );
  const last = own ?? resumable.sort((a, b) => b?.saved - a?.saved)[0];
  if (isEmbed || (!own && storedUnder("puzzle:").length)) return; // format 1's may be the newest
  if (last) {
    const previews = [stored("sessionStorage", KEY), stored("localStorage", KEY)];
    return previews.find((preview) => preview?.save.game === last.game);
  }
  if (!stored("localStorage", "settings")) return JSON.parse(byId("first-deal").textContent);
}

/**
 * @param {import("../poster/link.js").Link} link
 * @param {{game?: string}[]} saves
 * @param {(path: string) => URL} beside
 */
async function puzzlePreview({ puzzle, rules }, saves, beside) {
  const { first, count, offset } = PUZZLES.daily;
  const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
  const number = puzzle === "daily" ? first + ((day + offset) % count) : Number(puzzle);
  const isBegun = saves.some((save) => save?.game?.startsWith(`puzzle=${number}&rules=${rules}&`));
  if (isBegun || stored("localStorage", `puzzle:${rules}:${number}`)) return;
  const file = `${PUZZLES.folder}${rules}-${Math.floor(number / PUZZLES.inAFile)}.json`;
  const response = await fetch(beside(file), { signal: AbortSignal.timeout(2000) });
  return { ...(await response.json())[number], number: String(number) };
}
