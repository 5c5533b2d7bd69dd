// Where the release's file can be cut, for measuring it and for holding back the rest.

/**
 * The file up to where the first game can be played, in English and in every language, and up to
 * where all of the game works in English.
 * @param {string} page
 */
export function headsOf(page) {
  const upTo = (/** @type {string} */ tag) => page.slice(0, page.indexOf(tag));
  return {
    englishOpening: upTo('<script id="opening-words-'),
    opening: upTo('<script class="wasm"'),
    english: upTo('<script id="words-'),
  };
}
