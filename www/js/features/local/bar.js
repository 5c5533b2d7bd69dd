// The bar above the board.

import { localGame, view } from "../../core/loop.js";
import { iconButton } from "../../ui/controls.js";
import { box, h, root } from "../../ui/dom.js";
import { wordmark } from "../../ui/icons.js";
import { headingOf, titleOf } from "../activities/index.js";
import { editButton } from "../activities/test-run.js";
import { scoreChips } from "./scores.js";

/** Portals have a button of their own, and some forbid a game's. */
const hasFullScreen = document.fullscreenEnabled && !("standalone" in root.dataset);

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  change.catch(() => undefined);
}

/** A game with a name of its own shows that, in place of the logo. */
function heading() {
  const { scene, isLocked } = view;
  const title = localGame()?.title;
  const isNamed = title && !headingOf(title).isGeneric;
  const text = isNamed ? titleOf(title) : scene.kind === "replay" && scene.replay.title;
  if (text) return h("h1", { class: "title" }, text);
  return isLocked ? h("h1", { class: "unseen" }, "Crosstail") : wordmark("h1");
}

export function bar() {
  const { settings, isRunning, isLocked, board, scene } = view;
  const isMuted = settings.sound === "off";
  const isCrowded = board.seats.length > 1 || board.goal > 0;
  return [
    box(
      "start",
      localGame()?.isDraft
        ? editButton()
        : !isLocked && iconButton("menu", "menu", { menu: { open: "home" } }),
      heading(),
    ),
    box(isCrowded ? "middle" : "middle plain", scoreChips()),
    box(
      "end",
      iconButton(
        isMuted ? "muted" : "sound",
        isMuted ? "unmute" : "mute",
        { settings: { choose: { sound: isMuted ? "on" : "off" } } },
        isCrowded && !isLocked ? "spare" : "",
      ),
      hasFullScreen && iconButton("fullScreen", "fullScreen", toggleFullScreen, "spare"),
      scene.kind === "game" &&
        iconButton(isRunning ? "pause" : "play", isRunning ? "pause" : "play", "toggle"),
    ),
  ];
}
