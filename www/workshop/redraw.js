// Draws the page anew, after a press or in the next frame.

import { guardPresses, watchPresses } from "../js/ui/presses.js";

/** @typedef {(now: number, isWhole: boolean) => void} Render */

/** @type {Render} */
let draw = () => undefined;
let [isAsked, isWhole] = [false, false];

/** @param {number} now */
function drawWhole(now) {
  isWhole = false;
  guardPresses(() => draw(now, true));
}

/** @param {Render} render */
export function drawWith(render) {
  draw = render;
  drawWhole(performance.now());
  watchPresses();
  // The guard knows that a change is expected only while the press that made it is being handled.
  for (const press of ["click", "change"]) {
    addEventListener(press, () => isWhole && drawWhole(performance.now()));
  }
}

/** Asks only for what follows the match on the board, which leaves the bots more time. */
export function redrawMatch() {
  if (isAsked) return;
  isAsked = true;
  requestAnimationFrame((now) => {
    isAsked = false;
    if (isWhole) drawWhole(now);
    else draw(now, false);
  });
}

export function redraw() {
  isWhole = true;
  redrawMatch();
}
