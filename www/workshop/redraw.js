// Draws the page anew, at most once in a frame.

/** @typedef {(now: number, isWhole: boolean) => void} Render */

/** @type {Render} */
let draw = () => undefined;
let [isAsked, isWhole] = [false, false];

/** @param {Render} render */
export function drawWith(render) {
  draw = render;
  render(performance.now(), true);
}

/** Asks only for what follows the match on the board, which leaves the bots more time. */
export function redrawMatch() {
  if (isAsked) return;
  isAsked = true;
  requestAnimationFrame((now) => {
    const wasWhole = isWhole;
    [isAsked, isWhole] = [false, false];
    draw(now, wasWhole);
  });
}

export function redraw() {
  isWhole = true;
  redrawMatch();
}
