// The Embed dialog: styles the current game for another site, with a preview and the HTML to copy.

import { act, redraw, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { copy, pageAddress } from "../../platform/files.js";
import {
  button,
  choiceField,
  field,
  iconButton,
  labelled,
  primary,
  slider,
  textBox,
} from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { board } from "../editor/board.js";
import { elementSnippet, frameSnippet } from "./snippets.js";

/** @import { EmbedEdit, EmbedView } from "../../types.js" */
/** @typedef {"accent" | "board" | "background"} Part */

const SNIPPETS = { asFrame: frameSnippet, asElement: elementSnippet };
/** A colour picker reports every move, so the preview reloads only after this pause. */
const DEBOUNCE_MS = 150;

/** @type {keyof typeof SNIPPETS} */
let form = "asFrame";
/** The colour that is being picked. @type {{ part: Part, value: string, timer: number } | null} */
let draft = null;

/** @param {EmbedEdit} embed */
const edit = (embed) => act({ embed });

/** @type {(part: Part, value: string) => void} */
function setColour(part, value) {
  if (draft?.part === part) {
    clearTimeout(draft.timer);
    draft = null;
  }
  edit(/** @type {EmbedEdit} */ ({ [part]: value }));
}

/** @type {(embed: EmbedView, part: Part) => import("../../ui/dom.js").Child} */
function colourField(embed, part) {
  const name = t(`brand-${part}`);
  const { colour, isChosen } = embed[part];
  const isClear = part === "background" && embed.isTransparent;
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target: { value } }) => {
    if (draft?.part === part) clearTimeout(draft.timer);
    draft = { part, value, timer: window.setTimeout(setColour, DEBOUNCE_MS, part, value) };
  };
  /** Ignores text that is not a valid colour yet. @param {{ target: HTMLInputElement }} event */
  const onType = ({ target }) => void (target.validity.valid && oninput({ target }));
  return field(
    name,
    box(
      "row brand",
      h("input", {
        type: "color",
        value: draft?.part === part ? draft.value : colour,
        "aria-label": name,
        oninput,
      }),
      h("input", {
        value: isChosen ? colour : "",
        placeholder: isClear ? "" : colour,
        pattern: "\\s*#?([0-9a-fA-F]{3}){1,2}\\s*",
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": t("hexOf", name),
        oninput: onType,
        onblur: redraw,
      }),
      part === "background" &&
        button(t("transparent"), () => setColour(part, isClear ? "" : "none"), {
          "aria-pressed": isClear,
        }),
      isChosen && iconButton("close", "themesColour", () => setColour(part, "")),
    ),
  );
}

/** @param {EmbedView} embed */
function addressOf({ query, fragment }) {
  const address = new URL(pageAddress());
  const server = new URLSearchParams(location.search).get("server");
  address.search = [query, server && new URLSearchParams({ server })].filter(Boolean).join("&");
  address.hash = fragment;
  return address;
}

/** @param {EmbedView} embed */
function fields(embed) {
  const { theme, isLocked, rounds } = embed;
  return [
    choiceField("theme", ["auto", "light", "dark"], theme, (theme) => edit({ theme })),
    colourField(embed, "accent"),
    colourField(embed, "board"),
    colourField(embed, "background"),
    choiceField("menu", ["wholeGame", "onlyThis"], isLocked ? "onlyThis" : "wholeGame", (it) =>
      edit({ locked: it === "onlyThis" }),
    ),
    rounds !== null &&
      field(
        t("rounds"),
        slider(t("rounds"), [1, 9], rounds, (rounds) => edit({ rounds })),
      ),
  ];
}

/** @param {typeof form} chosen */
function chooseForm(chosen) {
  form = chosen;
  redraw();
}

/** @param {{ embed: EmbedView }} content */
export function embedPage({ embed }) {
  // A `srcdoc` frame has no address to give.
  if (!pageAddress()) return small(t("noAddress"));
  const address = addressOf(embed);
  const snippet = SNIPPETS[form](address);
  // A preview of a room would take a seat in it.
  const src = embed.fragment.startsWith("#room") ? null : address.href;
  return [
    box(
      "embed",
      // The sandbox keeps the preview away from this page's saved games.
      src &&
        h("iframe", { sandbox: "allow-scripts", src, key: src, title: t("preview"), tabindex: -1 }),
      box("fields", fields(embed)),
    ),
    choiceField("snippet", ["asFrame", "asElement"], form, chooseForm, t(`${form}Hint`)),
    textBox("snippet", snippet),
    primary("copySnippet", () => copy(snippet)),
  ];
}

/** Opens the dialog, where this copy of the game may be embedded. */
export const embedButton = () =>
  view.menu?.canEmbed && labelled("code", "page-embed", { menu: { open: "embed" } });
