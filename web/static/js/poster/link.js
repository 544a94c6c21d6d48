// What an embed's link asks for, read before Python is there. american_toad/links.py is the real
// parser, and tests/links.py has the cases on which the two must agree.
import * as sentences from "../i18n/sentences.js";
import { Failure } from "../page/failure.js";
import { partsOf } from "../page/link-parts.js";

/**
 * Each part is as Python writes it, or empty.
 * @typedef {{puzzle: string, deal: string, rules: string, moves: string}} Link
 */

const SWITCHES = ["colors", "runs", "takeback"];
const PUZZLE_RULES = ["classic", "alternating"];
const MOVE = /^(draw|redeal|[wr]-(f[1-8]?|t[1-8])|[ft][1-8]-(f[1-8]?|t[1-8])(x\d+)?)$/;

/**
 * Throws a Failure where the game would refuse the link. Only the game can tell an illegal move.
 * @param {string} fragment
 * @returns {Link}
 */
export function parseLink(fragment) {
  const given = partsOf(fragment);
  /** @type {(sentence: string, text?: string) => never} */
  const refuse = (sentence, text = "") => {
    throw new Failure(sentence, { values: { text: text.slice(0, 40), last: LIMITS.puzzle } });
  };
  if (given.damaged) refuse(sentences.DAMAGED_LINK, given.damaged);
  const link = { puzzle: "", deal: "", rules: "", moves: "" };
  if ("rules" in given)
    link.rules = rulesIn(given.rules) || refuse(sentences.NOT_RULES, given.rules);
  if ("puzzle" in given || "deal" in given) link.rules ||= "classic";
  if ("puzzle" in given) {
    const isOwn = given.puzzle === "own";
    if ("deal" in given && (!isOwn || given.deal === "daily")) refuse(sentences.DEAL_AND_PUZZLE);
    if (!isOwn && !PUZZLE_RULES.includes(link.rules)) refuse(sentences.NO_PUZZLES, given.rules);
    const lesson = LIMITS.lessons[link.rules]?.find((number) => number === given.puzzle);
    link.puzzle = isOwn ? "own" : (lesson ?? numberIn(given.puzzle, LIMITS.puzzle));
    if (!link.puzzle) refuse(sentences.NOT_A_PUZZLE, given.puzzle);
  }
  if ("deal" in given) {
    link.deal = numberIn(given.deal, LIMITS.deal) || refuse(sentences.NOT_A_DEAL, given.deal);
  }
  if ("moves" in given) {
    const moves = given.moves ? given.moves.split(".") : [];
    const last = moves.pop();
    // A lone "r" may as well be the start of a move from the reserve.
    if (last) moves.push(last === "r" ? last : completed(last, ["draw", "redeal"]));
    const isWrong = !link.deal || !moves.every((move) => MOVE.test(move.replace(/\s/g, "")));
    if (isWrong) refuse(sentences.DAMAGED_LINK, `moves=${given.moves}`);
    link.moves = moves.join(".");
  }
  return link;
}

/** @param {Link} link */
export const textOf = (link) =>
  Object.entries(link)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");

/** @type {(start: string, words: string[]) => string} */
const completed = (start, words) => words.find((word) => start && word.startsWith(start)) ?? start;

/**
 * Empty if it is neither "daily" nor a number up to `last`.
 * @param {string} text
 * @param {string} last
 */
function numberIn(text, last) {
  if (text === "daily") return text;
  const digits = text.normalize("NFKC").replace(/^[#\s]+/, "");
  if (!/^(\d{1,40}|\d{1,3}([,\s]\d{3})+)$/.test(digits)) return "";
  const number = BigInt(digits.replace(/\D/g, ""));
  return number > 0 && number <= BigInt(last) ? String(number) : "";
}

/**
 * Empty if it is no rule set.
 * @param {string} text
 */
function rulesIn(text) {
  const [first = "", ...rest] = text.split(/[\s+]+/).filter(Boolean);
  const name = completed(first, PUZZLE_RULES);
  const switches = rest.map((word) => completed(word, SWITCHES));
  if (name === "alternating" && !switches.length) return name;
  if (name !== "classic" || !switches.every((word) => SWITCHES.includes(word))) return "";
  const on = SWITCHES.filter((word) => switches.includes(word));
  return on.length === SWITCHES.length ? "alternating" : [name, ...on].join("+");
}
