// What lies over the board while a game counts down, is paused or is over.

import { act, localGame, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, iconButton, primary } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { pauseKey, shortcut } from "../../ui/keycaps.js";
import { lookoutText } from "../access/speech.js";
import { hatNews, headline } from "../rewards/card.js";
import { lessonText } from "./lesson.js";
import { causes, nameOf, outcome } from "./names.js";
import { menuButton, result, resultText } from "./result.js";
import { standingText } from "./scores.js";

/** @import { GameView } from "../../types.js" */

/** Who has which half of a shared screen. It changes when the screen is turned. */
export function halves() {
  const { device, settings, board } = view;
  if (device !== "touch" || settings.pad === "on" || board.touchSeats.length < 2) return null;
  const word = innerHeight > innerWidth ? "start-stacked" : "start-halves";
  return t(word, ...board.touchSeats.map(nameOf));
}

/** Whether this is a frame that must be pressed before it can be steered. */
export const needsPress = () => (view.device === "touch" ? !view.holdsTouch : view.isIdle);

/** @param {import("../../core/text.js").Word} word */
const nudge = (word) => box("nudge card hint", icon("play"), t(word));

function changeHands() {
  act("autopilot");
  act("proceed");
}

/** @param {GameView} game */
const pause = ({ canRestart, canCallAutopilot, isOutdated, show, steering }) =>
  box(
    "paused card",
    h("h2", {}, t("paused")),
    halves() && h("p", {}, halves()),
    box(
      "row",
      primary("resume", "proceed", pauseKey()),
      canRestart &&
        button([t(isOutdated ? "playDaily" : "restart"), shortcut("KeyR")], { next: "restart" }),
      canCallAutopilot && !show && iconButton("pilot", "autopilot", changeHands),
      // Two keys or one switch cannot reach the tray, which has this button too.
      canCallAutopilot && show && steering !== "directions" && button(t("takeOver"), changeHands),
      menuButton(),
    ),
  );

function content() {
  const { scene, screen, countdown, isIdle, isSteered, device } = view;
  const game = localGame();
  if (scene.kind === "replay" || view.lesson) return null;
  if (countdown > 0) return box("count", countdown);
  if (screen === "over") return result(game);
  if (isIdle && isSteered) return nudge(device === "touch" ? "tapToSteer" : "clickToSteer");
  if (!game) return null;
  if (screen === "ready" && needsPress())
    return nudge(device === "touch" ? "tapToPlay" : "clickToPlay");
  return screen === "paused" && pause(game);
}

export const cover = () => box(`cover ${view.board.card}`, content());

/** What a screen reader hears when it changes. */
export function announcement() {
  const { screen, scene, board } = view;
  if (view.lesson) return lessonText();
  if (board.ending)
    return [
      headline() ?? outcome(),
      causes(),
      scene.kind === "game" && resultText(scene.game),
      ...board.seats.map(
        (_, seat) => board.rounds > 1 && board.seats.length > 1 && `${standingText(seat)}.`,
      ),
      hatNews(),
    ]
      .filter(Boolean)
      .join(" ");
  if (screen === "paused" && scene.kind === "game") return t("paused");
  if (view.lookout) return lookoutText(view.lookout);
  return screen === "playing" && (causes() || t("started"));
}
