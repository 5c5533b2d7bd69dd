// Short animations over a board. They have a layer of their own, so the canvas stays exact.

import { create, h } from "./dom.js";
import { tint } from "./icons.js";

/** @import { Cue, CueKind } from "../types.js" */
/** @typedef {(kind: string, spot: number[], frames: PropertyIndexedKeyframes, ms: number, delay?: number, text?: string) => void} Emit */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A fast game would otherwise bury the board. */
const MAX_PARTICLES = 90;

/** The style that puts an element on a place of the board. @param {number[]} spot */
export const placeStyle = ([x, y]) => `--x:${x};--y:${y};`;

/** @param {number[]} cells */
const shift = (cells) => `translate(${cells.map((count) => `calc(${count} * var(--cell))`)})`;

/** @type {(emit: Emit, spot: number[], specks: number, reach: number, ms: number, kind?: string) => void} */
function burst(emit, spot, specks, reach, ms, kind = "") {
  emit(`ring ${kind}`, spot, { scale: [0.3, reach], opacity: [1, 0] }, ms);
  for (let speck = 0; speck < specks; speck++) {
    const angle = (2 * Math.PI * speck) / specks + 0.4;
    const flight = shift([reach * Math.cos(angle), reach * Math.sin(angle)]);
    emit(`speck ${kind}`, spot, { transform: ["none", flight], opacity: [1, 1, 0] }, 1.5 * ms);
  }
}

/** @param {Emit} emit */
function confetti(emit) {
  for (let piece = 0; piece < 40; piece++) {
    const fall = `translate(${Math.random() * 16 - 8}cqw, ${40 + Math.random() * 50}cqh)`;
    const frames = {
      transform: ["none", `${fall} rotate(${piece * 40}deg)`],
      opacity: [0, 1, 1, 1, 0],
    };
    emit(`speck confetti shade${piece % 3}`, [Math.random(), 0], frames, 1500, 300 + piece * 12);
  }
}

/** @type {Partial<Record<CueKind, (emit: Emit, cue: Cue) => void>>} */
const ANIMATIONS = {
  eat: (emit, cue) => burst(emit, cue.at, 6, 1.1, 160),
  death: (emit, cue) => burst(emit, cue.at, 12, 2.4, 380),
  rubble: (emit, cue) => burst(emit, cue.at, 8, 1.2, 280, "dust"),
  crossing: (emit, cue) => emit("ring", cue.at, { scale: [0.6, 1], opacity: [0.7, 0] }, 220),
  "bean-moved": (emit, cue) => emit("ring", cue.at, { scale: [2, 0.6], opacity: [0, 1, 0] }, 450),
  portal(emit, cue) {
    emit("ring", cue.at, { scale: [1.3, 0.2], opacity: [1, 0] }, 240);
    emit("ring", cue.to, { scale: [0.2, 1.5], opacity: [1, 0] }, 320);
  },
  feed(emit, { at: from, to, count }) {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const lob = (/** @type {number} */ step) => {
      const part = step / 8;
      const place = [across * part, down * part - 8 * part * (1 - part)];
      return `${shift(place)} rotate(${part}turn) scale(${1 + 2 * part * (1 - part)})`;
    };
    emit("meal", from, { transform: [...Array(9).keys()].map(lob) }, 460);
    emit("ring", to, { scale: [0.3, 1.3], opacity: [0, 1, 0] }, 260, 400);
    const rise = { transform: ["none", shift([0, -1.4])], opacity: [0, 1, 1, 1, 0] };
    emit("gain", to, rise, 700, 400, `+${count}`);
  },
  win: confetti,
  best: confetti,
  gold: confetti,
  beaten: confetti,
  finale: confetti,
};

/** @type {(layer: Element, cue: Cue) => void} */
export function animate(layer, cue) {
  if (reducedMotion.matches) return;
  /** @type {Emit} */
  const emit = (kind, spot, frames, duration, delay = 0, text = "") => {
    if (layer.childElementCount >= MAX_PARTICLES) return;
    const particle = create(
      h("div", { class: kind, style: placeStyle(spot) + tint(cue.seat) }, text),
    );
    layer.append(particle);
    const animation = particle.animate(frames, {
      duration,
      delay,
      easing: "ease-out",
      fill: "both",
    });
    animation.onfinish = () => particle.remove();
  };
  ANIMATIONS[cue.kind]?.(emit, cue);
}
