// The opening's screens are one template, which the build makes from the page's own code
// (scripts/release/screens). It is plain data with choices, such as by device, blanks, such as
// `{length}`, and phrases, such as `‹scoreIs|{length}›`.

import { phrase } from "../core/text.js";

/** @import { Status } from "./wasm.js" */
/** @typedef {Record<string, string | number | boolean>} Facts */

/** An object with this key is a choice. The key's value names the fact that picks another key. */
export const CHOICE = "?";

/** A phrase's key and its parts, with `|` between them. A part may be a phrase too. */
const INNERMOST_PHRASE = /‹([^‹›]*)›/;

/** The keys of the phrases in a template's JSON. @param {string} json */
export const phrasesIn = (json) => [...json.matchAll(/‹([\w-]+)/g)].map(([, key]) => key);

/** @type {(text: string) => string} */
function sayPhrases(text) {
  const [whole, call] = text.match(INNERMOST_PHRASE) ?? [];
  if (!whole) return text;
  const [key, ...parts] = call.split("|");
  const values = parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  return sayPhrases(text.replace(whole, () => phrase(key, values) ?? key));
}

/** What a choice may ask about the game. @param {Status} status */
export const gameFacts = ({ screen, countdown, tick, eaten, heading, cause }) => ({
  screen,
  isCounting: countdown > 0,
  hasMoved: tick > 0,
  hasEaten: eaten > 0,
  heading,
  cause,
});

/**
 * Makes every choice, and fills in every blank and phrase.
 * @param {any} template
 * @param {Facts} facts
 * @returns {any}
 */
export function fill(template, facts) {
  if (typeof template === "string")
    return sayPhrases(template.replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`));
  if (Array.isArray(template)) return template.map((part) => fill(part, facts));
  if (!template || typeof template !== "object") return template;
  if (CHOICE in template) return fill(template[`${facts[template[CHOICE]]}`], facts);
  const entries = Object.entries(template).map(([key, part]) => [key, fill(part, facts)]);
  return Object.fromEntries(entries);
}
