// One finger, a pen or the mouse draws. Two fingers move the board and zoom it. A resting palm does
// nothing.

import { redraw, view } from "../../core/loop.js";
import { edit } from "./actions.js";
import { cellSide, isZoomed, placeAt, viewport, zoomAround } from "./camera.js";

/** @import { Point } from "./camera.js" */

/** How far into the next cell a finger must go to be there, so that a stroke does not wobble. */
const FINGER_SLACK = 0.3;
/** The pixels of a wheel that double the zoom. */
const WHEEL_DOUBLING = 200;
/** A finger that has gone this many CSS pixels alone is drawing, and is no half of a pinch. */
const PINCH_SLACK = 30;
/** For this many ms after a pen was last near the screen, a touch is the hand that holds it. */
const PALM_MS = 500;

/** The pointers that are down. @type {Map<number, Point>} */
const pointers = new Map();
/**
 * A pan or pinch: the place on the board that it holds, and the cell size per pixel between its
 * fingers.
 * @type {{ place: number[], scale: number } | null}
 */
let grip = null;
/**
 * The stroke being drawn: where it began, and whether it is surely meant.
 * @type {{ start: Point, isMeant: boolean } | null}
 */
let stroke = null;
let penSeenAt = -Infinity;
let hasHand = false;
/** The cell that Rust was last told of. */
let pointed = [-1, -1];

/** Whether one pointer moves the board, and does not draw. */
export const isPanning = () => hasHand && isZoomed();

/** @param {boolean} isOn */
export function setPanning(isOn) {
  hasHand = isOn;
  redraw();
}

/** Whether it was a pointer that put the cursor where it is. @param {number[]} cursor */
export const isPointed = (cursor) => stroke !== null || `${cursor}` === `${pointed}`;

/** The middle between the pointers, and how far apart they are. */
function span() {
  const [one, other = one] = pointers.values();
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  return { middle, length: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
}

function takeGrip() {
  const { middle, length } = span();
  grip = { place: placeAt(middle), scale: cellSide() / length };
}

/** @type {(point: Point, slack: number) => number[]} */
const cellAt = (point, slack) =>
  placeAt(point).map((at, axis) =>
    Math.abs(at - pointed[axis] - 0.5) < 0.5 + slack ? pointed[axis] : Math.floor(at),
  );

/** @param {number[]} cell */
function pointAt([column, row]) {
  pointed = [column, row];
  edit({ point: [column, row] });
}

/** @param {"lift" | "cancel"} how */
function endStroke(how) {
  if (stroke) edit({ do: how });
  stroke = null;
}

/** Ends a stroke that something has cut short. What was surely meant is kept. */
const interruptStroke = () => endStroke(stroke?.isMeant ? "lift" : "cancel");

/** @param {PointerEvent} event */
function notePen({ pointerType, timeStamp }) {
  if (pointerType === "pen") penSeenAt = timeStamp;
}

/** @param {PointerEvent} event */
const isPalm = ({ pointerType, timeStamp }) =>
  pointerType === "touch" && (stroke?.isMeant || timeStamp - penSeenAt < PALM_MS);

/** @param {Event} event */
const isOnBoard = ({ target }) => target !== viewport;

/** @param {PointerEvent} event */
function onDown(event) {
  const { pointerId, pointerType, button, clientX: x, clientY: y } = event;
  // A scroll bar is the browser's.
  if (pointerType === "mouse" && !isOnBoard(event)) return;
  // A finger on an idle frame scrolls its host, or wakes it with a tap.
  if (pointerType === "touch" && view.isIdle) return;
  if (isPalm(event)) return;
  if (pointerType !== "touch") {
    // A pen or the mouse takes over from a palm that landed first.
    interruptStroke();
    pointers.clear();
    grip = null;
  }
  pointers.set(pointerId, { x, y });
  viewport.setPointerCapture(pointerId);
  if (pointers.size > 1 || button === 1 || isPanning()) {
    interruptStroke();
    takeGrip();
  } else if (isOnBoard(event)) {
    stroke = { start: { x, y }, isMeant: pointerType !== "touch" };
    edit({ do: "lift" });
    pointAt(cellAt({ x, y }, 0));
    edit({ do: button > 1 ? "press-eraser" : "press" });
  }
}

/** @param {PointerEvent} event */
function onMove(event) {
  const { pointerId, pointerType, clientX: x, clientY: y } = event;
  if (pointers.has(pointerId)) pointers.set(pointerId, { x, y });
  else if (pointerType === "touch" || pointers.size > 0) return;
  if (stroke) stroke.isMeant ||= Math.hypot(x - stroke.start.x, y - stroke.start.y) > PINCH_SLACK;
  if (grip) {
    const { middle, length } = span();
    zoomAround(grip.scale * length, grip.place, middle);
  } else if (stroke || isOnBoard(event)) {
    const cell = cellAt({ x, y }, pointerType === "touch" ? FINGER_SLACK : 0);
    if (`${cell}` !== `${pointed}`) pointAt(cell);
  }
}

/** A finger that stays after a pinch goes on moving the board. @param {PointerEvent} event */
function onUp({ pointerId, type }) {
  if (!pointers.delete(pointerId)) return;
  if (type === "pointerup") endStroke("lift");
  else interruptStroke();
  if (grip && pointers.size > 0) takeGrip();
  else grip = null;
}

/** A pinch on a touchpad comes as the wheel with Control. @param {WheelEvent} event */
function onWheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const point = { x: event.clientX, y: event.clientY };
  // The smallest step is a pixel, as cells have whole sizes.
  const change = cellSide() * (2 ** (-event.deltaY / WHEEL_DOUBLING) - 1);
  zoomAround(cellSide() + Math.sign(change) * Math.ceil(Math.abs(change)), placeAt(point), point);
}

export function listenToBoard() {
  addEventListener("pointermove", notePen);
  addEventListener("pointerup", notePen);
  viewport.addEventListener("pointerdown", onDown);
  viewport.addEventListener("pointermove", onMove);
  // On the window, as a key press can remove the board in the middle of a stroke.
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  viewport.addEventListener("wheel", onWheel, { passive: false });
  viewport.addEventListener("contextmenu", (event) => event.preventDefault());
}
