// Notices: messages at the top of the page, over any screen.

import { view } from "../core/loop.js";
import { explain, listText, t } from "../core/text.js";
import { copyLastDownload } from "../platform/files.js";
import { iconButton, primary } from "./controls.js";
import { box, h } from "./dom.js";

/** @param {{ undo: number | null }} notice */
const undoButton = ({ undo }) => undo !== null && primary("undo", { undo });

/** @param {import("../types.js").Notice} notice @returns {import("./dom.js").Child} */
function words(notice) {
  switch (notice.kind) {
    case "message":
      return [
        t(notice.message),
        notice.message === "maybe-no-file" && primary("exportByCopy", copyLastDownload),
      ];
    case "errors":
      return notice.errors.map(explain).join(" ");
    case "badLine":
      return t("badLine", notice.line, explain(notice.error));
    case "storage":
      return [
        t(`storage-${notice.fault}`),
        !view.isLocked && primary("export", { settings: "export" }),
      ];
    case "ghostsGivenUp":
      return t("ghostsGivenUp", notice.count);
    case "group":
      return t(`group-${notice.failure}`);
    case "importRefused":
      return t(notice.fault === "newer" ? "importNewer" : "importDamaged");
    case "filesRefused":
      return h(
        "ul",
        {},
        notice.files.map(([name, reason]) => h("li", {}, h("bdi", {}, name), ": ", words(reason))),
        notice.more > 0 && h("li", {}, t("andMore", notice.more)),
      );
    case "importing":
      return [
        t("importing"),
        h("progress", { max: notice.total, value: notice.done, "aria-label": t("importing") }),
      ];
    case "imported": {
      const more = notice.more > 0 ? [t("andMore", notice.more)] : [];
      const names = listText([...notice.skipped, ...more]);
      return [t("imported"), names && ` ${t("skipped", names)}`, undoButton(notice)];
    }
    case "restored":
      return [t("restored"), undoButton(notice)];
  }
}

export const notices = () =>
  h(
    "div",
    { class: "notices", role: "alert" },
    view.notices.map((notice, dismiss) =>
      box(notice.kind, words(notice), iconButton("close", "close", { dismiss })),
    ),
  );
