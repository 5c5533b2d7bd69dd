// Teaches the duel before the first one, with a few seconds of real play on a board of its own.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { lessonCanvas, lessonLayer } from "../../ui/canvas.js";
import { iconButton, primary } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { mainKey } from "../../ui/keycaps.js";

/** @type {import("../../types.js").LessonStep[]} */
const STEPS = ["eat", "move", "cross", "crash"];
const SHAPE = "--columns:13;--rows:7";

/** The whole lesson, for a screen reader. */
export const lessonText = () => STEPS.map((step) => t(`lesson-${step}`)).join(" ");

export function lesson() {
  if (!view.lesson) return null;
  lessonCanvas.setAttribute("aria-label", t("lessonTitle"));
  const steps = STEPS.map((step) =>
    h("li", { "aria-current": step === view.lesson ? "step" : null }, t(`lesson-${step}`)),
  );
  return box(
    "sheet cover",
    box(
      "lesson card",
      h("h2", {}, t("lessonTitle")),
      h("div", { class: "board solid", style: SHAPE }, lessonCanvas, lessonLayer),
      h("ol", {}, steps),
      box(
        "row",
        primary("gotIt", "endLesson", mainKey()),
        iconButton("replay", "watchAgain", "repeatLesson"),
      ),
    ),
  );
}
