// Each seat's keys and colour.

import { act, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, field } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { DIRECTIONS } from "../../ui/focus.js";
import { badge } from "../../ui/icons.js";
import { keyLabel } from "../../ui/keycaps.js";

/** @import { SeatsView } from "../../types.js" */

/** @type {(seats: SeatsView, seat: number) => string} */
function warnings({ isDoubled, clashes }, seat) {
  const doubled = view.settings.keys.filter((_, slot) => slot >> 2 === seat && isDoubled[slot]);
  return [
    ...[...new Set(doubled)].map((code) => t("keyClash", keyLabel(code))),
    ...clashes
      .filter((clash) => clash.seat === seat)
      .map(({ rival }) =>
        rival === null ? t("nearBoard") : t("nearRival", t("player", rival + 1)),
      ),
  ].join(" ");
}

/** @type {(seats: SeatsView, seat: number, value: string) => import("../../ui/dom.js").Child} */
function seatField(seats, seat, value) {
  const name = t("player", seat + 1);
  const { keys, colors } = view.settings;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const all = view.colours.seats.map((_, other) => colors[other] ?? "");
    act({ settings: { choose: { colors: all.with(seat, target.value) } } });
  };
  const picker = h("input", {
    type: "color",
    value,
    onchange,
    "aria-label": t("ruleIs", name, t("colour")),
  });
  const buttons = DIRECTIONS.map((way, index) => {
    const slot = 4 * seat + index;
    const isAwaited = slot === seats.awaited;
    return button(
      isAwaited ? "…" : keyLabel(keys[slot]),
      { settings: { awaitKey: slot } },
      {
        class: seats.isDoubled[slot] && !isAwaited && "warning",
        title: t(way),
        "aria-label": t("ruleIs", name, t("ruleIs", t(way), keyLabel(keys[slot]))),
        "aria-pressed": isAwaited,
      },
    );
  });
  const warning = warnings(seats, seat);
  const alert = warning && h("span", { class: "warning", role: "status" }, warning);
  return field([badge(seat), name], box("row keys", buttons, picker), alert);
}

/** @param {{ seats: SeatsView }} content */
export const seatsPage = ({ seats }) => [
  h(
    "small",
    { role: "status", class: seats.wasRefused && "warning" },
    t(seats.awaited === null ? "keysHint" : seats.wasRefused ? "keyRefused" : "pressKey"),
  ),
  view.colours.seats.map((colour, seat) => seatField(seats, seat, colour)),
  button(t("restoreDefaults"), { settings: "restoreSeats" }),
];
