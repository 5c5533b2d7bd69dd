// What lies over the board while a game waits, counts down, is paused or is over.

import { act, localGame, view } from "../../core/loop.js";
import { t, translated } from "../../core/text.js";
import { button, iconButton, labelled, primary } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keyCluster, pauseKey, shortcut } from "../../ui/keycaps.js";
import { challengeText } from "../activities/challenge.js";
import { headingOf } from "../activities/index.js";
import { causes, nameOf, outcome } from "./names.js";
import { medalTargets, menuButton, result, resultText } from "./result.js";

/** @import { GameView } from "../../types.js" */

/** A lone player has two sets of keys. The arrows are shown, unless they have chosen their own. */
const loneKeys = () =>
  keyCluster(view.settings.keys.slice(0, 4).join("") === "KeyWKeyAKeySKeyD" ? 1 : 0);

/** Who has which half of a shared screen. It changes when the screen is turned. */
function halves() {
  const { device, settings, board } = view;
  if (device !== "touch" || settings.pad === "on" || board.touchSeats.length < 2) return null;
  const word = innerHeight > innerWidth ? "start-stacked" : "start-halves";
  return t(word, ...board.touchSeats.map(nameOf));
}

function howToStart() {
  const { device, settings, board, isIdle, holdsTouch } = view;
  if (device === "touch" ? !holdsTouch : isIdle) {
    return [icon("play"), t(device === "touch" ? "tapToPlay" : "clickToPlay")];
  }
  const hasPad = device === "touch" && settings.pad === "on";
  const isLone = board.seats.some(({ isYou }) => isYou);
  const word = /** @type {const} */ (`start-${hasPad ? "gamepad" : device}`);
  return halves() ?? [device === "keys" && isLone && loneKeys(), t(word)];
}

/** What is special about this game, if anything. @param {GameView} game */
function briefing({ title, hint, medals, challenge, clock, send }) {
  const { goal, seats } = view.board;
  const heading = headingOf(title);
  const lines = [
    !heading.isGeneric && h("b", {}, heading.picture, heading.text),
    heading.hint && small(heading.hint),
    challenge && h("b", { class: "record" }, challengeText(challenge)),
    challenge?.hasSameBeans && small(t("sameBeans")),
    hint
      ? small(translated(hint))
      : goal > 0 && small(t(clock ? "eatBeans" : "firstToBeans", goal)),
    medals && medalTargets(medals, seats.length > 1),
    send !== null && labelled("share", "sendBest", { sendBest: send }),
  ];
  return lines.some(Boolean) && box("briefing", lines);
}

function startAutopilot() {
  act("autopilot");
  act("proceed");
}

/** @param {GameView} game */
const pause = ({ canRestart, canCallAutopilot, show }) =>
  box(
    "paused card",
    h("h2", {}, t("paused")),
    halves() && h("p", {}, halves()),
    box(
      "row",
      primary("resume", "proceed", pauseKey()),
      canRestart && button([t("restart"), shortcut("KeyR")], { next: "restart" }),
      canCallAutopilot && !show && iconButton("pilot", "autopilot", startAutopilot),
      menuButton(),
    ),
  );

function content() {
  const { scene, screen, countdown, isIdle, isSteered, device } = view;
  const game = localGame();
  if (scene.kind === "replay" || view.lesson) return null;
  if (countdown > 0) return box("count", countdown);
  if (screen === "over") return result(game);
  if (isIdle && isSteered) {
    return box(
      "nudge card hint",
      icon("play"),
      t(device === "touch" ? "tapToSteer" : "clickToSteer"),
    );
  }
  if (!game) return null;
  if (screen === "ready") return box("hint card", briefing(game), box("how", howToStart()));
  return screen === "paused" && pause(game);
}

export const cover = () => box(`cover ${view.board.card}`, content());

/** What a screen reader hears when it changes. */
export function announcement() {
  const { screen, scene, board } = view;
  if (board.ending)
    return [outcome(), causes(), scene.kind === "game" ? resultText(scene.game) : ""].join(" ");
  if (screen === "paused" && scene.kind === "game") return t("paused");
  return screen === "playing" && (causes() || t("started"));
}
