// What lies over the board while a game waits, counts down, is paused or is over.

import { isIdle } from "../attention.js";
import { button, iconButton, labelled, primary } from "../controls.js";
import { box, h, kbd, slot, small } from "../dom.js";
import { app, onChange, stage, view } from "../game.js";
import { icon } from "../icons.js";
import { ACTIONS } from "../input/actions.js";
import { device } from "../input/device.js";
import { keyLabel, seatKeys } from "../input/keymap.js";
import { duelPilot, nextRival } from "../menu/modes.js";
import { announce, clearNotices } from "../notices.js";
import { bestScore, isRecord } from "../progress.js";
import { isUpright, settings } from "../settings.js";
import { t } from "../text.js";
import { causeOf, causes, dateOf, outcome } from "./names.js";
import { seatChip } from "./scores.js";

/** @import { GameEvent, TableView } from "../core.js" */

/** Four keys, as they lie on the keyboard. @param {number} seat */
export const cluster = (seat) => box("cluster", seatKeys(seat).map(kbd));

const menuButton = () => button([t("menu"), kbd(keyLabel("KeyE"))], ACTIONS.menu);

/** @param {TableView} table */
function hint({ humans, day }) {
  if (isIdle())
    return box("card hint", icon("play"), t(device === "touch" ? "tapToPlay" : "clickToPlay"));
  const hasPad = device === "touch" && settings.pad === "on";
  const isShared = device === "touch" && !hasPad && humans.length > 1;
  const words = isShared
    ? t(isUpright() ? "start-stacked" : "start-halves")
    : t(`start-${hasPad ? "gamepad" : device}`);
  return box(
    "card hint",
    device === "keys" && humans.length === 1 && cluster(1),
    h("span", {}, day !== null && [small(t("daily"), " · ", dateOf(day)), h("br")], words),
  );
}

const isAlone = () => view.state.snakes.length === 1 && view.humans.length === 1;

function handOver() {
  ACTIONS.autopilot();
  ACTIONS.proceed();
}

const pause = () =>
  box(
    "card",
    h("h2", {}, t("paused")),
    box(
      "row",
      primary("resume", ACTIONS.proceed, t("space")),
      isAlone() && iconButton("pilot", "autopilot", handOver),
      menuButton(),
    ),
  );

function resultButtons() {
  if (view.stage !== "table") return null;
  const isMatch = view.state.snakes.length > 1;
  const rival = nextRival(view);
  return box(
    "row",
    primary(isMatch ? (view.decided ? "rematch" : "nextRound") : "playAgain", ACTIONS.proceed, "↵"),
    rival && button(t("challenge", t(rival)), () => duelPilot(rival)),
    labelled("replay", "replay", () => app.open_replay(app.replay())),
    menuButton(),
  );
}

function score() {
  const [{ length }, best] = [view.state.snakes[0], bestScore()];
  return [t("scoreIs", length), best > 0 && t(isRecord ? "newBest" : "bestIs", best)]
    .filter(Boolean)
    .join(" · ");
}

function result() {
  const seats = [...view.state.snakes.keys()];
  return box(
    "card result",
    h("h2", {}, outcome()),
    causes() && h("p", {}, causes()),
    seats.length > 1
      ? box("standings", seats.map(seatChip))
      : h("b", { class: isRecord ? "score record" : "score" }, score()),
    resultButtons(),
  );
}

function content() {
  if (view.stage === "replay") return null;
  if (view.countdown > 0) return box("count", view.countdown);
  if (view.screen === "over") return result();
  if (view.stage !== "table") return null;
  if (view.screen === "ready") return hint(view);
  return view.screen === "paused" && pause();
}

/**
 * The half of the stage in which a card hides least: away from the last impact, or the player.
 * @param {GameEvent[]} events
 */
function place(events) {
  const { snakes, height } = view.state;
  if (view.screen === "ready") return snakes.length > 1 ? "" : "low";
  const deaths = events.flatMap(({ event, data }) => (event === "death" ? data.seat : []));
  const snake = snakes[deaths.at(-1) ?? view.humans[0] ?? 0];
  const hasRoomBelow = stage.clientHeight > 1.5 * stage.clientWidth;
  return snake.cells[0][1] > height / 2 && !hasRoomBelow ? "high" : "low";
}

/** @param {GameEvent} event */
function speak({ event, data }) {
  if (event === "start" || event === "resume") clearNotices();
  if (event === "pause") announce(t("paused"));
  else if (event === "start") announce(t("started"));
  else if (event === "death") announce(causeOf(data.seat));
  else if (event === "over")
    announce([outcome(), causes(), view.state.snakes.length === 1 ? score() : ""].join(" "));
}

export function showCover() {
  const cover = box("cover");
  const fillCover = slot(cover);
  stage.append(cover);
  onChange((events) => {
    const { screen, humans, state } = view;
    const moment = [
      screen,
      view.stage,
      "countdown" in view && view.countdown,
      screen === "ready" && isIdle(),
    ];
    const game = [humans, state.seed, "day" in view && view.day, seatKeys(1), isUpright()];
    fillCover([moment, game], () => {
      cover.className = `cover ${place(events)}`;
      return content();
    });
    events.forEach(speak);
  });
}
