// The editor's viewport: its zoom and its scroll position.

import { redraw, send } from "../../core/loop.js";
import { contextOf } from "../../ui/canvas.js";
import { create, h } from "../../ui/dom.js";

/** @import { Cell, EditorView } from "../../types.js" */
/** @typedef {{ x: number, y: number }} Point In the window's CSS pixels. */

/** Round the board, for its edge and the marks on its outer cells. */
const MARGIN = 8;
/** The side of a cell that a finger cannot miss, and the largest of all, in CSS pixels. */
const [FINGER, LARGEST] = [40, 60];
/** The longest side of a canvas that every phone can hold. Beyond it, the picture is stretched. */
const MAX_PIXELS = 4096;
/** During a zoom the old picture is stretched. It is repainted after this pause. */
const DEBOUNCE_MS = 120;

export const viewport = create(h("div", { class: "viewport", role: "application", tabindex: 0 }));
export const canvas = /** @type {HTMLCanvasElement} */ (
  create(h("canvas", { "aria-hidden": true }))
);
const context = contextOf(canvas);

let [columns, rows] = [0, 0];
/** The side of a cell when the whole board shows, and as it is now. Places are divided by it. */
let [fitted, side] = [1, 1];
let [painted, resting] = ["", 0];
/** The scroll position, which the browser resets when the element is detached. */
let scrolled = [0, 0];

export const isZoomed = () => side > fitted;
export const canZoom = () => isZoomed() || fitted < FINGER;

function paint() {
  const ratio = Math.min(devicePixelRatio, MAX_PIXELS / (side * Math.max(columns, rows)));
  // Half a pixel to spare keeps a rounding error from making the cells smaller.
  const [width, height] = [columns * side + 0.5, rows * side + 0.5];
  const space = `${[width, height, ratio]}`;
  if (space !== painted) send((app) => app.place_drawing(context, width, height, ratio));
  painted = space;
}

/** @param {number} pixels */
const onWholePixels = (pixels) =>
  Math.max(1, Math.floor(pixels * devicePixelRatio)) / devicePixelRatio;

/** @param {number} wanted */
function setSide(wanted) {
  side = wanted > fitted ? onWholePixels(Math.min(wanted, LARGEST)) : fitted;
  viewport.style.setProperty("--cell", `${side}px`);
  viewport.classList.toggle("zoomed", isZoomed());
}

/** A board that showed whole still does, and a zoomed one keeps its zoom. */
function fit() {
  if (!viewport.isConnected) return;
  const wanted = isZoomed() ? side : 0;
  const [width, height] = [viewport.offsetWidth - 2 * MARGIN, viewport.offsetHeight - 2 * MARGIN];
  fitted = onWholePixels(Math.min(width / columns, height / rows, LARGEST));
  setSide(wanted);
  viewport.scrollTo(scrolled[0], scrolled[1]);
  paint();
  redraw();
}

/** Shows the whole of a board that has another size. @param {EditorView} editor */
export function followSize(editor) {
  if (editor.columns === columns && editor.rows === rows) return;
  [columns, rows, side] = [editor.columns, editor.rows, fitted];
  fit();
}

/** The column and row under a point, with fractions. @param {Point} point */
export function placeAt({ x, y }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(x - left) / side, (y - top) / side];
}

/**
 * Sets the side of a cell, and scrolls so that a place lies under a point.
 * @type {(wanted: number, place: number[], point: Point) => void}
 */
export function zoomAround(wanted, [column, row], point) {
  setSide(wanted);
  const [x, y] = placeAt(point);
  viewport.scrollBy((column - x) * side, (row - y) * side);
  clearTimeout(resting);
  resting = window.setTimeout(paint, DEBOUNCE_MS);
  redraw();
}

export const cellSide = () => side;

/** Zooms with a cell in the middle. @type {(wanted: number, cell: Cell) => void} */
export function zoomOn(wanted, [column, row]) {
  const { left, top, width, height } = viewport.getBoundingClientRect();
  zoomAround(wanted, [column + 0.5, row + 0.5], { x: left + width / 2, y: top + height / 2 });
}

/** @param {Cell} cell */
export const toggleZoom = (cell) => zoomOn(isZoomed() ? 0 : Math.max(FINGER, 1.5 * fitted), cell);

/** Scrolls just so far that a cell and its neighbours show. @param {Cell} cell */
export function reveal([column, row]) {
  const { left, top } = viewport.getBoundingClientRect();
  const [first, last] = [
    placeAt({ x: left, y: top }),
    placeAt({ x: left + viewport.clientWidth, y: top + viewport.clientHeight }),
  ];
  const [across, down] = [column, row].map(
    (at, axis) => Math.min(0, at - 1 - first[axis]) || Math.max(0, at + 2 - last[axis]),
  );
  viewport.scrollBy(across * side, down * side);
}

export function watchViewport() {
  new ResizeObserver(fit).observe(viewport);
  viewport.addEventListener("scroll", () => {
    scrolled = [viewport.scrollLeft, viewport.scrollTop];
  });
  canvas.addEventListener("contextrestored", () => {
    painted = "";
    paint();
  });
}
