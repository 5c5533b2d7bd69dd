// The one dialog, which shows a stack of pages.

import { iconButton } from "../controls.js";
import { box, controlsIn, fill, h, refill } from "../dom.js";
import { app, focusStage, onChange, view } from "../game.js";
import { wordmark } from "../icons.js";
import { arrowOf } from "../input/keymap.js";
import { clearNotices, notices } from "../notices.js";
import { toggle, withSettings } from "../settings.js";
import { t } from "../text.js";
import { focusIn, moveFocus } from "./focus.js";

/**
 * @typedef {object} Page
 * @property {import("../text.js").Word} title
 * @property {() => import("../dom.js").Child} build Called again when a setting changes.
 * @property {(code: string) => unknown} [onKey] Gives something true for a key that it has used.
 */

/** @type {Page[]} */
const pages = [];
const [head, body] = [box("row"), box("page")];
const dialog = h("dialog", {}, head, body);
document.body.append(dialog);

export const isMenuOpen = () => dialog.open;

export function redraw() {
  const page = pages.at(-1);
  if (!page) return;
  const isHome = page.title === "menu";
  dialog.className = isHome ? "home" : "";
  dialog.ariaLabel = t(page.title);
  refill(head, [
    pages.length > 1 && iconButton("left", "back", goBack),
    isHome ? wordmark("h2") : h("h2", {}, t(page.title)),
    iconButton("close", "close", closeMenu),
  ]);
  refill(body, page.build());
}

/** For each open page, the place of the control that opened it. @type {number[]} */
const openers = [];

function turnPage(place = 0) {
  fill(body);
  clearNotices();
  redraw();
  body.scrollTop = 0;
  focusIn(controlsIn(body)[place] ?? controlsIn(head)[0]);
}

/** @param {Page} page */
export function openPage(page) {
  if (!dialog.open) {
    app.set_menu(true);
    dialog.showModal();
    // All outside a modal dialog is inert, and beneath it.
    dialog.append(notices);
  }
  openers[pages.length] = controlsIn(body).findIndex((control) => control.matches(":focus"));
  pages.push(page);
  turnPage();
}

export function closeMenu() {
  if (pages.splice(0).length === 0) return;
  dialog.close();
  fill(body);
  document.body.append(notices);
  if (document.hasFocus()) focusStage();
  app.set_menu(false);
}

export function goBack() {
  if (pages.length < 2) return closeMenu();
  pages.pop();
  turnPage(openers[pages.length]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { code, repeat } = event;
  if (!dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const isTyping = document.activeElement?.matches("textarea,input:not([type])");
  const direction = arrowOf(code);
  if (!isTyping && !repeat && pages.at(-1)?.onKey?.(code)) {
    // The page has used the key.
  } else if (code === "Escape") goBack();
  else if (isTyping && direction !== "up" && direction !== "down") return;
  else if (direction) moveFocus(dialog, direction, repeat);
  else if (code === "KeyM" && !repeat) toggle("sound");
  else return;
  event.preventDefault();
}

addEventListener("keydown", onKey);
dialog.onclose = () => dialog.open || closeMenu();
dialog.onpointerdown = ({ target }) => void (target === dialog && closeMenu());
withSettings(redraw);
// A new game, a host's message or a room's next round closes the menu from Rust's side.
onChange(() => view.screen === "menu" || closeMenu());
