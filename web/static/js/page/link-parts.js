// The parts of the address's fragment, as american_toad/link_parts.py finds them.

const OURS = /^(deals?|rules?|moves?|puzzles?|lang)$/;
const STARTS_AS_OURS = /^(deal|rules|moves|puzzle|lang)/;
const MARKUP = /(amp|nbsp|#?x?\d+);|<[^>]*>|\s/g; // as in &amp;amp; and &#038;
const MISTYPED = /^(deals|rule|move|puzzles)$/;

/**
 * By name. `damaged` is the first piece that the game would refuse, if there is one.
 * @param {string} fragment
 */
export function partsOf(fragment) {
  /** @type {Record<string, string>} */
  const parts = {};
  const pieces = piecesOf(fragment).map((piece) => {
    const [written, ...rest] = piece.split("=");
    const name = unmarked(written.replace(MARKUP, "").replace(/^[^\p{L}\p{N}-]+/u, ""));
    return { piece, name, value: unmarked(rest.join("=")), hasValue: rest.length > 0 };
  });
  const ours = pieces.filter(({ name, hasValue }) => !hasValue || OURS.test(name));
  for (const [index, { piece, name, value, hasValue }] of ours.entries()) {
    /** @param {string[]} names */
    const isCutFrom = (names) =>
      name && !value && index === ours.length - 1 && names.some((whole) => whole.startsWith(name));
    if (isCutFrom(["moves", "lang"])) continue;
    const isWrong = hasValue ? (parts[name] ?? value) !== value : STARTS_AS_OURS.test(name);
    if (isWrong || MISTYPED.test(name) || isCutFrom(["deal", "rules", "puzzle"])) {
      parts.damaged ??= piece;
    } else if (hasValue) parts[name] = value;
  }
  if (pieces.length && !pieces.some(({ hasValue }) => hasValue)) parts.damaged ??= pieces[0].piece;
  const page = pieces.find(({ name }) => name === "page"); // the element's, and none of Python's
  return page ? { ...parts, page: page.value } : parts;
}

/**
 * Without the brackets, stops and quotes of the sentence around the link.
 * @param {string} text
 */
const unmarked = (text) =>
  text
    .trim()
    .replace(/(%[0-9a-f])?$/, "")
    .replace(/[^\p{L}\p{N}-]+$/u, "");

/** @param {string} text */
function piecesOf(text) {
  // A link inside a link is encoded again.
  for (let round = 0; round < 3; round++) {
    text = new URLSearchParams(`=${text.replace(/[^%]+/g, encodeURIComponent)}`).get("") ?? "";
  }
  const pieces = text.toLowerCase().split(/[&?]|^#|#(?=\s*[a-z])/);
  return pieces.filter((piece) => /[^#\s]/.test(piece));
}
