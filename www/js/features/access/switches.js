// Carries the presses of someone who steers with two keys or one switch, and steps the focus
// through the buttons for them.

import { act, view } from "../../core/loop.js";
import { stage } from "../../ui/canvas.js";
import { root } from "../../ui/dom.js";
import {
  controlsIn,
  focusIn,
  openPanel,
  ownScroll,
  pressFocused,
  SWITCHABLE,
} from "../../ui/focus.js";

/** With one switch, the focus moves on after so many ms. */
const SCAN = 1500;
/** It rests for so many ms once someone has scrolled. */
const REST = 5000;
/** A key, a finger or a button that stays down for so many ms is held. */
const HOLD = 900;

let [scanTimer, holdTimer, scanned] = [0, 0, ""];
/**
 * The pointer that is down as the switch: what it landed on, and the control that it has held.
 * @type {{ on: Element, held?: HTMLElement } | null}
 */
let tap = null;
/** Whether the last pointer came down as a switch, and so must not work or focus what lies beneath it. */
export let wasSwitch = false;
/** The key or the pointer that last went down, and the one whose hold is being timed. @type {unknown[]} */
let [lastDown, holder] = [];

/** @param {Element | null} panel */
const stopsIn = (panel) => controlsIn(panel).filter((control) => control.matches(SWITCHABLE));

/** Moves the focus to the next button or slider, and from the last to the first. */
export function focusNext() {
  const panel = openPanel() ?? (view.screen === "replay" ? document.querySelector("#tray") : null);
  const stops = stopsIn(panel);
  focusIn(stops[(stops.findIndex((it) => it.matches(":focus")) + 1) % stops.length]);
}

/** A frame that moved its focus would take the keyboard from its host. */
const canScan = () => document.hasFocus() && !tap && !isTyping();

/** Gives the control with the focus its whole time again. */
function restartScan(wait = SCAN) {
  clearTimeout(scanTimer);
  if (!scanned) return;
  scanTimer = window.setTimeout(() => {
    if (canScan()) focusNext();
    restartScan();
  }, wait);
}

/** A helper who scrolls is not pressing the switch, and keeps what they have found. @param {Event} event */
function onScroll({ target }) {
  if (!scanned || !(target instanceof HTMLElement) || target.scrollTop === ownScroll) return;
  // A press on a scrollbar lands on the panel itself.
  if (tap?.on === target) tap = null;
  const outer = target.getBoundingClientRect();
  const inView = stopsIn(target).filter((stop) => {
    const { top } = stop.getBoundingClientRect();
    return top >= outer.top && top < outer.bottom;
  });
  if (canScan() && !inView.some((it) => it.matches(":focus")))
    inView[0]?.focus({ preventScroll: true });
  restartScan(REST);
}

/** Keeps the focus moving for one switch, while there are buttons to choose from. */
export function followScanning() {
  const { settings, menu, screen } = view;
  const hasButtons = menu || ["paused", "over", "lobby", "replay", "editor"].includes(screen);
  const now = settings.steering === "switch" && hasButtons ? `${menu?.content.kind} ${screen}` : "";
  root.classList.toggle("scanned", settings.steering !== "directions");
  // The editor needs the pointer for drawing.
  root.classList.toggle("one-switch", now !== "" && (menu !== null || screen !== "editor"));
  if (now === scanned) return;
  scanned = now;
  restartScan();
}

const isTyping = () => document.activeElement?.matches(":read-write");

/** Whether a key is one of the two that turn, which then also work a menu. @param {string} code */
export const isTurnKey = (code) =>
  view.settings.steering === "turns" &&
  [1, 3, 5, 7].some((slot) => view.settings.keys[slot] === code) &&
  !isTyping();

/**
 * While the focus moves by itself, a tap anywhere is the switch. A helper can still press any
 * button, by holding it.
 * @param {PointerEvent} event
 */
function beginTap(event) {
  wasSwitch = root.matches(".one-switch") && document.hasFocus() && event.button === 0;
  if (!wasSwitch) return;
  event.stopPropagation();
  // The guard against accidental presses has refused it.
  if (event.defaultPrevented) return;
  tap = { on: /** @type {Element} */ (event.target) };
  const [own, control] = [tap, tap.on.closest("button,input,textarea")];
  window.setTimeout(() => {
    if (tap !== own || !(control instanceof HTMLElement)) return;
    tap.held = control;
    control.focus({ preventScroll: true });
  }, HOLD);
}

/** @param {PointerEvent} event */
function endTap({ type, clientX, clientY }) {
  const ended = tap;
  tap = null;
  if (!ended || type !== "pointerup") return;
  if (ended.held) {
    // A browser opens a file or a share sheet only in answer to an event, and never for a timer.
    if (ended.held.contains(document.elementFromPoint(clientX, clientY))) ended.held.click();
  } else if (isTyping()) focusNext();
  else pressFocused();
}

/** @param {MouseEvent} event */
function dropIfSwitch(event) {
  if (!wasSwitch || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onDown({ target, clientX, button, defaultPrevented }) {
  const element = /** @type {Element} */ (target);
  const isOnStage = stage.contains(element) && !element.closest("button,input,.notices");
  const isFree = isOnStage || element.matches("dialog");
  if (view.settings.steering === "directions" || button > 0 || defaultPrevented) return;
  // A frame needs the press for taking the focus, and the editor for drawing.
  if (isFree || element.closest(".pad"))
    wasSwitch = document.hasFocus() && view.screen !== "editor";
  if (!isFree) return;
  // Only a snake that moves at a press needs a place for going straight on.
  const [across, middle] = [clientX / innerWidth - 0.5, view.settings.pace === "press" ? 1 / 6 : 0];
  const side = Math.abs(across) < middle ? "ahead" : across < 0 ? "left" : "right";
  act({ input: { side } });
}

/** Reports a press that stays down. @param {{ isDown: boolean }} press */
export function timeHold({ isDown }) {
  clearTimeout(holdTimer);
  holder = lastDown;
  if (isDown) holdTimer = window.setTimeout(() => act({ input: "hold" }), HOLD);
}

/** Another player's key or finger does not end a hold. @param {Event} event */
function followPress(event) {
  const { type, code, pointerId, detail } = /** @type {KeyboardEvent & PointerEvent} */ (event);
  if (type.endsWith("down")) lastDown = code ?? pointerId;
  // A screen reader presses a pad with a click alone.
  else if (type === "click" ? detail === 0 : holder === (code ?? pointerId))
    clearTimeout(holdTimer);
}

export function listenToSwitches() {
  const early = { capture: true };
  for (const name of ["keydown", "keyup", "pointerdown", "pointerup", "pointercancel"])
    addEventListener(name, followPress, early);
  addEventListener("click", followPress);
  addEventListener("pointerdown", beginTap, early);
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", endTap);
  addEventListener("pointercancel", endTap);
  addEventListener("mousedown", dropIfSwitch, early);
  addEventListener("click", dropIfSwitch, early);
  addEventListener("scroll", onScroll, early);
  // The focus waits at a slider for as long as the switch keeps moving it.
  addEventListener("change", () => restartScan(), early);
}
