// The tools, the shapes and the mirrors, and the buttons that play the draft.

import { redraw } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, tooltip } from "../../ui/controls.js";
import { box, h, kbd } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keyLabel } from "../../ui/keycaps.js";
import { command, edit } from "./actions.js";
import { picture } from "./pictures.js";
import { setPanning } from "./pointer.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { EditorView, Mirror, Pen, Shape, Tool } from "../../types.js" */

/** In the order of their keys, 1 to 6. @type {Tool[]} */
const TOOLS = ["wall", "eraser", "bean", "start", "portal", "crossing"];
/** These draw many cells in a stroke, and so have a shape. */
const SHAPED = TOOLS.slice(0, 3);
/** @type {Shape[]} */
const SHAPES = ["free", "line", "frame", "block"];
/** @type {Mirror[]} */
const MIRRORS = ["off", "sides", "ends", "quarters", "turn"];

/** On a small screen the mirrors wait behind one button. */
let showsMirrors = false;

/** @param {boolean} isOpen */
export function showMirrors(isOpen) {
  showsMirrors = isOpen;
  redraw();
}

/** @param {Pen} pen */
function take(pen) {
  edit({ take: pen });
  setPanning(false);
  showMirrors(false);
}

/** @type {(kind: "tools" | "shapes" | "mirrors", key: string, buttons: Child, isOpen?: boolean) => Child} */
const group = (kind, key, buttons, isOpen) => [
  h("h2", {}, t(kind), kbd(key)),
  h(
    "div",
    { class: `pens ${kind} ${isOpen ? "open" : ""}`, role: "group", "aria-label": t(kind) },
    buttons,
  ),
];

/** @type {(name: Parameters<typeof picture>[0], isHeld: boolean, pen: Pen, disabled?: boolean) => Child} */
const penButton = (name, isHeld, pen, disabled) =>
  button([picture(name), h("span", {}, t(name))], () => take(pen), {
    ...tooltip(name),
    "aria-pressed": isHeld,
    disabled,
  });

/** @param {EditorView} editor */
export function toolbox({ pen }) {
  const tools = TOOLS.map((tool) => penButton(`tool-${tool}`, tool === pen.tool, { ...pen, tool }));
  const shapes = SHAPES.map((shape) =>
    penButton(`shape-${shape}`, shape === pen.shape, { ...pen, shape }, !SHAPED.includes(pen.tool)),
  );
  const mirrors = MIRRORS.map((mirror) =>
    penButton(`mirror-${mirror}`, mirror === pen.mirror, { ...pen, mirror }),
  );
  return box(
    "toolbox",
    group("tools", "1–6", tools),
    group("shapes", keyLabel("KeyS"), shapes),
    button(picture(`mirror-${pen.mirror}`), () => showMirrors(!showsMirrors), {
      class: pen.mirror === "off" ? "mirror" : "mirror held",
      ...tooltip("mirrors"),
      "aria-expanded": showsMirrors,
    }),
    group("mirrors", keyLabel("KeyX"), mirrors, showsMirrors),
    button(
      [icon("pilot"), h("span", {}, t("pilotTries")), kbd(keyLabel("KeyQ"))],
      command("try-pilot"),
      {
        class: "try-pilot",
        title: t("pilotTries"),
      },
    ),
    button([icon("play"), h("span", {}, t("play")), kbd(keyLabel("KeyP"))], command("try"), {
      class: "primary",
      title: t("play"),
    }),
  );
}
