// Opens a replay or a link that was pasted or saved.

import { act } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { upload } from "../../platform/files.js";
import { button, primary } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";

/** @param {string} openText */
const open = (openText) => act({ openText });

const pasted = () =>
  /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog textarea")).value;

export const replaysPage = () => [
  h("textarea", { rows: 4, "aria-label": t("pasteReplay"), placeholder: t("pasteReplay") }),
  box(
    "row wide-buttons",
    primary("watch", () => open(pasted())),
    button(t("openFile"), () => upload("replay", open)),
  ),
];
