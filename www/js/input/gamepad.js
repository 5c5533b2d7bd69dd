// Gamepads in the standard layout. They send no events, so they are polled while one is there.

import { app, isRunning, view } from "../game.js";
import { goBack, isMenuOpen } from "../menu/dialog.js";
import { moveFocus } from "../menu/focus.js";
import { isFramed } from "../settings.js";
import { ACTIONS, steer } from "./actions.js";
import { DIRECTIONS, noteDevice } from "./device.js";

const BUTTONS = { a: 0, b: 1, y: 3, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.55;

/**
 * By player: the gamepad's index and what it held in the last frame. An unplugged one leaves a
 * gap, so that the others keep their snakes.
 * @type {({ index: number, held: string[] } | undefined)[]}
 */
const players = [];
let isPolling = false;

function gamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's host has not allowed them.
    return [];
  }
}

/** @param {Gamepad} pad */
function heldOn({ buttons, axes: [x = 0, y = 0] }) {
  const held = Object.entries(BUTTONS).flatMap(([name, at]) => (buttons[at]?.pressed ? name : []));
  if (Math.hypot(x, y) < DEAD_ZONE) return held;
  const sideways = x > 0 ? "right" : "left";
  return [...held, Math.abs(x) > Math.abs(y) ? sideways : y > 0 ? "down" : "up"];
}

/**
 * @param {number} player
 * @param {string} name
 */
function press(player, name) {
  // Every frame of a page sees the same gamepads.
  if (isFramed && !document.hasFocus()) return;
  noteDevice("gamepad");
  const panel = document.querySelector("dialog[open],.lobby,.result");
  const focused = panel?.querySelector(":focus");
  const direction = DIRECTIONS.find((way) => way === name);
  if (!isMenuOpen() && app.is_frozen()) return;
  if (direction) panel ? moveFocus(panel, direction) : steer("gamepad", player, direction);
  else if (name === "a" && focused instanceof HTMLElement) focused.click();
  else if (isMenuOpen()) goBack();
  else if (name === "a") ACTIONS.proceed();
  else if (name === "start") ACTIONS.toggle();
  else if (name === "y") ACTIONS.autopilot();
  else if (name === "b" && view.stage === "replay") app.close_replay();
  else if (name === "select" || !isRunning()) ACTIONS.menu();
}

function poll() {
  const pads = gamepads();
  for (const [seat, player] of players.entries()) {
    if (player && !pads.some(({ index }) => index === player.index)) {
      players[seat] = undefined;
      app.lose_attention();
    }
  }
  for (const pad of pads) {
    let seat = players.findIndex((player) => player?.index === pad.index);
    if (seat < 0) seat = [...players, undefined].indexOf(undefined);
    const [before, held] = [players[seat]?.held, heldOn(pad)];
    players[seat] = { index: pad.index, held };
    for (const name of held) if (!before?.includes(name)) press(seat, name);
  }
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function listenToGamepads() {
  addEventListener("gamepadconnected", () => isPolling || poll());
  poll();
}
