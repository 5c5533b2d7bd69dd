// The tray below the board: a pilot's controls, the touch pads, or hints of the keys.

import { act, localGame, view } from "../../core/loop.js";
import { dotted, t } from "../../core/text.js";
import { button, choices, labelled } from "../../ui/controls.js";
import { box, h, kbd, small } from "../../ui/dom.js";
import { DIRECTIONS } from "../../ui/focus.js";
import { icon, tint } from "../../ui/icons.js";
import { pauseKey, shortcut } from "../../ui/keycaps.js";
import { briefing, dock } from "./dock.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { ShowView, GameView } from "../../types.js" */

/** The last is as fast as the machine goes while the page stays responsive. */
const PILOT_PACES = [1, 4, 16, 1000];

/** @type {(show: ShowView, canTakeOver: boolean) => Child} */
function pilotControls({ pace, steps, percent }, canTakeOver) {
  const { seats } = view.board;
  const hasPath = view.settings.path === "on";
  const label = (/** @type {number} */ value) => (value > 100 ? t("fastest") : `${value}×`);
  return [
    seats.length === 1 &&
      box(
        "row tools",
        icon("pilot"),
        h("b", {}, t(seats[0].pilot)),
        small(dotted(t("steps", steps), t("percentFull", percent))),
      ),
    box(
      "row tools",
      choices(t("option-speed"), PILOT_PACES, pace, (value) => act({ pace: value }), label),
      seats.length === 1 &&
        button(
          t("path"),
          { settings: { choose: { path: hasPath ? "off" : "on" } } },
          { class: "spare", "aria-pressed": hasPath },
        ),
      canTakeOver && button([t("takeOver"), shortcut("KeyQ")], "autopilot"),
    ),
  ];
}

/** @type {(seat: number, half: number) => Child} */
const pad = (seat, half) =>
  h(
    "div",
    { class: "pad", style: tint(seat) },
    DIRECTIONS.map((direction) => {
      const turn = () => act({ input: { pad: { half, direction } } });
      // A finger turns as it lands. A click without a pointer comes from a key or a screen reader.
      const onclick = (/** @type {MouseEvent} */ { detail }) => void (detail === 0 && turn());
      return h(
        "button",
        { "aria-label": t(direction), onpointerdown: turn, onclick },
        icon(direction),
      );
    }),
  );

/** @param {GameView} game */
function hints({ canRestart, canCallAutopilot, result, steering }) {
  if (view.device === "touch")
    return (
      canRestart && !result && box("hints", labelled("replay", "restart", { next: "restart" }))
    );
  const [pause, restart, autopilot, menu] =
    view.device === "keys"
      ? [pauseKey(), shortcut("KeyR"), shortcut("KeyQ"), shortcut("KeyE")]
      : ["Start", "X", "Y", "Select"].map(kbd);
  return box(
    "hints",
    steering === "directions" ? small(pause, " ", t("pause")) : small(t("holdToPause")),
    canRestart && restart && small(restart, " ", t("restart")),
    !canRestart && canCallAutopilot && autopilot && small(autopilot, " ", t("autopilot")),
    !view.isLocked && menu && small(menu, " ", t("menu")),
  );
}

export function gameControls() {
  const { settings, board } = view;
  const game = localGame();
  if (game?.show)
    return [briefing(game), box("show contents", pilotControls(game.show, game.canCallAutopilot))];
  const hasPad = settings.pad === "on";
  const skip = game?.isPlayingOut && box("skip", labelled("right", "skip", "proceed"));
  return [
    game && dock(game, skip || (!hasPad && hints(game))),
    hasPad && box("pads", board.touchSeats.map(pad)),
  ];
}
