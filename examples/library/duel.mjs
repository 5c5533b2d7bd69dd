// A bot plays a duel against `greedy`, in the terminal. It is the one below, unless you name a
// file, such as one from the bot workshop. Copy this anywhere that has the package installed.
//
//   node duel.mjs [seed] [bot.js]

import { readFileSync } from "node:fs";
import { bot_view, Game, initSync } from "crosstail";

/** @import { BotView, Cell, Direction, State } from "crosstail" */

/** @type {Direction[]} */
const WAYS = ["up", "right", "down", "left"];

/**
 * The first step of a shortest way to the bean, or else any safe step.
 * @type {(view: BotView) => Direction | "reverse"}
 */
function ownMove({ me, next, is_free }) {
  /** @type {{ cell: Cell, first?: Direction }[]} */
  const reached = [{ cell: me.cells[0] }];
  const seen = new Set();
  for (const from of reached) {
    for (const way of WAYS) {
      const [cell, first] = [next(from.cell, way), from.first ?? way];
      if (!cell || !is_free(cell) || seen.has(`${cell}`)) continue;
      if (`${cell}` === `${me.bean}`) return first;
      seen.add(`${cell}`);
      reached.push({ cell, first });
    }
  }
  return reached[1]?.first ?? me.heading;
}

/**
 * A file's `move`. It runs with all of Node's rights, so name only a file that you trust.
 * @type {(path: string) => Promise<typeof ownMove>}
 */
async function moveOf(path) {
  // By its path, Node would take a .js file for a module only in some packages.
  const code = encodeURIComponent(readFileSync(path, "utf8"));
  return (await import(`data:text/javascript,${code}`)).move;
}

/** @param {State} state */
function draw({ snakes, width, height }) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  snakes.forEach(({ cells }, seat) => {
    for (const [x, y] of cells) rows[y][x] = "ab"[seat];
    rows[cells[0][1]][cells[0][0]] = "AB"[seat];
  });
  return rows.map((row) => row.join(" ")).join("\n");
}

initSync({ module: readFileSync(new URL(import.meta.resolve("crosstail/crosstail_bg.wasm"))) });

const [seed = "1", path] = process.argv.slice(2);
const move = path ? await moveOf(path) : ownMove;
const game = new Game({
  players: 2,
  pilots: ["bot", "greedy"],
  width: 16,
  height: 12,
  walls: "solid",
  seed: Number(seed),
});

do {
  const answer = move(bot_view(game, 0));
  if (answer === "reverse") game.reverse(0);
  else game.turn(0, answer);
} while (game.tick());

const end = game.state();
const result = end.winner === null ? "A draw" : `${["Our bot", "Greedy"][end.winner]} won`;
console.log(`${draw(end)}\n${result} after ${end.tick} ticks.`);
console.log(`To watch it, add #replay= and this to the game's address:\n${game.replay()}`);
