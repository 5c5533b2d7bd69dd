// What snakes, rules and outcomes are called.

import { root } from "../dom.js";
import { view } from "../game.js";
import { t } from "../text.js";

/** @import { Rules } from "../core.js" */

/** @param {number} seat */
export function nameOf(seat) {
  const member = view.stage === "room" && view.members.find((it) => it.seat === seat);
  if (member) return member.name || t("player", seat + 1);
  const { snakes } = view.state;
  const { pilot } = snakes[seat];
  if (pilot === "human") return t("player", seat + 1);
  const hasTwin = snakes.filter((snake) => snake.pilot === pilot).length > 1;
  return hasTwin ? `${t(pilot)} ${seat + 1}` : t(pilot);
}

/** @param {number[]} seats */
const listOf = (seats) =>
  new Intl.ListFormat(root.lang, { style: "short" }).format(seats.map(nameOf));

/** Whether a seat is the only one that this page steers. @param {number} seat */
export const isYou = (seat) => view.humans.length === 1 && view.humans[0] === seat;

/** The heading for a game that has ended. */
export function outcome() {
  const { snakes, winner, outcome } = view.state;
  if (outcome === "draw") return t("draw");
  if (snakes.length === 1) return t(outcome === "won" ? "boardFilled" : "gameOver");
  const seats = [...snakes.keys()].filter((seat) => snakes[seat].team === winner);
  const prize = "decided" in view && view.decided && view.rounds > 1 ? "Match" : "Round";
  if (seats.some(isYou)) return t(`youWin${prize}`);
  return t(seats.length > 1 ? `teamWins${prize}` : `wins${prize}`, listOf(seats));
}

/** How some snakes died, all in the same way. @param {number[]} seats */
export function causeOf(...seats) {
  const { snakes } = view.state;
  const { cause, pilot } = snakes[seats[0]];
  if (!cause) return "";
  const isSecondPerson = snakes.length === 1 ? pilot === "human" : seats.every(isYou);
  return isSecondPerson ? t(`you-${cause}`) : t(`died-${cause}`, listOf(seats));
}

/** A sentence for each way in which snakes have died. */
export function causes() {
  const { snakes } = view.state;
  const ways = new Set(snakes.flatMap(({ cause }) => cause ?? []));
  const victims = [...ways].map((way) =>
    [...snakes.keys()].filter((seat) => snakes[seat].cause === way),
  );
  return victims.map((seats) => causeOf(...seats)).join(" ");
}

/** @param {number} team */
export const teamLetter = (team) => "ABCD"[team] ?? `${team}`;

/** The letter of a seat's team; blank when each plays alone. @param {number} seat */
export function teamOf(seat) {
  const teams = view.state.snakes.map(({ team }) => team);
  return new Set(teams).size < teams.length ? teamLetter(teams[seat]) : "";
}

/** @param {number} day Since 1970. */
export const dateOf = (day) => new Date(day * 86_400_000).toJSON()?.slice(0, 10);

/** @param {Rules} rules */
export const summary = ({ width, height, walls, collisions, reverse, speed }) =>
  [
    `${width}×${height}`,
    t(walls),
    speed === "ramp" ? t("ramp") : `${speed}\u00a0ms`,
    collisions !== "own" && t(`${collisions}Hint`),
    reverse && t("reverse"),
  ]
    .filter(Boolean)
    .join(" · ");
