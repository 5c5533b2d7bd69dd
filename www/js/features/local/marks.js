// Marks over the board: name tags, where a snake died, and a pilot's planned path.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { placeStyle } from "../../ui/animations.js";
import { box, h } from "../../ui/dom.js";
import { OFFSETS } from "../../ui/focus.js";
import { icon, tint } from "../../ui/icons.js";
import { keyCluster } from "../../ui/keycaps.js";
import { nameOf, teamOf } from "./names.js";

/** @import { Locator } from "../../types.js" */

/** @param {Locator} locator */
function tag({ seat, at: head, room }) {
  const { isYou, isHere, name } = view.board.seats[seat];
  const hasKeys = view.device === "keys" && isHere;
  const label = isYou ? t("you") : hasKeys ? [name, keyCluster(seat)] : nameOf(seat);
  const style = `${placeStyle(head) + tint(seat)}--room:${Math.abs(room)}`;
  return h(
    "div",
    { class: room > 0 ? "tag" : "tag before", style },
    teamOf(seat) && [box("team", t("team", teamOf(seat))), box("letter", teamOf(seat))],
    label,
  );
}

/** @param {Locator} locator */
function ring({ seat, at: head, heading }) {
  const [x, y] = OFFSETS[heading];
  return h("div", {
    class: "ring heading",
    style: `${placeStyle(head) + tint(seat)}rotate:${Math.atan2(y, x)}rad`,
  });
}

/** It is cut where it crosses a wrapping edge or a portal. */
function plan() {
  const { columns, rows, plan } = view.board;
  const steps = plan.map(([x, y], index) => {
    const [lastX, lastY] = plan[index - 1] ?? [-9, -9];
    return `${Math.hypot(x - lastX, y - lastY) > 1 ? "M" : "L"}${x},${y}`;
  });
  const viewBox = `-.5 -.5 ${columns} ${rows}`;
  return h("svg", { class: "plan", viewBox }, h("path", { d: steps.join("") }));
}

export function marks() {
  const { locators, impacts, seats } = view.board;
  return h(
    "div",
    { class: "layer", "aria-hidden": true },
    view.board.plan.length > 0 && plan(),
    locators.map(ring),
    seats.length > 1 && locators.map(tag),
    impacts.map((spot) => icon("impact", { class: "impact", style: placeStyle(spot) })),
  );
}
