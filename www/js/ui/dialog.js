// The modal dialog that shows the menu's current page.

import { act, view } from "../core/loop.js";
import { t } from "../core/text.js";
import { focusStage } from "./canvas.js";
import { iconButton } from "./controls.js";
import { box, create, h, patch } from "./dom.js";
import { controlsIn, focusIn, SWITCHABLE } from "./focus.js";
import { wordmark } from "./icons.js";
import { notices } from "./notices.js";

/** @import { Child } from "./dom.js" */
/** @import { MenuView, PageView } from "../types.js" */

const dialog = /** @type {HTMLDialogElement} */ (
  create(
    h("dialog", {
      onclose: () => dialog.open || act({ menu: "close" }),
      onpointerdown: (/** @type {Event} */ { target }) =>
        // For other ways of steering, the backdrop is a switch.
        void (
          target === dialog &&
          view.settings.steering === "directions" &&
          act({ menu: "close" })
        ),
    }),
  )
);
document.body.append(dialog);

/**
 * For each page in the menu's stack, the index of the control to focus on going back to it.
 * @type {number[]}
 */
const openers = [];
/** @type {MenuView | null} */
let shown = null;

const controls = () => controlsIn(dialog.querySelector(".page"));

/** @type {(menu: MenuView, content: Child) => Child} */
const describe = ({ page, depth }, content) => [
  box(
    "row",
    depth > 1 && iconButton("left", "back", { menu: "back" }, "mirrored"),
    page === "home" ? wordmark("h2") : h("h2", {}, t(`page-${page}`)),
    iconButton("close", "close", { menu: "close" }),
  ),
  h("div", { class: "page", key: page }, content),
  // Notices move in here, as everything outside a modal dialog is covered and inert.
  notices(),
];

/** @type {(menu: MenuView, isBack: boolean) => void} */
function focusPage({ page, depth }, isBack) {
  dialog.dataset.page = page;
  if (!dialog.open) dialog.showModal();
  const next = controls().find((control) => control.matches(".next,[data-first]"));
  const choices = [
    isBack ? controls()[openers[depth]] : next,
    ...controls(),
    ...controlsIn(dialog),
  ];
  const usable = view.settings.steering === "directions" ? "*" : SWITCHABLE;
  focusIn(choices.find((control) => control?.matches(usable)));
}

/** @param {(content: PageView) => Child} drawPage */
export function renderDialog(drawPage) {
  const [before, { menu }] = [shown, view];
  shown = menu;
  if (!menu) {
    if (!before) return;
    dialog.close();
    patch(dialog, []);
    if (document.hasFocus()) focusStage();
    return;
  }
  const isNewPage = menu.page !== before?.page;
  if (before && isNewPage)
    openers[before.depth] = controls().findIndex((it) => it.matches(":focus"));
  const focused = document.activeElement;
  patch(dialog, describe(menu, drawPage(menu.content)));
  dialog.setAttribute("aria-label", t(`page-${menu.page}`));
  if (isNewPage) focusPage(menu, menu.depth < (before?.depth ?? 0));
  // The control that had the focus may have gone, as when a question takes a list's place.
  else if (focused?.isConnected === false) focusPage(menu, false);
}
