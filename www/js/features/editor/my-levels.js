// My levels, and the maps and levels that a new one can start from.

import { clockTime, dotted, t, translated } from "../../core/text.js";
import { button, labelled, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { mapPicture } from "../../ui/pictures.js";
import { mapName } from "../../ui/rule-names.js";
import { pager } from "../menu/paging.js";
import { command } from "./actions.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Action, LevelCard, LevelsView, LevelCommand } from "../../types.js" */

/** @type {Record<LevelCommand | "restore", IconName>} */
const ICONS = { play: "play", edit: "pencil", delete: "bin", send: "share", restore: "undo" };

/** @param {LevelCard} card */
function standing({ rows, best, toBeat, undo, fault }) {
  if (undo !== null) return t("deleted");
  if (fault) return h("span", { class: "warning" }, t("notSaved"));
  const lines = rows.split("\n");
  const times = dotted(
    best !== null && t("bestIs", clockTime(best)),
    toBeat !== null && t("timeToBeat", clockTime(toBeat)),
  );
  return times || `${lines[0].length}×${lines.length}`;
}

/** The button that deletes also restores, so the focus stays on it. @param {LevelCard} card */
function levelRow(card) {
  const { key, rows, isReceived, undo, canSend } = card;
  const [title, disabled] = [translated(card.title) || t("untitled"), undo !== null];
  const job = (/** @type {LevelCommand} */ what) =>
    /** @type {Action} */ ({ editor: { level: [what, key] } });
  /** @type {(what: keyof typeof ICONS, action: Action, isOff: boolean) => Child} */
  const side = (what, action, isOff) => {
    const name = t(`my-levels-${what}`, title);
    return button(icon(ICONS[what]), action, {
      class: `bare ${what}`,
      title: name,
      "aria-label": name,
      disabled: isOff,
    });
  };
  const label = [mapPicture(rows), h("span", {}, h("b", {}, title), small(standing(card)))];
  const [first, second] = /** @type {LevelCommand[]} */ (
    isReceived ? ["play", "edit"] : ["edit", "play"]
  );
  return box(
    canSend ? "shelved sendable" : "shelved",
    button(label, job(first), { class: "tile", disabled }),
    canSend && side("send", job("send"), disabled),
    side(second, job(second), disabled),
    undo === null ? side("delete", job("delete"), false) : side("restore", { undo }, false),
  );
}

/** @param {{ levels: LevelsView, canEdit: boolean }} content */
export function levelsPage({ levels: { cards, paging }, canEdit }) {
  const list = (/** @type {"drafts" | "received"} */ word) => {
    const own = cards.filter(({ isReceived }) => isReceived === (word === "received"));
    return own.length > 0 && section(t(word), own.map(levelRow));
  };
  const fault = cards.find((card) => card.fault)?.fault;
  return [
    button([icon("pencil"), t("newLevel")], command("new"), { class: "primary" }),
    box(
      "row wide-buttons",
      canEdit && labelled("eye", "editShown", command("edit-shown")),
      labelled("more", "page-level-start", { menu: { open: "level-start" } }),
      labelled("code", "openLevel", { menu: { open: "level-text" } }),
    ),
    pager(paging),
    list("drafts"),
    list("received"),
    fault && h("p", { class: "warning" }, t(`storage-${fault}`)),
    cards.length === 0 && small(t("noLevels")),
  ];
}

/** @param {{ cards: LevelCard[] }} content */
export function levelStartPage({ cards }) {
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
