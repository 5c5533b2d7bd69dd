// The spread of some scores on one scale: a dot for each game, over a box for the middle half.

import { box, h, small } from "../js/ui/dom.js";
import { say } from "./text.js";

/** @import { Score } from "./types.js" */
/** @typedef {{ label: string, score: Score, isOwn?: boolean }} Row */

/** The golden ratio scatters the dots evenly across a row. */
const SCATTER = 0.618;

/** @type {(row: Row, top: number) => import("../js/ui/dom.js").Child} */
function strip({ score: { values, spread } }, top) {
  const x = (/** @type {number} */ value) => (100 * value) / top;
  const dots = values.map(([game, value]) => `M${x(value)} ${2 + 6 * ((game * SCATTER) % 1)}h.001`);
  const [, lower, median, upper] = (spread ?? []).map(x);
  return h(
    "svg",
    { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true },
    spread && [
      h("path", { class: "half", d: `M${lower} 0H${upper}V10H${lower}z` }),
      h("path", { class: "dots", d: dots.join("") }),
      h("path", { class: "median", d: `M${median} 0V10` }),
    ],
  );
}

/** @param {Row[]} rows */
export function chart(rows) {
  const { measure } = rows[0].score;
  const greatest = Math.max(1, ...rows.map(({ score }) => score.spread?.[4] ?? 0));
  const top = Math.ceil(greatest / 10) * 10;
  const hasWins = measure !== "length";
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  /** @param {Row} row */
  const line = (row) => {
    const { spread, wins, played, games } = row.score;
    const range = spread && say("range", { least: spread[0], most: spread[4] });
    return h(
      "tr",
      { class: row.isOwn ? "own" : null },
      h(
        "th",
        { scope: "row" },
        h(
          "bdi",
          {},
          played < games ? say("partial", { name: row.label, played, games }) : row.label,
        ),
      ),
      h(
        "td",
        { class: "strip", title: range },
        strip(row, top),
        h("span", { class: "unseen" }, range),
      ),
      h("td", {}, spread ? say("number", { number: spread[2] }) : "–"),
      hasWins && h("td", {}, say("outOf", { wins, played })),
    );
  };
  const scale = box("scale", small(0), say(`measure-${measure}`), small(top));
  return h(
    "table",
    { class: "chart" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        h("th", { scope: "col" }, scale),
        heading(say("median")),
        hasWins && heading(say("wins")),
      ),
    ),
    h("tbody", {}, rows.map(line)),
  );
}
