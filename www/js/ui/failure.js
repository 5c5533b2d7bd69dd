// What is shown when the game cannot start, or cannot go on.

import { t } from "../core/text.js";
import { box, h, patch, small } from "./dom.js";

/** @param {import("./dom.js").Children} words */
function replacePage(...words) {
  const card = h("div", { class: "card", role: "alert" }, words);
  patch(document.body, h("main", { class: "cover failure" }, card));
  document.querySelector("button")?.focus({ preventScroll: true });
}

export function showNoWasm() {
  replacePage(h("h2", {}, "Crosstail"), h("p", {}, t("noWasm")));
}

/** @param {string} cause */
export function showFailure(cause) {
  const reload = h("button", { class: "primary", onclick: () => location.reload() }, t("reload"));
  replacePage(
    h("h2", {}, t("failed")),
    h("p", {}, t("failedHint")),
    small(cause),
    box("row", reload),
  );
}
