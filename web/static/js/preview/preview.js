// The table that stands in until Python takes over.
import { byId, root } from "../page/dom.js";
import { showHelp } from "./help.js";
import { findPreview, paint } from "./paint.js";
import { holdTaps } from "./taps.js";

/** What ui/platform/page.py is told of it. Null if there is none. */
export function showPreview() {
  try {
    const preview = findPreview();
    if (!preview) return null;
    const stopPlacing = paint(preview);
    const releaseTaps = holdTaps();
    byId("early-rules").onclick = () => showHelp(preview);
    return {
      game: preview.game,
      deal: preview.deal ?? 0,
      /** @param {import("./taps.js").Tap} tap */
      handOver(tap) {
        stopPlacing();
        delete root.dataset.preview;
        releaseTaps(tap);
      },
    };
  } catch (error) {
    console.info("No preview:", error);
    delete root.dataset.preview;
    return null;
  }
}
