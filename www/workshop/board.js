// The board, with the bot's marks, the players, and the controls for moving about in a match.

import { choices } from "../js/ui/controls.js";
import { box, create, h, patch, small } from "../js/ui/dom.js";
import { badge } from "../js/ui/icons.js";
import { tool } from "./controls.js";
import { redraw } from "./redraw.js";
import { pilotName } from "./setup.js";
import { say } from "./text.js";
import * as watch from "./watch.js";

/** @import { Direction } from "./types.js" */

/** The room that the walls take round the canvas, in CSS pixels. */
const WALLS = 14;

/** @type {Record<string, Direction | undefined>} */
const STEERING = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const direction = STEERING[event.code];
  if (event.ctrlKey || event.metaKey || event.altKey || watch.watched.codes.length === 0) return;
  if (event.code === "Space") watch.togglePlay();
  else if (direction && watch.isLive()) watch.steer(direction);
  else if (direction === "left" || direction === "right") {
    // A key that was meant for the snake must not wind back the game that has just ended.
    if (!watch.hasPerson()) watch.seek(watch.screen.tick + (direction === "left" ? -1 : 1));
  } else if (!direction) return;
  event.preventDefault();
}

/** A person who clicks elsewhere can no longer steer. */
function onblur() {
  if (watch.isLive() && watch.screen.isPlaying) watch.togglePlay();
}

const area = create(h("div", { class: "board-area" }));

export function followBoardSize() {
  new ResizeObserver(() => {
    if (area.clientWidth === 0) return;
    watch.stage.resize(area.clientWidth - WALLS, area.clientHeight - WALLS, devicePixelRatio);
    redraw();
  }).observe(area);
}

/** @type {(cells: readonly (readonly [number, number])[]) => string} */
function line(cells) {
  // A step through a portal or over an edge is a gap in the line.
  const isBeside = (/** @type {number} */ at) =>
    at > 0 && Math.hypot(cells[at][0] - cells[at - 1][0], cells[at][1] - cells[at - 1][1]) === 1;
  return cells.map(([x, y], at) => `${isBeside(at) ? "L" : "M"}${x} ${y}h0`).join("");
}

/** @param {import("./types.js").WayOut} way */
function wayOut({ path, mistake: [, target] }) {
  const cross = target && `M${target[0] - 0.25} ${target[1] - 0.25}l.5 .5m0-.5l-.5 .5`;
  return [
    h("path", { class: "way", d: line(path) }),
    h("circle", { class: "first-step", cx: path[1][0], cy: path[1][1], r: 0.3 }),
    cross && h("path", { class: "mistake", d: cross }),
  ];
}

function overlay() {
  const { screen, watched } = watch;
  const marks = watched.journal.marks.get(screen.tick) ?? [];
  const squares = marks.map(([x, y]) => `M${x - 0.4} ${y - 0.4}h.8v.8h-.8z`).join("");
  const labels = marks.filter(([, , label]) => label);
  return h(
    "svg",
    { class: "marks", viewBox: `-.5 -.5 ${screen.columns} ${screen.rows}`, "aria-hidden": true },
    watched.wayOut?.tick === screen.tick
      ? wayOut(watched.wayOut)
      : [
          squares && h("path", { class: "marked", key: "marked", d: squares }),
          labels.map(([x, y, label]) => h("text", { x, y }, label)),
        ],
  );
}

/** @param {number} seat */
export const seatName = (seat) =>
  watch.screen.seats[seat].name || pilotName(watch.screen.seats[seat].pilot);

const players = () =>
  box(
    "players",
    watch.screen.seats.map(({ length }, seat) =>
      h(
        "span",
        {},
        badge(seat),
        h("bdi", {}, seatName(seat)),
        h("b", { title: say("length") }, length),
      ),
    ),
    small(
      say("place", { seed: watch.screen.seed, tick: watch.screen.tick, ticks: watch.screen.ticks }),
    ),
  );

function transport() {
  const { tick, ticks, isPlaying } = watch.screen;
  const idle = { disabled: watch.watched.codes.length === 0 };
  const position = say("tickOf", { tick, ticks });
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => watch.seek(target.valueAsNumber);
  const slider = { type: "range", min: 0, max: ticks, value: tick, oninput, ...idle };
  return box(
    "transport",
    tool(isPlaying ? "pause" : "play", say(isPlaying ? "pause" : "play"), watch.togglePlay, idle),
    tool("left", say("stepBack"), () => watch.seek(watch.screen.tick - 1), idle),
    tool("right", say("stepOn"), () => watch.seek(watch.screen.tick + 1), idle),
    h("input", { ...slider, "aria-label": say("tick"), "aria-valuetext": position }),
    choices(say("pace"), watch.PACES, watch.pace, watch.setPace, (pace) => say("times", { pace })),
  );
}

export function board() {
  const classes = watch.screen.isSolid ? "walled solid" : "walled";
  const attributes = {
    tabindex: 0,
    role: "group",
    "aria-label": say("boardKeys"),
    onkeydown,
    onblur,
  };
  watch.canvas.setAttribute("aria-label", say("board"));
  patch(area, h("div", { class: classes, ...attributes }, watch.canvas, overlay()));
  return [players(), area, transport()];
}
