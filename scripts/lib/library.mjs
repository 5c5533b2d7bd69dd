// The released library in Node, for the tests and the benchmarks.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./browser.mjs";

/**
 * @param {string} folder A release, relative to the project's root.
 * @returns {Promise<typeof import("crosstail") & import("crosstail").InitOutput>}
 */
export async function loadLibrary(folder) {
  const library = await import(pathToFileURL(resolve(ROOT, folder, "crosstail.js")).href);
  const module = readFileSync(resolve(ROOT, folder, "crosstail_bg.wasm"));
  return { ...library, memory: library.initSync({ module }).memory };
}

export const library = await loadLibrary("dist");

/**
 * The replay of a game in which a person presses the keys that a pilot would.
 * @param {import("crosstail").Options} options
 */
export function playedRun(options) {
  const game = new library.Game(options);
  const guide = game.clone();
  guide.set_pilot(0, "careful");
  do {
    guide.tick();
    game.turn(0, guide.state().snakes[0].heading);
  } while (game.tick());
  return game.replay();
}
