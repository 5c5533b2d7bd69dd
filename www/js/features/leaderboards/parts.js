// What the pages of leaderboards have in common.

import { act, view } from "../../core/loop.js";
import { t, userText } from "../../core/text.js";
import { button, FIRST, onEnter } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { titleOf } from "../activities/index.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { BoardRow, Failure, GroupRow, LeaderboardAction, Removal } from "../../types.js" */

/** @param {LeaderboardAction} leaderboard */
export const to = (leaderboard) => ({ leaderboard });

/** A stranger's text, which must not turn the words round it. @param {string} text */
export const given = (text) => h("bdi", { translate: "no" }, userText(text));

/** @param {GroupRow} group */
export const groupName = ({ title }) => (title ? given(title) : t("group"));

/** @param {Failure} failure */
export const warning = (failure) =>
  h("small", { class: "warning", role: "status" }, icon("alert"), t(`group-${failure}`));

/** A row that opens something. @type {(name: Child, hint: Child, action: LeaderboardAction) => Child} */
export const opener = (name, hint, action) =>
  button([h("span", {}, h("b", {}, name), small(hint)), icon("right")], to(action), {
    class: "entry opener",
  });

/** @param {BoardRow} row */
export const boardRow = ({ board, title, players }) =>
  opener(titleOf(title), t("playerCount", players), { openBoard: board });

/**
 * A field whose button, or Enter, hands over its text.
 * @param {import("../../ui/dom.js").Attributes} field
 * @param {string} label
 * @param {(text: string) => void} use
 * @param {import("../../ui/dom.js").Attributes} attributes The button's.
 */
export function entryField(field, label, use, attributes) {
  const input = () => /** @type {HTMLInputElement} */ (document.querySelector(".submit input"));
  const submit = () => input().reportValidity() && use(input().value.trim());
  return box(
    "submit row",
    h("input", { ...field, autocomplete: "off", enterkeyhint: "go", onkeydown: onEnter(submit) }),
    button(label, submit, attributes),
  );
}

/** What the player has typed as their name, until they join. @type {string | undefined} */
let typedName;

/** @param {GroupRow} group */
export function joinForm({ url }) {
  const { origin, host } = new URL(url);
  const field = {
    value: typedName ?? view.settings.name,
    maxlength: 20,
    required: true,
    pattern: ".*\\S.*",
    placeholder: t("yourName"),
    "aria-label": t("yourName"),
    oninput(/** @type {{ target: HTMLInputElement }} */ { target }) {
      typedName = target.value;
    },
  };
  return box(
    "join-group",
    entryField(field, t("join"), (join) => act(to({ join })), FIRST),
    small(t("joinHint"), origin !== location.origin && h("span", {}, t("groupServer", host))),
  );
}

/** @type {(removal: Removal) => Child} */
export const removalButton = (removal) =>
  button(t(`remove-${removal}`), to({ ask: [removal, ""] }), { class: "quiet" });

/** It takes the page's place, as none of these can be undone. @param {[Removal, string]} question */
export const confirmation = ([removal, name]) => [
  name && h("b", {}, given(name)),
  h("p", { role: "alert" }, t(`ask-${removal}`)),
  box(
    "row wide-buttons",
    button(t("cancel"), to({ answer: false }), FIRST),
    button(t(`remove-${removal}`), to({ answer: true }), { class: "warning" }),
  ),
];
