// What stays over the board for a while: who is who, where a snake died, and a pilot's plan.

import { box, h, slot, svg } from "../dom.js";
import { app, board, onChange, view } from "../game.js";
import { icon, tint } from "../icons.js";
import { device } from "../input/device.js";
import { seatKeys } from "../input/keymap.js";
import { settings } from "../settings.js";
import { t } from "../text.js";
import { cluster } from "./cover.js";
import { at, HEADINGS, impactOf } from "./effects.js";
import { isYou, nameOf, teamOf } from "./names.js";

/** @import { Snake } from "../core.js" */

/**
 * @param {number} seat
 * @param {number[]} head
 */
function tag(seat, head) {
  const hasKeys = device === "keys" && view.humans.includes(seat);
  const label = isYou(seat) ? t("you") : hasKeys ? cluster(seat) : nameOf(seat);
  const side = head[0] < view.state.width / 2 ? "tag" : "tag before";
  return h(
    "div",
    { class: side, style: at(head) + tint(seat) },
    teamOf(seat) && box("", t("team", teamOf(seat))),
    label,
  );
}

/**
 * @param {Snake} snake
 * @param {number} seat
 */
function locator({ cells: [[column, row]], heading }, seat) {
  const [x, y] = HEADINGS[heading];
  const lag = "lag" in view ? view.lag : 0;
  const head = [column - lag * x, row - lag * y];
  const style = `${at(head) + tint(seat)}rotate:${Math.atan2(y, x)}rad`;
  return [
    h("div", { class: "ring heading", style }),
    view.state.snakes.length > 1 && tag(seat, head),
  ];
}

/** The plan is cut where it crosses a wrapping edge. */
function plan() {
  const { width, height, snakes } = view.state;
  let [last] = snakes[0].cells;
  let d = `M${last}`;
  for (const cell of app.plan()) {
    d += (Math.hypot(cell[0] - last[0], cell[1] - last[1]) > 1 ? "M" : "L") + cell;
    last = cell;
  }
  return svg("svg", { class: "plan", viewBox: `-.5 -.5 ${width} ${height}` }, svg("path", { d }));
}

export function showMarks() {
  const layer = box("layer");
  const fillLayer = slot(layer);
  layer.ariaHidden = "true";
  board.element.append(layer);
  onChange(() => {
    const { snakes, outcome, tick } = view.state;
    const isPiloted = view.stage === "table" && snakes.length === 1 && view.humans.length === 0;
    const isFirstSight = snakes.length === 1 && tick === 0;
    if (outcome) {
      const dead = snakes.filter(({ alive }) => !alive).map(impactOf);
      fillLayer(dead, () =>
        dead.map((cell) => icon("impact", { class: "impact", style: at(cell) })),
      );
    } else if (/ready|paused/.test(view.screen) && !isFirstSight) {
      fillLayer([snakes, view.humans, seatKeys(0), settings.keys], () =>
        snakes.map((snake, seat) => snake.alive && locator(snake, seat)),
      );
    } else {
      const hasPlan = isPiloted && settings.path === "on";
      fillLayer(hasPlan && tick, () => hasPlan && plan());
    }
  });
}
