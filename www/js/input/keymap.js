// What each key means, and what is printed on it.

import { refresh } from "../game.js";
import { settings } from "../settings.js";
import { DIRECTIONS } from "./device.js";

const NUMBER_PAD = ["Numpad8", "Numpad4", "Numpad5", "Numpad6"];

/** The keys that do not steer. */
export const COMMANDS = /** @type {const} */ ({
  Space: "toggle",
  Enter: "proceed",
  NumpadEnter: "proceed",
  KeyP: "pause",
  Escape: "escape",
  KeyQ: "autopilot",
  KeyE: "menu",
  KeyM: "mute",
});

/** The place of a key in `settings.keys`, or -1. The number pad doubles the last seat's keys. @param {string} code */
export function steeringSlot(code) {
  const slot = settings.keys.indexOf(code);
  return slot < 0 && NUMBER_PAD.includes(code) ? 12 + NUMBER_PAD.indexOf(code) : slot;
}

/** @param {string} code */
export const arrowOf = (code) => DIRECTIONS.find((way) => code.toLowerCase() === `arrow${way}`);

/** Whether a key has a second meaning. @param {string} code */
export const clashes = (code) =>
  code in COMMANDS || settings.keys.indexOf(code) !== settings.keys.lastIndexOf(code);

/** The characters on the player's keys, where the browser tells. @type {Map<string, string>} */
export let layout = new Map();

/** @type {{ keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } } & Navigator} */
const browser = navigator;
browser.keyboard?.getLayoutMap?.().then(
  (map) => {
    layout = map;
    refresh();
  },
  // A frame is not told, and shows the letters of a US keyboard.
  () => undefined,
);

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

/** @param {string} code */
export const keyLabel = (code) =>
  layout.get(code)?.toUpperCase() ?? ARROWS[code] ?? code.replace(/^(Key|Digit)|pad/, "");

/** The labels of a seat's keys: up, left, down, right. @param {number} seat */
export const seatKeys = (seat) => settings.keys.slice(4 * seat, 4 * seat + 4).map(keyLabel);
