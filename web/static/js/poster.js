// An embed until its reader presses Play: what is behind it, or what is wrong with it.
import { readChoices } from "./choices.js";
import { byId, parsed, root } from "./dom.js";
import { learnName, savedGame, todaysDeals } from "./seat.js";
import * as sentences from "./sentences.js";
import { worded } from "./words.js";

/** @param {() => void} start */
export function offerPlay(start) {
  drawPoster();
  for (const change of ["hashchange", "storage", "toad-language"]) {
    addEventListener(change, drawPoster);
  }
  byId("play").hidden = false;
  byId("play").onclick = () => {
    root.removeAttribute("data-poster");
    start();
  };
}

/** The element greets its frame, to name it and to learn that the game is there. */
export function answerElement() {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "toad-hello") return;
    learnName(String(data.name));
    parent.postMessage({ type: "toad-here" }, "*");
    parsed.then(drawPoster);
  });
}

function drawPoster() {
  if (!root.hasAttribute("data-poster")) return;
  const choices = readChoices(location.hash);
  const saved = savedGame(choices);
  const rules = saved?.rules || choices.rules || "classic";
  const { fault } = choices;

  root.dataset.poster = /alternating|colors/.test(rules) ? "colors" : "suit";
  root.toggleAttribute("data-saved", Boolean(saved));
  root.toggleAttribute("data-fault", Boolean(fault));
  byId("poster-game").textContent = fault ? worded(...fault) : titleOf(choices, saved);
  byId("poster-rules").textContent = fault ? "" : nameOf(rules);
  byId("poster-saved").textContent = saved ? progressOf(saved) : "";
  const unsaved = fault ? sentences.PLAY_ANOTHER : sentences.PLAY;
  byId("play").textContent = worded(saved ? sentences.CONTINUE : unsaved);
}

/**
 * @param {import("./choices.js").Choices} choices
 * @param {import("./seat.js").Saved | null} saved
 */
function titleOf({ deal, puzzle }, saved) {
  if (puzzle === "daily") return worded(sentences.TODAYS_PUZZLE);
  if (puzzle) return worded(sentences.PUZZLE, { number: puzzle });
  const number = saved?.deal ?? deal; // the reader may have gone on to another
  if (deal === "daily" && (!saved || todaysDeals().includes(number))) {
    return worded(sentences.TODAYS_DEAL);
  }
  return worded(number ? sentences.DEAL : sentences.ANY_DEAL, { number });
}

/** @param {string} rules */
const nameOf = (rules) =>
  rules
    .split("+")
    .map((word) => worded(sentences.RULES[word]))
    .join(" + ");

/** @param {import("./seat.js").Saved} saved */
const progressOf = ({ won, moves }) =>
  worded(won ? sentences.WON : sentences.SAVED_AT, { number: String(moves) });
