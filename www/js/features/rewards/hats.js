// The page of hats: those to wear, and what earns the rest.

import { view } from "../../core/loop.js";
import { phrase, t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { hatPicture, seatFace } from "../../ui/portraits.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Feat, Hat, Prize } from "../../types.js" */

/** @param {Feat} feat */
export function featText(feat) {
  if (feat.kind === "rival") return t("feat-rival", t(feat.pilot));
  return feat.kind === "world"
    ? `${phrase(`feat-world${feat.world}`)}`
    : t("feat-streak", feat.days);
}

/** @type {(hat: Hat | null) => Child} */
const wearButton = (hat) =>
  button(
    [seatFace(0, { hat }), h("b", {}, t(`hat-${hat ?? "none"}`))],
    { settings: { choose: { hat } } },
    { "aria-pressed": view.hat === hat },
  );

/** @param {Prize} prize */
const lockedButton = ({ hat, feat }) =>
  h(
    "button",
    { disabled: true },
    hatPicture(hat),
    h("b", {}, t(`hat-${hat}`)),
    small(featText(feat)),
  );

/** @param {{ prizes: Prize[] }} content */
export const hatsPage = ({ prizes }) => [
  small(t("hatsHint")),
  box(
    "hats",
    wearButton(null),
    prizes.map((prize) => (prize.isEarned ? wearButton(prize.hat) : lockedButton(prize))),
  ),
];
