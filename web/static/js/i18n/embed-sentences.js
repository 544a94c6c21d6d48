// What the element says. It may have no game to fetch words from, so it holds their translations.
import { phrase } from "./translate.js";

export const FRAME_TITLE = phrase("American Toad solitaire");
export const OLD_BROWSER = phrase(
  "This browser is too old for the game. It needs Safari 16.4, Firefox 121 or Chrome 112, or later.",
);
export const NOT_FOUND = phrase(
  "American Toad was not found at {folder}. The site's owner should check that the game is there, or set the element's src to its folder.",
);
export const NO_SOURCE = phrase(
  "American Toad was not found. The site's owner should set the element's src to the address of the game's folder.",
);
