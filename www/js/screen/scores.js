// The chips that tell how the game stands.

import { box, h, small } from "../dom.js";
import { view } from "../game.js";
import { badge, icon, tint } from "../icons.js";
import { bestScore } from "../progress.js";
import { t } from "../text.js";
import { nameOf, teamOf } from "./names.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} label What the chip says, in words.
 * @param {string} classes
 * @param {Child[]} children
 */
const chip = (label, classes, ...children) =>
  h("div", { class: `chip ${classes}`, role: "img", title: label, "aria-label": label }, children);

/** A dot for each round that the match needs, filled if won. @param {number} seat */
export function pips(seat) {
  if (!("wins" in view) || view.rounds < 2) return null;
  const won = view.wins[seat];
  const dot = (/** @type {unknown} */ _, /** @type {number} */ round) =>
    h("i", { class: round < won ? "won" : null });
  const dots = view.rounds > 5 ? `${won}/${view.rounds}` : Array.from(Array(view.rounds), dot);
  return h("span", { class: "pips", style: tint(seat) }, dots);
}

/** @param {number} seat */
export function seatChip(seat) {
  const { length, eaten, alive } = view.state.snakes[seat];
  const label = t("standing", nameOf(seat), length, eaten, "wins" in view ? view.wins[seat] : 0);
  const numbers = [h("b", {}, length), small(icon("bean"), eaten), pips(seat)];
  return chip(
    label,
    alive ? "" : "dead",
    badge(seat),
    teamOf(seat) && h("sup", {}, teamOf(seat)),
    numbers,
  );
}

/** All that `scoreChips` shows. */
export const standing = () => [
  view.state.snakes.map(({ length, eaten, alive, pilot, team }) => [
    length,
    eaten,
    alive,
    pilot,
    team,
  ]),
  view.state.interval,
  "wins" in view && [view.wins, view.rounds],
  bestScore(),
];

export function scoreChips() {
  const { snakes, interval } = view.state;
  const rate = Math.round(1000 / interval);
  const speed = chip(t("speedIs", rate), snakes.length > 1 ? "wide" : "roomy", [
    icon("speed"),
    small(t("perSecond", rate)),
  ]);
  if (snakes.length > 1) {
    return box(
      `scores ${snakes.length > 2 ? "crowded" : ""}`,
      [...snakes.keys()].map(seatChip),
      speed,
    );
  }
  const [{ length }, best] = [snakes[0], bestScore()];
  return box(
    "scores alone",
    chip(t("scoreIs", length), "", badge(0), h("b", {}, length)),
    best > 0 && chip(t("bestIs", best), "", icon("best"), h("b", {}, best)),
    speed,
  );
}
