// Teaches the duel before the first one, with a few seconds of real play on a board of its own.

import { isIdle } from "../attention.js";
import { createBoard } from "../board.js";
import { iconButton, primary } from "../controls.js";
import { box, fill, h } from "../dom.js";
import { onChange, stage, view } from "../game.js";
import { choose, settings } from "../settings.js";
import { t } from "../text.js";
import { playEffects } from "./effects.js";

/** Each rule, and the tick from which the lesson shows it. */
const RULES = /** @type {const} */ ([
  ["lessonEat", 0],
  ["lessonCross", 9],
  ["lessonDie", 16],
]);

const sheet = box("cover sheet");

/** @type {ReturnType<typeof createBoard> | undefined} */
let board;

function open() {
  const items = RULES.map(([word]) => h("li", {}, t(word)));
  const lesson = createBoard((shown, events) => {
    const current = RULES.findLastIndex(([, from]) => shown.state.tick >= from);
    for (const [index, item] of items.entries())
      item.ariaCurrent = index === current ? "step" : null;
    playEffects(lesson.effects, shown, events);
  });
  board = lesson;
  lesson.canvas.ariaLabel = t("lessonTitle");
  lesson.dress();
  lesson.app.open_lesson();
  fit();
  const again = iconButton("replay", "watchAgain", () => lesson.app.open_lesson());
  const buttons = box("row", primary("gotIt", endLesson, "↵"), again);
  const title = h("h2", {}, t("lessonTitle"));
  fill(sheet, box("card lesson", title, lesson.element, h("ol", {}, items), buttons));
}

function fit() {
  const { clientWidth, clientHeight } = stage;
  const words = innerHeight < 420 ? 140 : 290;
  board?.app.resize(Math.min(clientWidth - 76, 470), clientHeight - words, devicePixelRatio);
}

function close() {
  board?.app.free();
  board = undefined;
  fill(sheet);
}

/** Tells whether there was a lesson to end. */
export function endLesson() {
  if (!board) return false;
  close();
  choose({ lesson: "off" });
  return true;
}

export function offerLesson() {
  stage.append(sheet);
  new ResizeObserver(fit).observe(stage);
  onChange(() => {
    const isDuel =
      view.stage === "table" && view.options.players > 1 && view.options.collisions === "own";
    const isWaiting = isDuel && view.screen === "ready" && settings.lesson === "on" && !isIdle();
    if (!isWaiting) return board && close();
    // A direction starts the countdown, and so skips the lesson.
    if ("countdown" in view && view.countdown > 0) endLesson();
    else if (!board) open();
  });
}
