// Greedy: takes the free step that is nearest to a bean.
//
// Press Run, then "Why did it die?" to see where it went wrong.
//
// Try next: it never looks past one step, so it coils up and
// shuts itself in. Can you count the room behind a step before
// you take it? The starter "Flood fill" shows one answer.

/** @import { BotView, Cell, Direction } from "crosstail" */

/** @type {Direction[]} */
const WAYS = ["right", "down", "up", "left"];

/** @param {BotView} view */
export function move(view) {
  const head = view.me.cells[0];
  let best = view.me.heading;
  let least = Infinity;

  for (const way of WAYS) {
    const cell = view.next(head, way);
    if (!cell || !view.is_free(cell)) continue;

    const steps = stepsToBean(view, cell);
    view.mark(cell, steps); // Pause, and see it on the board.
    if (steps < least) {
      best = way;
      least = steps;
    }
  }
  return best;
}

/**
 * The steps to our nearest bean, if nothing were in the way.
 * @param {BotView} view
 * @param {Cell} from
 */
function stepsToBean(view, [x, y]) {
  let least = view.width + view.height;
  for (const { cell, seat } of view.beans) {
    if (seat !== null && seat !== view.seat) continue; // A rival's.
    const steps = Math.abs(cell[0] - x) + Math.abs(cell[1] - y);
    least = Math.min(least, steps);
  }
  return least;
}
