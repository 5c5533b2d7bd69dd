// Loads the wasm that Trunk builds, and the words. The release swaps this file for one that has
// them inside.

import { LANGUAGES } from "./languages.js";
import { addWords } from "./text.js";

/** @import { Wasm } from "./wasm.js" */
/**
 * @typedef {object} Head What the page finds of the opening, in www/js/opening.
 * @property {() => void} greet Tells that the page's script has arrived.
 * @property {() => Promise<unknown>} whenLifted Resolves once no finger is down.
 * @property {() => { game: Uint8Array, finish(): void } | null} stop Ends the opening, and gives
 *   its game if it has one. Call `finish` once the page shows that.
 */

/** @returns {Promise<Wasm>} */
export async function load() {
  await whenWordsArrive("en");
  const glue = await import(new URL("../../crosstail.js", import.meta.url).href);
  await glue.default();
  return glue;
}

/** Only the release has a service worker, so that development never shows a cached build. */
export const isRelease = false;

/** What was shown while the page downloaded. Only the release has that. */
export const opening = /** @type {Head | null} */ (null);

/**
 * Resolves once a language's words are here. In the release, all but English follow the game.
 * @type {(code: string) => Promise<void>}
 */
export async function whenWordsArrive(code) {
  if (!Object.hasOwn(LANGUAGES, code)) return;
  const response = await fetch(new URL(`../../lang/${code}.json`, import.meta.url));
  addWords(code, await response.json());
}
