// The snippet that puts the game on show into another site, with a preview.

import { primary } from "../controls.js";
import { h, small } from "../dom.js";
import { copy } from "../files.js";
import { view } from "../game.js";
import { settings } from "../settings.js";
import { t } from "../text.js";
import { parameters } from "../wasm.js";
import { openPage } from "./dialog.js";
import { pageAddress } from "./replays.js";

function build() {
  const query = new URLSearchParams(view.stage === "table" ? view.query : settings.rules);
  const colors = settings.colors.join().replace(/#|,+$/g, "");
  const { theme, lang } = settings;
  for (const [name, value] of Object.entries({ theme, lang, colors, server: parameters.server })) {
    if (value && value !== "auto") query.set(name, value);
  }
  const src = `${pageAddress()}?${`${query}`.replaceAll("%2C", ",")}`;
  const size = { width: 640, height: 560, style: "border:0;max-width:100%" };
  const attributes = Object.entries({
    src,
    title: "Crosstail",
    ...size,
    allow: "fullscreen *; gamepad *",
  });
  const escaped = attributes.map(
    ([name, value]) => `${name}="${`${value}`.replaceAll("&", "&amp;")}"`,
  );
  const snippet = `<iframe ${escaped.join(" ")}></iframe>`;
  const field = h("textarea", { rows: 4, readonly: "", "aria-label": t("snippet") }, snippet);
  return [
    small(t("embedHint")),
    field,
    // The sandbox keeps the preview away from this page's saved games.
    h("iframe", { src, title: t("preview"), sandbox: "allow-scripts", tabindex: -1 }),
    primary("copySnippet", () => copy(field)),
  ];
}

export const openEmbed = () => openPage({ title: "embed", build });
