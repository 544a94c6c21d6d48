// Reads a link before Python is there, if it is clean. american_toad/links.py reads any link.
import * as sentences from "../i18n/sentences.js";
import { LOOKS } from "../page/looks.js";

/** @typedef {Partial<Record<"deal" | "puzzle" | "rules" | "moves" | "score", string>>} Link */

const PART = /^(deal|puzzle|rules|moves|score|lang|page|theme|felt)=([^=]+)$/;
const NUMBER = /^(daily|[1-9]\d*)$/;
const RULES = /^(alternating|classic(\+colors)?(\+runs)?(\+takeback)?)$/;
const MOVE = /^(draw|redeal|([wr]|[ft][1-8])-(f|[ft][1-8])(x[1-9]\d?)?)$/;
const RULE_WORDS = ["classic", "alternating", "colors", "runs", "takeback"];
// Python forgives these around a number, and so may yet read it.
const MAYBE_A_NUMBER = /^[#\s]*(daily|own|[\d,\s]+)[^a-z0-9-]*$|[^ -~]|[%&=?]|.#/;

/**
 * The values of a link that has only our parts, each once. Null for any other.
 * @param {string} fragment
 */
function partsOf(fragment) {
  const pieces = fragment.replace(/^#/, "").toLowerCase().split("&").filter(Boolean);
  /** @type {Link & Record<string, string>} */
  const parts = {};
  for (const piece of pieces) {
    const [, name, value] = piece.match(PART) ?? [];
    if (!name || name in parts) return null;
    parts[name] = new URLSearchParams(`=${value.replace(/\+/g, "%2B")}`).get("") ?? "";
  }
  return parts;
}

/**
 * Null unless it is written as Python would write it, and has no fault.
 * @param {string} fragment
 * @returns {Link | null}
 */
export function readLink(fragment) {
  const link = partsOf(fragment);
  if (!link || faultIn(fragment)) return null;
  const { deal = "1", puzzle = "1", rules = "classic", moves = "draw" } = link;
  const isClean =
    NUMBER.test(deal) &&
    (NUMBER.test(puzzle) || (puzzle === "own" && deal !== "daily")) &&
    RULES.test(rules) &&
    moves.split(".").every((move) => MOVE.test(move));
  return isClean ? link : null;
}

/**
 * What is wrong with an attribute, where that is certain.
 * @param {string} fragment
 * @returns {[sentence: string, values: Record<string, string>] | undefined}
 */
export function faultIn(fragment) {
  const parts = partsOf(fragment) ?? {};
  const { deal, puzzle, rules = "classic", moves } = parts;
  /** @type {(sentence: string, text?: string) => [string, Record<string, string>]} */
  const fault = (sentence, text = "") => [
    sentence,
    { text: text.slice(0, 40), last: LIMITS.puzzle },
  ];
  const isLesson = Object.values(LIMITS.lessons)
    .flat()
    .includes(puzzle ?? "");
  const isNumbered = puzzle && NUMBER.test(puzzle);
  for (const [name, values] of Object.entries(LOOKS)) {
    const text = parts[name];
    if (text && !values.includes(text)) {
      return [sentences.NOT_A_CHOICE, { text: text.slice(0, 40), choices: values.join(", ") }];
    }
  }
  if (areNoRules(rules)) return fault(sentences.NOT_RULES, rules);
  if (deal && isNumbered) return fault(sentences.DEAL_AND_PUZZLE);
  if (deal && isNoNumber(deal, LIMITS.deal)) return fault(sentences.NOT_A_DEAL, deal);
  if (isNumbered && RULES.test(rules) && /^classic(\+\w+){1,2}$/.test(rules)) {
    return fault(sentences.NO_PUZZLES, rules);
  }
  const isOurLesson = isLesson && (LIMITS.lessons[rules]?.includes(puzzle ?? "") ?? true);
  if (puzzle && !isOurLesson && isNoNumber(puzzle, LIMITS.puzzle)) {
    return fault(sentences.NOT_A_PUZZLE, puzzle);
  }
  if (moves && (!deal || hasNoMove(moves))) return fault(sentences.DAMAGED_LINK, `moves=${moves}`);
}

/** @type {(text: string, last: string) => boolean} */
function isNoNumber(text, last) {
  if (/^\d+$/.test(text)) return BigInt(text) < 1 || BigInt(text) > BigInt(last);
  return !MAYBE_A_NUMBER.test(text);
}

/** @param {string} text */
function areNoRules(text) {
  if (!/^[a-z+ ]+$/.test(text)) return false;
  const words = text.split(/[+ ]+/).filter(Boolean);
  const isUnknown = (/** @type {string} */ word) => !RULE_WORDS.some((our) => our.startsWith(word));
  return words.some(isUnknown) || (words.length > 1 && !"classic".startsWith(words[0]));
}

/**
 * Only the game can tell an illegal move, or complete a last one that is cut short.
 * @param {string} text
 */
function hasNoMove(text) {
  const moves = text.replace(/\.+$/, "").split(".");
  const isCutWord = (/** @type {string} */ move) => /^(d|re)[a-z]*$/.test(move);
  return /^[a-z0-9.-]+$/.test(text) && moves.some((move) => !MOVE.test(move) && !isCutWord(move));
}

/**
 * A friend's score, as the header shows it. Empty if the link has none.
 * @param {Link | null} link
 */
export function scoreIn(link) {
  const [, time, stars] = link?.score?.match(/^(\d{1,5})-([1-3])$/) ?? [];
  if (!stars) return "";
  const clock = new Date(Number(time) * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^[0:]{1,4}/, "");
  return `${"★".repeat(Number(stars)).padEnd(3, "☆")} ${Number(time) ? clock : ""}`.trim();
}
