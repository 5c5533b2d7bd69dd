// What the snakes on the board are called, and how their game ended, in words.

import { view } from "../../core/loop.js";
import { listText, t, userText } from "../../core/text.js";
import { teamLetter } from "../../ui/rule-names.js";

/** @param {number} seat */
export function nameOf(seat) {
  const { seats } = view.board;
  const { name, pilot, isPerson, isYou } = seats[seat];
  if (name || isPerson) return userText(name) || (isYou ? t("you") : t("player", seat + 1));
  const hasTwin = seats.filter((other) => other.pilot === pilot && !other.isPerson).length > 1;
  return hasTwin ? `${t(pilot)} ${seat + 1}` : t(pilot);
}

/** @param {number[]} seats */
const listOf = (seats) => listText(seats.map(nameOf), { style: "short" });

/** @param {number} seat */
const isYou = (seat) => view.board.seats[seat].isYou;

/** The heading for a game that has ended. */
export function outcome() {
  const { seats, ending } = view.board;
  if (!ending) return "";
  const { outcome, winners, isMatch, isByGoal } = ending;
  if (outcome === "draw") return t("draw");
  if (outcome === "lost") return t("gameOver");
  if (seats.length === 1) return t(isByGoal ? "cleared" : "boardFilled");
  const prize = isMatch ? "Match" : "Round";
  if (winners.some(isYou)) return t(`youWin${prize}`);
  return t(winners.length > 1 ? `teamWins${prize}` : `wins${prize}`, listOf(winners));
}

/** A sentence for each way in which snakes have died, or for the goal that ended the game. */
export function causes() {
  const { seats, ending, goal } = view.board;
  if (ending?.isByGoal && seats.length > 1) return t("firstToBeans", goal);
  const ways = new Set(seats.flatMap(({ cause }) => cause ?? []));
  const sentences = [...ways].flatMap((way) => {
    const dead = [...seats.keys()].filter((seat) => seats[seat].cause === way);
    const others = dead.filter((seat) => !isYou(seat));
    return [
      dead.some(isYou) ? t(`you-${way}`) : [],
      others.length > 0 ? t(`died-${way}`, listOf(others), others.length) : [],
    ].flat();
  });
  return sentences.join(" ");
}

/** The letter of a seat's team; blank when each plays alone. @param {number} seat */
export function teamOf(seat) {
  const team = view.board.seats[seat]?.team ?? null;
  return team === null ? "" : teamLetter(team);
}
