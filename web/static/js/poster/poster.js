// An embed until its reader presses Play: what is behind it, or what is wrong with it.

import * as sentences from "../i18n/sentences.js";
import { translate } from "../i18n/translate.js";
import { todayInFull } from "../page/day.js";
import { byId, parsed, root } from "../page/dom.js";
import { stored } from "../page/storage.js";
import { frameNames, learnName } from "./frame-names.js";
import { faultIn, readLink } from "./link.js";

/** @typedef {import("./link.js").Link} Link */
/**
 * What american_toad/controller/reactions/poster.py has left.
 * @typedef {Record<"record" | "day" | "deal" | "puzzle" | "rules", string>
 *   & {saved: number, moves: number, won: boolean}} Summary
 */

/**
 * @param {() => void} prepare for when the reader reaches for the button
 * @param {() => void} start
 */
export function offerPlay(prepare, start) {
  for (const type of ["pointerenter", "focus"]) byId("play").addEventListener(type, prepare);
  addEventListener("storage", drawPoster);
  byId("play").hidden = false;
  byId("play").onclick = () => {
    root.removeAttribute("data-poster");
    start();
  };
}

/** The element says hello to its frame, to name it and to learn that the game is there. */
export function answerElement() {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "toad-hello") return;
    learnName(String(data.name));
    parent.postMessage({ type: "toad-here" }, "*");
    parsed.then(drawPoster);
  });
}

export function drawPoster() {
  if (!root.hasAttribute("data-poster")) return;
  const [link, fault] = [readLink(location.hash), faultIn(location.hash)];
  const saved = fault ? null : summary();
  const rules = saved?.rules ?? (link ? (link.rules ?? "classic") : "");
  root.toggleAttribute("data-saved", Boolean(saved));
  if (saved) root.removeAttribute("data-preview"); // those are not its cards
  root.toggleAttribute("data-under-way", Boolean(saved || link?.moves));
  root.toggleAttribute("data-fault", Boolean(fault));
  byId("poster-game").textContent = fault ? translate(...fault) : titleOf(link, saved);
  byId("poster-rules").textContent = rules && nameOf(rules);
  byId("poster-saved").textContent = saved ? progressOf(saved) : invitationTo(link);
  const unsaved = fault ? sentences.PLAY_ANOTHER : sentences.PLAY;
  byId("play").textContent = translate(saved ? sentences.CONTINUE : unsaved);
}

/**
 * Null unless the game was last played here, and the summary is still true.
 * @returns {Summary | null}
 */
function summary() {
  const left = stored("localStorage", `cache:poster:${frameNames()[0]} ${location.hash.slice(1)}`);
  const isCurrent = left && stored("localStorage", left.record)?.saved === left.saved;
  return isCurrent && todayInFull().startsWith(left.day) ? left : null;
}

/** @type {(link: Link | null, saved: Summary | null) => string} */
function titleOf(link, saved) {
  // The reader may have gone on to another game.
  const game = saved?.deal || saved?.puzzle ? saved : link;
  if (!game) return translate(sentences.A_GAME);
  const { deal = "", puzzle = "", rules = "classic" } = game;
  if (puzzle === "daily") return translate(sentences.TODAYS_PUZZLE);
  if (puzzle === "own") return translate(deal ? sentences.SHARED_PUZZLE : sentences.OWN_PUZZLE);
  const lesson = (LIMITS.lessons[rules] ?? []).indexOf(puzzle) + 1;
  if (lesson) return translate(sentences.LESSON, { number: String(lesson) });
  if (puzzle) return translate(sentences.PUZZLE, { number: puzzle });
  if (deal === "daily") return translate(sentences.TODAYS_DEAL);
  return translate(deal ? sentences.DEAL : sentences.ANY_DEAL, { number: deal });
}

/** @param {Link | null} link */
function invitationTo(link) {
  if (link?.puzzle)
    return root.hasAttribute("data-preview") ? translate(sentences.CAN_YOU_WIN) : "";
  const number = String(link?.moves?.split(".").length);
  return link?.moves ? translate(sentences.UNDER_WAY, { number }) : "";
}

/** @param {string} rules */
const nameOf = (rules) =>
  rules
    .split("+")
    .map((word) => translate(sentences.RULES[word]))
    .join(" + ");

/** @param {Summary} saved */
const progressOf = ({ won, moves }) =>
  translate(won ? sentences.WON : sentences.SAVED_AT, { number: String(moves) });
