// The page's one running game, and what it last said of itself.

import { createBoard, darkScheme, isDark } from "./board.js";
import { byId, root } from "./dom.js";
import { isUpright, settings, withSettings } from "./settings.js";
import { t, useLanguage } from "./text.js";

/** @import { GameEvent, Look, View } from "./core.js" */

/** @type {View} */
export let view;
/** @type {Look} */
export let look;

/** @type {((events: GameEvent[]) => void)[]} */
const listeners = [];

/** @param {(events: GameEvent[]) => void} listener Called when the view or a setting changes. */
export const onChange = (listener) => listeners.push(listener);

/** Has the page catch up with something that Rust does not know of. @param {GameEvent[]} events */
export function refresh(events = []) {
  for (const listener of listeners) listener(events);
}

export const stage = byId("stage");
export const board = createBoard((next, events) => {
  view = next;
  refresh(events);
});
export const { app } = board;

/** The stage's padding on two sides, which holds the walls. */
const WALLS = 14;

/** The room that the board was last painted for. */
let fitted = "";

function fit() {
  const [width, height] = [stage.clientWidth - WALLS, stage.clientHeight - WALLS];
  const room = `${[width, height, devicePixelRatio]}`;
  app.configure(settings.rounds, isUpright());
  if (room !== fitted) app.resize(width, height, devicePixelRatio);
  fitted = room;
}

function repaint() {
  fitted = "";
  fit();
}

/** Moving to another screen changes the ratio, and not always the size. */
function followPixelRatio() {
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", followPixelRatio, { once: true });
  fit();
}

function dress() {
  useLanguage(settings.lang);
  root.style.colorScheme = isDark() ? "dark" : "light";
  const page = getComputedStyle(root).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", page);
  board.canvas.ariaLabel = t("board");
  app.configure(settings.rounds, isUpright());
  look = board.dress();
  refresh();
}

withSettings(dress);
darkScheme.addEventListener("change", dress);

export function showBoard() {
  byId("splash").replaceWith(board.element);
  new ResizeObserver(fit).observe(stage);
  board.canvas.addEventListener("contextrestored", repaint);
  followPixelRatio();
}

/** Whether snakes are moving, or are about to. */
export const isRunning = () =>
  view.stage === "replay" ? view.playing : view.beneath === "playing" || view.countdown > 0;

export const togglePause = () => (isRunning() ? app.pause() : app.proceed());

/** Gives the keys to the game, without scrolling a host page to it. */
export const focusStage = () => stage.focus({ preventScroll: true });
