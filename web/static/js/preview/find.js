// The preview of the game that Python will open, if it has left one or the build has.
import { byId, root } from "../page/dom.js";
import { keysUnder, stored } from "../page/storage.js";
import { readLink } from "../poster/link.js";
import { openingPreview, puzzlePreview, translated } from "./built.js";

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

/**
 * @param {(path: string) => URL} beside
 * @returns {Promise<Preview | undefined>}
 */
export async function findPreview(beside) {
  if (root.hasAttribute("data-saved")) return; // as the poster has found
  const isEmbed = root.hasAttribute("data-embed");
  const reloaded = isEmbed ? null : stored("sessionStorage", KEY);
  if (reloaded?.link === location.hash.slice(1)) return inOurLanguage(reloaded);
  const link = readLink(location.hash);
  if (link?.puzzle && !link.deal) return puzzlePreview(link, beside);
  if (link?.deal && !link.puzzle && !link.moves) return openingPreview(link, beside);
  if (isEmbed || !link || link.deal || link.rules || stored("sessionStorage", "seat:")) return;
  const isNewcomer = keysUnder("").every((key) => key.startsWith("cache:"));
  if (isNewcomer) return translated(JSON.parse(byId("first-deal").textContent));
  const last = stored("localStorage", KEY);
  const isCurrent = last && stored("localStorage", `game:${last.save.id}`)?.game === last.save.game;
  return isCurrent ? inOurLanguage(last) : undefined;
}

/** @param {Preview} preview */
const inOurLanguage = (preview) => (preview.language === root.lang ? preview : undefined);
