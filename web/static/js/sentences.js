// All that the loader and the element say. What is there without scripts is in html/boot.html and page.html.
import { phrase } from "./words.js";

export const OLD_BROWSER = phrase(
  "This browser is too old for the game. It needs Safari 16.4, Firefox 121 or Chrome 105, or later.",
);
export const FROM_A_FILE = phrase(
  "Browsers do not run this game from a file. Run “american-toad serve”, or " +
    "“python -m http.server” in this folder, or upload the folder to a web host.",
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
export const SHUFFLING = phrase("Shuffling…");
export const FRAME_TITLE = phrase("American Toad solitaire");
export const TAP_WAITS = phrase("One moment. Your tap is played as soon as the game is up.");
export const NOT_ON_HOST = phrase(
  "The site lacks {file}, which the game needs. Try again later, or tell the site's owner.",
);
export const SANDBOXED = phrase("This page does not let the game run inside it. Open {address}");
