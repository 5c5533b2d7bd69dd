// The bar above the board.

import { iconButton } from "../controls.js";
import { box, byId, fill, root, slot } from "../dom.js";
import { isRunning, onChange, view } from "../game.js";
import { wordmark } from "../icons.js";
import { ACTIONS } from "../input/actions.js";
import { settings } from "../settings.js";
import { scoreChips, standing } from "./scores.js";

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  change.catch(() => undefined);
}

export function showBar() {
  const [left, middle, right] = [box(""), box("middle"), box("")];
  const [fillLeft, fillMiddle, fillRight] = [left, middle, right].map(slot);
  fill(byId("bar"), left, middle, right);
  onChange(() => {
    const [isMuted, running] = [settings.sound === "off", isRunning()];
    const seats = view.state.snakes.length;
    fillLeft(0, () => [iconButton("menu", "menu", ACTIONS.menu), wordmark("h1")]);
    fillMiddle(standing(), scoreChips);
    fillRight([isMuted, running, view.stage, seats], () => [
      iconButton(
        isMuted ? "muted" : "sound",
        isMuted ? "unmute" : "mute",
        ACTIONS.mute,
        seats > 1 ? "spare" : "",
      ),
      document.fullscreenEnabled &&
        iconButton("fullScreen", "fullScreen", toggleFullScreen, "spare"),
      view.stage === "table" &&
        iconButton(running ? "pause" : "play", running ? "pause" : "play", ACTIONS.toggle),
    ]);
  });
}
