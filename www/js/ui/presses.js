// Keeps a press from landing on something that has just appeared or moved.
//
// Every render is compared with the page before it, so a feature need do nothing to be covered.
// - What the page changes by itself, such as a card at a crash or a row when a guest leaves, is
//   held for a moment, as any press on it was meant for what was there before.
// - What a press changes is expected. Only the spot that was pressed is held, against a double
//   click, and not even that if the same button is still there.
// - Keys and gamepads aim by the focus, so they wait only for a control that has changed its job.

import { jobOf, listsAround } from "./dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ box: Box, job: string, topic: string, lists: string }} Sighting */

/** How long a person takes to see a change and to stop their hand, in ms. */
const REACTION = 400;
/** A control that shifts by fewer CSS pixels than this is still where it was aimed at. */
const SHIFT = 12;
/** How far the second press of a double one lands from the first, in CSS pixels. */
const [MOUSE_SLIP, FINGER_SLIP] = [5, 20];

const CONTROLS = "button,input,textarea,select,summary,a[href]";
/** Besides controls, these take presses: the dialog's backdrop, the stage, the editor's board. */
const SURFACES = "dialog,[tabindex]";
const CAUSES = ["pointerdown", "pointerup", "click", "keydown", "keyup", "input", "change"];

/**
 * The controls that take no pointer for now. An animation times each, and switches it off.
 * @type {Map<Element, { timer: Animation, stopsKeys: boolean }>}
 */
const held = new Map();
/** Where a press has just changed what lies beneath it. @type {{ box: Box, until: number } | null} */
let spot = null;
/** The control that the last pointer came down on, and whether that press is void. */
let press = { control: /** @type {Element | null} */ (null), isStray: false, slip: MOUSE_SLIP };
/** The player's last event. It is the cause of a render while it is being dispatched. @type {Event | null} */
let lastEvent = null;
let isGamepadPress = false;
/** The one control that a held key may press again. @type {EventTarget | null} */
let repeatable = null;

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.left <= other.right &&
  other.left <= one.right &&
  one.top <= other.bottom &&
  other.top <= one.bottom;

/** @type {(event: MouseEvent, reach: number) => Box} */
const boxAround = ({ clientX: x, clientY: y }, reach) => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {MouseEvent} event */
function thingUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest(CONTROLS) ?? element?.closest(SURFACES);
}

/** Every control on show. @returns {Map<Element, Sighting>} */
function survey() {
  const sightings = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const [box, job] = [control.getBoundingClientRect(), JSON.stringify(jobOf(control)) ?? ""];
    // An action's first word names the feature that it goes to.
    const topic = job.split(":")[0];
    if (box.width > 0) sightings.set(control, { box, job, topic, lists: listsAround(control) });
  }
  return sightings;
}

/** @param {Element | null} control */
export const isHeld = (control) => control !== null && held.has(control);

/** @type {(control: Element, stopsKeys: boolean) => void} */
function hold(control, stopsKeys) {
  // A card that fades in late cannot be seen until then.
  const delays = document.getAnimations().map(({ effect, currentTime }) => {
    const isAround = effect instanceof KeyframeEffect && effect.target?.contains(control);
    return isAround ? (effect.getTiming().delay ?? 0) - Number(currentTime) : 0;
  });
  const earlier = held.get(control);
  earlier?.timer.cancel();
  const duration = REACTION + Math.max(0, ...delays);
  const timer = control.animate({ pointerEvents: ["none", "none"] }, duration);
  timer.onfinish = () => held.get(control)?.timer === timer && held.delete(control);
  held.set(control, { timer, stopsKeys: stopsKeys || Boolean(earlier?.stopsKeys) });
}

/** @type {(one: Box, other: Box) => boolean} */
const hasMoved = (one, other) =>
  Math.hypot(one.left - other.left, one.top - other.top) >= SHIFT &&
  Math.hypot(one.right - other.right, one.bottom - other.bottom) >= SHIFT;

/** @type {(before: Map<Element, Sighting>, after: Map<Element, Sighting>) => void} */
function holdSurprises(before, after) {
  for (const [control, now] of after) {
    const then = before.get(control);
    const hasNewJob = then !== undefined && (then.job !== now.job || then.lists !== now.lists);
    if (!then || hasNewJob || hasMoved(then.box, now.box)) hold(control, hasNewJob);
    if (hasNewJob && control === press.control) press.isStray = true;
  }
}

/**
 * Whether a control that was pressed stands for something else now. A switch that has flipped does
 * not, but a row of a list that has grown or shrunk may be another item's.
 * @type {(then?: Sighting, now?: Sighting) => boolean}
 */
const isReplaced = (then, now) => then?.topic !== now?.topic || then?.lists !== now?.lists;

/** @type {(event: MouseEvent, controls: Map<Element, Sighting>) => void} */
function holdSpot(event, controls) {
  spot = { box: boxAround(event, press.slip), until: event.timeStamp + REACTION };
  // The click that ends this very press would land on the new thing too.
  press.isStray = true;
  for (const [control, { box }] of controls) if (overlap(box, spot.box)) hold(control, false);
}

/** Renders, and holds whatever that has put in the way of a press. @param {() => void} render */
export function guardPresses(render) {
  const cause = lastEvent?.eventPhase ? lastEvent : null;
  // A click that a key or a script has made is at no place.
  const isAimed = cause instanceof MouseEvent && (cause.type !== "click" || cause.detail > 0);
  const [before, pressed] = [survey(), isAimed ? thingUnder(cause) : document.activeElement];
  render();
  // Nothing was there to aim at before the first render.
  if (before.size === 0) return;
  const after = survey();
  if (!cause && !isGamepadPress) return holdSurprises(before, after);
  const isAnother = pressed && isReplaced(before.get(pressed), after.get(pressed));
  if (isAimed && (isAnother || thingUnder(cause) !== pressed)) holdSpot(cause, after);
  else if (isAnother && after.has(pressed)) hold(pressed, true);
}

/** A gamepad sends no events, so its presses are announced. @param {() => void} handle */
export function asGamepadPress(handle) {
  isGamepadPress = true;
  handle();
  isGamepadPress = false;
}

/** Only a listener that captures on the window still hears of it, as a swipe may begin so. @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const [control, point] = [controlOf(event), boxAround(event, 0)];
  const boxes = [...held.keys()].map((it) => it.getBoundingClientRect());
  const isDoubled = spot !== null && event.timeStamp < spot.until && overlap(spot.box, point);
  // A held control lets the pointer through to what lies beneath it.
  const isStray = control ? isHeld(control) : isDoubled || boxes.some((it) => overlap(it, point));
  press = { control, isStray, slip: event.pointerType === "mouse" ? MOUSE_SLIP : FINGER_SLIP };
  if (isStray) swallow(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlOf(event);
  if (event.detail > 0 ? press.isStray : control && held.get(control)?.stopsKeys) swallow(event);
  else repeatable = control;
}

/** A held Enter would press its way through page after page. @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (!event.repeat) repeatable = null;
  else if (event.key === "Enter" && controlOf(event)?.matches("button")) {
    if (event.target !== repeatable) swallow(event);
  }
}

/** @param {Event} event */
function noteCause(event) {
  // A click that a handler makes is part of the event that is being handled.
  if (!lastEvent?.eventPhase) lastEvent = event;
}

/** Call it before adding any other listener that captures on the window. */
export function watchPresses() {
  const early = { capture: true };
  for (const name of CAUSES) addEventListener(name, noteCause, early);
  addEventListener("pointerdown", onPointerDown, early);
  addEventListener("click", onClick, early);
  addEventListener("keydown", onKeyDown, early);
}
