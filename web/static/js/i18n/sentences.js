// All that the loader and the poster say. What is there without scripts is in html/boot.html and page.html.
import { phrase } from "./translate.js";

export { OLD_BROWSER } from "./embed-sentences.js";
export const FROM_A_FILE = phrase(
  "Browsers do not run this game from a file. Run “american-toad serve”, or " +
    "“python3 -m http.server” in this folder, or upload the folder to a web host.",
);
export const NO_WEBASSEMBLY = phrase(
  "This game needs WebAssembly. Switch it on (a lockdown mode may turn it off), " +
    "or use a current Chrome, Firefox or Safari.",
);
export const WEBASSEMBLY_REFUSED = phrase(
  "WebAssembly could not start. Update your browser, or ask the site's owner to " +
    "allow 'wasm-unsafe-eval'.",
);
export const NOT_DOWNLOADED = phrase(
  "The game could not be downloaded. Check your connection and try again.",
);
export const NOT_STARTED = phrase(
  "The game could not start. Close some tabs and try again, or update your browser.",
);
export const GOAL = phrase("Move all 104 cards to the eight foundations.");
export const TO_BEAT = phrase("Your friend won this deal with {score}");
export const ONE_MOMENT = phrase("One moment: the game is still loading.");
export const REFUSED = phrase(
  "The site answered with error {status} for {file}, which the game needs. " +
    "Try again later, or tell the site's owner.",
);
export const PAGE_IN_ITS_PLACE = phrase(
  "The site sent a web page in place of {file}, which the game needs. " +
    "Try again later, or tell the site's owner.",
);
export const SANDBOXED = phrase("This page does not let the game run inside it. Open {address}");

// The poster.
export const PLAY = phrase("Play");
export const CONTINUE = phrase("Continue");
export const PLAY_ANOTHER = phrase("Play another deal");
export const DEAL = phrase("Deal {number}");
export const PUZZLE = phrase("Puzzle {number}");
export const LESSON = phrase("Lesson {number}");
export const SHARED_PUZZLE = phrase("A shared puzzle");
export const OWN_PUZZLE = phrase("Your own puzzle");
export const A_GAME = phrase("A shared game");
export const ANY_DEAL = phrase("A winnable deal");
export const TODAYS_DEAL = phrase("Today’s deal");
export const TODAYS_PUZZLE = phrase("Today’s puzzle");
export const CAN_YOU_WIN = phrase("Can you win from here?");
export const UNDER_WAY = phrase("A game under way, after move {number}.");
export const SAVED_AT = phrase("Your game is saved at move {number}.");
export const WON = phrase("You have won this game.");
/** @type {Record<string, string>} */
export const RULES = {
  classic: phrase("Classic"),
  alternating: phrase("Alternating"),
  colors: phrase("colors"),
  runs: phrase("runs"),
  takeback: phrase("takeback"),
};
export const NOT_A_DEAL = phrase("“{text}” is not a deal. Use a deal number, or daily.");
export const NOT_A_PUZZLE = phrase(
  "“{text}” is not a puzzle. Use a number from 1 to {last}, or daily.",
);
export const NOT_RULES = phrase(
  "“{text}” is not a rule set. Use classic, alternating, or a mix such as classic+runs.",
);
export const NOT_A_CHOICE = phrase("“{text}” is not one of {choices}.");
export const NO_PUZZLES = phrase("There are no puzzles for “{text}”. Use classic or alternating.");
export const DEAL_AND_PUZZLE = phrase("Choose a deal or a puzzle, not both.");
export const DAMAGED_LINK = phrase("This link is damaged at “{text}”.");
