// Opens a replay that was pasted or saved, and shares the one on show.

import { button, primary } from "../controls.js";
import { box, h, small } from "../dom.js";
import { copy, download, upload } from "../files.js";
import { app } from "../game.js";
import { attempt } from "../notices.js";
import { t } from "../text.js";
import { openPage } from "./dialog.js";

/** Chat programs and mail cut longer links. */
const LONGEST_LINK = 2000;
const MOST_MEGABYTES = 8;

/** The page's own address, without its options. */
export const pageAddress = () => location.href.replace(/[?#].*/, "");

/** @param {string} text */
const open = (text) => void attempt(() => app.open_replay(text));

export function openReplays() {
  const pasted = h("textarea", {
    rows: 4,
    "aria-label": t("pasteReplay"),
    placeholder: t("pasteReplay"),
  });
  const build = () => [
    pasted,
    box(
      "row wide-buttons",
      primary("watch", () => open(pasted.value)),
      button(t("openFile"), () => upload(MOST_MEGABYTES, open)),
    ),
  ];
  openPage({ title: "replays", build });
}

export function openShare() {
  const text = app.replay();
  // A `srcdoc` frame has no address to share. The text opens by itself too.
  const link = location.protocol === "about:" ? text : `${pageAddress()}#replay=${text}`;
  const save = () => download("crosstail-replay.txt", text);
  const build = () => {
    if (link.length > LONGEST_LINK) return [small(t("longReplay")), primary("saveFile", save)];
    const field = h("textarea", { rows: 4, readonly: "", "aria-label": t("link") }, link);
    return [
      field,
      box(
        "row wide-buttons",
        primary("copyLink", () => copy(field)),
        button(t("saveFile"), save),
      ),
    ];
  };
  openPage({ title: "share", build });
}
