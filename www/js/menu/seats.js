// Each seat's keys and colour.

import { button, field } from "../controls.js";
import { box, h, small } from "../dom.js";
import { look } from "../game.js";
import { badge } from "../icons.js";
import { DIRECTIONS } from "../input/device.js";
import { clashes, keyLabel } from "../input/keymap.js";
import { choose, settings } from "../settings.js";
import { t } from "../text.js";
import { openPage, redraw } from "./dialog.js";

/** The place in `settings.keys` that waits for a key, or -1. */
let waiting = -1;

/** @param {number} slot */
function awaitKey(slot) {
  waiting = slot;
  redraw();
}

/** @param {string} code */
function onKey(code) {
  if (waiting < 0) return false;
  const isKey = code && code !== "Escape" && code !== "Tab";
  if (isKey) choose({ keys: settings.keys.with(waiting, code) });
  awaitKey(-1);
  return code !== "Tab";
}

/** @param {number} seat */
function warnings(seat) {
  const doubled = new Set(settings.keys.slice(4 * seat, 4 * seat + 4).filter(clashes));
  return [
    ...[...doubled].map((code) => t("keyClash", keyLabel(code))),
    ...look.clashes
      .filter((clash) => clash.seat === seat)
      .map(({ rival }) =>
        rival === null ? t("nearBoard") : t("nearRival", t("player", rival + 1)),
      ),
  ];
}

/**
 * @param {string} value The seat's colour.
 * @param {number} seat
 */
function seatField(value, seat) {
  const name = t("player", seat + 1);
  const picker = h("input", { type: "color", value, "aria-label": `${name}: ${t("colour")}` });
  picker.onchange = () => {
    const colors = look.colors.map((_, other) => settings.colors[other] ?? "");
    choose({ colors: colors.with(seat, picker.value) });
  };
  const keys = DIRECTIONS.map((way, index) => {
    const slot = 4 * seat + index;
    const code = settings.keys[slot];
    return button(slot === waiting ? "…" : keyLabel(code), () => awaitKey(slot), {
      class: clashes(code) && slot !== waiting ? "warning" : null,
      title: t(way),
      "aria-label": `${name}: ${t(way)}: ${keyLabel(code)}`,
      "aria-pressed": slot === waiting,
    });
  });
  const warning = warnings(seat).join(" ");
  const alert = warning && h("span", { class: "warning", role: "alert" }, warning);
  return field([badge(seat), name], box("row keys", keys, picker), alert);
}

const build = () => [
  small(t(waiting < 0 ? "keysHint" : "pressKey")),
  look.colors.map(seatField),
  button(t("restoreDefaults"), () => choose({ keys: null, colors: null })),
];

export function openSeats() {
  waiting = -1;
  openPage({ title: "keysAndColours", build, onKey });
}
