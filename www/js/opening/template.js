// The opening's screens are one template, which the build makes from the page's own code
// (scripts/release/screens). It is plain data with choices, such as by language, and blanks, such
// as `{length}`.

/** @import { Status } from "./wasm.js" */
/** @typedef {Record<string, string | number | boolean>} Facts */

/** An object with this key is a choice. The key's value names the fact that picks another key. */
export const CHOICE = "?";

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
 * Makes every choice, and fills in every blank.
 * @param {any} template
 * @param {Facts} facts
 * @returns {any}
 */
export function fill(template, facts) {
  if (typeof template === "string")
    return template.replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`);
  if (Array.isArray(template)) return template.map((part) => fill(part, facts));
  if (!template || typeof template !== "object") return template;
  if (CHOICE in template) return fill(template[`${facts[template[CHOICE]]}`], facts);
  const entries = Object.entries(template).map(([key, part]) => [key, fill(part, facts)]);
  return Object.fromEntries(entries);
}
