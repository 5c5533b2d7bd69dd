// The controls under a replay.

import { act, view } from "../../core/loop.js";
import { numberText, t } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { badge } from "../../ui/icons.js";
import { nameOf, outcome } from "../local/names.js";

/** @import { ReplayView } from "../../types.js" */

const PACES = [0.5, 1, 2, 4, 16, 64];

/** Who plays, and at the end who has won. */
function playersOrWinner() {
  const { seats, ending } = view.board;
  const isNamed = seats.length > 1 || seats[0].name || seats[0].pilot !== "human";
  const names = isNamed && seats.map((_, seat) => small(badge(seat), h("span", {}, nameOf(seat))));
  return ending ? [box("cast", h("b", {}, outcome())), box("spacer", names)] : box("cast", names);
}

/** @param {ReplayView} replay */
export function replayControls({ position, ticks, pace, canPlayOn, canClose }) {
  const faster = PACES[(PACES.indexOf(pace) + 1) % PACES.length];
  const toggle = view.isRunning ? "pause" : "play";
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    act({ replay: { seek: target.valueAsNumber } });
  return box(
    "contents",
    box("credits", playersOrWinner()),
    box(
      "row timeline",
      iconButton(toggle, toggle, "toggle"),
      iconButton("left", "stepBack", { replay: { step: -1 } }, "roomy"),
      iconButton("right", "stepForward", { replay: { step: 1 } }),
      h("input", {
        type: "range",
        max: ticks,
        value: position,
        "aria-label": t("position"),
        oninput,
      }),
      // Its width is fixed, or the slider would change size under a drag.
      h("small", { style: `width:${2 * `${ticks}`.length + 2}ch` }, `${position} / ${ticks}`),
    ),
    box(
      "row tools",
      button(`${numberText(pace)}×`, { pace: faster }, { title: t("option-speed") }),
      !view.isLocked && [
        button(t("playFromHere"), { replay: "playFromHere" }, { disabled: !canPlayOn }),
        iconButton("link", "share", { menu: { open: "share" } }),
      ],
      canClose && iconButton("close", "closeReplay", { replay: "close" }),
    ),
  );
}
