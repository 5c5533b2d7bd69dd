// Gamepads send no events, so they are polled while one is there. Rust interprets the readings.

import { act, view } from "../core/loop.js";
import { asGamepadPress } from "../ui/presses.js";
import { unlockSound } from "./sound.js";

let lastReport = "[]";
let isPolling = false;

/** @returns {import("../types.js").Gamepad[]} */
function read() {
  try {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    return pads.map(({ index, mapping, buttons, axes }) => ({
      index,
      isStandard: mapping === "standard",
      pressed: buttons.flatMap(({ pressed }, at) => (pressed ? at : [])),
      axes: [...axes],
    }));
  } catch {
    // A frame's host has not allowed them.
    return [];
  }
}

function poll() {
  const gamepads = read();
  const report = JSON.stringify(gamepads);
  if (report !== lastReport) {
    lastReport = report;
    asGamepadPress(() => act({ input: { gamepads } }));
    if (view.device === "gamepad") unlockSound();
  }
  isPolling = gamepads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function listenToGamepads() {
  addEventListener("gamepadconnected", () => isPolling || poll());
  poll();
}
