// What is printed on the player's keys.

import { view } from "../core/loop.js";
import { box, kbd } from "./dom.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

/** @type {Map<string, string>} */
let layout = new Map();

export async function readKeyboardLayout() {
  /** @type {{ keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } } & Navigator} */
  const { keyboard } = navigator;
  // A frame may not read the layout, so it shows the letters of a US keyboard.
  layout = (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? layout;
}

/** @param {string} code */
export const keyLabel = (code) =>
  layout.get(code)?.toUpperCase() ?? ARROWS[code] ?? code.replace(/^(Key|Digit)|pad/, "");

/** A shortcut's key, unless the player steers with it. @param {string} code */
export const shortcut = (code) => !view.settings.keys.includes(code) && kbd(keyLabel(code));

/** A set of four keys, as they lie on the keyboard. @param {number} set */
export const keyCluster = (set) =>
  box(
    "cluster",
    view.settings.keys
      .slice(4 * set, 4 * set + 4)
      .map(keyLabel)
      .map(kbd),
  );
