// A pilot of one's own plays a duel against `greedy`, in the terminal.
//
//   scripts/build
//   node examples/library/duel.mjs [seed]

import { readFileSync } from "node:fs";
import { Game, initSync } from "crosstail";

/** @import { Direction, State } from "crosstail" */

initSync({ module: readFileSync(new URL(import.meta.resolve("crosstail/crosstail_bg.wasm"))) });

const [WIDTH, HEIGHT] = [16, 12];
/** @type {[Direction, number, number][]} */
const STEPS = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];

const game = new Game({
  players: 2,
  pilots: ["human", "greedy"],
  width: WIDTH,
  height: HEIGHT,
  walls: "solid",
  seed: Number(process.argv[2] ?? 1),
});

/**
 * Whether seat 0 can enter a cell. Only the walls and its own body kill it.
 * @param {number} x
 * @param {number} y
 */
const isSafe = (x, y) =>
  x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && !(game.occupants(y * WIDTH + x) & 1);

/**
 * The first step of a shortest way to the bean, or else any safe step.
 * @param {State} state
 * @returns {Direction}
 */
function steer({ snakes: [{ cells, bean, heading }] }) {
  /** @type {{ x: number, y: number, first?: Direction }[]} */
  const reached = [{ x: cells[0][0], y: cells[0][1] }];
  const seen = new Set();
  for (const from of reached) {
    for (const [direction, dx, dy] of STEPS) {
      const [x, y, first] = [from.x + dx, from.y + dy, from.first ?? direction];
      if (!isSafe(x, y) || seen.has(y * WIDTH + x)) continue;
      if (x === bean?.[0] && y === bean[1]) return first;
      seen.add(y * WIDTH + x);
      reached.push({ x, y, first });
    }
  }
  return reached[1]?.first ?? heading;
}

/** @param {State} state */
function draw({ snakes }) {
  const rows = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill("."));
  snakes.forEach(({ cells }, seat) => {
    for (const [x, y] of cells) rows[y][x] = "ab"[seat];
    rows[cells[0][1]][cells[0][0]] = "AB"[seat];
  });
  return rows.map((row) => row.join(" ")).join("\n");
}

do game.turn(0, steer(game.state()));
while (game.tick());

const end = game.state();
const result = end.winner === null ? "A draw" : `${["Our pilot", "Greedy"][end.winner]} won`;
console.log(`${draw(end)}\n${result} after ${end.tick} ticks.`);
console.log(`To watch it, add #replay= and this to the game's address:\n${game.replay()}`);
