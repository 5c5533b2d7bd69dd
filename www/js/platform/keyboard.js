// Sends key presses to Rust, except those that a field, a button or a panel uses.

import { act, redraw, view } from "../core/loop.js";
import { arrowOf, moveFocus } from "../ui/focus.js";
import { readKeyboardLayout } from "../ui/keycaps.js";
import { unlockSound } from "./sound.js";

/**
 * The event that Rust is handling, so that it can prevent the default.
 * @type {KeyboardEvent | undefined}
 */
let current;

export const keepKey = () => current?.preventDefault();

/**
 * Whether the control with the focus, or the panel round it, has used a key.
 * @param {KeyboardEvent} event
 */
function isUsedByControl(event) {
  const { code, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {Element} */ (event.target);
  const [panel, arrow] = [
    document.querySelector("dialog[open]") ?? document.querySelector(".lobby"),
    arrowOf(code),
  ];
  if (target.matches?.("textarea,input:not([type]),[type=number]")) {
    // An input method needs every key, Escape too. Safari reports its last one only by the code.
    if (event.isComposing || event.keyCode === 229) return true;
    if (!panel || (arrow !== "up" && arrow !== "down")) return code !== "Escape";
  }
  if (panel && arrow && !ctrlKey && !metaKey && !altKey) {
    event.preventDefault();
    moveFocus(panel, arrow, true);
    return true;
  }
  if (target.matches?.("[type=range]")) return /^(Arrow|Page|Home|End$)/.test(code);
  return target.matches?.("button,input") && /Space|Enter/.test(code);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const content = view.menu?.content;
  const awaitsKey = content?.kind === "seats" && content.seats.awaited !== null;
  if (!event.defaultPrevented && (awaitsKey || !isUsedByControl(event))) {
    const { code = "", repeat: isRepeat = false, ctrlKey, metaKey, altKey } = event;
    current = event;
    act({ input: { key: { code, isRepeat, isChord: Boolean(ctrlKey || metaKey || altKey) } } });
    current = undefined;
  }
  unlockSound();
}

export function listenToKeys() {
  addEventListener("keydown", onKey);
  readKeyboardLayout().then(redraw);
}
