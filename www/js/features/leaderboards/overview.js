// The Leaderboards page: the player's groups, the boards that friends are on, and a box for a chat.

import { act } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { pager } from "../menu/paging.js";
import { boardRow, entryField, given, groupName, opener, to } from "./parts.js";

/** @import { ChatReport, GroupRow, LeaderboardsView } from "../../types.js" */

/** @param {GroupRow} group */
function groupRow(group) {
  const { url, name, failure, unsent } = group;
  const part = name ? given(name) : t("notJoined");
  const hint = failure ? t(`group-${failure}`) : unsent > 0 ? t("unsentRuns", unsent) : part;
  return opener(groupName(group), hint, { openGroup: url });
}

/** @param {boolean} isMaking */
const makeForm = (isMaking) => [
  entryField(
    { maxlength: 40, placeholder: t("usualGroupName"), "aria-label": t("groupName") },
    t("makeGroup"),
    (name) => act(to({ make: name || t("usualGroupName") })),
    { class: "primary", "aria-disabled": isMaking },
  ),
  small(t("groupsHint")),
];

function addLinks() {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog textarea"));
  act(to({ paste: field.value }));
  field.value = "";
}

/** @param {ChatReport} report */
const chatReport = ({ links, added, faults }) => [
  h("b", {}, links > 0 ? t("linksAdded", added, links) : t("noLinks")),
  faults.map(({ line, quote, problem }) =>
    h("p", {}, h("small", { class: "warning" }, t(`link-${problem}`, line)), small(given(quote))),
  ),
];

/** @param {{ overview: LeaderboardsView }} content */
export const leaderboardsPage = ({
  overview: { groups, canMake, isMaking, boards, paging, chat },
}) => [
  (canMake || groups.length > 0) &&
    section(t("groups"), groups.map(groupRow), canMake && makeForm(isMaking)),
  section(
    t("fromLinks"),
    box(
      "paste row",
      h("textarea", { rows: 2, "aria-label": t("pasteChat"), placeholder: t("pasteChat") }),
      button(t("addLinks"), addLinks),
    ),
    h("div", { class: "chat-report", role: "status" }, chat && chatReport(chat)),
    boards.length === 0 && small(t("fromLinksHint")),
    pager(paging),
    boards.map(boardRow),
  ),
];
