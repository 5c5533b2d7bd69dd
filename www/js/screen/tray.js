// The tray below the board: a replay's controls, a pilot's, the pads, or hints.

import { button, choices, iconButton, labelled } from "../controls.js";
import { box, byId, fill, h, kbd, slot, small } from "../dom.js";
import { app, onChange, togglePause, view } from "../game.js";
import { icon, tint } from "../icons.js";
import { ACTIONS, steer, step } from "../input/actions.js";
import { DIRECTIONS, device } from "../input/device.js";
import { keyLabel } from "../input/keymap.js";
import { openShare } from "../menu/replays.js";
import { roomStatus } from "../online/lobby.js";
import { settings, toggle } from "../settings.js";
import { t } from "../text.js";

/** @import { ReplayView, TableView } from "../core.js" */

/** The last is as fast as the machine goes while the page stays responsive. */
const PILOT_PACES = [1, 4, 16, 1000];
const REPLAY_PACES = [0.5, 1, 2, 4, 16, 64];

/** These change with every tick, so they outlive the controls around them. */
const progress = small();
const scrubber = h("input", { type: "range", oninput: () => app.seek(scrubber.valueAsNumber) });

/** @param {ReplayView} replay */
function replayControls({ playing, pace, ticks, state }) {
  const faster = REPLAY_PACES[(REPLAY_PACES.indexOf(pace) + 1) % REPLAY_PACES.length];
  Object.assign(scrubber, { max: ticks, ariaLabel: t("position") });
  return [
    box(
      "row",
      iconButton(playing ? "pause" : "play", playing ? "pause" : "play", togglePause),
      iconButton("left", "stepBack", () => step(-1), "roomy"),
      iconButton("right", "stepForward", () => step(1)),
      scrubber,
      progress,
    ),
    box(
      "row tools",
      button(`${pace}×`, () => app.set_pace(faster), { title: t("speed") }),
      button(t("playFromHere"), () => app.play_from_here(), { disabled: state.outcome && "" }),
      iconButton("link", "share", openShare),
      iconButton("close", "closeReplay", () => app.close_replay()),
    ),
  ];
}

/** @param {TableView} table */
function pilotControls({ pace, state: { snakes } }) {
  const isAlone = snakes.length === 1;
  const label = (/** @type {number} */ value) => (value > 100 ? t("fastest") : `${value}×`);
  return [
    isAlone && box("row tools", icon("pilot"), h("b", {}, t(snakes[0].pilot)), progress),
    box(
      "row tools",
      choices(t("speed"), PILOT_PACES, pace, (value) => app.set_pace(value), label),
      isAlone && [
        button(t("path"), () => toggle("path"), {
          class: "roomy",
          "aria-pressed": settings.path === "on",
        }),
        button([t("takeOver"), kbd(keyLabel("KeyQ"))], ACTIONS.autopilot),
      ],
    ),
  ];
}

/**
 * @param {number} seat
 * @param {number} half
 */
const pad = (seat, half) =>
  h(
    "div",
    { class: "pad", style: tint(seat) },
    DIRECTIONS.map((way) => {
      const turn = () => steer("touch", half, way);
      // A finger turns as it lands. A click without a pointer comes from a key or a screen reader.
      const onclick = (/** @type {MouseEvent} */ { detail }) => void (detail === 0 && turn());
      return h("button", { "aria-label": t(way), onpointerdown: turn, onclick }, icon(way));
    }),
  );

/** @param {TableView} table */
function hints({ state }) {
  const isAlone = state.snakes.length === 1;
  if (device === "touch")
    return isAlone && box("hints", labelled("pilot", "autopilot", ACTIONS.autopilot));
  const [pause, autopilot, menu] =
    device === "keys" ? [t("space"), keyLabel("KeyQ"), keyLabel("KeyE")] : ["Start", "Y", "Select"];
  return box(
    "hints",
    small(kbd(pause), " ", t("pause")),
    isAlone && small(kbd(autopilot), " ", t("autopilot")),
    small(kbd(menu), " ", t("menu")),
  );
}

function controls() {
  if (view.stage === "replay") return replayControls(view);
  if (view.stage === "table" && view.humans.length === 0) return pilotControls(view);
  if (settings.pad === "on") return box("pads", view.humans.slice(0, 2).map(pad));
  return view.stage === "table" && hints(view);
}

function showProgress() {
  const { tick, width, height, snakes } = view.state;
  if (view.stage === "replay") {
    scrubber.valueAsNumber = view.target ?? tick;
    fill(progress, `${tick} / ${view.ticks}`);
  } else if (progress.isConnected) {
    fill(progress, t("progress", tick, Math.floor((100 * snakes[0].length) / (width * height))));
  }
}

export function showTray() {
  const [main, room] = [box("contents"), box("contents")];
  const [fillMain, fillRoom] = [main, room].map(slot);
  fill(byId("tray"), main, room);
  onChange(() => {
    const pilots = view.state.snakes.map(({ pilot }) => pilot);
    const replay = view.stage === "replay" && [view.playing, view.ticks, view.state.outcome];
    const pace = "pace" in view && view.pace;
    const chosen = [settings.pad, settings.path, keyLabel("KeyQ")];
    fillMain([view.stage, view.humans, !replay && pilots, replay, pace, chosen], controls);
    fillRoom(roomStatus(), () => roomStatus() && small(roomStatus()));
    showProgress();
  });
}
