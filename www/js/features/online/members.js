// The lobby's list of seats and spectators.

import { dotted, t, userText } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { badge, icon, tint } from "../../ui/icons.js";
import { teamOf } from "../local/names.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { LobbyView, MemberView } from "../../types.js" */

/** @param {number | null} seat */
const team = (seat) => seat !== null && teamOf(seat) && t("team", teamOf(seat));

/** @type {(name: string, ...details: (string | false)[]) => Child} */
const who = (name, ...details) =>
  box("who", h("b", { title: name }, userText(name)), small(dotted(...details)));

/** @type {(seat: number | null, classes: string, ...cells: Child[]) => Child} */
const row = (seat, classes, ...cells) =>
  h(
    "li",
    { class: classes, style: seat === null ? null : tint(seat) },
    seat === null ? icon("eye") : badge(seat),
    cells,
  );

/** @param {MemberView} member */
function readiness({ seat, isReady, isConnected }) {
  if (!isConnected) return box("state", t("away"));
  if (seat === null) return null;
  return isReady ? box("state ready", icon("check"), t("isReady")) : box("state", t("notReady"));
}

/** @type {(member: MemberView, canRemove: boolean) => Child} */
function memberRow(member, canRemove) {
  const { id, name, seat, wins, isYou, isHost } = member;
  return row(
    seat,
    isYou ? "own" : "",
    who(
      name || (seat === null ? t("guest") : t("player", seat + 1)),
      isYou && t("you"),
      isHost && t("host"),
      team(seat),
      seat === null && t("spectating"),
      wins > 0 && t("roundsWon", wins),
    ),
    readiness(member),
    isYou
      ? iconButton("pencil", "name", { menu: { open: "name" } })
      : canRemove && iconButton("close", "remove", { room: { remove: id } }),
  );
}

/** @type {(lobby: LobbyView, isConnected: boolean) => Child} */
export function memberList({ members, pilots, isHost }, isConnected) {
  const memberAt = (/** @type {MemberView} */ member) => memberRow(member, isHost && isConnected);
  const seats = pilots.map((pilot, seat) => {
    const member = members.find((it) => it.seat === seat);
    if (member) return memberAt(member);
    if (pilot !== "human") return row(seat, "", who(t(pilot), t("isPilot"), team(seat)));
    return row(
      seat,
      "free",
      who(t("freeSeat"), team(seat)),
      button(t("sit"), { room: { sit: seat } }),
    );
  });
  const spectators = members.filter(({ seat }) => seat === null).map(memberAt);
  return h("ul", { class: "members" }, seats, spectators);
}
