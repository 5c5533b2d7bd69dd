// The workshop's words, which are under `workshop.` in the game's catalogues.

import { phrase, useLanguage } from "../js/core/text.js";

/**
 * @template Key
 * @typedef {Key extends `workshop.${infer Name}` ? Name : never} InWorkshop
 */
/** @typedef {InWorkshop<import("../js/core/text.js").Key>} Word */

/**
 * A phrase, with each `{name}` filled in.
 * @type {(word: Word, parts?: Record<string, string | number>) => string}
 */
export const say = (word, parts) => phrase(`workshop.${word}`, parts) ?? word;

/** The address's language, or else the one that the game's settings name. @param {string} setting */
export function chooseLanguage(setting) {
  useLanguage(new URLSearchParams(location.search).get("lang") ?? setting);
  document.title = say("pageTitle");
}
