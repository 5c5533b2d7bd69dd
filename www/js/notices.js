// Words for the player that belong to no screen.

import { box, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { explain, t } from "./text.js";

export const notices = h("div", { class: "notices", role: "alert" });
const announcer = h("div", { class: "unseen", role: "status" });
document.body.append(notices, announcer);

const MOST_NOTICES = 3;

/**
 * Shows a message until it is closed, or play goes on.
 * @param {string} text
 * @param {Element} [offer] A button to go with it.
 */
export function notify(text, offer) {
  const onclick = () => notice.remove();
  const close = h("button", { class: "bare", "aria-label": t("close"), onclick }, icon("close"));
  const notice = box("", text, offer, close);
  const others = [...notices.children].filter((other) => other.textContent !== text);
  fill(notices, others.slice(1 - MOST_NOTICES), notice);
}

export const clearNotices = () => fill(notices);

/** Speaks to a screen reader. @param {string} text */
export const announce = (text) => fill(announcer, text);

/**
 * Runs what Rust may refuse, and shows the refusal. Tells whether it went well.
 * @param {() => void} action
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch (error) {
    notify(explain(error));
    return false;
  }
}
