// The ways from a game to its board: a button while it waits, and the player's ranks on its result.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { given, to } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */

/** @type {(where: Child, what: string) => Child} */
const line = (where, what) => h("span", {}, where, " ", h("b", {}, what));

/** @param {import("../../types.js").GroupRank} ranked */
function groupLine({ title, rank, failure }) {
  const isLate = failure === "unreachable" || failure === "busy" || failure === "full";
  const words = rank === null ? t(isLate ? "postedLater" : "notPosted") : t("rankIs", rank);
  return line(title ? given(title) : t("page-board"), words);
}

export const boardButton = () => view.standing && iconButton("best", "page-board", to("openOwn"));

export function standing() {
  if (!view.standing) return null;
  const { amongFriends, groups, canJoin, hasLink, isTooEased } = view.standing;
  const lines = [
    groups.map(groupLine),
    amongFriends && line(t("amongFriends"), t("rankOf", ...amongFriends)),
    canJoin && h("b", {}, t("getOnBoard")),
    isTooEased && h("span", {}, t("easedNotPosted")),
  ].flat();
  if (hasLink && !lines.some(Boolean)) lines.push(h("b", {}, t("page-board")));
  const label = [icon("best"), h("span", {}, lines)];
  return lines.some(Boolean) && button(label, to("openOwn"), { class: "standing" });
}
