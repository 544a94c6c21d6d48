// The player's colors and layout. They are set here so that the first paint has them.
import { root } from "./dom.js";

const night = matchMedia("(prefers-color-scheme: dark)");

/** @param {Record<string, unknown>} settings */
export function applyTheme(settings) {
  for (const name of ["felt", "back", "speed"]) root.dataset[name] = String(settings[name] ?? "");
  for (const name of ["four_colors", "left_handed", "hide_clock", "live_verdict", "tips_seen"]) {
    root.toggleAttribute(`data-${name.replace("_", "-")}`, settings[name] === true);
  }
  const { theme } = settings;
  const followTheme = () =>
    root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && night.matches));
  night.onchange = followTheme;
  followTheme();
}
