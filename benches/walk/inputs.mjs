// What the walk feeds to each feature. A scale of 1 is usual, and 10 is ten times as much.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { library, playedRun } from "../../scripts/lib/library.mjs";

const SAMPLE = JSON.parse(readFileSync("tests/fixtures/profile-2.json", "utf8"));

/** @type {<T>(count: number, make: (at: number) => T) => T[]} */
export const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/**
 * An exported profile: a daily with its ghost for each day, levels, unfinished games and scores.
 * @param {{ days: number, levels: number, saves: number, scores: number }} counts
 */
export function profileOf({ days, levels, saves, scores }) {
  /** @type {(count: number, record: (at: number) => [string, unknown]) => object} */
  const part = (count, record) => Object.fromEntries(many(count, record));
  const day = (/** @type {number} */ at) => new Date((17_000 + at) * 86_400_000).toISOString();
  const [level, save] = [SAMPLE.levels["draft:36c06ed1"], SAMPLE.saves["00000000:97fd91ec"]];
  const result = SAMPLE.results["day:2026-12-01"];
  return {
    results: part(days, (at) => [`day:${day(at).slice(0, 10)}`, result]),
    ghosts: part(days, (at) => [`7460eeef:${17_000 + at}`, SAMPLE.ghosts[result.ghost]]),
    levels: part(levels, (at) => [`${at}`, { ...level, date: at }]),
    saves: part(saves, (at) => [`00000000:${at}`, { ...save, date: at }]),
    scores: part(scores, (at) => [
      `rules:width=${8 + (at % 100)}&height=${8 + Math.floor(at / 100)}`,
      at + 4,
    ]),
  };
}

/** Runs in a page of the game's origin. @param {Record<string, object>} profile */
export function storeProfile(profile) {
  localStorage.setItem("crosstail", '{"crosstail":2}');
  for (const [kind, records] of Object.entries(profile)) {
    for (const [id, record] of Object.entries(records))
      localStorage.setItem(`crosstail:${kind}:${id}`, JSON.stringify(record));
  }
}

/** @type {string | undefined} */
let folder;
process.on("exit", () => folder && rmSync(folder, { recursive: true }));

/**
 * Writes a file that lasts as long as the process, and returns its path. A file that Playwright
 * hands over from memory is decoded in the page, which would count as the page's own time.
 * @type {(name: string, text: string) => string}
 */
export function temporaryFile(name, text) {
  folder ??= mkdtempSync(join(tmpdir(), "crosstail-walk-"));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Rooms with doors between them, and a bean in each. @param {number} side */
function mapOf(side) {
  /** @type {(x: number, y: number) => string} */
  const cell = (x, y) => {
    if (x === 4 && y === 4) return ">";
    if ((x % 8 === 0 && y % 8 < 5) || (y % 8 === 0 && x % 8 < 5)) return "#";
    return x % 8 === 6 && y % 8 === 6 ? "*" : ".";
  };
  return many(side, (y) => many(side, (x) => cell(x, y)).join(""));
}

/** @type {import("crosstail").Options} Nothing kills, and the board is too large to fill soon. */
export const ENDLESS = { collisions: "none", width: 96, height: 64, seed: 7 };

/** A pilot's game of so many ticks. @param {number} ticks */
function longReplay(ticks) {
  const game = new library.Game({ ...ENDLESS, pilots: ["greedy"] });
  for (let tick = 0; tick < ticks; tick++) game.tick();
  return game.replay();
}

/** @param {number} scale */
export function inputsAt(scale) {
  const race = (/** @type {number} */ seed) =>
    playedRun({ ...library.preset({ mode: "race" }), seed, names: [`Player ${seed}`] });
  const flood = readFileSync("www/workshop/starters/flood.js", "utf8");
  return {
    scale,
    profile: profileOf({
      days: 365 * scale,
      levels: 30 * scale,
      saves: 10 * scale,
      scores: 20 * scale,
    }),
    map: mapOf(Math.min(128, Math.round(40.5 * Math.sqrt(scale)))),
    ticks: 5000 * scale,
    replay: longReplay(5000 * scale),
    races: many(30 * scale, race),
    bot: flood + many(100 * scale, (at) => `const twice${at} = (x) => 2 * x; // A note\n`).join(""),
    entrants: 6 * scale,
  };
}

/** @typedef {ReturnType<typeof inputsAt>} Inputs */
