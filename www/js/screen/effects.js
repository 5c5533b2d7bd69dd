// Short animations for eating, death and victory. They have a layer, so the canvas stays exact.

import { h } from "../dom.js";
import { tint } from "../icons.js";

/** @import { GameEvent, Point, Snake, View } from "../core.js" */

export const HEADINGS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A fast game would otherwise bury the board. */
const MOST_PARTICLES = 90;
const FASTEST_PACE = 4;

/** Whether a game runs so fast that effects and sounds would run together. @param {View} view */
export const isRushing = (view) => "pace" in view && view.pace > FASTEST_PACE;

/** The style that puts an element on a cell. @param {number[]} cell */
export const at = ([x, y]) => `--x:${x};--y:${y};`;

/** The edge of the cell that a dead snake was entering. @param {Snake} snake */
export const impactOf = ({ cells: [head], heading }) =>
  head.map((along, axis) => along + 0.6 * HEADINGS[heading][axis]);

/** @param {number[]} cells */
const shift = (cells) => `translate(${cells.map((count) => `calc(${count} * var(--cell))`)})`;

/**
 * @param {Element} layer
 * @param {View} view
 * @param {GameEvent[]} events
 */
export function playEffects(layer, view, events) {
  if (reducedMotion.matches || isRushing(view)) return;
  const { snakes, width, height, outcome, winner } = view.state;

  /**
   * @param {string} kind
   * @param {number} seat
   * @param {number[]} cell
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   * @param {number} [delay]
   */
  function emit(kind, seat, cell, frames, duration, delay = 0) {
    if (layer.childElementCount >= MOST_PARTICLES) return;
    const particle = h(
      "div",
      { class: kind, style: at(cell) + tint(seat) },
      kind === "gain" && "+1",
    );
    layer.append(particle);
    const timing = { duration, delay, easing: "ease-out", fill: /** @type {const} */ ("both") };
    particle.animate(frames, timing).onfinish = () => particle.remove();
  }

  /** @type {(seat: number, cell: number[], specks: number, reach: number, duration: number) => void} */
  function burst(seat, cell, specks, reach, duration) {
    emit("ring", seat, cell, { scale: [0.3, reach], opacity: [1, 0] }, duration);
    for (let speck = 0; speck < specks; speck++) {
      const angle = (2 * Math.PI * speck) / specks + 0.4;
      const flight = shift([reach * Math.cos(angle), reach * Math.sin(angle)]);
      emit(
        "speck",
        seat,
        cell,
        { transform: ["none", flight], opacity: [1, 1, 0] },
        1.5 * duration,
      );
    }
  }

  /** A spark flies from the bean to each rival that will grow. @type {(seat: number, cell: Point) => void} */
  function feedRivals(seat, cell) {
    for (const [rival, { alive, team, cells }] of snakes.entries()) {
      if (!alive || team === snakes[seat].team) continue;
      const flight = shift(cells[0].map((along, axis) => along - cell[axis]));
      emit("speck spark", seat, cell, { transform: ["none", flight] }, 320);
      const rise = { transform: ["none", shift([0, -1.4])], opacity: [0, 1, 1, 1, 0] };
      emit("gain", rival, cells[0], rise, 700, 280);
    }
  }

  function confetti() {
    const winners = [...snakes.keys()].filter((seat) => snakes[seat].team === (winner ?? 0));
    for (let piece = 0; piece < 48; piece++) {
      const seat = snakes.length > 1 ? winners[piece % winners.length] : piece % 4;
      const fall = `${shift([4 * Math.random() - 2, height * (0.4 + 0.5 * Math.random())])} rotate(${piece * 40}deg)`;
      const frames = { transform: ["none", fall], opacity: [0, 1, 1, 1, 0] };
      emit(
        "speck confetti",
        seat,
        [Math.random() * (width - 1), 0],
        frames,
        1500,
        300 + piece * 12,
      );
    }
  }

  for (const { event, data } of events) {
    if (event === "eat") {
      burst(data.seat, data.cell, 6, 1.1, 160);
      feedRivals(data.seat, data.cell);
    } else if (event === "death") {
      burst(data.seat, impactOf(snakes[data.seat]), 12, 2.4, 380);
    } else if (event === "over" && outcome === "won") {
      confetti();
    }
  }
}
