// Paints the table before Python runs.
import { root } from "../page/dom.js";
import { paint } from "../page/view.js";
import { findPreview } from "./find.js";

/**
 * Never fails: with no preview the player only waits.
 * @param {(path: string) => URL} beside
 */
export async function paintPreview(beside) {
  const [link, wasPoster] = [location.hash, root.hasAttribute("data-poster")];
  try {
    const preview = await findPreview(beside);
    // A poster's cards may come so late that the game is already under way.
    if (link !== location.hash || wasPoster !== root.hasAttribute("data-poster")) return;
    root.toggleAttribute("data-preview", Boolean(preview));
    if (preview) paint(preview.view, { isStill: true });
    return preview;
  } catch (error) {
    console.info("No preview:", error);
    root.removeAttribute("data-preview");
  }
}
