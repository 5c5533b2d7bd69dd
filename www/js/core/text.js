// The player's language.

import { LANGUAGES } from "../lang/index.js";

/** @import { Caption, ErrorView } from "../types.js" */
/** @typedef {keyof typeof LANGUAGES.en.words} Word */

export let languageCode = "en";
let language = LANGUAGES.en;

/**
 * Uses the chosen language if the game has it, else the browser's, else English.
 * @param {string} chosen
 */
export function useLanguage(chosen) {
  const codes = [chosen, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  const found = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  // A browser that translates the page has put its own language there.
  if (found !== languageCode) document.documentElement.lang = found;
  [languageCode, language] = [found, LANGUAGES[found]];
}

/**
 * A phrase in the player's language, with `{0}`, `{1}` and so on filled in.
 * @param {Word} word
 * @param {(string | number)[]} parts
 */
export const t = (word, ...parts) =>
  language.words[word].replace(/\{(\d)\}/g, (_, index) => `${parts[index]}`);

/** Like `t`, for a key that is built at run time and may have no phrase. @param {string} name */
export const phrase = (name) =>
  Object.hasOwn(language.words, name) ? t(/** @type {Word} */ (name)) : undefined;

/** Whatever could break a line, or turn the words that follow round. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name or a title that someone typed, made to stay in its place in a sentence. @param {string} text */
export function userText(text) {
  const line = text.replace(CONTROLS, " ").trim();
  const needsIsolating = RIGHT_TO_LEFT.test(line) || (line && document.dir === "rtl");
  return needsIsolating ? `\u2068${line}\u2069` : line;
}

/**
 * A level's title or hint: a built-in level's phrase, or else what the level's file says.
 * @param {Caption} caption
 */
export const translated = ({ phrase: key, text, translations }) =>
  phrase(key ?? "") ?? userText(translations.find(([code]) => code === languageCode)?.[1] ?? text);

/** Joins the non-empty parts with dots. @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @type {(ms: number, digits?: number) => string} */
export function clockTime(ms, digits = 2) {
  const unit = 10 ** (3 - digits);
  const rounded = Math.round(ms / unit) * unit;
  const [minutes, seconds] = [Math.floor(rounded / 60_000), (rounded % 60_000) / 1000];
  if (minutes === 0) return t("seconds", seconds.toFixed(digits));
  return `${minutes}:${seconds < 10 ? "0" : ""}${seconds.toFixed(digits)}`;
}

/**
 * Says what Rust refused, in the player's language.
 * @param {ErrorView} error
 */
export function explain({ code, option, expected, details, conflict, fault, row, column }) {
  if (conflict === "one-team") return t("oneTeam");
  if (fault) {
    const words = t(`fault-${fault}`);
    return row && column ? t("mapFaultAt", words, row, column) : t("mapFault", words);
  }
  if (!expected) return t(code, option);
  const choices = new Intl.ListFormat(languageCode, { type: "disjunction" });
  const isList = expected === "one-of" || expected === "pilots";
  return t(`expected-${expected}`, option, ...(isList ? [choices.format(details)] : details));
}
