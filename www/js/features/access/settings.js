// The settings for steering and pace.

import { act, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { choices, field, section } from "../../ui/controls.js";

/** @import { Pace, Steering } from "../../types.js" */

/** @type {Steering[]} */
const STEERINGS = ["directions", "turns", "switch"];
/** @type {Pace[]} */
const PACES = ["normal", "slower", "slowest", "press"];

export function accessSection() {
  const { steering, pace } = view.settings;
  // One switch has no press for going straight on.
  const paces = PACES.filter((it) => it !== "press" || steering !== "switch");
  const shown = paces.includes(pace) ? pace : "slowest";
  const steer = (/** @type {Steering} */ it) => act({ settings: { choose: { steering: it } } });
  const slow = (/** @type {Pace} */ it) => act({ settings: { choose: { pace: it } } });
  return section(
    t("access"),
    field(
      t("steering"),
      choices(t("steering"), STEERINGS, steering, steer, (it) => t(`steering-${it}`)),
      steering !== "directions" && t(`steering-${steering}-hint`),
    ),
    field(
      t("pace"),
      choices(t("pace"), paces, shown, slow, (it) => t(`pace-${it}`)),
      shown !== "normal" && t(shown === "press" ? "pace-press-hint" : "pace-slow-hint"),
    ),
  );
}
