// A room between matches. Its head and its buttons stay in place while the rest scrolls.

import { act, view } from "../../core/loop.js";
import { dotted, t, userText } from "../../core/text.js";
import { canShare, copy, openShareSheet } from "../../platform/files.js";
import { focusStage } from "../../ui/canvas.js";
import { button, choices, iconButton, labelled } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { mainKey } from "../../ui/keycaps.js";
import { mapPicture } from "../../ui/pictures.js";
import { summary } from "../../ui/rule-names.js";
import { outcome } from "../local/names.js";
import { memberList } from "./members.js";
import { invitationTo, isLoopback, server } from "./server.js";
import { banner, connectionCard, leaveButton, spinner } from "./status.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { LobbyView, Mode, RoomView } from "../../types.js" */

/**
 * A link that invites, and the ways to send it.
 * @param {string} value
 * @param {(event: KeyboardEvent) => unknown} [onkeydown]
 */
export function invitationField(value, onkeydown) {
  const onfocus = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  return box(
    "invitation",
    box(
      "row",
      h("input", { readonly: true, value, "aria-label": t("link"), onfocus, onkeydown }),
      labelled("link", "copyLink", () => copy(value)),
      canShare && iconButton("share", "share", () => openShareSheet({ url: value })),
    ),
    isLoopback(value) && small(t("loopbackLink")),
  );
}

/** @param {string} code */
const invitation = (code) =>
  invitationField(invitationTo(code), ({ key }) => key === "Enter" && act("proceed"));

/** An address chose the server, so that gets the player's name only at a press. @param {string} name */
const introduction = (name) =>
  box(
    "introduction row",
    small(t("otherServer", server?.host ?? "")),
    button(t("showName", userText(name)), { room: "introduce" }),
  );

/** How the last match ended, and its rounds to watch again. @param {number} replays */
function lastMatch(replays) {
  const rounds = [...Array(replays).keys()].map((replay) =>
    button([icon("replay"), t("round", replay + 1)], { room: { replay } }),
  );
  const heading = outcome() ? h("b", {}, icon("best"), outcome()) : small(t("lastMatch"));
  return box("last-match", heading, box("row", rounds));
}

/** @param {LobbyView} lobby */
function rules({ isHost, paces, pace, title, map, rounds, summary: brief }) {
  const pick = (/** @type {Mode | null} */ mode) => mode && act({ room: { pace: mode } });
  const name = (/** @type {Mode | null} */ mode) => mode && t(`mode-${mode}`);
  // The pace's name (Blitz or Duel) already implies the growth rule.
  const others = brief.others.filter(([rule]) => !(pace && rule === "growth"));
  return box(
    "room-rules",
    map !== null && mapPicture(map),
    box(
      "who",
      title && h("b", { class: "title" }, userText(title)),
      h("b", {}, dotted(name(pace), t("firstTo", rounds))),
      small(summary({ ...brief, others })),
    ),
    isHost &&
      !view.isLocked &&
      box(
        "row",
        paces.length > 0 && choices(t("pace"), paces, pace, pick, name),
        labelled("sliders", "rules", { menu: { open: "room-rules" } }),
      ),
  );
}

/** @type {(room: RoomView, lobby: LobbyView) => Child} */
function buttons({ seat, status }, { isReady, canStart }) {
  const toggle = isReady ? t("unready") : [t("ready"), mainKey()];
  return box(
    "row foot",
    canStart && button(t("startNow"), { room: "start" }, { disabled: status !== "open" }),
    seat === null
      ? small(t("watchingHint"))
      : button(
          toggle,
          { room: { ready: !isReady } },
          { class: isReady ? "main" : "main primary", "data-first": true },
        ),
  );
}

/** A clicked button would keep the focus, and with it the Enter that is meant for Ready. */
function releaseFocus(/** @type {MouseEvent} */ { detail }) {
  if (detail > 0 && document.activeElement?.matches(".lobby button")) focusStage();
}

/** @type {(room: RoomView, lobby: LobbyView) => Child} */
function waitingRoom(room, lobby) {
  const isConnected = room.status === "open";
  return h(
    "div",
    { class: "lobby card", key: "lobby", onclick: releaseFocus },
    box(
      "row head",
      h("h2", {}, small(t("code")), " ", h("span", {}, room.code.replace(/..../, "$& "))),
      room.seat !== null && iconButton("eye", "onlyWatch", { room: { sit: null } }),
      leaveButton(),
    ),
    box(
      "page",
      lobby.replays > 0 && lastMatch(lobby.replays),
      invitation(room.code),
      room.withheldName !== null && introduction(room.withheldName),
      memberList(lobby, isConnected),
      rules(lobby),
      view.settings.pace !== "normal" && small(t("roomKeepsPace")),
    ),
    h(
      "div",
      { class: "outage-note", role: "status" },
      !isConnected && [spinner(), t("reconnecting")],
    ),
    buttons(room, lobby),
  );
}

/** What covers a room's board: the lobby, the connection's card, or a banner. */
export function lobby() {
  if (view.scene.kind !== "room") return null;
  const { room } = view.scene;
  if (room.lobby) return box("sheet cover", waitingRoom(room, room.lobby));
  if (view.screen === "paused") return box("sheet cover", connectionCard(room));
  return room.banner && banner(room.banner, room.canStop);
}
