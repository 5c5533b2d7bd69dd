// The settings that are not rules of the game.

import { choiceField, labelled, section } from "../controls.js";
import { box } from "../dom.js";
import { LANGUAGES } from "../lang/index.js";
import { choose, settings } from "../settings.js";
import { t } from "../text.js";
import { dataSection } from "./data.js";
import { openPage } from "./dialog.js";
import { PILOTS } from "./modes.js";
import { openCustom } from "./rules.js";
import { openSeats } from "./seats.js";

/** @import { Settings } from "../core.js" */

const SWITCH = /** @type {const} */ (["off", "on"]);

/**
 * @template {"theme" | "lang" | "sound" | "grid" | "pad" | "lesson" | "autopilot" | "rival"} Name
 * @param {Name} name
 * @param {readonly Settings[Name][]} values
 * @param {string} [hint]
 * @param {(value: Settings[Name]) => string} [label]
 */
const setting = (name, values, hint, label) =>
  choiceField(name, values, settings[name], (value) => choose({ [name]: value }), hint, label);

const build = () => [
  section(
    "general",
    setting("theme", ["auto", "light", "dark"]),
    setting(
      "lang",
      ["auto", ...Object.keys(LANGUAGES)],
      "",
      (code) => LANGUAGES[code]?.name ?? t("auto"),
    ),
    setting("sound", SWITCH),
    setting("grid", SWITCH),
    setting("pad", SWITCH),
    setting("lesson", SWITCH),
    box(
      "row wide-buttons",
      labelled("teams", "keysAndColours", openSeats),
      labelled("sliders", "custom", openCustom),
    ),
  ),
  section(
    "pilots",
    setting("autopilot", PILOTS, t(`${settings.autopilot}Hint`)),
    setting("rival", PILOTS, t(`${settings.rival}Hint`)),
  ),
  dataSection(),
];

export const openSettings = () => openPage({ title: "settings", build });
