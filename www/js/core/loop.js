// The page's main loop: call Rust, render the view that it returns, then perform its effects.
// Calls made meanwhile are queued, so the view never changes in the middle of a render.

/** @import { App } from "./wasm.js" */
/** @import { Action, Effect, View } from "../types.js" */
/**
 * @typedef {object} Parts What the loop drives. They are handed in, as they all use the loop.
 * @property {App} app
 * @property {() => void} render
 * @property {(effect: Effect) => void} perform
 * @property {(error: unknown) => void} fail
 */

/** The latest view from Rust. Only this module sets it. @type {View} */
export let view;

/** The local game, or null while a replay, a room or the editor is shown. */
export const localGame = () => (view.scene.kind === "game" ? view.scene.game : null);

/** @type {Parts | undefined} */
let parts;
/** @type {((app: App) => void)[]} */
const queue = [];
let isBusy = false;
let isStale = false;
let hasFrame = false;
let hasFailed = false;

/** @param {Parts} parts */
function drain({ app, render, perform }) {
  while (queue.length > 0) {
    queue.shift()?.(app);
    const update = app.update();
    if (update?.view) [view, isStale] = [update.view, true];
    // Sounds, animations and the focus all need the elements of the view that they came with.
    if (isStale) render();
    isStale = false;
    update?.effects.forEach(perform);
  }
}

/** @param {(app: App) => void} call */
function enqueue(call) {
  if (hasFailed) return;
  queue.push(call);
  if (isBusy || !parts) return;
  isBusy = true;
  try {
    drain(parts);
  } catch (error) {
    // The wasm's state may be corrupt, so never call it again: it could overwrite a good save.
    hasFailed = true;
    parts.fail(error);
  }
  isBusy = false;
}

function requestFrame() {
  if (hasFrame) return;
  hasFrame = true;
  requestAnimationFrame((now) => {
    hasFrame = false;
    enqueue((app) => app.frame(now) && requestFrame());
  });
}

/** Calls the app. The next frame paints what has changed. @param {(app: App) => void} call */
export function send(call) {
  enqueue(call);
  requestFrame();
}

/** @param {Action} action */
export const act = (action) => send((app) => app.act(action));

/** Renders again, after a change to state that JavaScript keeps and Rust does not. */
export const redraw = () =>
  enqueue(() => {
    isStale = true;
  });

/**
 * Starts the loop, and runs the calls that were queued while the wasm loaded.
 * @param {Parts} given
 */
export function startLoop(given) {
  parts = given;
  queue.unshift(() => undefined);
  send(() => undefined);
}
