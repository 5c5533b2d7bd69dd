// A test run of the level that is open in the editor.

import { t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { shortcut } from "../../ui/keycaps.js";

/** Goes back to the editor, from the bar. */
export const editButton = () =>
  button(
    [icon("pencil"), h("span", {}, t("edit")), shortcut("KeyP")],
    { editor: { do: "try" } },
    {
      class: "tab to-editor",
      title: t("edit"),
    },
  );

/** @satisfies {import("./activity.js").Activity} */
export const testRun = {
  nextSteps: {
    edit: (_, { isDraft }) => [
      icon("pencil"),
      isDraft ? [t("edit"), shortcut("KeyP")] : t("editCopy"),
    ],
    "share-level": () => [icon("share"), t("shareLevel")],
  },
};
