// The two canvases that Rust paints, and the layers for animations above them.

import { byId, create, h } from "./dom.js";

/** The stage's padding on two sides, which holds the walls. */
const WALLS = 14;

export const stage = byId("stage");

const makeCanvas = () => /** @type {HTMLCanvasElement} */ (create(h("canvas", { role: "img" })));
const makeLayer = () => create(h("div", { class: "layer", "aria-hidden": true }));

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  // This keeps the canvas off the GPU, where a cell painted alone can differ from a full repaint.
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

export const [boardCanvas, lessonCanvas] = [makeCanvas(), makeCanvas()];
export const [boardLayer, lessonLayer] = [makeLayer(), makeLayer()];
export const [boardContext, lessonContext] = [boardCanvas, lessonCanvas].map(contextOf);

/**
 * Tells what room the board has, now and whenever it must be painted anew.
 * @param {(width: number, height: number, pixelRatio: number) => void} resize
 */
export function watchStageSize(resize) {
  /** The size and pixel ratio that were last told. */
  let fitted = "";

  function fit() {
    const [width, height] = [stage.clientWidth - WALLS, stage.clientHeight - WALLS];
    const room = `${[width, height, devicePixelRatio]}`;
    if (room !== fitted) resize(width, height, devicePixelRatio);
    fitted = room;
  }

  function repaint() {
    fitted = "";
    fit();
  }

  /** Moving to another screen changes the ratio, and not always the size. */
  function watchPixelRatio() {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchPixelRatio, { once: true });
    fit();
  }

  new ResizeObserver(fit).observe(stage);
  for (const canvas of [boardCanvas, lessonCanvas])
    canvas.addEventListener("contextrestored", repaint);
  watchPixelRatio();
}

/** Gives the keys to the game, without scrolling a host page to it. */
export const focusStage = () => stage.focus({ preventScroll: true });
