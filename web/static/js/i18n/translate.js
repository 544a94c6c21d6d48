// Sentences by their English text, in the player's language.

/** @type {Record<string, string>} */
let translations = {};

/**
 * Marks a sentence for the catalogs. It is translated when it is shown.
 * @param {string} sentence
 */
export const phrase = (sentence) => sentence;

/** @param {Record<string, string>} table */
export function setTranslations(table) {
  translations = Object.assign(Object.create(null), table);
}

/**
 * @param {string} sentence
 * @param {Record<string, string>} [values] for its placeholders
 */
export const translate = (sentence, values = {}) =>
  (translations[sentence] ?? sentence).replace(/{(\w+)}/g, (all, name) => values[name] ?? all);

/**
 * The first of the wanted languages that we have, in any regional form.
 * @param {readonly (string | null | undefined)[]} wanted
 * @param {string[]} ours
 */
export function firstOf(wanted, ours) {
  const base = (/** @type {string} */ tag) => tag.split(/[^a-z]/i)[0].toLowerCase();
  for (const tag of wanted) {
    const exact = ours.find((our) => our.toLowerCase() === tag?.toLowerCase().replace("_", "-"));
    const found = exact ?? ours.find((our) => tag && base(our) === base(tag.trim()));
    if (found) return found;
  }
  return null;
}
