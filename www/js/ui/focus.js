// Moves the focus by direction, for arrow keys and gamepads.

import { act } from "../core/loop.js";

/** @import { Direction } from "../types.js" */

/** In the order of WASD. @type {Direction[]} */
export const DIRECTIONS = ["up", "left", "down", "right"];
export const OFFSETS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

/** A page's heading and its main button stay in view while the rest scrolls beneath them. */
const PINNED = "dialog > .row *, aside > .row *, .page > .primary:last-child";
/** Added to a pinned control's distance, so that the focus first visits what scrolls under it. */
const PINNED_DISTANCE = 10_000;

/** @param {string} code */
export const arrowOf = (code) => DIRECTIONS.find((way) => code?.toLowerCase() === `arrow${way}`);

/** The dialog, the card or the editor's page, whose buttons a gamepad works. */
export const openPanel = () =>
  document.querySelector("dialog[open]") ??
  document.querySelector(".has-editor") ??
  document.querySelector("#stage .card button")?.closest(".card") ??
  null;

/** The controls inside an element that can take the focus. @param {Element | null} element */
export const controlsIn = (element) =>
  /** @type {HTMLElement[]} */ ([
    ...(element?.querySelectorAll("button:enabled,input:enabled,textarea") ?? []),
  ]).filter((control) => control.offsetWidth > 0);

/** What two keys or one switch can work. In a text field, their presses would be typed. */
export const SWITCHABLE = "button,[type=range]";

/**
 * @param {Element | null} [control]
 * @returns {control is HTMLInputElement}
 */
const isSlider = (control) => Boolean(control?.matches("[type=range]"));

/** A press moves a slider up a step, and from its top to its bottom. */
export function pressFocused() {
  const focused = (openPanel() ?? document.querySelector("#tray"))?.querySelector(":focus");
  if (isSlider(focused)) {
    const before = focused.value;
    focused.stepUp();
    if (focused.value === before) focused.value = focused.min;
    for (const name of ["input", "change"]) focused.dispatchEvent(new Event(name));
  } else if (focused instanceof HTMLElement) focused.click();
  else if (!document.querySelector("dialog[open]")) act("proceed");
}

/**
 * Focuses the nearest control that lies that way. Left and right move a slider instead.
 * @param {Element | null} panel
 * @param {Direction} direction
 * @param {boolean} [isByKey] A slider then takes effect when the key is let go.
 * @returns {boolean} Whether there was anywhere to go.
 */
export function moveFocus(panel, direction, isByKey) {
  const [across, down] = OFFSETS[direction];
  const controls = controlsIn(panel);
  const current = controls.find((control) => control.matches(":focus"));
  if (isSlider(current) && across) {
    current.stepUp(getComputedStyle(current).direction === "rtl" ? -across : across);
    current.dispatchEvent(new Event("input"));
    if (!isByKey) current.dispatchEvent(new Event("change"));
    return true;
  }
  const from = current?.getBoundingClientRect();
  const first = controls.find((control) => control.matches(".lobby [data-first]")) ?? controls[0];
  let [nearest, shortest] = [current ?? first, Infinity];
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
    const detour = down && control.matches(PINNED) ? PINNED_DISTANCE : 0;
    const distance = gaps[direction] + drift * (down ? 0.5 : 4) + detour;
    if (gaps[direction] >= -1 && distance < shortest) [nearest, shortest] = [control, distance];
  }
  focusIn(nearest);
  return nearest !== current;
}

/** Where `focusIn` last scrolled to. Any other scroll is a person's. */
export let ownScroll = 0;

/**
 * Scrolls only the control's own panel: `scrollIntoView` would move a host page too.
 * @param {HTMLElement} [control]
 */
export function focusIn(control) {
  control?.focus({ preventScroll: true });
  const scroller = control?.closest(".page,.card");
  if (!control || !scroller) return;
  const [inner, outer] = [control, scroller].map((element) => element.getBoundingClientRect());
  const margin = 70;
  scroller.scrollTop +=
    Math.min(0, inner.top - outer.top - margin) ||
    Math.max(0, inner.bottom - outer.bottom + margin);
  ownScroll = scroller.scrollTop;
}
