// What keys, buttons and gamepads ask for, whichever screen is on show.

import { app, togglePause, view } from "../game.js";
import { openHome } from "../menu/home.js";
import { endLesson } from "../screen/lesson.js";
import { settings, toggle } from "../settings.js";
import { noteDevice } from "./device.js";

/** @import { Device, Direction } from "../core.js" */

/**
 * @param {Device} device
 * @param {number} index Which set of keys, gamepad or half of the screen.
 * @param {Direction} direction
 */
export function steer(device, index, direction) {
  noteDevice(device);
  if (view.stage !== "replay") app.press(device, index, direction);
  else if (direction === "left") step(-1);
  else if (direction === "right") step(1);
}

/** Moves through a replay. @param {number} ticks */
export function step(ticks) {
  if (view.stage === "replay") app.seek(Math.max(0, (view.target ?? view.state.tick) + ticks));
}

/** @type {Record<"proceed" | "toggle" | "pause" | "escape" | "autopilot" | "menu" | "mute", () => unknown>} */
export const ACTIONS = {
  proceed: () => endLesson() || app.proceed(),
  toggle: () => endLesson() || togglePause(),
  /** Unlike `toggle`, it never starts a game. */
  pause: () => endLesson() || (view.screen === "paused" ? app.proceed() : app.pause()),
  escape: () => (view.stage === "replay" && !view.playing ? app.close_replay() : ACTIONS.pause()),
  /** In a replay, the player takes over in the same way as from a pilot. */
  autopilot() {
    if (view.stage === "table") app.toggle_autopilot(settings.autopilot);
    else if (view.stage === "replay" && !view.state.outcome) app.play_from_here();
  },
  menu: openHome,
  mute: () => toggle("sound"),
};
