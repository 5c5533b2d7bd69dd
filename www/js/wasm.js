// The Rust core. Every module that imports it waits here until it has loaded.

import { byId, fill, h } from "./dom.js";
import { load } from "./load.js";
import { t, useLanguage } from "./text.js";

export const parameters = Object.fromEntries(new URLSearchParams(location.search));

export const core = await load().catch((error) => {
  useLanguage(parameters.lang ?? "");
  const words = [h("h2", {}, "Crosstail"), h("p", {}, t("noWasm"))];
  fill(byId("stage"), h("div", { class: "card", role: "alert" }, words));
  throw error;
});
