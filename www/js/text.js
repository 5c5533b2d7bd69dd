// The player's language.

import { root } from "./dom.js";
import { LANGUAGES } from "./lang/index.js";

/** @import { Refusal } from "./core.js" */
/** @typedef {keyof typeof LANGUAGES.en.words} Word */

let language = LANGUAGES.en;

/** Takes the first language that there is a file for: the chosen, or the browser's. @param {string} chosen */
export function useLanguage(chosen) {
  const codes = [chosen, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  root.lang = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  language = LANGUAGES[root.lang];
}

/**
 * A phrase in the player's language, with `{0}`, `{1}` and so on filled in.
 * @param {Word} word
 * @param {(string | number)[]} parts
 */
export const t = (word, ...parts) =>
  language.words[word].replace(/\{(\d)\}/g, (_, index) => `${parts[index]}`);

/** Says what Rust refused, in the player's language. @param {unknown} error */
export function explain(error) {
  const { code, option, accepts } = /** @type {Refusal} */ (error);
  if (!Object.hasOwn(language.words, code)) return `${error}`;
  return t(/** @type {Word} */ (code), option, language.accepts[option] ?? accepts);
}
