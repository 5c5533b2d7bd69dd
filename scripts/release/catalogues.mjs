// Reads the catalogues in www/lang, and packs the parts of them that each script needs.

import { readFileSync } from "node:fs";
import { PLURAL_ENDING } from "../../www/js/core/catalogue.js";
import { LANGUAGES } from "../../www/js/core/languages.js";

/** @typedef {(key: string) => boolean} Filter It is given a key without its plural ending. */

/** @type {Filter} */
export const isForGame = (key) => !key.startsWith("workshop.");

/** @type {(code: string, isWanted?: Filter) => import("../../www/js/core/catalogue.js").Words} */
export function readWords(code, isWanted = () => true) {
  const file = new URL(`../../www/lang/${code}.json`, import.meta.url);
  const entries = Object.entries(JSON.parse(readFileSync(file, "utf8")));
  return Object.fromEntries(entries.filter(([key]) => isWanted(key.replace(PLURAL_ENDING, ""))));
}

/** The module `english-words`, which a script carries inside. @param {Filter} isWanted */
export const englishModule = (isWanted) => ({
  "english-words": `export default ${JSON.stringify(readWords("en", isWanted))}`,
});

/**
 * The other languages as elements, for words.js to read. Each is followed by a line break, which
 * tells that the whole of it has arrived.
 * @type {(name: string, isWanted: Filter) => string}
 */
export function otherLanguages(name, isWanted) {
  const others = Object.keys(LANGUAGES).filter((code) => code !== "en");
  const elements = others.map((code) => {
    const json = JSON.stringify(readWords(code, isWanted)).replaceAll("<", "\\u003c");
    return `<script id="${name}-${code}" type="application/json">${json}</script>\n`;
  });
  return elements.join("");
}
