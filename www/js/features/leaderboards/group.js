// A group's page: joining it, its invitation, its boards, and the ways out.

import { t } from "../../core/text.js";
import { button, FIRST, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { pager } from "../menu/paging.js";
import { invitationField } from "../online/lobby.js";
import {
  boardRow,
  confirmation,
  given,
  groupName,
  joinForm,
  removalButton,
  warning,
} from "./parts.js";
import { invitationTo } from "./server.js";

/** @param {{ list: import("../../types.js").ListView }} content */
export function groupPage({ list: { group, isLoading, failure, paging, question, boards } }) {
  if (question) return confirmation(question);
  if (!group) return null;
  const { url, name, isOwner, isForSite, isFromEmbed, unsent } = group;
  const [isFound, trouble] = [!isLoading && !failure, failure ?? group.failure];
  return [
    box(
      "subject",
      h("b", {}, isLoading && !group.title ? t("fetching") : groupName(group)),
      name && small(given(name)),
    ),
    trouble && warning(trouble),
    unsent > 0 && trouble && trouble !== "gone" && small(t("unsentRuns", unsent)),
    !trouble &&
      (name && !isForSite
        ? !isFromEmbed &&
          button([icon("calendar"), t("playDaily")], { play: { mode: "daily" } }, FIRST)
        : (isFound || isOwner) && joinForm(group)),
    (name || isOwner) && !group.failure && section(t("invite"), invitationField(invitationTo(url))),
    isFound &&
      section(
        t("page-leaderboards"),
        pager(paging),
        boards.map(boardRow),
        boards.length === 0 && small(t("noRuns")),
      ),
    (name || isOwner) &&
      box("row links", name && removalButton("membership"), isOwner && removalButton("group")),
  ];
}
