// The best length and the best time under each set of rules.

import { clockTime, dotted, t } from "../../core/text.js";
import { iconButton, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { summary } from "../../ui/rule-names.js";
import { titleOf } from "../activities/index.js";
import { pager } from "./paging.js";

/** @import { Best, Paging } from "../../types.js" */

/** @param {Best} best */
const row = ({ title, summary: rules, query, value, isTime, isEased, send }) =>
  box(
    "entry",
    h(
      "span",
      {},
      h("b", {}, titleOf(title)),
      rules && small(dotted(summary(rules), isEased && t("eased"))),
    ),
    send !== null && iconButton("share", "sendBest", { sendBest: send }),
    h("b", {}, isTime ? clockTime(value) : value),
    query !== null && iconButton("play", "play", { play: { query } }),
  );

/** @param {{ bests: Best[], paging: Paging }} content */
export function scoresPage({ bests, paging }) {
  const list = (/** @type {"bestTimes" | "bestLengths"} */ word) => {
    const own = bests.filter(({ isTime }) => isTime === (word === "bestTimes"));
    return own.length > 0 && section(t(word), own.map(row));
  };
  return [
    bests.length === 0 && small(t("noScores")),
    pager(paging),
    list("bestTimes"),
    list("bestLengths"),
  ];
}
