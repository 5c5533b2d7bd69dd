// The chips that tell how the game stands.

import { localGame, view } from "../../core/loop.js";
import { clockTime, t } from "../../core/text.js";
import { box, h, small } from "../../ui/dom.js";
import { badge, icon, tint } from "../../ui/icons.js";
import { nameOf, teamOf } from "./names.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { ClockView, GameView } from "../../types.js" */

/**
 * `label` is what it says in words.
 * @type {(label: string, classes: string, ...children: Child[]) => Child}
 */
const chip = (label, classes, ...children) =>
  h("div", { class: `chip ${classes}`, role: "img", title: label, "aria-label": label }, children);

/** A dot for each round that the match needs, filled if won. @param {number} seat */
export function pips(seat) {
  const { rounds, seats } = view.board;
  if (rounds < 2) return null;
  const won = seats[seat].wins;
  const dots = [...Array(rounds).keys()].map((round) => h("i", { class: round < won && "won" }));
  return h("span", { class: "pips", style: tint(seat) }, rounds > 5 ? `${won}/${rounds}` : dots);
}

/** @param {number} seat */
export function seatChip(seat) {
  const { seats, goal } = view.board;
  const { length, eaten, wins, cause } = seats[seat];
  const beans = goal > 0 ? `${eaten}/${goal}` : eaten;
  return chip(
    t("standing", nameOf(seat), length, beans, wins),
    cause ? "dead" : "",
    cause ? icon("close", { class: "badge", style: tint(seat) }) : badge(seat),
    teamOf(seat) && h("sup", {}, teamOf(seat)),
    // With a goal it is the beans that count.
    goal > 0 ? h("b", {}, beans) : [h("b", {}, length), small(icon("bean"), beans)],
    pips(seat),
  );
}

/** How far a split is ahead of the best, or behind it. @param {number} gap In ms. */
export const gapText = (gap) =>
  `${gap > 0 ? "+" : gap < 0 ? "−" : "±"}${(Math.abs(gap) / 1000).toFixed(2)}`;

/** @param {number} gap */
export const gapClass = (gap) => (gap > 0 ? "behind" : "ahead");

/** A fresh split takes the place of the best time for a moment. @param {ClockView} clock */
function clockChips({ time, best, gaps, isAtSplit }) {
  const gap = gaps.at(-1) ?? 0;
  return [
    chip(t("timeIs", clockTime(time, 1)), "clock", icon("clock"), h("b", {}, clockTime(time, 1))),
    isAtSplit
      ? chip(t("splitIs", gapText(gap)), `split ${gapClass(gap)}`, h("b", {}, gapText(gap)))
      : best !== null &&
        chip(t("bestIs", clockTime(best)), "split spare", icon("best"), small(clockTime(best))),
  ];
}

/** @param {GameView | null} game */
function loneChips(game) {
  const { goal, seats } = view.board;
  const [{ length, eaten }] = seats;
  const { score, clock, challenge, isAssisted } = game ?? {};
  const counted = score ? t("countsAs", score.counted) : t("earnsNothing");
  return [
    goal > 0
      ? chip(t("beansOf", eaten, goal), "beans", icon("bean"), h("b", {}, `${eaten}/${goal}`))
      : chip(t("scoreIs", length), "", badge(0), h("b", {}, length)),
    clock && clockChips(clock),
    isAssisted && chip(counted, "assisted", icon("pilot"), score && h("b", {}, score.counted)),
    !clock && challenge
      ? chip(t("toBeat", challenge.run.length), "", icon("ghost"), h("b", {}, challenge.run.length))
      : Boolean(score?.best) &&
        chip(t("bestIs", `${score?.best}`), "", icon("best"), h("b", {}, score?.best)),
  ];
}

export function scoreChips() {
  const { seats, interval, goal } = view.board;
  const rate = Math.round(1000 / interval);
  const isAlone = seats.length === 1;
  const speed =
    goal === 0 &&
    chip(
      t("speedIs", rate),
      isAlone ? "spare" : "wide",
      icon("speed"),
      small(t("perSecond", rate)),
    );
  if (isAlone) return box("scores alone", loneChips(localGame()), speed);
  return box(`scores ${seats.length > 2 ? "crowded" : ""}`, [...seats.keys()].map(seatChip), speed);
}
