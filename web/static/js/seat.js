// Which saved game is this embed's. `Player` and `Puzzle` decide; this foresees it, for the poster.
import { readChoices } from "./choices.js";
import { stored, storedUnder } from "./place.js";

/** @typedef {import("./choices.js").Choices} Choices */
/** @typedef {{deal?: string, rules?: string, moves: number, won: boolean}} Saved */

const DAY = 86_400_000;
let nameOnSite = "";

/** @param {string} name that the element has on every page of its site */
export function learnName(name) {
  nameOnSite = name;
}

/** What tells an embed from the others, the same after a reload. */
export function frameName() {
  const onPage =
    window.name || `${document.referrer} ${Array.prototype.indexOf.call(parent, window)}`;
  // The first release named an element after its page, and readers have games under those names.
  const inUse = () => savesAt(onPage, readChoices(location.hash)).some((save) => save.touched);
  return !nameOnSite || inUse() ? onPage : nameOnSite;
}

/**
 * @param {Choices} choices
 * @returns {Saved | null} null unless a move has been made
 */
export function savedGame(choices) {
  if (choices.puzzle) {
    const number = choices.puzzle === "daily" ? todaysPuzzle() : choices.puzzle;
    const attempt = stored("localStorage", `puzzle:${choices.rules || "classic"}:${number}`);
    return attempt?.moves ? { moves: count(attempt.moves), won: attempt.solved > 0 } : null;
  }
  const [save] = savesAt(frameName(), choices).sort((a, b) => b.saved - a.saved);
  if (!save?.touched) return null;
  const { deal, rules, moves } = readChoices(`#${save.game}`);
  return { deal, rules, moves: count(moves), won: save.status === "won" };
}

/** @param {unknown} moves joined by dots */
const count = (moves) => String(moves).split(".").filter(Boolean).length;

/**
 * @param {string} name
 * @param {Choices} choices
 */
function savesAt(name, { deal, rules, moves }) {
  const line = (/** @type {string} */ deal) =>
    `deal=${deal}&rules=${rules || "classic"}${moves && `&moves=${moves}`}`;
  const lines = deal ? (deal === "daily" ? todaysDeals() : [deal]).map(line) : [rules];
  const seats = lines.map((line) => digest(name + line));
  return storedUnder("game:").filter((save) => seats.includes(save?.seat));
}

/** Midnight in UTC, on the reader's own date. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
}

/** A daily deal is its date and one more digit. */
export function todaysDeals() {
  const date = new Date(today()).toISOString().slice(0, 10).replace(/-/g, "");
  return [..."0123456789"].map((digit) => date + digit);
}

/** As `daily_puzzle`, which never changes. */
const todaysPuzzle = () => 11 + (((today() - Date.UTC(2026, 0, 1)) / DAY) % 366);

/**
 * CRC-32, which browsers do not offer.
 * @param {string} text
 */
function digest(text) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}
