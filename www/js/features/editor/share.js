// The ways in which a level leaves the editor and comes into it: links, text and files.

import { clockTime, t, translated } from "../../core/text.js";
import { pageAddress } from "../../platform/address.js";
import {
  canDownload,
  canShare,
  copy,
  download,
  openShareSheet,
  upload,
} from "../../platform/files.js";
import { button, FIRST, labelled, primary, section, textBox } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { embedButton } from "../embed/dialog.js";
import { hasRooms } from "../online/server.js";
import { nameField } from "../settings/settings.js";
import { command, edit, shownEditor } from "./actions.js";
import { titleField } from "./panel.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Link, LevelShare } from "../../types.js" */

function title() {
  const editor = shownEditor();
  return editor ? translated(editor.title) : "";
}

/** Named as the campaign's files are. @type {(text: string, ending?: string) => unknown} */
function save(text, ending = "") {
  const words = title()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  return download(`${words.join("-")}${ending}.txt`, text);
}

/** @type {(link: Link, message: string, isMain: boolean) => Child} */
function linkControls({ tail, fits }, message, isMain) {
  const url = pageAddress() + tail;
  const first = isMain ? FIRST : {};
  if (!fits) {
    const label = t(canDownload ? "saveFile" : "copyText");
    return [small(t("longLevel")), button(label, () => save(url, "-link"), first)];
  }
  const send = () => openShareSheet({ text: message, url });
  return [
    h("input", { class: "link", readonly: true, value: url, "aria-label": t("link") }),
    !pageAddress() && small(t("pasteToOpen")),
    box(
      "row wide-buttons",
      canShare && button([icon("share"), t("sendLevel")], send, first),
      button([icon("link"), t("copyLink")], () => copy(url), canShare ? {} : first),
    ),
  ];
}

/** @param {LevelShare} share */
function challengeLink({ race, time }) {
  if (!race || time === null)
    return [h("p", {}, t("proveHint")), button(t("proveNow"), command("try"), FIRST)];
  const took = clockTime(time);
  const message = title() ? t("levelDare", title(), took) : t("untitledDare", took);
  return [
    h("p", { class: "record" }, icon("check"), t("provenHint", took)),
    nameField(),
    linkControls(race, message, true),
  ];
}

/** @param {LevelShare} share */
const freePlayLinks = ({ isRace, freePlay }) => [
  small(t("freePlayHint")),
  linkControls(freePlay, title(), !isRace),
  box(
    "row wide-buttons",
    labelled("sliders", "custom", command("custom")),
    hasRooms && labelled("globe", "playOnline", command("room")),
    embedButton(),
  ),
];

/** @param {{ share: LevelShare }} content */
export function levelSharePage({ share }) {
  const { fault, isRace } = share;
  const editor = shownEditor();
  return [
    editor && titleField(editor),
    fault
      ? [
          h("p", { class: "warning" }, t("mendFirst", t(`fault-${fault.fault}`))),
          button(t("backToEditor"), { menu: "close" }, FIRST),
        ]
      : [
          isRace && section(t("asChallenge"), challengeLink(share)),
          section(t("forFreePlay"), freePlayLinks(share)),
        ],
    box("row links", button(t("page-level-text"), { menu: { open: "level-text" } })),
  ];
}

/** @param {string} text */
const paste = (text) => edit({ paste: text });

const pasted = () =>
  /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog .pasted")).value;

/** @param {{ share: LevelShare | null }} content */
export const levelTextPage = ({ share }) => [
  share &&
    section(
      t("thisLevel"),
      textBox("mapText", share.map),
      box(
        "row wide-buttons",
        button(t("copyMap"), () => copy(share.map)),
        button(t(canDownload ? "saveLevel" : "copyLevel"), () => save(share.file)),
      ),
    ),
  section(
    t("openLevel"),
    h("textarea", {
      class: "pasted",
      rows: 5,
      spellcheck: "false",
      "aria-label": t("pasteLevel"),
      placeholder: t("pasteLevel"),
    }),
    box(
      "row wide-buttons",
      primary("openText", () => paste(pasted())),
      button(t("openFile"), () => upload("replay", paste)),
    ),
  ),
];
