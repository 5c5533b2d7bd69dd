// The best length and the best time under each set of rules.

import { clockTime, t } from "../../core/text.js";
import { iconButton, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { summary } from "../../ui/rule-names.js";
import { titleOf } from "../activities/index.js";

/** @import { Best } from "../../types.js" */

/** @type {(best: Best, text: string) => import("../../ui/dom.js").Child} */
const row = ({ title, summary: rules, query }, text) =>
  box(
    "entry",
    h("span", {}, h("b", {}, titleOf(title)), rules && small(summary(rules))),
    h("b", {}, text),
    query !== null && iconButton("play", "play", { play: { query } }),
  );

/** @param {{ lengths: Best[], times: Best[] }} content */
export const scoresPage = ({ lengths, times }) => [
  lengths.length + times.length === 0 && small(t("noScores")),
  times.length > 0 &&
    section(
      t("bestTimes"),
      times.map((best) => row(best, clockTime(best.value))),
    ),
  lengths.length > 0 &&
    section(
      t("bestLengths"),
      lengths.map((best) => row(best, `${best.value}`)),
    ),
];
