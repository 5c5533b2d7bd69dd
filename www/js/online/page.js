// The menu's page for opening a room, or joining one.

import { button, field, primary } from "../controls.js";
import { box, h } from "../dom.js";
import { app } from "../game.js";
import { openPage } from "../menu/dialog.js";
import { attempt, notify } from "../notices.js";
import { choose, settings } from "../settings.js";
import { t } from "../text.js";
import { core } from "../wasm.js";
import { joinRoom, server } from "./socket.js";

/** @param {string | null} rules */
export const createRoom = (rules) =>
  attempt(() => app.room_act("enter", { rules, name: settings.name }));

/** @param {(name: string) => void} [onRename] */
export function nameField(onRename) {
  const attributes = { value: settings.name, maxlength: 20, placeholder: t("optional") };
  const input = h("input", { ...attributes, "aria-label": t("name") });
  input.onchange = () => {
    choose({ name: input.value });
    onRename?.(input.value);
  };

  return field(t("name"), input);
}

export function openOnline() {
  const typed = h("input", {
    "aria-label": t("code"),
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const join = () => {
    const code = core.read_room_code(typed.value);
    return code ? joinRoom(code) : notify(t("notACode"));
  };
  typed.onkeydown = ({ key }) => void (key === "Enter" && join());
  // Built once: a click that ends the typing of a name must land on the same button.
  const content = server
    ? [
        nameField(),
        field(t("code"), box("row", typed, button(t("join"), join))),
        primary("createRoom", () => createRoom(null)),
      ]
    : h("p", {}, t("noServer"));
  openPage({ title: "online", build: () => content });
}
