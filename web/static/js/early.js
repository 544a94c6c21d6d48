// The table that stands in until Python takes over.
import { byId, root } from "./dom.js";
import { showRules } from "./rules.js";
import { findSketch, paint } from "./sketch.js";
import { holdTaps } from "./taps.js";

/** What ui/platform/page.py is told of it. Null if there is none. */
export function showEarlyTable() {
  try {
    const sketch = findSketch();
    if (!sketch) return null;
    const stopPlacing = paint(sketch);
    const releaseTaps = holdTaps();
    byId("early-rules").onclick = () => showRules(sketch);
    return {
      game: sketch.game,
      deal: sketch.deal ?? 0,
      /** @param {import("./taps.js").Tap} tap */
      handOver(tap) {
        stopPlacing();
        delete root.dataset.sketch;
        releaseTaps(tap);
      },
    };
  } catch (error) {
    console.info("No early table:", error);
    delete root.dataset.sketch;
    return null;
  }
}
