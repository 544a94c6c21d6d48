// The typeface of headings and figures. The page reads as well without it.
import { root } from "./dom.js";

const RANGES = { latin: "U+0-24F,U+2000-206F", cyrillic: "U+400-4FF" };
const TIMEOUT = 100; // milliseconds. One that comes later has the whole table painted again

/** @type {Record<string, Promise<unknown>>} */
const asked = {};

/**
 * It is fetched and not linked, so that a host's policy need not allow fonts. A poster has none.
 * @param {(path: string) => URL} beside
 */
export function loadTypeface(beside) {
  /** @param {keyof typeof RANGES} script */
  async function load(script) {
    const bytes = await (await fetch(beside(`${DECK}${script}.woff2`))).arrayBuffer();
    const face = new FontFace("Bitter", bytes, { weight: "400 700", unicodeRange: RANGES[script] });
    document.fonts.add(face);
    await face.load();
  }
  /** @param {keyof typeof RANGES} script */
  function ask(script) {
    asked[script] ??= new Promise((resume) => {
      load(script).then(resume, resume);
      setTimeout(resume, TIMEOUT);
    });
    return asked[script];
  }
  if (root.hasAttribute("data-poster")) return;
  return Promise.all([ask("latin"), root.lang === "ru" && ask("cyrillic")]);
}
