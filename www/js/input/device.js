// Which kind of input the player used last, so that hints can suit it.

import { root } from "../dom.js";
import { refresh } from "../game.js";

/** @import { Device, Direction } from "../core.js" */

/** In the order of WASD. @type {Direction[]} */
export const DIRECTIONS = ["up", "left", "down", "right"];

/** @type {Device} */
export let device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
root.dataset.device = device;

/** @param {Device} used */
export function noteDevice(used) {
  if (used === device) return;
  device = used;
  root.dataset.device = used;
  refresh();
}
