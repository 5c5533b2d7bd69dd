// A challenge: a friend's run to beat. share.js sends one.

import { view } from "../../core/loop.js";
import { clockTime, t, userText } from "../../core/text.js";
import { icon } from "../../ui/icons.js";

/** @import { ChallengeView, RunResult } from "../../types.js" */

/**
 * A time if the run reached its goal, and else its beans or its length.
 * @type {(run: RunResult, goal: number) => string}
 */
export function runText({ time, length, eaten, isAssisted, isEased }, goal) {
  const reached = goal > 0 ? t("beansOf", eaten, goal) : t("lengthIs", length);
  const text = time === null ? reached : clockTime(time);
  return isAssisted ? t("withPilot", text) : isEased ? t("withEase", text) : text;
}

/** @param {ChallengeView} challenge */
export function challengeText({ name, run, verdict }) {
  return t(
    `challenge-${verdict ?? "open"}`,
    userText(name) || t("aFriend"),
    runText(run, view.board.goal),
  );
}

/** @satisfies {import("./activity.js").Activity} */
export const challenge = {
  nextSteps: {
    challenge: (_, game) => [icon("share"), t(game.challenge ? "sendBack" : "challengeFriend")],
  },
};
