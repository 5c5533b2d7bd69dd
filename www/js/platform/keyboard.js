// Sends key presses to Rust, except those that a field, a button or a panel uses.

import { act, redraw, view } from "../core/loop.js";
import { isTurnKey } from "../features/access/switches.js";
import { arrowOf, controlsIn, moveFocus } from "../ui/focus.js";
import { readKeyboardLayout } from "../ui/keycaps.js";
import { isHeld } from "../ui/presses.js";
import { codeOf, hasPlace } from "./key-codes.js";
import { unlockSound } from "./sound.js";

/**
 * The event that Rust is handling, so that it can prevent the default.
 * @type {KeyboardEvent | undefined}
 */
let current;

/** The last key pressed, if it was kept from the browser. @type {string | null} */
let keptCode = null;

export const keepKey = () => current?.preventDefault();

/** Where the arrows move the focus, if anywhere. @param {KeyboardEvent} event */
function panelFor(event) {
  const panel = document.querySelector("dialog[open]") ?? document.querySelector(".lobby");
  if (panel || hasPlace(event)) return panel;
  // A remote has no other keys with which to reach a card's buttons.
  const card = document.querySelector("#stage .card button")?.closest(".card") ?? null;
  return controlsIn(card).some(isHeld) ? null : card;
}

/**
 * Whether the control with the focus, or the panel round it, has used a key.
 * @param {KeyboardEvent} event
 */
function isUsedByControl(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  const [code, panel] = [codeOf(event), panelFor(event)];
  // With Num Lock off, the number pad has arrows too.
  const arrow = arrowOf(code) ?? arrowOf(key);
  if (target.matches?.("textarea,input:not([type]),[type=number]")) {
    // An input method needs every key, Escape too. Safari reports its last one only by the code.
    if (event.isComposing || event.keyCode === 229) return true;
    if (!panel || (arrow !== "up" && arrow !== "down")) return code !== "Escape";
  }
  if (panel && arrow && !ctrlKey && !metaKey && !altKey) {
    // In a frame, an arrow that leads nowhere scrolls the host.
    if (moveFocus(panel, arrow, true) || view.holdsTouch) event.preventDefault();
    return true;
  }
  if (target.matches?.("[type=range]")) return /^(Arrow|Page|Home|End$)/.test(key);
  const isPress = target.matches?.("button,input") && /Space|Enter/.test(code);
  if (isPress && view.settings.steering === "switch") {
    // The browser would click when Space comes up, and by then the focus may have moved on.
    event.preventDefault();
    if (!event.repeat) target.click();
  }
  return isPress;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const content = view.menu?.content;
  const awaitsKey = content?.kind === "seats" && content.seats.awaited !== null;
  if (
    !event.defaultPrevented &&
    (awaitsKey || isTurnKey(codeOf(event)) || !isUsedByControl(event))
  ) {
    const { repeat: isRepeat = false, ctrlKey, metaKey, altKey } = event;
    const code = codeOf(event);
    current = event;
    act({ input: { key: { code, isRepeat, isChord: Boolean(ctrlKey || metaKey || altKey) } } });
    current = undefined;
  }
  // A key that is held past the end of a game must not begin to scroll a host.
  if (!event.repeat) keptCode = event.defaultPrevented ? codeOf(event) : null;
  else if (keptCode === codeOf(event) && !view.menu) event.preventDefault();
  unlockSound();
}

export function listenToKeys() {
  addEventListener("keydown", onKey);
  readKeyboardLayout().then(redraw);
}
