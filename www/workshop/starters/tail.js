// Tail chaser: takes the shortest path to the bean, but only if it
// could reach its own tail afterwards. If not, it follows its tail
// and waits. The marked cells are its plan.
//
// Its games are long: watch at 50×, and give Score a few minutes.
//
// Try next: it ends up circling a bean that it dare not eat. Could
// it take a risk when it is hungry? Or leave fewer holes, by
// hugging its own body? Then press Ladder: in a duel it grows
// without warning, and so needs more room to spare.

/** @import { BotView, Cell, Direction } from "crosstail" */

/** @type {Direction[]} */
const WAYS = ["right", "down", "up", "left"];

/** The way to the bean. A variable out here lasts for one game. */
let plan = /** @type {Cell[]} */ ([]);

/** @param {BotView} view */
export function move(view) {
  const { cells, bean, heading } = view.me;

  // Plan again if the bean has moved, or the way is blocked.
  if (!same(plan.at(-1), bean) || !view.is_free(plan[0])) {
    plan = bean ? findPath(view, cells[0], bean, view.is_free) : [];
    if (stepsToTail(view, plan, view.options.growth) === 0) plan = [];
  }
  for (const cell of plan) view.mark(cell);

  const to = plan.shift() ?? wait(view);
  return WAYS.find((way) => same(view.next(cells[0], way), to)) ?? heading;
}

/**
 * The step that leaves the longest way to the tail.
 * @param {BotView} view
 */
function wait(view) {
  const { cells, bean, owed } = view.me;
  let best = null;
  let most = -1;
  for (const way of WAYS) {
    const cell = view.next(cells[0], way);
    // The tail moves out of the way, unless the snake is growing.
    const isTail = same(cell, cells.at(-1)) && owed === 0;
    if (!cell || !(isTail || view.is_free(cell))) continue;
    const steps = stepsToTail(view, [cell], same(cell, bean) ? 1 : 0);
    if (steps > most) {
      best = cell;
      most = steps;
    }
  }
  return best;
}

/**
 * Imagines the snake at the end of a path. How far is its tail
 * then? 0 means that it is out of reach.
 * @param {BotView} view
 * @param {Cell[]} path
 * @param {number} growth The cells that it gains on the way.
 */
function stepsToTail(view, path, growth) {
  const { cells, length, owed } = view.me;
  const trail = [...path.toReversed(), ...cells];
  const body = trail.slice(0, length + owed + growth);
  const before = new Set(cells.map(numberOf));
  const after = new Set(body.map(numberOf));
  const isFree = (/** @type {Cell} */ cell) =>
    !after.has(numberOf(cell)) && (view.is_free(cell) || before.has(numberOf(cell)));
  return findPath(view, body[0], body[body.length - 1], isFree).length;
}

/**
 * A breadth-first search: the cells of a shortest path, or none.
 * @param {BotView} view
 * @param {Cell} start
 * @param {Cell} goal
 * @param {(cell: Cell) => boolean} isFree
 */
function findPath(view, start, goal, isFree) {
  const cameFrom = new Map([[numberOf(start), start]]);
  const queue = [start];
  for (const from of queue) {
    for (const way of WAYS) {
      const cell = view.next(from, way);
      if (!cell || cameFrom.has(numberOf(cell))) continue;
      cameFrom.set(numberOf(cell), from);
      if (isFree(cell)) queue.push(cell);
      if (!same(cell, goal)) continue;

      // Walk back to the start.
      const path = [];
      for (let at = cell; at !== start; at = cameFrom.get(numberOf(at)) ?? start) {
        path.unshift(at);
      }
      return path;
    }
  }
  return [];
}

/** A Set cannot compare lists, so each cell gets a number. @param {Cell} cell */
const numberOf = (cell) => cell[1] * 128 + cell[0];

/** @type {(a?: Cell | null, b?: Cell | null) => boolean} */
const same = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];
