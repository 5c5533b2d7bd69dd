// Shows what is round the opening's board.

import { t } from "../core/text.js";
import { boardCanvas, stage } from "../ui/canvas.js";
import { box, byId, create, h, patch } from "../ui/dom.js";
import { setColours, setHasClasses } from "../ui/root.js";
import { fill, gameFacts } from "./template.js";

/** @import { Child, Description } from "../ui/dom.js" */
/** @import { Facts } from "./template.js" */
/** @import { Status } from "./wasm.js" */
/** @typedef {{ colours: unknown, page: unknown, waiting: Status }} Templates */

const notice = create(h("div", { class: "notices", role: "alert" }));
const icon = `${document.querySelector("[rel=icon]")?.getAttribute("href")}`;
let shownLook = "";
/** How long a person takes to see that the game has ended and to stop their hand, in ms. */
const REACTION = 400;
let [shownScreen, changedAt] = ["", 0];

/** Whether a click was meant for the board, which the result's card has only just covered. */
export const hasJustEnded = () => shownScreen === "over" && Date.now() - changedAt < REACTION;

/** Puts the real canvas in the place of its description. @type {(child: Child) => Child} */
function withCanvas(child) {
  if (Array.isArray(child)) return child.map(withCanvas);
  if (!child || typeof child !== "object") return child;
  const { tag, attributes, children } = /** @type {Description} */ (child);
  return tag === "canvas" ? boardCanvas : h(tag, attributes, children.map(withCanvas));
}

/**
 * Shows the bar and the tray, and returns what belongs on the stage.
 * @type {(templates: Templates, status: Status, visit: Facts) => Child}
 */
export function renderFrame(templates, status, visit) {
  const facts = { ...status, ...gameFacts(status), ...visit, icon };
  const colours = fill(templates.colours, facts);
  const look = JSON.stringify([colours, visit.device]);
  if (look !== shownLook) {
    shownLook = look;
    setColours(colours, false, `${visit.device}`);
    boardCanvas.setAttribute("aria-label", t("board"));
  }
  const page = fill(templates.page, facts);
  patch(byId("bar"), page.bar);
  patch(byId("tray"), page.tray);
  return page.stage;
}

/** @type {(templates: Templates, status: Status, visit: Facts) => void} */
export function render(templates, status, visit) {
  if (status.screen !== shownScreen) [shownScreen, changedAt] = [status.screen, Date.now()];
  const content = renderFrame(templates, status, visit);
  patch(stage, [withCanvas(content), notice.hasChildNodes() && notice]);
  document.body.classList.toggle("holds-touch", true);
  setHasClasses();
}

/**
 * Says how the rest of the game is doing, over the board or the splash. Null takes that away.
 * @param {"restIsComing" | "restIsMissing" | null} word
 */
export function tell(word) {
  const reload = h("button", { class: "primary", onclick: () => location.reload() }, t("reload"));
  const words = word && h("span", { style: "padding:6px 10px 6px 0" }, t(word));
  patch(notice, word && box("message", words, word === "restIsMissing" && reload));
  if (word) stage.append(notice);
  else notice.remove();
}
