// A room between matches, and what is said when it cannot be reached.

import { button, iconButton, labelled, primary } from "../controls.js";
import { box, h, slot, small } from "../dom.js";
import { copy } from "../files.js";
import { app, onChange, stage, view } from "../game.js";
import { badge, icon } from "../icons.js";
import { closeMenu, openPage, redraw } from "../menu/dialog.js";
import { pageAddress } from "../menu/replays.js";
import { ruleFields } from "../menu/rules.js";
import { outcome, summary, teamOf } from "../screen/names.js";
import { pips } from "../screen/scores.js";
import { t } from "../text.js";
import { parameters } from "../wasm.js";
import { createRoom, nameField } from "./page.js";
import { joinRoom } from "./socket.js";

/** @import { RoomView } from "../core.js" */
/** @import { RoomMember } from "../room-core.js" */

/** The line under the board: the ping, or why the board is still. */
export function roomStatus() {
  if (view.stage !== "room" || view.status === "closed") return "";
  if (view.status !== "open") return t(view.status);
  if (view.stalled) return t("stalled");
  const isPiloted =
    view.seat !== null &&
    view.screen === "playing" &&
    view.state.snakes[view.seat]?.pilot !== "human";
  const parts = [
    view.seat === null && t("spectating"),
    isPiloted && t("standIn"),
    view.ping !== null && t("ping", view.ping),
  ];
  return parts.filter(Boolean).join(" · ");
}

const leave = () => button(t("leave"), () => app.room_act("leave", null));

function openRules() {
  const build = () =>
    view.stage === "room" &&
    ruleFields(
      view.options,
      view.rounds,
      (rules) => app.room_act("rules", rules),
      (rounds) => app.room_act("rounds", rounds),
      true,
    );
  openPage({ title: "rules", build });
}

/**
 * @param {RoomView} room
 * @param {RoomMember} member
 */
function memberCells({ me, host }, { id, name, seat, ready, connected }) {
  const roles = [
    id === me && t("you"),
    id === host && t("host"),
    seat === null && t("spectating"),
    !connected && t("away"),
  ];
  return [
    h(
      "span",
      {},
      h("b", {}, name || (seat === null ? t("guest") : t("player", seat + 1))),
      small(roles.filter(Boolean).join(" · ")),
    ),
    seat !== null && (ready ? [icon("check"), t("ready")] : small(t("notReady"))),
    me === host && id !== me && iconButton("close", "remove", () => app.room_act("remove", id)),
  ];
}

/**
 * @param {RoomView} room
 * @param {number} seat
 */
function seatEntry(room, seat) {
  const { pilots } = room.options;
  const member = room.members.find((it) => it.seat === seat);
  const isFree = pilots[seat] === "human";
  const cells = member
    ? memberCells(room, member)
    : [
        h("span", {}, t(isFree ? "freeSeat" : pilots[seat])),
        isFree && button(t("sit"), () => app.room_act("sit", seat)),
      ];
  const team = teamOf(seat) && small(t("team", teamOf(seat)));
  return box("entry", badge(seat), team, room.decided && pips(seat), cells);
}

/** @param {RoomView} room */
function invitation({ code }) {
  const query = parameters.server ? `?${new URLSearchParams({ server: parameters.server })}` : "";
  const link = h("input", {
    readonly: "",
    value: `${pageAddress()}${query}#room=${code}`,
    "aria-label": t("link"),
  });
  return box(
    "row",
    link,
    labelled("link", "copyLink", () => copy(link)),
  );
}

/** @param {RoomView} room */
function lobby(room) {
  const { members, options, me, host, seat } = room;
  const isReady = members.some(({ id, ready }) => id === me && ready);
  const replay = (/** @type {unknown} */ _, /** @type {number} */ round) =>
    button([icon("replay"), t("round", round + 1)], () => app.room_act("replay", round));
  return box(
    "card lobby",
    h("h2", {}, t("roomCode", `${room.code?.replace(/..../, "$& ")}`)),
    room.decided && h("b", { class: "record" }, outcome()),
    invitation(room),
    options.pilots.map((_, index) => seatEntry(room, index)),
    members.map(
      (member) => member.seat === null && box("entry", icon("eye"), memberCells(room, member)),
    ),
    small(summary(options), " · ", t("firstTo", room.rounds)),
    room.replays === 0 &&
      small(
        t("lessonEat"),
        " ",
        options.collisions === "own" && [t("lessonCross"), " "],
        t("lessonDie"),
      ),
    room.replays > 0 && box("row", Array.from(Array(room.replays), replay)),
    box(
      "row",
      seat !== null &&
        button(t(isReady ? "notReady" : "ready"), () => app.room_act("ready", !isReady), {
          class: isReady ? null : "primary",
        }),
      room.canStart && button(t("startNow"), () => app.room_act("start", null)),
      me === host && button(t("rules"), openRules),
      button(t("name"), openName),
      seat !== null && button(t("watch"), () => app.room_act("sit", null)),
      leave(),
    ),
  );
}

function openName() {
  const content = [nameField((name) => app.room_act("name", name)), primary("done", closeMenu)];
  openPage({ title: "name", build: () => content });
}

/** @param {RoomView} room */
function trouble({ refusal, code }) {
  const canRetry = refusal !== "gone" && refusal !== "removed" && code;
  return h(
    "div",
    { class: "card lobby", role: "alert" },
    h("h2", {}, t(refusal ? "online" : "connecting")),
    refusal &&
      h("p", {}, t(`refusal-${refusal}`), refusal === "unreachable" && [" ", t("noServer")]),
    box(
      "row",
      refusal &&
        (canRetry
          ? primary("tryAgain", () => joinRoom(code))
          : primary("createRoom", () => createRoom(null))),
      leave(),
    ),
  );
}

export function showLobby() {
  const sheet = box("cover sheet");
  const fillSheet = slot(sheet);
  let rules = "";
  stage.append(sheet);
  onChange(() => {
    const room = view.stage === "room" && /lobby|paused/.test(view.beneath) && view;
    // The ping changes every few seconds, and must not disturb a player who is copying the link.
    fillSheet(
      room && { ...room, ping: 0, state: 0, screen: 0 },
      () => room && (room.beneath === "lobby" ? lobby : trouble)(room),
    );
    // The host's page of rules shows what the server has accepted.
    const accepted = JSON.stringify(room && [room.options, room.rounds]);
    if (accepted !== rules) redraw();
    rules = accepted;
  });
}
