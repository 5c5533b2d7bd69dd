// Moves the focus by direction, for arrow keys and gamepads.

import { controlsIn } from "../dom.js";
import { HEADINGS } from "../screen/effects.js";

/**
 * Focuses the nearest control that lies that way. Left and right move a slider instead.
 * @param {Element} panel
 * @param {import("../core.js").Direction} direction
 * @param {boolean} [isHeld] A slider then takes effect when the key is let go.
 */
export function moveFocus(panel, direction, isHeld) {
  const [across, down] = HEADINGS[direction];
  const controls = controlsIn(panel);
  const current = controls.find((control) => control.matches(":focus"));
  if (current instanceof HTMLInputElement && current.type === "range" && across) {
    current.stepUp(across);
    current.dispatchEvent(new Event(isHeld ? "input" : "change"));
    return;
  }
  const from = current?.getBoundingClientRect();
  let [nearest, shortest] = [current ?? controls[0], Infinity];
  for (const control of from ? controls : []) {
    const to = control.getBoundingClientRect();
    const { left, right, top, bottom } = /** @type {DOMRect} */ (from);
    const gaps = {
      up: top - to.bottom,
      left: left - to.right,
      down: to.top - bottom,
      right: to.left - right,
    };
    const drift = across ? Math.max(gaps.up, gaps.down, 0) : Math.max(gaps.left, gaps.right, 0);
    const distance = gaps[direction] + drift * (down ? 0.5 : 4);
    if (gaps[direction] >= -1 && distance < shortest) [nearest, shortest] = [control, distance];
  }
  focusIn(nearest);
}

/** Scrolls only the control's own panel: `scrollIntoView` would move a host page too. @param {HTMLElement} [control] */
export function focusIn(control) {
  control?.focus({ preventScroll: true });
  const scroller = control?.closest(".page,.card");
  if (!control || !scroller) return;
  const [inner, outer] = [control, scroller].map((element) => element.getBoundingClientRect());
  const margin = 70;
  scroller.scrollTop +=
    Math.min(0, inner.top - outer.top - margin) ||
    Math.max(0, inner.bottom - outer.bottom + margin);
}
