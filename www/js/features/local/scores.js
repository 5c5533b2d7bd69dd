// The chips that tell how the game stands.

import { localGame, view } from "../../core/loop.js";
import { clockTime, numberText, t } from "../../core/text.js";
import { box, h, small } from "../../ui/dom.js";
import { badge, icon, tint } from "../../ui/icons.js";
import { seatFace } from "../../ui/portraits.js";
import { nameOf, teamOf } from "./names.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { ClockView, GameView } from "../../types.js" */

/**
 * `label` is what it says in words.
 * @type {(label: string, classes: string, ...children: Child[]) => Child}
 */
const chip = (label, classes, ...children) =>
  h("div", { class: `chip ${classes}`, role: "img", title: label, "aria-label": label }, children);

/** Beyond so many rounds, or two seats, the bar has no room for a dot for each round. */
const MOST_PIPS = 5;

/** The rounds won. @param {number} seat */
function roundsWon(seat) {
  const { rounds, seats } = view.board;
  const { wins } = seats[seat];
  if (rounds > MOST_PIPS || seats.length > 2) return h("b", {}, wins);
  const dots = [...Array(rounds).keys()].map((round) => h("i", { class: round < wins && "won" }));
  return h("span", { class: "pips", style: tint(seat) }, dots);
}

/** A rival, or whoever wears a hat, shows their face in place of their marking. @param {number} seat */
function emblem(seat) {
  const wearer = view.board.seats[seat];
  if (wearer.hat) return seatFace(seat, wearer, wearer.cause ? "lost" : undefined);
  return wearer.cause ? icon("close", { class: "badge", style: tint(seat) }) : badge(seat);
}

/** @param {number} seat */
function beansOf(seat) {
  const { seats, goal } = view.board;
  return goal > 0 ? `${seats[seat].eaten}/${goal}` : seats[seat].eaten;
}

/** A seat's chip in words. @param {number} seat */
export function standingText(seat) {
  const { length, wins } = view.board.seats[seat];
  return t("standing", nameOf(seat), length, beansOf(seat), wins);
}

/** It leads with what wins: the beans of a goal, or else the rounds. @param {number} seat */
export function seatChip(seat) {
  const { seats, goal, rounds } = view.board;
  const { length, cause } = seats[seat];
  return chip(
    standingText(seat),
    cause ? "dead" : "",
    emblem(seat),
    teamOf(seat) && h("sup", {}, teamOf(seat)),
    rounds > 1 && roundsWon(seat),
    goal > 0 || rounds < 2
      ? [icon("bean", { class: "roomy" }), h("b", {}, beansOf(seat))]
      : small(icon("snake"), length),
  );
}

/** How far a split is ahead of the best, or behind it. @param {number} gap In ms. */
export const gapText = (gap) =>
  `${gap > 0 ? "+" : gap < 0 ? "−" : "±"}${numberText(Math.abs(gap) / 1000, 2)}`;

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
  const [{ length, eaten, hat }] = seats;
  const { score, clock, challenge, isAssisted } = game ?? {};
  const counted = score ? t("countsAs", score.counted) : t("forfeit-pilot");
  return [
    goal > 0
      ? chip(t("beansOf", eaten, goal), "beans", icon("bean"), h("b", {}, `${eaten}/${goal}`))
      : chip(t("scoreIs", length), "", hat ? emblem(0) : badge(0), h("b", {}, length)),
    clock && clockChips(clock),
    isAssisted && chip(counted, "assisted", icon("pilot"), score && h("b", {}, score.counted)),
    !clock && challenge
      ? chip(t("toBeat", challenge.run.length), "", icon("ghost"), h("b", {}, challenge.run.length))
      : Boolean(score?.best) &&
        chip(t("bestIs", `${score?.best}`), "", icon("best"), h("b", {}, score?.best)),
  ];
}

export function scoreChips() {
  const { seats } = view.board;
  if (seats.length === 1) return box("scores alone", loneChips(localGame()));
  return box(`scores ${seats.length > 2 ? "crowded" : ""}`, [...seats.keys()].map(seatChip));
}
