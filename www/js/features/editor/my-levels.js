// My levels, and the maps and levels that a new one can start from.

import { clockTime, dotted, t, translated } from "../../core/text.js";
import { button, labelled, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { mapPicture } from "../../ui/pictures.js";
import { mapName } from "../../ui/rule-names.js";
import { command } from "./actions.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Action, LevelCard, LevelsView, LevelCommand } from "../../types.js" */

/** @type {Record<LevelCommand, IconName>} */
const ICONS = { play: "play", edit: "pencil", delete: "bin", restore: "undo" };

/** @param {LevelCard} card */
function standing({ rows, best, toBeat, isDeleted, isUnkept }) {
  if (isDeleted) return t("deleted");
  if (isUnkept) return h("span", { class: "warning" }, t("notSaved"));
  const lines = rows.split("\n");
  const times = dotted(
    best !== null && t("bestIs", clockTime(best)),
    toBeat !== null && t("timeToBeat", clockTime(toBeat)),
  );
  return times || `${lines[0].length}×${lines.length}`;
}

/** The button that deletes also restores, so the focus stays on it. @param {LevelCard} card */
function levelRow(card) {
  const { key, rows, isReceived, isDeleted: disabled } = card;
  const title = translated(card.title) || t("untitled");
  const job = (/** @type {LevelCommand} */ what) =>
    /** @type {Action} */ ({ editor: { level: [what, key] } });
  const side = (/** @type {LevelCommand} */ what, isOff = false) => {
    const name = t(`shelf-${what}`, title);
    return button(icon(ICONS[what]), job(what), {
      class: `bare ${what}`,
      title: name,
      "aria-label": name,
      disabled: isOff,
    });
  };
  const label = [mapPicture(rows), h("span", {}, h("b", {}, title), small(standing(card)))];
  return box(
    "shelved",
    button(label, job(isReceived ? "play" : "edit"), { class: "tile", disabled }),
    side(isReceived ? "edit" : "play", disabled),
    side(disabled ? "restore" : "delete"),
  );
}

/** @param {{ levels: LevelsView, canEdit: boolean }} content */
export function levelsPage({ levels: { cards, limit, fault }, canEdit }) {
  const list = (/** @type {"drafts" | "received"} */ word) => {
    const own = cards.filter(({ isReceived }) => isReceived === (word === "received"));
    return own.length > 0 && section(t(word), own.map(levelRow));
  };
  return [
    button([icon("pencil"), t("newLevel")], command("new"), { class: "primary" }),
    box(
      "row wide-buttons",
      canEdit && labelled("eye", "editShown", command("edit-shown")),
      labelled("more", "page-level-start", { menu: { open: "level-start" } }),
      labelled("code", "openLevel", { menu: { open: "level-text" } }),
    ),
    fault && h("p", { class: "warning" }, t(`storage-${fault}`)),
    list("drafts"),
    list("received"),
    small(
      cards.length === 0 ? t("shelfEmpty") : fault ? t("shelfUnstored") : t("shelfLimit", limit),
    ),
  ];
}

/** @param {{ levels: LevelsView }} content */
export function levelStartPage({ levels: { cards } }) {
  /** A built-in map has no title, and its key is its name. @type {(hasTitle: boolean) => Child} */
  const choices = (hasTitle) =>
    box(
      "maps",
      cards
        .filter(({ title }) => Boolean(title.phrase) === hasTitle)
        .map(({ key, title, rows }) =>
          button([mapPicture(rows), small(translated(title) || mapName(key))], {
            editor: { open: key },
          }),
        ),
    );
  return [section(t("builtInMaps"), choices(false)), section(t("mode-campaign"), choices(true))];
}
