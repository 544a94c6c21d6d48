// The player's colors and layout. They are set here so that the first paint has them.
import { root } from "./dom.js";
import { LOOKS } from "./looks.js";

const night = matchMedia("(prefers-color-scheme: dark)");

/**
 * An embed's own look holds wherever the reader has chosen none.
 * @param {Record<string, unknown>} own
 */
function withLookOfEmbed(own) {
  const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
  const settings = { ...own };
  for (const [name, values] of Object.entries(LOOKS)) {
    const wanted = link.get(name) ?? "";
    const isChosen =
      String(own.chosen).includes(`${name}=`) || (own[name] ?? values[0]) !== values[0];
    if (!isChosen && values.includes(wanted)) settings[name] = wanted;
  }
  return settings;
}

/** @param {Record<string, unknown>} own the player's settings */
export function applyTheme(own) {
  const settings = root.hasAttribute("data-embed") ? withLookOfEmbed(own) : own;
  for (const name of ["felt", "back", "speed"]) root.dataset[name] = String(settings[name] ?? "");
  for (const name of ["four_colors", "left_handed", "hide_clock", "live_verdict"]) {
    root.toggleAttribute(`data-${name.replace("_", "-")}`, settings[name] === true);
  }
  const { theme } = settings;
  const followTheme = () =>
    root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && night.matches));
  night.onchange = followTheme;
  followTheme();
}
