// Names each key on any layout, and reports those that the view lists. Python knows what they mean.

const LAST_LATIN = "\u024f";
// As the last letter showed, since some keys of another script give only a mark.
let isLatin = true;

/**
 * A Latin layout goes by its letters. Any other goes by where the key lies on a US keyboard.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">} event
 */
export function nameOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const isLetterKey = code.startsWith("Key");
  if (isLetterKey && (key > LAST_LATIN || key === "Process")) isLatin = false;
  else if (isLetterKey && /^\p{L}$/u.test(key)) isLatin = true;
  const name = isLetterKey && !isLatin ? code.slice(-1) : key.normalize("NFKC");
  const control = ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "";
  return control + (name === " " ? "space" : name.toLowerCase());
}

/**
 * @param {import("../table/table.js").Table} table
 * @param {(gesture: string, detail?: object) => void} report
 */
export function listenToKeys(table, report) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.altKey || !event.code || !table.view.keys?.length) return;
    const key = nameOf(event);
    const target = /** @type {HTMLElement} */ (event.target);
    const pile = target.dataset.slot ?? "";
    if (table.view.isWon && !event.repeat) report("skip");
    if (key === "escape" && table.layout.spread) return table.spread("");
    // Any other control keeps the keys that work it.
    if (!pile && /^(enter|space)$/.test(key)) return;
    if (!pile && key.startsWith("arrow") && target !== document.body) return;
    if (!table.view.keys.includes(key)) return;
    event.preventDefault();
    report("key", { key, pile, isRepeat: event.repeat });
  }

  /**
   * The table is one stop for Tab, at the pile that last had the focus.
   * @param {FocusEvent} event
   */
  function focused({ target }) {
    const pile = /** @type {HTMLElement} */ (target).dataset.slot;
    if (!pile) return;
    for (const slot of Object.values(table.slots)) slot.tabIndex = slot === target ? 0 : -1;
    table.drawCursor();
  }

  document.addEventListener("keydown", pressed);
  table.element.addEventListener("focusin", focused);
  table.element.addEventListener("focusout", () => table.drawCursor());
}
