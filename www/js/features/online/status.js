// The state of a room's connection: a status line, a banner, or a card in place of the lobby.

import { view } from "../../core/loop.js";
import { dotted, t } from "../../core/text.js";
import { button, primary } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { codeField } from "./pages.js";
import { hasRooms } from "./server.js";

/** @import { Banner, RoomView } from "../../types.js" */

/** The line under the board: whether one is spectating, and the ping. */
export function roomStatus() {
  if (view.scene.kind !== "room" || view.scene.room.status !== "open") return "";
  const { seat, ping } = view.scene.room;
  return dotted(seat === null && t("spectating"), ping !== null && t("ping", ping));
}

export const spinner = () => h("i", { class: "spinner" });

export const leaveButton = () => !view.isLocked && button(t("leave"), { room: "leave" });

/**
 * An outage covers the frozen board. The others leave a moving one in sight.
 * @type {(word: Banner, canStop: boolean) => import("../../ui/dom.js").Child}
 */
export function banner(word, canStop) {
  const isOutage = word === "reconnecting" || word === "stalled";
  const picture = isOutage ? spinner() : icon(word === "fastForward" ? "speed" : "pilot");
  const isHeld = word === "reconnecting" && view.board.seats.some(({ isYou }) => isYou);
  const card = h(
    "div",
    { class: "banner card hint", role: "status" },
    box("how", picture, t(word)),
    isHeld && small(t("seatHeld")),
    canStop && button(t("endMatch"), { room: "stop" }),
  );
  return box(isOutage ? "outage cover" : "aside cover", card);
}

/** @param {RoomView} room */
function recoveryButton({ refusal, canRetry }) {
  if (canRetry) return primary("tryAgain", { room: "retry" });
  if (refusal === "version") return primary("reload", () => location.reload());
  return refusal !== "origin" && button(t("createRoom"), { room: "create" });
}

/** Shown while connecting, and after the connection is refused or lost. @param {RoomView} room */
export function connectionCard(room) {
  const { refusal, setback, code } = room;
  const isStatic = refusal === "unreachable" && !hasRooms;
  const mayBeMistyped = (refusal === "gone" || refusal === "guesses") && !view.isLocked;
  return h(
    "div",
    { class: "lobby trouble card", key: "trouble" },
    refusal ? icon("globe") : spinner(),
    h("div", { role: "alert" }, h("h2", {}, refusal ? t(`refusal-${refusal}`) : t("connecting"))),
    h("p", { role: "status" }, setback && t("stillTrying", t(`refusal-${setback}`))),
    isStatic && h("p", {}, t("noRooms")),
    mayBeMistyped && codeField(code),
    box(
      "row",
      refusal && recoveryButton(room),
      isStatic && !view.isLocked && button(t("otherWays"), { menu: { open: "friends" } }),
      leaveButton(),
    ),
  );
}
