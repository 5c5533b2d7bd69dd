// The best score under each set of rules.

import { iconButton } from "../controls.js";
import { box, h, small } from "../dom.js";
import { dateOf, summary } from "../screen/names.js";
import { profile } from "../storage.js";
import { t } from "../text.js";
import { core } from "../wasm.js";
import { openPage } from "./dialog.js";
import { play } from "./modes.js";

const PRESETS = /** @type {const} */ (["solo", "classic", "invincible"]);

/** @param {[key: string, score: number]} entry */
function row([key, score]) {
  const [kind, detail] = key.split(":");
  const entry = (/** @type {string} */ name, /** @type {string} */ about) =>
    box("entry", h("span", {}, h("b", {}, name), small(about)), h("b", {}, score));
  if (kind === "daily") return entry(t("daily"), dateOf(Number(detail)));
  try {
    const { options, query } = core.read_setup(`mode=classic&${detail}`, false);
    const preset = PRESETS.find((mode) =>
      [false, true].some((upright) => core.read_setup({ mode }, upright).scoreKey === key),
    );
    const element = entry(t(preset ?? "custom"), summary(options));
    element.append(iconButton("play", "play", () => play(query)));
    return element;
  } catch {
    // A later release has rules that this one does not know. The score is still the player's.
    return entry(t("custom"), key);
  }
}

function build() {
  const scores = Object.entries(profile.scores).sort(([, one], [, other]) => other - one);
  return [small(t(scores.length > 0 ? "bestHint" : "noScores")), h("section", {}, scores.map(row))];
}

export const openBest = () => openPage({ title: "bestScores", build });
