// Swipes anywhere on the page, and taps on the board.

import { app, focusStage, stage, view } from "../game.js";
import { isUpright } from "../settings.js";
import { steer } from "./actions.js";
import { noteDevice } from "./device.js";

/** How far a finger moves, in CSS pixels, before it has swiped. */
const SWIPE = 18;

/** The fingers that are down. @type {Map<number, { x: number, y: number, half: number, way?: string }>} */
const fingers = new Map();

/** @param {PointerEvent} event */
function onDown({ pointerId, pointerType, clientX: x, clientY: y, target }) {
  if (pointerType === "touch") noteDevice("touch");
  if (/** @type {Element} */ (target).closest("dialog,input,.pad,.lobby")) return;
  // The first player has the left half, or the upper: where that snake starts.
  const isSecond = isUpright() ? y > innerHeight / 2 : x > innerWidth / 2;
  fingers.set(pointerId, { x, y, half: Number(isSecond) });
}

/** @param {PointerEvent} event */
function onMove({ pointerId, pointerType, clientX: x, clientY: y }) {
  const finger = fingers.get(pointerId);
  if (!finger || pointerType === "mouse") return;
  const [across, down] = [x - finger.x, y - finger.y];
  if (Math.hypot(across, down) < SWIPE) return;
  const sideways = across > 0 ? "right" : "left";
  const way = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "down" : "up";
  if (way !== finger.way) steer("touch", finger.half, way);
  // The next swipe is measured from here, so a finger can turn again without lifting.
  Object.assign(finger, { x, y, way });
}

/** @param {PointerEvent} event */
function onUp({ pointerId, type, target }) {
  const finger = fingers.get(pointerId);
  fingers.delete(pointerId);
  if (!finger || type !== "pointerup") return;
  const element = /** @type {Element} */ (target);
  if (!stage.contains(element) || element.closest("button,.sheet")) return;
  focusStage();
  if (!finger.way && view.screen === "paused") app.proceed();
}

export function listenToTouch() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
}
