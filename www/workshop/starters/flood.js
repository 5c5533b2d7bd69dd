// Flood fill: heads for the bean, but not into a pocket that is
// too small for it. The marked cells are the room that it counted.
//
// Try next: room is not safety, because its own body fills that
// room as it goes. But a snake that can reach its tail can always
// follow it. The starter "Tail chaser" builds on that.

/** @import { BotView, Cell, Direction } from "crosstail" */

/** @type {Direction[]} */
const WAYS = ["right", "down", "up", "left"];

/** @param {BotView} view */
export function move(view) {
  const { cells, bean, length, owed } = view.me;
  const [beanX, beanY] = bean ?? cells[0];

  // The free steps, nearest to the bean first.
  const steps = [];
  for (const way of WAYS) {
    const cell = view.next(cells[0], way);
    if (!cell || !view.is_free(cell)) continue;
    const far = Math.abs(cell[0] - beanX) + Math.abs(cell[1] - beanY);
    steps.push({ way, cell, far });
  }
  steps.sort((a, b) => a.far - b.far);

  // Take the first with enough room, or else the roomiest.
  const enough = length + owed;
  let best = view.me.heading;
  let most = 0;
  for (const { way, cell } of steps) {
    const room = roomFrom(view, cell, enough);
    if (room >= enough) return way;
    console.log(`Going ${way} leaves room for only ${room}`);
    if (room > most) {
      best = way;
      most = room;
    }
  }
  return best;
}

/**
 * Spreads from a cell like water, and counts the cells it wets.
 * @param {BotView} view
 * @param {Cell} start
 * @param {number} enough It stops counting here.
 */
function roomFrom(view, start, enough) {
  const wet = [start];
  // One flag for each cell of the board, row after row.
  const isWet = new Uint8Array(view.width * view.height);
  isWet[start[1] * view.width + start[0]] = 1;

  // This loop also visits the cells that it adds to the list.
  for (const from of wet) {
    if (wet.length >= enough) break;
    for (const way of WAYS) {
      const cell = view.next(from, way);
      if (!cell) continue;
      const number = cell[1] * view.width + cell[0];
      if (isWet[number] || !view.is_free(cell)) continue;
      isWet[number] = 1;
      wet.push(cell);
      view.mark(cell);
    }
  }
  return wet.length;
}
