// The match on the board: playing it, and moving about in it.

import { byId, create, h } from "../js/ui/dom.js";
import { showFailedLine } from "./editor/index.js";
import { Journal } from "./journal.js";
import { playMatch } from "./play.js";
import { redraw, redrawMatch } from "./redraw.js";
import { current } from "./shelf.js";
import { Stage } from "./wasm.js";

/** @import { Codes } from "./play.js" */
/** @import { Direction, ScreenView, WayOut } from "./types.js" */
/** @import { Match } from "./wasm.js" */
/**
 * @typedef {object} Watched
 * @property {Match} match
 * @property {Codes} codes None for a board that is only on show.
 * @property {number} seat The bot whose notes and fate are shown.
 * @property {Journal} journal
 * @property {AbortController} controller
 * @property {boolean} isUnderWay
 * @property {WayOut | null} [wayOut] Once it has been asked for; null if none was found.
 * @property {() => void} [playTick] Lets a person's game go on.
 */

/** The ms for which bots play before the picture starts. Most games are over by then. */
const HEAD_START = 400;
/** The ms between two looks at a match that is under way behind a paused picture. */
const LOOK_EVERY = 100;

export const PACES = [1, 3, 10, 50];

export const canvas = /** @type {HTMLCanvasElement} */ (create(h("canvas", { role: "img" })));

/** @type {Stage} */
export let stage;
/** @type {Watched} */
export let watched;
/** As of the last frame. @type {ScreenView} */
export let screen;
export let pace = PACES[1];
/** @type {number | null} */
let lastFrame = null;

export const hasPerson = () => screen.seats.some(({ pilot }) => pilot === "human");
/** Whether a person is in a game that has not ended. */
export const isLive = () => watched.isUnderWay && hasPerson();

/** Shows a match's first board, and runs nothing. @param {Match} match */
export function preview(match) {
  // As on the game's page, this keeps a cell that is painted alone true to a full repaint.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  stage ??= new Stage(/** @type {CanvasRenderingContext2D} */ (context), match);
  watched?.controller.abort();
  watched?.match.free();
  const [journal, controller] = [new Journal(), new AbortController()];
  watched = { match, codes: [], seat: 0, journal, controller, isUnderWay: false };
  stage.open(match);
  screen = stage.frame(match, 0);
  redraw();
}

/**
 * Plays a match on the board. Unless a person is in it, the bots run ahead of the picture.
 * @type {(match: Match, codes: Codes, seat?: number) => Promise<void>}
 */
export async function watch(match, codes, seat = 0) {
  preview(match);
  const own = Object.assign(watched, { codes, seat, isUnderWay: true });
  const whenDue = () =>
    new Promise((resolve) => {
      own.playTick = () => resolve(null);
    });
  const hear = own.journal.add.bind(own.journal);
  const { signal } = own.controller;
  // A game against a person waits for its next tick, which a stopped picture never asks for.
  signal.addEventListener("abort", () => own.playTick?.());
  let hasStarted = hasPerson();
  const startPicture = () => {
    if (!hasStarted && !signal.aborted && screen.tick === 0) play();
    hasStarted = true;
  };
  setTimeout(startPicture, HEAD_START);
  const looking = setInterval(redrawMatch, LOOK_EVERY);
  byId("theatre").scrollIntoView({ block: "nearest" });
  if (hasPerson()) canvas.closest("div")?.focus({ preventScroll: true });
  await playMatch(match, codes, signal, { seat, hear, whenDue: hasPerson() ? whenDue : undefined });
  own.isUnderWay = false;
  clearInterval(looking);
  startPicture();
  redraw();
  if (signal.aborted) return;
  const { ending } = stage.frame(match, 0);
  if (ending?.stop === "forfeit") seek(ending.tick);
  const line = failedLine(ending);
  if (line) showFailedLine(line, false);
}

/** The line at which the watched bot failed, if the editor has that very code. @param {ScreenView["ending"]} ending */
export const failedLine = (ending) =>
  watched.codes[watched.seat] === current.code ? ending?.seats[watched.seat].forfeit?.line : null;

export function stopMatch() {
  watched.controller.abort();
  seek(screen.tick);
}

/** @param {number} tick */
export function seek(tick) {
  stage.seek(watched.match, Math.max(0, tick));
  screen = stage.frame(watched.match, 0);
  redraw();
}

export function play() {
  if (!watched.isUnderWay && screen.tick === screen.ticks) seek(0);
  stage.play(isLive() ? 1 : pace);
  redraw();
}

export const togglePlay = () => (screen.isPlaying ? seek(screen.tick) : play());

/** @param {number} chosen */
export function setPace(chosen) {
  pace = chosen;
  if (screen.isPlaying) play();
  redraw();
}

/** A person's key, which also starts the game or takes it up again. @param {Direction} direction */
export function steer(direction) {
  if (screen.tick < screen.ticks - 1) seek(screen.ticks);
  watched.match.press(direction);
  play();
}

export function askWhy() {
  watched.wayOut ??= watched.match.wayOut(watched.seat);
  seek(watched.wayOut?.tick ?? screen.ticks);
}

/** Moves the picture on, and paints it. @param {number} now */
export function paintFrame(now) {
  screen = stage.frame(watched.match, Math.max(0, now - (lastFrame ?? now)));
  // A match that was stopped has no ending, and no more ticks to wait for.
  if (screen.isWaiting && !watched.isUnderWay) seek(screen.ticks);
  if (screen.isWaiting) watched.playTick?.();
  lastFrame = screen.isPlaying ? now : null;
  if (screen.isPlaying) redrawMatch();
}
