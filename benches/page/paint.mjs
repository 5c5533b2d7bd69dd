// The cost of a frame on a nearly full board, against a new game and against a plain repaint.

import { ask, stopClock } from "../../scripts/lib/browser.mjs";
import { median, withGame } from "./tools.mjs";

const BATCHES = 21;
const [WIDTH, HEIGHT] = [48, 32];

/** A snake that winds along the rows, with free cells ahead. @param {number} length */
function winding(length) {
  const cells = Array.from({ length }, (_, step) => {
    const [along, y] = [step % WIDTH, Math.floor(step / WIDTH)];
    return [y % 2 ? WIDTH - 1 - along : along, y];
  });
  return { snakes: [cells.reverse()], beans: [[0, HEIGHT - 1]] };
}

/**
 * Runs in the page: the mean ms of a frame, with the ticks and the scores. With `flat`, of a
 * repaint of each cell as a square instead. Reading a pixel makes the canvas finish its work.
 * @param {boolean} flat
 */
function timeFrames(flat) {
  const FRAMES = 150;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const size = canvas.width / 48;
  const repaint = () => {
    context.resetTransform();
    context.fillStyle = "#101626";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = "#00db9a";
    for (let cell = 0; cell < 0.95 * 48 * 32; cell++) {
      context.fillRect((cell % 48) * size, Math.floor(cell / 48) * size, size, size);
    }
  };
  const frame = flat ? repaint : () => Reflect.get(window, "advance")(1000 / 60, 60);
  const now = () => Performance.prototype.now.call(performance);
  let start = 0;
  // The first frame of a game paints the whole board, and is left out.
  for (let count = 0; count <= FRAMES; count++) {
    frame();
    context.getImageData(0, 0, 1, 1);
    start ||= now();
  }
  return (now() - start) / FRAMES;
}

/** @param {import("./tools.mjs").Browser} browser */
export const paint = (browser) =>
  withGame(browser, [stopClock], async (page) => {
    const cases = /** @type {const} */ ([
      [3, false],
      [1460, false],
      [1460, true],
    ]);
    /** @type {number[][]} */
    const times = [[], [], []];
    for (let batch = 0; batch < BATCHES; batch++) {
      for (const [index, [length, flat]] of cases.entries()) {
        const options = { mode: "classic", speed: 100, position: winding(length) };
        await page.evaluate(ask, /** @type {[string, unknown]} */ (["start", options]));
        times[index].push(await page.evaluate(timeFrames, flat));
      }
    }
    const [fresh, full, flat] = times.map(median);
    const both = (/** @type {number} */ one, /** @type {number} */ other) =>
      `${(one / other).toFixed(2)} (${one.toFixed(3)} ms, ${other.toFixed(3)} ms)`;
    console.log("A frame, 95% full against a new game (at most 1.5):", both(full, fresh));
    console.log("Flat squares against that frame (at least 4):", both(flat, full));
  });
