// The typeface of headings and figures. The page reads as well without it.

const SCRIPTS = { latin: "U+0-24F,U+2000-206F", cyrillic: "U+400-4FF" };

/**
 * It is fetched and not linked, so that a host's policy need not allow fonts.
 * @param {(path: string) => URL} beside
 */
export function loadTypeface(beside) {
  for (const [script, unicodeRange] of Object.entries(SCRIPTS)) {
    fetch(beside(`${DECK}${script}.woff2`), { priority: "low" })
      .then((response) => response.arrayBuffer())
      .then((bytes) => new FontFace("Bitter", bytes, { weight: "400 700", unicodeRange }).load())
      .then((face) => document.fonts.add(face))
      .catch(() => {});
  }
}
