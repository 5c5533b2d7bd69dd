// Random: goes any way that is not blocked.
//
// The game calls move() before every tick. Answer "up", "down",
// "left" or "right". Press Run, and watch it wander.
//
// Try next: it finds beans only by luck. view.me.bean is where
// the bean lies, as [x, y]. Can you pick the way that gets
// closer? The starter "Greedy" shows one answer.

/** @import { BotView, Direction } from "crosstail" */

/** @type {Direction[]} */
const WAYS = ["right", "down", "up", "left"];

/** @param {BotView} view All that the bot can see. */
export function move(view) {
  const head = view.me.cells[0];

  // next() is where a step ends. is_free() says if that is safe.
  const open = WAYS.filter((way) => view.is_free(view.next(head, way)));

  // Whatever you log shows under the board, tick by tick.
  console.log("I can go", open);

  if (open.length === 0) return view.me.heading;
  return open[Math.floor(Math.random() * open.length)];
}
