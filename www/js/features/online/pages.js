// The menu's pages that concern rooms.

import { act, redraw } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, onEnter, primary, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { ruleFields } from "../../ui/rules-form.js";
import { nameField } from "../settings/settings.js";
import { hasRooms, server } from "./server.js";

/** @import { Mode, RulesForm } from "../../types.js" */

/** @type {Mode[]} */
const PRESETS = ["blitz", "duel", "teams", "melee"];

/** The text in the room code's field, and the code that it was filled with. */
let draft = { given: "", typed: "" };

/** @param {string} given The code that was tried last. */
export function codeField(given) {
  if (given && given !== draft.given) draft = { given, typed: given };
  const join = () => act({ room: { find: draft.typed } });
  const field = h("input", {
    value: draft.typed,
    placeholder: t("code"),
    "aria-label": t("code"),
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput(/** @type {{ target: HTMLInputElement }} */ { target }) {
      draft.typed = target.value;
    },
    onkeydown: onEnter(join),
  });
  return box("join row", field, button(t("join"), join));
}

let isTryingAnyway = false;

function tryAnyway() {
  isTryingAnyway = true;
  redraw();
}

/** The part of Play with friends that needs a server. */
export function roomSection() {
  const content =
    hasRooms || isTryingAnyway
      ? box("enter-room", primary("createRoom", { room: "create" }), codeField(""))
      : box("no-rooms", small(t("noRooms")), server && button(t("tryAnyway"), tryAnyway));
  return section(t("online"), content, hasRooms && nameField());
}

/** @param {{ form: RulesForm | null }} content */
export const roomRulesPage = ({ form }) => [
  section(
    t("presets"),
    box(
      "row wide-buttons",
      PRESETS.map((preset) => button(t(`mode-${preset}`), { room: { preset } })),
    ),
  ),
  form && ruleFields(form, (editRule) => act({ room: { editRule } })),
  primary("done", { menu: "close" }),
];

export const namePage = () => [
  nameField({ onkeydown: onEnter(() => act({ menu: "close" })), enterkeyhint: "done" }),
  primary("done", { menu: "close" }),
];

export const leavePage = () => [
  h("p", {}, t("leaveHint")),
  box(
    "row wide-buttons",
    primary("stay", { menu: "back" }),
    button(t("leave"), { menu: "confirm" }),
  ),
];
