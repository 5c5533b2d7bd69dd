// Swipes anywhere on the page, and taps and clicks on the stage.

import { act, view } from "../core/loop.js";
import { wasSwitch } from "../features/access/switches.js";
import { boardCanvas, focusStage, stage } from "../ui/canvas.js";
import { watchPresses } from "../ui/presses.js";
import { unlockSound } from "./sound.js";

/** How far a pointer moves, in CSS pixels, before it has swiped. */
const SWIPE = 18;
/** A finger on these is left to the browser. */
const SCROLLED_OR_TAPPED = "dialog,aside,.card,.lobby,button,input";
/** A finger on this draws in the editor and never scrolls, even in a frame. */
const DRAWN_ON = ".viewport:not(.idle)";

/**
 * @typedef {object} Pointer One that is down.
 * @property {number} x Where its next swipe is measured from.
 * @property {number} y
 * @property {import("../types.js").Direction} [way] Its last swipe.
 */

/** @param {Element} target */
export const isOnControl = (target) => target.closest(SCROLLED_OR_TAPPED) !== null;

/**
 * The direction of the pointer's swipe, if it has just made a new one.
 * @param {Pointer} pointer
 * @param {PointerEvent} event
 */
export function followPointer(pointer, { clientX: x, clientY: y }) {
  const [across, down, last] = [x - pointer.x, y - pointer.y, pointer.way];
  if (Math.hypot(across, down) < SWIPE) return null;
  const sideways = across > 0 ? "right" : "left";
  const way = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "down" : "up";
  // The next swipe is measured from here, so a finger can turn again without lifting.
  Object.assign(pointer, { x, y, way });
  return way === last ? null : way;
}

/**
 * Where on the board a pointer is, in cells.
 * @type {(event: PointerEvent, columns: number) => [x: number, y: number]}
 */
export function boardPlace({ clientX, clientY }, columns) {
  const { left, top, width } = boardCanvas.getBoundingClientRect();
  const cell = width / columns;
  return [(clientX - left) / cell - 0.5, (clientY - top) / cell - 0.5];
}

/**
 * The pointers that are down. `wasIdle` tells that this one is only giving a frame the focus.
 * `tapsOn` is the screen that it came down on, unless it is too early to be a tap.
 * @type {Map<number, Pointer & { half: number, wasIdle: boolean, tapsOn: string | null }>}
 */
const pointers = new Map();

/** @param {PointerEvent} event */
function onDown(event) {
  const { pointerId, pointerType, button, clientX: x, clientY: y, target } = event;
  const isControl = /** @type {Element} */ (target).closest("dialog,input,.pad,.lobby");
  if (!isControl && button < 1) {
    const isSecond = innerHeight > innerWidth ? y > innerHeight / 2 : x > innerWidth / 2;
    const tapsOn = event.defaultPrevented ? null : view.screen;
    pointers.set(pointerId, { x, y, half: Number(isSecond), wasIdle: view.isIdle, tapsOn });
  }
  if (pointerType === "touch") act({ input: "touch" });
}

/** @param {PointerEvent} event */
function onMove(event) {
  const { pointerId, pointerType, buttons } = event;
  // A mouse button that is released outside the window sends no `pointerup`.
  if (pointerType === "mouse" && buttons === 0) pointers.delete(pointerId);
  const pointer = pointers.get(pointerId);
  const direction = pointer && followPointer(pointer, event);
  if (direction) act({ input: { swipe: { half: pointer.half, direction } } });
}

/** @param {PointerEvent} event */
function onUp(event) {
  const { pointerId, pointerType, type, target } = event;
  const pointer = pointers.get(pointerId);
  pointers.delete(pointerId);
  const element = /** @type {Element} */ (target);
  if (!pointer || type !== "pointerup" || !stage.contains(element)) return;
  if (element.closest("button,.sheet,.notices") || (pointer.way && !view.holdsTouch)) return;
  if (!wasSwitch) focusStage();
  // A thumb that was resting when the game paused must not resume it by letting go.
  const isStale = view.screen === "paused" ? pointer.tapsOn !== "paused" : !pointer.tapsOn;
  if (pointer.way || isStale) return;
  if (pointerType !== "mouse" || pointer.wasIdle) return act({ input: "tap" });
  act({ input: { click: boardPlace(event, view.board.columns) } });
}

/**
 * A button that was clicked must not keep the focus, or Space would press it again.
 * @param {MouseEvent} event
 */
function onClick({ detail, target }) {
  const keepsFocus = /** @type {Element} */ (target).closest("input,textarea,.lobby");
  if (detail > 0 && !keepsFocus && !view.menu) focusStage();
}

/**
 * Even where nothing scrolls, Chromium takes a quick stroke for a fling, and spends the next tap
 * on stopping that.
 * @param {TouchEvent} event
 */
function preventFling(event) {
  const target = /** @type {Element} */ (event.target);
  const isSteering = view.holdsTouch && !isOnControl(target);
  if (event.cancelable && (isSteering || target.closest(DRAWN_ON))) event.preventDefault();
}

export function listenToPointers() {
  watchPresses();
  addEventListener("touchmove", preventFling, { passive: false });
  // A press that comes too early to be a tap can still begin a swipe.
  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("click", onClick);
  for (const gesture of ["click", "pointerup", "touchend"]) addEventListener(gesture, unlockSound);
}
