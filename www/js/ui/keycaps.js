// What is printed on the player's keys.

import { view } from "../core/loop.js";
import { t } from "../core/text.js";
import { box, kbd } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Enter: "↵",
  Escape: "Esc",
};

/** @type {Map<string, string>} */
let layout = new Map();

export async function readKeyboardLayout() {
  /** @type {{ keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } } & Navigator} */
  const { keyboard } = navigator;
  // A frame may not read the layout, so it shows the letters of a US keyboard.
  layout = (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? layout;
}

/** @param {string} code */
export function keyLabel(code) {
  if (code === "Space") return t("space");
  return layout.get(code)?.toUpperCase() ?? SIGNS[code] ?? code.replace(/^(Key|Digit)|pad/, "");
}

/** The first of a shortcut's keys that nobody steers with. @param {string[]} codes */
export function shortcut(...codes) {
  const free = codes.find((code) => !view.settings.keys.includes(code));
  return free !== undefined && kbd(keyLabel(free));
}

/** The key that presses a screen's main button. */
export const mainKey = () => shortcut("Enter", "Space");

export const pauseKey = () => shortcut("Space", "KeyP", "Escape");

/** A set of four keys, as they lie on the keyboard. @param {number} set */
export const keyCluster = (set) =>
  box(
    "cluster",
    view.settings.keys
      .slice(4 * set, 4 * set + 4)
      .map(keyLabel)
      .map(kbd),
  );
