// Exports, imports and resets what the player has stored.

import { button, primary, section } from "../controls.js";
import { box, h } from "../dom.js";
import { download, upload } from "../files.js";
import { clearNotices, notify } from "../notices.js";
import { choose, restoreDefaults } from "../settings.js";
import { fault, parseProfile, profile, setDamagedAside, store } from "../storage.js";
import { t } from "../text.js";
import { redraw } from "./dialog.js";

const MOST_MEGABYTES = 1;

/** Plain ASCII survives any editor's encoding. Saved games are left out: one can pass the limit. */
function exportProfile() {
  const text = JSON.stringify({ ...profile, saves: {} }, null, 2);
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  download("crosstail.json", text.replace(/[^\n -~]/g, escaped));
}

/** @param {string} text */
function importProfile(text) {
  const imported = parseProfile(text);
  if (typeof imported === "string") return notify(t(`import-${imported}`));
  store({ scores: imported.scores });
  choose(imported.settings);
  notify(t("imported"));
}

function reset() {
  const undo = restoreDefaults();
  const offer = primary("undo", () => {
    clearNotices();
    undo();
  });
  notify(t("restored"), offer);
}

function startAfresh() {
  setDamagedAside();
  redraw();
}

export const dataSection = () =>
  section(
    "data",
    fault && h("p", { class: "warning" }, t(`storage-${fault}`)),
    box(
      "row wide-buttons",
      button(t("export"), exportProfile),
      button(t("import"), () => upload(MOST_MEGABYTES, importProfile)),
      button(t("restoreDefaults"), reset),
      fault === "damaged" && button(t("setAside"), startAfresh),
    ),
  );
