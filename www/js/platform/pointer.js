// Swipes anywhere on the page, and taps and clicks on the stage.

import { act, view } from "../core/loop.js";
import { boardCanvas, focusStage, stage } from "../ui/canvas.js";
import { unlockSound } from "./sound.js";

/** How far a pointer moves, in CSS pixels, before it has swiped. */
const SWIPE = 18;
/** A finger on these is left to the browser. */
const SCROLLED_OR_TAPPED = "dialog,aside,.card,.lobby,button,input";
/** A finger on this draws in the editor and never scrolls, even in a frame. */
const DRAWN_ON = ".viewport:not(.idle)";

/**
 * The pointers that are down. `wasIdle` tells that this one is only giving a frame the focus.
 * @type {Map<number, { x: number, y: number, half: number, wasIdle: boolean, way?: string }>}
 */
const pointers = new Map();

/** @param {PointerEvent} event */
function onDown({ pointerId, pointerType, button, clientX: x, clientY: y, target }) {
  const isControl = /** @type {Element} */ (target).closest("dialog,input,.pad,.lobby");
  if (!isControl && button < 1) {
    const isSecond = innerHeight > innerWidth ? y > innerHeight / 2 : x > innerWidth / 2;
    pointers.set(pointerId, { x, y, half: Number(isSecond), wasIdle: view.isIdle });
  }
  if (pointerType === "touch") act({ input: "touch" });
}

/** @param {PointerEvent} event */
function onMove({ pointerId, pointerType, buttons, clientX: x, clientY: y }) {
  // A mouse button that is released outside the window sends no `pointerup`.
  if (pointerType === "mouse" && buttons === 0) pointers.delete(pointerId);
  const pointer = pointers.get(pointerId);
  if (!pointer) return;
  const [across, down] = [x - pointer.x, y - pointer.y];
  if (Math.hypot(across, down) < SWIPE) return;
  const sideways = across > 0 ? "right" : "left";
  const direction = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "down" : "up";
  if (direction !== pointer.way) act({ input: { swipe: { half: pointer.half, direction } } });
  // The next swipe is measured from here, so a finger can turn again without lifting.
  Object.assign(pointer, { x, y, way: direction });
}

/** @param {PointerEvent} event */
function onUp({ pointerId, pointerType, type, target, clientX, clientY }) {
  const pointer = pointers.get(pointerId);
  pointers.delete(pointerId);
  const element = /** @type {Element} */ (target);
  if (!pointer || type !== "pointerup" || !stage.contains(element)) return;
  if (element.closest("button,.sheet,.notices") || (pointer.way && !view.holdsTouch)) return;
  focusStage();
  if (pointer.way) return;
  if (pointerType !== "mouse" || pointer.wasIdle) return act({ input: "tap" });
  const { left, top, width } = boardCanvas.getBoundingClientRect();
  const cell = width / view.board.columns;
  act({ input: { click: [(clientX - left) / cell - 0.5, (clientY - top) / cell - 0.5] } });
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
  const isSteering = view.holdsTouch && !target.closest(SCROLLED_OR_TAPPED);
  if (event.cancelable && (isSteering || target.closest(DRAWN_ON))) event.preventDefault();
}

export function listenToPointers() {
  addEventListener("touchmove", preventFling, { passive: false });
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("click", onClick);
  for (const gesture of ["click", "pointerup", "touchend"]) addEventListener(gesture, unlockSound);
}
