// The card at the end of a game: first what was achieved, and then what is next.

import { view } from "../../core/loop.js";
import { clockTime, dotted, t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon, stars } from "../../ui/icons.js";
import { mainKey, shortcut } from "../../ui/keycaps.js";
import { challengeText } from "../activities/challenge.js";
import { activityInvitations, activitySteps } from "../activities/index.js";
import { standing } from "../leaderboards/standing.js";
import { finale, headline, prize, quip, trophy, versus } from "../rewards/card.js";
import { causes, outcome } from "./names.js";
import { gapClass, gapText, seatChip } from "./scores.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Medals, NextStep, ResultView, GameView } from "../../types.js" */

export const menuButton = () =>
  !view.isLocked && button([t("menu"), shortcut("KeyE")], { menu: { open: "home" } });

/** What silver and gold ask for. @type {(medals: Medals, explains: boolean) => Child} */
export function medalTargets(medals, explains) {
  const target = (/** @type {"silver" | "gold"} */ medal) =>
    small(
      stars(medal),
      medals.measure === "time"
        ? clockTime(medals[medal], medals[medal] % 1000 ? 1 : 0)
        : `≤ ${medals[medal]}`,
    );
  return [explains && small(t("conceded")), box("targets", target("silver"), target("gold"))];
}

/** A lone player's result in words. @param {GameView} game */
export function resultText({ score, clock, result, isAssisted }) {
  const { seats, goal, ending } = view.board;
  if (seats.length > 1) return "";
  const [{ length, eaten }] = seats;
  if (clock && ending?.outcome === "won") {
    const best = clock.best !== null && t("bestIs", clockTime(clock.best));
    const news = view.reward?.triumph?.kind !== "best" && t("newBestTime");
    return dotted(clockTime(clock.time), result?.isBestTime ? news : best);
  }
  if (goal > 0) return t("beansOf", eaten, goal);
  const isHeadline = view.reward?.triumph?.kind === "best";
  const best =
    score?.best && !isHeadline ? t(score.isRecord ? "newBest" : "bestIs", score.best) : "";
  return dotted(t(isAssisted ? "lengthIs" : "scoreIs", length), best);
}

/** The labels of the buttons that lead to another kind of game. They have a row of their own. */
const INVITATIONS = { ...activityInvitations, return: () => t("backToYourGame") };

/**
 * The label of every button that a result can offer.
 * @type {import("../activities/activity.js").NextSteps}
 */
const LABELS = {
  ...activitySteps,
  ...INVITATIONS,
  again: ({ hasNextRound }) =>
    t(view.board.seats.length > 1 ? (hasNextRound ? "nextRound" : "rematch") : "playAgain"),
  restart: () => t(view.board.ending?.outcome === "won" ? "playAgain" : "tryAgain"),
  replay: () => [icon("replay"), t("replay")],
};

/** @type {(game: GameView, result: ResultView) => Child} */
function nextSteps(game, result) {
  const stepButton = (/** @type {NextStep} */ step) => {
    const isFirst = step === result.nextSteps[0];
    const key = step === "restart" && !isFirst ? shortcut("KeyR") : isFirst && mainKey();
    const isToday = game.isOutdated && (step === "restart" || step === "again");
    const label = isToday ? t("playDaily") : LABELS[step](result, game);
    return button([label, key], isFirst ? "proceed" : { next: step }, {
      class: isFirst && "primary",
    });
  };
  const invitations = result.nextSteps.filter((step) => step in INVITATIONS);
  const own = result.nextSteps.filter((step) => !(step in INVITATIONS));
  return [
    // The bar has a menu button too, so a full row leaves this one out.
    box("row offers", own.map(stepButton), own.length < 4 && menuButton()),
    standing(),
    invitations.length > 0 && box("row invitations", invitations.map(stepButton)),
  ];
}

/** It points to Settings, unless a notice has the button to export or there is no menu. */
const notSaved = () =>
  t(
    view.isLocked || view.notices.some((it) => it.kind === "storage")
      ? "notSaved"
      : "resultNotSaved",
  );

/**
 * What a local game has earned, or why it has not.
 * @type {(game: GameView, result: ResultView) => Child}
 */
function earnings(game, { medal, measured, streak, forfeit, isEased, fault }) {
  const { medals, clock, challenge, score } = game;
  const splits = clock?.gaps
    .slice(-6)
    .map((gap) => h("span", { class: gapClass(gap) }, gapText(gap)));
  return [
    Boolean(splits?.length) && h("small", { class: "splits", title: t("splits") }, splits),
    challenge &&
      h("b", { class: challenge.verdict === "ahead" && "record" }, challengeText(challenge)),
    medal && medals?.measure === "conceded" && small(t("ruleIs", t("conceded"), `${measured}`)),
    medal && medal !== "gold" && medals && medalTargets(medals, false),
    Boolean(medal && streak) && small(icon("flame"), t("streak", Number(streak))),
    forfeit && small(score ? t("countsAs", score.counted) : t(`forfeit-${forfeit}`)),
    isEased && !forfeit && small(icon("clock"), t("easedHint")),
    fault && h("small", { class: "warning" }, icon("alert"), notSaved()),
  ];
}

function standings() {
  const { seats } = view.board;
  if (seats.length > 2) return box("standings", [...seats.keys()].map(seatChip));
  return view.reward?.triumph?.kind !== "finale" && [versus(), quip()];
}

/** @param {GameView | null} game Null in a room. */
export function result(game) {
  const { seats } = view.board;
  const ended = game?.result;
  const isRecord = game?.score?.isRecord || ended?.isBestTime;
  return box(
    headline() ? "result card triumph" : "result card",
    ended?.medal && game?.medals ? stars(ended.medal) : trophy(),
    h("h2", {}, headline() ?? outcome()),
    causes() && h("p", {}, causes()),
    seats.length > 1
      ? standings()
      : game && h("b", { class: isRecord ? "score record" : "score" }, resultText(game)),
    game && ended && [earnings(game, ended), finale(), prize(), nextSteps(game, ended)],
  );
}
