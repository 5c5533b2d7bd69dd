// Times opening long replays in the built library: node benches/replay.mjs [other dist folder]
//
// Given another release's dist/, the two take turns on the same replays, and each is judged by its
// fastest run, which is the one that other work on the machine disturbed least.

import { resolve } from "node:path";
import { library, loadLibrary } from "../scripts/lib/library.mjs";

const RUNS = 9;

const others = process.argv.slice(2, 3).map((folder) => loadLibrary(resolve(folder)));
const libraries = [library, ...(await Promise.all(others))].map(({ Game }) => Game);
const [Game] = libraries;

/** @type {[string, import("crosstail").Options][]} */
const GAMES = [
  [
    "One snake that chases beans",
    { width: 128, height: 128, collisions: "none", pilots: ["greedy"] },
  ],
  ["One snake that never turns", {}],
  ["Four snakes", { players: 4, width: 128, height: 128, pilots: Array(4).fill("greedy") }],
];

for (const [title, options] of GAMES) {
  const game = new Game({ ...options, seed: 1 });
  for (let tick = 0; tick < 1_000_000 && game.tick(); tick++);
  const [replay, { tick: ticks }] = [game.replay(), game.state()];
  const repeats = Math.ceil(500_000 / ticks);

  const fastest = libraries.map(() => Number.POSITIVE_INFINITY);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, Release] of libraries.entries()) {
      const start = performance.now();
      for (let count = 0; count < repeats; count++) Release.from_replay(replay).free();
      fastest[index] = Math.min(fastest[index], performance.now() - start);
    }
  }
  const [own, other] = fastest.map((ms) => (ms * 1e6) / (ticks * repeats));
  const against = other ? ` / ${other.toFixed(0)} ns = ${(own / other).toFixed(2)}` : "";
  console.log(`${title}, ${ticks} ticks, for each: ${own.toFixed(0)} ns${against}`);
}
