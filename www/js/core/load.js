// Loads the wasm that Trunk builds. The release swaps this file for one that carries it inside.

/** @import { Wasm } from "./wasm.js" */

/** @returns {Promise<Wasm>} */
export async function load() {
  const glue = await import(new URL("../../crosstail.js", import.meta.url).href);
  await glue.default();
  return glue;
}

/** Only the release has a service worker, so that development never shows a cached build. */
export const isRelease = false;
