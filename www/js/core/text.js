// The player's language.

import { Catalogue } from "./catalogue.js";
import { LANGUAGES } from "./languages.js";

/** @import { Caption, ErrorView } from "../types.js" */
/** @import { Parts, Words } from "./catalogue.js" */
/** @import english from "../../lang/en.json" with { type: "json" } */
/**
 * @template Key
 * @typedef {Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key} Singular
 */
/** @typedef {Singular<keyof typeof english>} Key */
/** @typedef {Exclude<Key, `workshop.${string}`>} Word */

export let languageCode = "en";

/** Those that have arrived. @type {Record<string, Catalogue>} */
const catalogues = {};

/** @type {(code: string, words: Words) => void} */
export function addWords(code, words) {
  catalogues[code] = new Catalogue(code, words);
}

/**
 * Uses the chosen language if the game has it, else the browser's, else English.
 * @param {string} chosen
 */
export function useLanguage(chosen) {
  const codes = [chosen, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  const found = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  // A browser that translates the page has put its own language there.
  if (found === languageCode) return;
  languageCode = found;
  document.documentElement.lang = found;
  document.dir = LANGUAGES[found].dir ?? "ltr";
}

/**
 * Like `t`, for a key that is built at run time and may have no phrase.
 * @type {(key: string, parts?: Parts) => string | undefined}
 */
export const phrase = (key, parts = []) =>
  catalogues[languageCode]?.say(key, parts) ?? catalogues.en?.say(key, parts);

/**
 * A phrase in the player's language, or else in English, with `{0}`, `{1}` and so on filled in.
 * The last number among the parts picks its plural form.
 * @param {Word} word
 * @param {(string | number)[]} parts
 */
export function t(word, ...parts) {
  const text = phrase(word, parts);
  if (text === undefined) throw new Error(`there is no phrase for ${word}`);
  return text;
}

/** @type {(value: number, decimals?: number) => string} */
export const numberText = (value, decimals) =>
  (catalogues[languageCode] ?? catalogues.en).number(value, decimals);

/** @type {(items: string[], options?: Intl.ListFormatOptions) => string} */
export const listText = (items, options) =>
  new Intl.ListFormat(languageCode, options).format(items);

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
  // A line must not break between the number and its unit.
  if (minutes === 0) return t("seconds", numberText(seconds, digits)).replace(" ", "\u00a0");
  return `${minutes}:${seconds < 10 ? "0" : ""}${numberText(seconds, digits)}`;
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
  const isList = expected === "one-of" || expected === "pilots";
  const parts = isList ? [listText(details, { type: "disjunction" })] : details;
  return t(`expected-${expected}`, option, ...parts);
}
