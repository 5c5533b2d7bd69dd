// The opening's game loop. `src/web/opening/mod.rs` is the other half.
//
// Frames come at the screen's rate, and the snake moves at its own. So each frame saves up the time
// that has passed, spends it on as many whole ticks as it pays for, and paints what they changed.

/** @import { Opening } from "./wasm.js" */

/**
 * @param {Opening} game
 * @param {() => void} showScore
 */
export function createLoop(game, showScore) {
  let request = 0;

  /** @param {number} now */
  function frame(now) {
    request = 0;
    game.elapse(now);
    while (game.tick(now));
    game.paint(game.dirty_cells());
    showScore();
    if (game.is_moving()) wake();
  }

  /** Asks for a frame. Call it after any input: a game that stands still runs none. */
  function wake() {
    request ||= requestAnimationFrame(frame);
  }

  return { wake, stop: () => cancelAnimationFrame(request) };
}
