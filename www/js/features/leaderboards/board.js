// One game's leaderboard, among friends or in a group.

import { act, view } from "../../core/loop.js";
import { clockTime, t } from "../../core/text.js";
import { button, choices, iconButton, labelled } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { titleOf } from "../activities/index.js";
import { pager } from "../menu/paging.js";
import { confirmation, given, groupName, joinForm, removalButton, to, warning } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { EntryView, GroupRow, ListView } from "../../types.js" */

/** @type {(entry: EntryView, removal: "friend" | "player" | null) => Child} */
function entryRow({ id, rank, name, time, length, isYou, hasReplay }, removal) {
  const result = time === null ? length : clockTime(time);
  return h(
    "li",
    { class: isYou ? "entry you" : "entry", key: id },
    h("i", { class: "rank", "data-rank": rank }, rank),
    h("span", {}, name ? given(name) : t(isYou ? "yourBest" : "aFriend")),
    h("b", {}, result),
    box(
      "deeds",
      hasReplay ? iconButton("eye", "watchRun", to({ watch: id })) : h("i"),
      !view.isLocked && (hasReplay ? iconButton("ghost", "raceRun", to({ race: id })) : h("i")),
      removal &&
        (isYou ? h("i") : iconButton("bin", `remove-${removal}`, to({ ask: [removal, id] }))),
    ),
  );
}

/** @type {(shown: GroupRow | null, others: GroupRow[]) => Child} */
function sources(shown, others) {
  const groups =
    shown && !others.some(({ url }) => url === shown.url) ? [...others, shown] : others;
  const label = (/** @type {string} */ url) => {
    const group = groups.find((it) => it.url === url);
    return group ? groupName(group) : t("fromLinks");
  };
  const urls = [...groups.map(({ url }) => url), ""];
  const choose = (/** @type {string} */ choose) => act(to({ choose }));
  return groups.length > 0 && choices(t("groups"), urls, shown?.url ?? "", choose, label);
}

/** @param {{ list: ListView }} content */
export function boardPage({ list }) {
  const { group, title, entries, isLoading, failure, question } = list;
  if (question) return confirmation(question);
  const [isOwner, trouble] = [group?.isOwner && !view.isLocked, failure ?? group?.failure];
  const removal = group ? (isOwner ? "player" : null) : "friend";
  return [
    box(
      "subject",
      title && h("b", {}, titleOf(title)),
      list.canPlay && labelled("play", "play", to("play")),
    ),
    !view.isLocked && sources(group, list.others),
    trouble && warning(trouble),
    group && !group.name && !trouble && joinForm(group),
    pager(list.paging),
    entries.length > 0 &&
      h(
        "ol",
        { class: "ranking" },
        entries.map((entry) => entryRow(entry, removal)),
      ),
    isLoading && small(t("fetching")),
    group && !isLoading && !failure && entries.length === 0 && small(t("noRuns")),
    !group && entries.every(({ isYou }) => isYou) && small(t("fromLinksHint")),
    list.canPostBest && button(t("postBest"), to("postBest")),
    box(
      "row links",
      !view.isLocked && labelled("ladder", "allBoards", { menu: { open: "leaderboards" } }),
      isOwner && entries.length > 0 && removalButton("board"),
      view.isLocked && group?.name && !group.failure && removalButton("membership"),
    ),
  ];
}
