// One language's phrases, with its rules for plurals and numbers.

/** @typedef {Record<string, string>} Words A file in www/lang, or a part of one. */
/** @typedef {(string | number)[] | Record<string, string | number>} Parts What fills the blanks. */

/** The ending of a key that holds one plural form of a phrase, as in `steps_one`. */
export const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;

/** A blank, such as `{0}` or `{name}`. */
export const BLANK = /\{(\w+)\}/g;

export class Catalogue {
  /** @type {Intl.NumberFormat[]} By their number of decimals. */
  numberFormats = [];
  /** @type {Intl.PluralRules | undefined} */
  plurals;

  /** @param {string} code @param {Words} words */
  constructor(code, words) {
    this.code = code;
    this.words = new Map(Object.entries(words));
  }

  /**
   * In the digits 0 to 9, as on the board and on the keys.
   * @param {number} value
   * @param {number} [decimals]
   */
  number(value, decimals = Number.isInteger(value) ? 0 : 1) {
    this.numberFormats[decimals] ??= new Intl.NumberFormat(this.code, {
      numberingSystem: "latn",
      useGrouping: false,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return this.numberFormats[decimals].format(value);
  }

  /** The form of a phrase that suits the last number among its parts. @type {(key: string, parts: Parts) => string | undefined} */
  pluralForm(key, parts) {
    const count = Object.values(parts).findLast((part) => typeof part === "number");
    if (count === undefined) return this.words.get(`${key}_other`);
    this.plurals ??= new Intl.PluralRules(this.code);
    return this.words.get(`${key}_${this.plurals.select(count)}`);
  }

  /**
   * A phrase with its blanks filled in, or nothing if it is missing or empty.
   * @type {(key: string, parts: Parts) => string | undefined}
   */
  say(key, parts) {
    const text = this.words.get(key) ?? this.pluralForm(key, parts);
    if (!text) return undefined;
    return text.replace(BLANK, (_, name) => {
      const part = Reflect.get(parts, name);
      return typeof part === "number" ? this.number(part) : part;
    });
  }
}
