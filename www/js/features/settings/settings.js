// The settings that are not rules of the game, and the player's data.

import { LANGUAGES } from "../../core/languages.js";
import { act, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { canDownload, upload } from "../../platform/files.js";
import { importProfile } from "../../platform/import.js";
import { canVibrate, playSound } from "../../platform/sound.js";
import {
  button,
  choiceField,
  choices,
  field,
  iconButton,
  labelled,
  section,
  slider,
} from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { accessSection } from "../access/settings.js";
import { lesson } from "../local/lesson.js";

/** @import { Pilot, Setting, StorageFault, Sweep } from "../../types.js" */

const MAX_NAME = 20;

/** @param {Setting} setting */
const choose = (setting) => act({ settings: { choose: setting } });

/** @param {"sound" | "vibration" | "grid" | "pad" | "lesson"} name */
const switchField = (name) =>
  choiceField(name, ["off", "on"], view.settings[name], (value) =>
    choose(/** @type {Setting} */ ({ [name]: value })),
  );

/** A meal is heard at the new volume. @param {number} volume */
function chooseVolume(volume) {
  choose({ volume });
  playSound({ kind: "eat", seat: 0, count: 0 });
}

/** What friends see, in a link or a room. @param {import("../../ui/dom.js").Attributes} [more] */
export function nameField(more) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    choose({ name: target.value });
  const attributes = {
    value: view.settings.name,
    maxlength: MAX_NAME,
    placeholder: t("optional"),
  };
  return field(t("name"), h("input", { ...attributes, "aria-label": t("name"), oninput, ...more }));
}

export const exportReminder = () =>
  box(
    "row reminder",
    small(t("exportReminder")),
    button(t(canDownload ? "export" : "exportByCopy"), { settings: "export" }),
    iconButton("close", "notNow", { settings: "exportLater" }),
  );

/** @typedef {{ fault: StorageFault | null, undoable: [Sweep, number] | null }} Data */

/** @param {Data} data */
const dataSection = ({ fault, undoable }) =>
  section(
    t("data"),
    fault ? h("p", { class: "warning" }, t(`storage-${fault}`)) : small(t("dataHint")),
    box(
      "row wide-buttons",
      button(t(canDownload ? "export" : "exportByCopy"), { settings: "export" }),
      button(t("import"), () => upload("profile", importProfile)),
      button(t("restoreDefaults"), { settings: "restoreDefaults" }),
      fault === "damaged" && button(t("setAside"), { settings: "setAside" }),
    ),
    undoable &&
      box("row reminder", small(t(undoable[0])), button(t("undo"), { undo: undoable[1] })),
  );

/** @param {Data & { pilots: Pilot[] }} content */
export function settingsPage({ pilots, ...data }) {
  const { theme, lang, autopilot, rounds, volume } = view.settings;
  const languageName = (/** @type {string} */ code) =>
    code === "auto" ? t("auto") : h("span", { lang: code }, LANGUAGES[code].name);
  const languages = ["auto", ...Object.keys(LANGUAGES)];
  return [
    section(
      t("general"),
      choiceField("theme", ["auto", "light", "dark"], theme, (it) => choose({ theme: it })),
      field(
        t("lang"),
        choices(t("lang"), languages, lang, (it) => choose({ lang: it }), languageName),
      ),
      switchField("sound"),
      field(
        t("volume"),
        slider(t("volume"), [0, 100, 10], volume, chooseVolume, (it) => t("percent", it)),
      ),
      canVibrate && view.device === "touch" && switchField("vibration"),
      switchField("grid"),
      switchField("pad"),
      nameField(),
      box(
        "row wide-buttons",
        labelled("teams", "page-seats", { menu: { open: "seats" } }),
        labelled("sliders", "custom", { menu: { open: "custom" } }),
      ),
    ),
    accessSection(),
    section(
      t("duels"),
      field(
        t("rounds"),
        slider(t("rounds"), [1, 9], rounds, (it) => choose({ rounds: it })),
      ),
      switchField("lesson"),
    ),
    section(
      t("pilots"),
      choiceField(
        "autopilot",
        pilots,
        autopilot,
        (it) => choose({ autopilot: it }),
        t(`${autopilot}Hint`),
      ),
    ),
    dataSection(data),
  ];
}
