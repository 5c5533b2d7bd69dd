// Unfinished games, to go on with or to throw away.

import { dotted, t } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { titleOf } from "../activities/index.js";
import { pager } from "../menu/paging.js";

/** @import { Paging, WaitingGame } from "../../types.js" */

/**
 * After discarding, the same button undoes it, so the focus stays in place.
 * @param {WaitingGame} game
 */
function saveRow({ key, title, length, wins, undo }) {
  const isDiscarded = undo !== null;
  const standing = wins.length > 0 ? wins.join("–") : length > 0 && t("lengthIs", length);
  const words = t(isDiscarded ? "discarded" : "resumeGame", dotted(titleOf(title), standing));
  return box(
    "waiting",
    button(
      [icon("play"), h("span", {}, words)],
      { saves: { resume: key } },
      { disabled: isDiscarded },
    ),
    isDiscarded
      ? iconButton("undo", "bringBack", { undo })
      : iconButton("bin", "discard", { saves: { discard: key } }),
  );
}

/**
 * The latest few, for the home page.
 * @type {(games: WaitingGame[], more: number) => import("../../ui/dom.js").Child}
 */
export const recentSaves = (games, more) =>
  games.length > 0 &&
  h(
    "section",
    {},
    games.map(saveRow),
    more > 0 && button(t("moreWaiting", more), { menu: { open: "waiting" } }),
  );

/** @param {{ games: WaitingGame[], paging: Paging }} content */
export const savesPage = ({ games, paging }) => [
  small(t("waitingHint")),
  pager(paging),
  h("section", {}, games.map(saveRow)),
];
