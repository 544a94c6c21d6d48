// How to play, for reading while Python is on its way.
import { byId } from "../page/dom.js";

/** @param {import("./paint.js").Preview} preview */
export function showHelp({ switches, example }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("help-dialog"));
  for (const part of dialog.querySelectorAll("[data-if], [data-unless]")) {
    const on = switches.includes(
      part.getAttribute("data-if") ?? `${part.getAttribute("data-unless")}`,
    );
    part.toggleAttribute("hidden", on !== part.hasAttribute("data-if"));
  }
  const cards = example.map((face) => {
    const card = document.createElement("i");
    card.dataset.face = face;
    return card;
  });
  byId("help-up").replaceChildren(...cards.slice(0, 3), "…", ...cards.slice(3));

  // Python may come up meanwhile. It never hears of this reading, so closing it is left to us.
  const reading = new AbortController();
  const { signal } = reading;
  const leave = (/** @type {Event} */ { target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("[data-do]")) dialog.close();
  };
  dialog.addEventListener("click", leave, { signal });
  dialog.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
  dialog.addEventListener("close", () => reading.abort(), { signal });
  dialog.showModal();
}
