// Tiles: the large buttons that start a game, or open a page of games.

import { t } from "../core/text.js";
import { button } from "./controls.js";
import { h, kbd, small } from "./dom.js";
import { icon, tint } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Mode } from "../types.js" */

/** In the order of their keys, 1 to 4. @type {Mode[]} */
const NUMBERED = ["classic", "invincible", "duel", "teams"];

/**
 * @param {Child} picture
 * @param {number} seat Whose colour it takes.
 * @param {[name: string, hint: string, more?: Child]} words
 * @param {import("./controls.js").OnPress} action
 * @param {number} [key] The digit that presses it.
 */
export function tile(picture, seat, [name, hint, more], action, key) {
  const attributes = { class: "tile", style: tint(seat), "aria-keyshortcuts": key || null };
  const words = h("span", {}, h("b", {}, name), small(hint), more);
  return button([picture, words, Boolean(key) && kbd(`${key}`)], action, attributes);
}

/** @type {(mode: Mode, picture: IconName, seat: number, hint?: string) => Child} */
export const modeTile = (mode, picture, seat, hint = t(`mode-${mode}-hint`)) =>
  tile(
    icon(picture),
    seat,
    [t(`mode-${mode}`), hint],
    { play: { mode } },
    NUMBERED.indexOf(mode) + 1,
  );

/** A progress bar. @type {(done: number, all: number) => Child} */
export const meter = (done, all) =>
  h("i", { class: "meter", style: `--done:${(100 * done) / all}%` });
