// Keys, swipes, clicks and buttons in the opening.

import { t } from "../core/text.js";
import { codeOf } from "../platform/key-codes.js";
import { boardPlace, followPointer, isOnControl } from "../platform/pointer.js";
import { focusStage, stage } from "../ui/canvas.js";
import { jobOf } from "../ui/dom.js";
import { nameOfButton } from "./requests.js";
import { hasJustEnded } from "./screen.js";

/** @import { Pointer } from "../platform/pointer.js" */
/** @import { Request } from "./requests.js" */
/** @import { Meaning, Status } from "./wasm.js" */
/**
 * @typedef {object} Player What input is put to.
 * @property {(code: string) => Meaning | undefined} keyMeaning
 * @property {(x: number, y: number) => Meaning} clickMeaning
 * @property {() => Status} status
 * @property {(meaning: Meaning, request?: Request) => void} act
 * @property {(device: "keys" | "touch") => void} useDevice
 */

/** The pointers that are down. @type {Map<number, Pointer>} */
const pointers = new Map();
/** @type {(() => void) | undefined} */
let onLifted;

/** Resolves once no finger is down, so that no swipe or press spans the handover. */
export const whenLifted = () =>
  new Promise((resolve) => {
    onLifted = () => pointers.size === 0 && resolve(null);
    onLifted();
  });

/** @param {number} pointerId */
function lift(pointerId) {
  // A click follows its `pointerup`, and must be heard first.
  if (pointers.delete(pointerId) && onLifted) setTimeout(onLifted);
}

/** @type {(button: Element, keyMeaning: Player["keyMeaning"], status: Status) => Meaning} */
function buttonMeaning(button, keyMeaning, { screen }) {
  const [name, job] = [nameOfButton(button), jobOf(button)];
  if (name === t("mute") || name === t("fullScreen")) return "aside";
  // Just after a crash the main key does nothing, and nor does a press that was meant to steer.
  if (job === "proceed" || screen === "over") return keyMeaning("Enter") ?? "nothing";
  return job === "toggle" ? (keyMeaning("Space") ?? "nothing") : "leave";
}

/** @type {(player: Player, signal: AbortSignal) => void} */
export function listenToInput({ keyMeaning, clickMeaning, status, act, useDevice }, signal) {
  /**
   * @template {keyof WindowEventMap} Name
   * @param {Name} name
   * @param {(event: WindowEventMap[Name], target: Element) => void} hear
   */
  const on = (name, hear) =>
    addEventListener(name, (event) => hear(event, /** @type {Element} */ (event.target)), {
      signal,
      passive: false,
    });

  on("keydown", (event, target) => {
    const { repeat, ctrlKey, metaKey, altKey } = event;
    const code = codeOf(event);
    const pressesButton = target.matches?.("button") && /Space|Enter/.test(code);
    const meaning = !(ctrlKey || metaKey || altKey || pressesButton) && keyMeaning(code);
    if (!meaning) return;
    event.preventDefault();
    useDevice("keys");
    if (!repeat) act(meaning, { code });
  });
  on("pointerdown", ({ pointerId, pointerType, button, clientX: x, clientY: y }) => {
    if (button < 1) pointers.set(pointerId, { x, y });
    if (pointerType === "touch") useDevice("touch");
  });
  on("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 0) lift(event.pointerId);
    const pointer = pointers.get(event.pointerId);
    const direction = pointer && followPointer(pointer, event);
    if (direction) act(direction);
  });
  on("pointerup", (event, target) => {
    const pointer = pointers.get(event.pointerId);
    lift(event.pointerId);
    const isOnStage = stage.contains(target) && !target.closest("button,.notices");
    if (!pointer || pointer.way || !isOnStage) return;
    const { screen, columns } = status();
    if (event.pointerType === "mouse") act(clickMeaning(...boardPlace(event, columns)));
    else if (screen === "paused") act("proceed");
  });
  on("pointercancel", ({ pointerId }) => lift(pointerId));
  on("blur", () => [...pointers.keys()].forEach(lift));
  on("touchmove", (event, target) => {
    if (event.cancelable && !isOnControl(target)) event.preventDefault();
  });
  on("click", ({ detail }, target) => {
    const button = target.closest(":not(.message) > button");
    const isStray = detail > 0 && hasJustEnded() && target.closest(".card");
    if (button && !isStray)
      act(buttonMeaning(button, keyMeaning, status()), { name: nameOfButton(button) });
    if (detail > 0) focusStage();
  });
}
