// What an embed's link asks for, read before Python is there. It forgives what the engine does.
import * as sentences from "./sentences.js";

/**
 * @typedef {object} Choices
 * @property {string} deal a number, "daily", or empty
 * @property {string} puzzle the same
 * @property {string} rules their proper name, or empty
 * @property {string} moves
 * @property {[sentence: string, values: Record<string, string>]} [fault]
 */

const SWITCHES = ["colors", "runs", "takeback"];
const PUZZLE_RULES = ["", "classic", "alternating"];

/**
 * @param {string} fragment
 * @returns {Choices}
 */
export function readChoices(fragment) {
  const parts = new URLSearchParams(fragment.slice(1).toLowerCase().replace(/&amp;/g, "&"));
  const given = (/** @type {string} */ name) => parts.get(name)?.trim() ?? "";
  /** @type {(sentence: string, name?: string) => Choices} */
  const refusal = (sentence, name = "") => {
    const values = { text: given(name).slice(0, 40), last: LIMITS.puzzle };
    return { deal: "", puzzle: "", rules: "", moves: "", fault: [sentence, values] };
  };

  const deal = numberIn(given("deal"), LIMITS.deal);
  const puzzle = numberIn(given("puzzle"), LIMITS.puzzle);
  const rules = rulesIn(given("rules"));
  if (deal === null) return refusal(sentences.NOT_A_DEAL, "deal");
  if (puzzle === null) return refusal(sentences.NOT_A_PUZZLE, "puzzle");
  if (rules === null) return refusal(sentences.NOT_RULES, "rules");
  if (puzzle && deal) return refusal(sentences.DEAL_AND_PUZZLE);
  if (puzzle && !PUZZLE_RULES.includes(rules)) return refusal(sentences.NO_PUZZLES, "rules");
  return { deal, puzzle, rules, moves: given("moves") };
}

/** @param {string} text */
const unmarked = (text) => text.normalize("NFKC").replace(/^[#\s]+|[^\p{L}\p{N}-]+$/gu, "");

/**
 * @param {string} text
 * @param {string} last
 */
function numberIn(text, last) {
  const bare = unmarked(text);
  if (!text || bare === "daily") return bare;
  if (!/^(\d{1,40}|\d{1,3}([,\s]\d{3})+)$/.test(bare)) return null;
  const number = BigInt(bare.replace(/\D/g, ""));
  return number > 0 && number <= BigInt(last) ? String(number) : null;
}

/** @param {string} text */
function rulesIn(text) {
  if (!text) return "";
  const [first, ...rest] = unmarked(text).split(/[\s+]+/);
  /** @type {(names: string[], word: string) => string | undefined} */
  const completed = (names, word) => names.find((name) => word && name.startsWith(word));
  if (!rest.length) return completed(["classic", "alternating"], first) ?? null;
  const switches = rest.map((word) => completed(SWITCHES, word));
  if (first !== "classic" || switches.includes(undefined)) return null;
  const on = SWITCHES.filter((name) => switches.includes(name));
  return on.length === SWITCHES.length ? "alternating" : ["classic", ...on].join("+");
}
