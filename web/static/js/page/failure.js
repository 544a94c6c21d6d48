/** An error whose message is one of sentences.js. */
export class Failure extends Error {
  // Bundles have a copy of this class each, so `instanceof` would not do.
  name = "Failure";

  /**
   * @param {string} sentence
   * @param {{values?: Record<string, string>, cause?: unknown}} [details]
   */
  constructor(sentence, { values = {}, cause } = {}) {
    super(sentence, { cause });
    this.values = values;
  }
}

/** @param {string} sentence */
export const failAs = (sentence) => (/** @type {unknown} */ cause) => {
  throw new Failure(sentence, { cause });
};
