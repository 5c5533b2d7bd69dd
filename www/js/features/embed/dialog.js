// The Embed dialog: styles the current game for another site, with a preview and the HTML to copy.

import { act, redraw, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { isPrivate, ownAddress, pageAddress } from "../../platform/address.js";
import { copy } from "../../platform/files.js";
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
import { embedField } from "../leaderboards/embed.js";
import { elementSnippet, frameSnippet } from "./snippets.js";

/** @import { EmbedEdit, EmbedView } from "../../types.js" */
/** @typedef {"accent" | "board" | "background"} Part */

const SNIPPETS = { asFrame: frameSnippet, asElement: elementSnippet };
/** A colour picker reports every move, so the preview reloads only after this pause. */
const DEBOUNCE_MS = 150;

/** @type {keyof typeof SNIPPETS} */
let form = "asFrame";
/** The colour that is being picked. @type {{ part: Part, value: string, isPicked: boolean, timer: number } | null} */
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
  const { colour, isChosen, refused } = embed[part];
  const isClear = part === "background" && embed.isTransparent;
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target: { value, type } }) => {
    if (draft?.part === part) clearTimeout(draft.timer);
    const timer = window.setTimeout(setColour, DEBOUNCE_MS, part, value);
    draft = { part, value, isPicked: type === "color", timer };
  };
  return field(
    name,
    box(
      "row brand",
      h("input", {
        type: "color",
        value: draft?.part === part && draft.isPicked ? draft.value : colour,
        "aria-label": name,
        oninput,
      }),
      h("input", {
        value: isChosen ? colour : refused,
        placeholder: isClear ? "" : colour,
        "aria-invalid": refused !== "",
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": t("hexOf", name),
        oninput,
        onblur: redraw,
      }),
      part === "background" &&
        button(t("transparent"), () => setColour(part, isClear ? "" : "none"), {
          "aria-pressed": isClear,
        }),
      isChosen && iconButton("close", "themesColour", () => setColour(part, "")),
    ),
    refused && h("span", { class: "warning", role: "status" }, t("notAColour")),
  );
}

/** @type {(page: string, embed: EmbedView) => URL} */
function addressOf(page, { query, fragment }) {
  const address = new URL(page);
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
    embed.boardChoice && embedField(embed.boardChoice),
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
  if (!ownAddress()) return small(t("noAddress"));
  const address = addressOf(pageAddress(), embed);
  const snippet = SNIPPETS[form](address);
  // A preview of a room would open one.
  const src = embed.fragment.startsWith("#room") ? null : addressOf(ownAddress(), embed).href;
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
    isPrivate(address.href) && small(t("privateAddress")),
    primary("copySnippet", () => copy(snippet)),
  ];
}

/** Opens the dialog, where this copy of the game may be embedded. */

export const embedButton = () =>
  view.menu?.canEmbed && labelled("code", "page-embed", { menu: { open: "embed" } });
