// Keys, by their place on the keyboard.

import { focusStage, view } from "../game.js";
import { isMenuOpen } from "../menu/dialog.js";
import { moveFocus } from "../menu/focus.js";
import { ACTIONS, steer } from "./actions.js";
import { DIRECTIONS, noteDevice } from "./device.js";
import { arrowOf, COMMANDS, steeringSlot } from "./keymap.js";

/** In a frame, these would scroll the host. */
const SCROLLING = /^(Arrow|Page|Home|End$|Space)/;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { code, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || code === "Tab";
  if (isBrowsers || event.defaultPrevented || isMenuOpen()) return;
  const [lobby, arrow] = [document.querySelector(".lobby"), arrowOf(code)];
  if (lobby && arrow) {
    event.preventDefault();
    return moveFocus(lobby, arrow);
  }
  if (target.matches?.("input:not([type=range])")) return;
  if (target.matches?.("input") && SCROLLING.test(code) && code !== "Space") return;
  if (target.matches?.("button") && /Space|Enter/.test(code)) return;

  const slot = steeringSlot(code);
  const command = COMMANDS[/** @type {keyof typeof COMMANDS} */ (code)];
  if (slot >= 0 || command || SCROLLING.test(code)) event.preventDefault();
  // A held key steps through a replay. In a game, its repeats would crowd out real turns.
  if (repeat && !(view.stage === "replay" && slot >= 0)) return;
  noteDevice("keys");
  if (slot >= 0) {
    focusStage();
    steer("keys", slot >> 2, DIRECTIONS[slot & 3]);
  } else if (command) {
    ACTIONS[command]();
  }
}

export const listenToKeys = () => addEventListener("keydown", onKey);
