// The workshop's words. The names of modes, maps, levels and pilots are the game's own.

import { WORDS } from "./lang/en.js";

/** @typedef {keyof typeof WORDS} Word */

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 1, useGrouping: false });

/**
 * A phrase, with each `{name}` filled in.
 * @type {(word: Word, parts?: Record<string, string | number>) => string}
 */
export const say = (word, parts = {}) =>
  WORDS[word].replace(/\{(\w+)\}/g, (_, name) => {
    const part = parts[name];
    return typeof part === "number" ? numbers.format(part) : part;
  });
