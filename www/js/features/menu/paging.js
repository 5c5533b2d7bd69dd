// The buttons that turn the pages of a long list.

import { t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** It goes above the list, where a shorter page does not move it. @param {import("../../types.js").Paging} paging */
export function pager({ page, pages }) {
  /** @type {(way: "left" | "right", to: number) => import("../../ui/dom.js").Child} */
  const turn = (way, to) =>
    button(
      icon(way),
      { menu: { turnList: Math.min(Math.max(to, 0), pages - 1) } },
      {
        class: "bare mirrored",
        // A disabled button would drop the focus.
        "aria-disabled": to < 0 || to >= pages,
        "aria-label": t(to < page ? "earlierPage" : "laterPage"),
      },
    );
  return (
    pages > 1 &&
    box(
      "row pager",
      turn("left", page - 1),
      h("span", { role: "status" }, t("pageOf", page + 1, pages)),
      turn("right", page + 1),
    )
  );
}
