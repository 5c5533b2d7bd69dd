// Carries the presses of someone who steers with two keys or one switch, and steps the focus
// through the buttons for them.

import { act, view } from "../../core/loop.js";
import { stage } from "../../ui/canvas.js";
import { controlsIn, focusIn, openPanel } from "../../ui/focus.js";

/** With one switch, the focus moves on after so many ms. */
const SCAN = 1500;
/** A finger or a button that stays down for so many ms pauses the game. */
const HOLD = 900;

let [scanTimer, holdTimer, scanned] = [0, 0, ""];

/** Moves the focus to the next button, and from the last to the first. */
export function focusNext() {
  const panel = openPanel() ?? (view.screen === "replay" ? document.querySelector("#tray") : null);
  const buttons = controlsIn(panel).filter((control) => control.matches("button"));
  const next = buttons[(buttons.findIndex((it) => it.matches(":focus")) + 1) % buttons.length];
  focusIn(next);
}

/** Keeps the focus moving for one switch, while there are buttons to choose from. */
export function followScanning() {
  const { settings, menu, screen } = view;
  document.documentElement.classList.toggle("scanned", settings.steering !== "directions");
  const hasButtons = menu || ["paused", "over", "lobby", "replay", "editor"].includes(screen);
  const now = settings.steering === "switch" && hasButtons ? `${menu?.content.kind} ${screen}` : "";
  if (now === scanned) return;
  scanned = now;
  clearInterval(scanTimer);
  if (now) scanTimer = window.setInterval(() => isTyping() || focusNext(), SCAN);
}

const isTyping = () => document.activeElement?.matches("textarea,input:not([type=range])");

/** Whether a key is one of the two that turn, which then also work a menu. @param {string} code */
export const isTurnKey = (code) =>
  view.settings.steering === "turns" &&
  [1, 3, 5, 7].some((slot) => view.settings.keys[slot] === code) &&
  !isTyping();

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

/** A finger or a gamepad's button has gone down, or come up. @param {boolean} isDown */
export function noteHold(isDown) {
  clearTimeout(holdTimer);
  if (isDown && view.settings.steering !== "directions") {
    holdTimer = window.setTimeout(() => act({ input: "hold" }), HOLD);
  }
}

export function listenToSwitches() {
  addEventListener("pointerdown", onDown);
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => noteHold(false));
  }
}
