// Paints the parts of a view that only Python's has: dialogs, spoken names and the focus.
import { byId, root } from "./dom.js";

/**
 * @typedef {import("./view.js").Page} Page
 *
 * @typedef {object} Rest
 * @property {Page} [labels]
 * @property {{name?: string | null, page?: Page}} [dialog]
 * @property {{target?: string | null, fallback?: string | null}} [focus] ids
 * @property {string} [state]
 */

const MOST_SPOKEN = 4; // sentences that stay in the log

/** @type {string | null} */
let fallback = null;

/**
 * @param {import("./view.js").View & Rest} view
 * @param {Pick<typeof import("./view.js"), "paint" | "fillIn">} painter
 */
export function paintScreen(view, { paint, fillIn }) {
  const focused = document.activeElement;
  if (view.state) root.dataset.state = view.state;
  paint(view);
  fillIn(view.labels);
  fillIn(view.dialog?.page);
  if (view.dialog?.name !== undefined) openDialog(view.dialog.name);
  if (view.focus?.fallback !== undefined) fallback = view.focus.fallback;
  if (view.focus?.target) focus(view.focus.target);
  else if (focused !== document.body) keepFocus();
}

/** @param {string | null} name */
function openDialog(name) {
  if (name && byId(`${name}-dialog`).hasAttribute("open")) return;
  for (const open of document.querySelectorAll("dialog")) open.close();
  if (!name) return;
  const dialog = /** @type {HTMLDialogElement} */ (byId(`${name}-dialog`));
  dialog.showModal();
  dialog.querySelector(".content")?.scrollTo(0, 0);
}

/** If the control that had the focus has gone, the fallback one takes it. */
function keepFocus() {
  const isGone = (/** @type {Element} */ element) =>
    element.closest("[hidden], dialog:not([open])");
  const now = document.activeElement;
  if (!document.hasFocus() || (now && now !== document.body && !isGone(now))) return;
  const pile = /** @type {Element} */ (document.querySelector("[data-slot][tabindex='0']"));
  focus(fallback ?? pile.id);
}

/**
 * An embed must neither scroll its host's page nor take the focus from it.
 * @param {string} id
 */
export function focus(id) {
  if (root.hasAttribute("data-embed") && !document.hasFocus()) return;
  const element = byId(id);
  const first = element.matches(".buttons") ? element.querySelector("button") : null;
  (first ?? element).focus({ preventScroll: true });
}

/**
 * For a screen reader.
 * @param {string} words
 */
export function speak(words) {
  const log = byId("speech");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.children.length > MOST_SPOKEN) log.children[0].remove();
}
