// Carries the presses of someone who steers with two keys or one switch, and steps the focus
// through the buttons for them.

import { act, view } from "../../core/loop.js";
import { stage } from "../../ui/canvas.js";
import { root } from "../../ui/dom.js";
import { controlsIn, focusIn, openPanel, pressFocused, SWITCHABLE } from "../../ui/focus.js";

/** With one switch, the focus moves on after so many ms. */
const SCAN = 1500;
/** A finger or a button that stays down for so many ms is held. */
const HOLD = 900;

let [scanTimer, holdTimer, scanned] = [0, 0, ""];
/** The pointer that is down as the switch, and where the focus was then. @type {{ ringed: Element | null } | null} */
let tap = null;
/** Whether the last pointer came down as the switch, and so must not work what lies beneath it. */
let wasSwitch = false;

/** Moves the focus to the next button or slider, and from the last to the first. */
export function focusNext() {
  const panel = openPanel() ?? (view.screen === "replay" ? document.querySelector("#tray") : null);
  const stops = controlsIn(panel).filter((control) => control.matches(SWITCHABLE));
  focusIn(stops[(stops.findIndex((it) => it.matches(":focus")) + 1) % stops.length]);
}

/** Gives the control with the focus its whole time again. */
function restartScan() {
  clearInterval(scanTimer);
  // A frame that moved its focus would take the keyboard from its host.
  const step = () => document.hasFocus() && !tap && !isTyping() && focusNext();
  if (scanned) scanTimer = window.setInterval(step, SCAN);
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
  tap = { ringed: document.activeElement };
  const control = /** @type {Element} */ (event.target).closest("button,input,textarea");
  if (!(control instanceof HTMLElement)) return;
  clearTimeout(holdTimer);
  holdTimer = window.setTimeout(() => {
    tap = null;
    focusIn(control);
    control.click();
  }, HOLD);
}

/** @param {PointerEvent} event */
function onUp({ type }) {
  noteHold(false);
  if (tap && type === "pointerup") {
    // Lifting a finger from the stage has moved the focus there.
    focusIn(/** @type {HTMLElement} */ (tap.ringed));
    if (isTyping()) focusNext();
    else pressFocused();
  }
  tap = null;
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
  if (view.settings.steering === "directions" || !isFree || button > 0 || defaultPrevented) return;
  // Only a snake that moves at a press needs a place for going straight on.
  const [across, middle] = [clientX / innerWidth - 0.5, view.settings.pace === "press" ? 1 / 6 : 0];
  const side = Math.abs(across) < middle ? "ahead" : across < 0 ? "left" : "right";
  act({ input: { side } });
  noteHold(true);
}

/** A finger or a gamepad's button has gone down, or come up. Holding it pauses. @param {boolean} isDown */
export function noteHold(isDown) {
  clearTimeout(holdTimer);
  if (isDown && view.settings.steering !== "directions") {
    holdTimer = window.setTimeout(() => act({ input: "hold" }), HOLD);
  }
}

export function listenToSwitches() {
  const early = { capture: true };
  addEventListener("pointerdown", beginTap, early);
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("mousedown", dropIfSwitch, early);
  addEventListener("click", dropIfSwitch, early);
  // The focus waits at a slider for as long as the switch keeps moving it.
  addEventListener("change", restartScan, early);
}
