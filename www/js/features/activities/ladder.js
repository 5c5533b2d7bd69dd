// The duel ladder: its rivals, and the player's record against each.

import { t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { mapPicture } from "../../ui/pictures.js";
import { rivalFace } from "../../ui/portraits.js";
import { meter, tile } from "../../ui/tiles.js";

/** @import { Pilot, RivalView } from "../../types.js" */

/** @type {(rival: RivalView, rung: number) => import("../../ui/dom.js").Child} */
function rivalButton({ pilot, rows, wins, losses, isOpen, isNext }, rung) {
  const record = wins + losses > 0 && small(wins > 0 && icon("check"), t("record", wins, losses));
  const label = [
    rivalFace(rung),
    h("span", {}, h("b", {}, `${rung + 1}. ${t(pilot)}`), small(t(`${pilot}Hint`)), record),
    rows && mapPicture(rows),
    !isOpen && icon("lock", { class: "lock" }),
  ];
  return button(
    label,
    { play: { rung } },
    { class: isNext ? "tile next" : "tile", disabled: !isOpen },
  );
}

/** @param {{ rivals: RivalView[] }} content */
const ladderPage = ({ rivals }) => [
  small(t("ladderHint")),
  h("section", { class: "rivals" }, rivals.map(rivalButton)),
];

/** A plain pilot has none. @param {Pilot} pilot */
const faceOf = (pilot) => pilot.startsWith("rival") && rivalFace(Number(pilot.slice(5)) - 1);

/** @satisfies {import("./activity.js").Activity} */
export const ladder = {
  tile({ ladder: { nextRung, rivals, beaten } }) {
    const rival = /** @type {Pilot} */ (`rival${nextRung + 1}`);
    const hint = beaten === rivals ? t("allBeaten") : t("nextRival", t(rival));
    return tile(rivalFace(nextRung), 1, [t("page-ladder"), hint, meter(beaten, rivals)], {
      menu: { open: "ladder" },
    });
  },
  pages: { ladder: ladderPage },
  titles: {
    rival: ({ pilot }) => ({
      text: t("against", t(pilot)),
      hint: t(`${pilot}Hint`),
    }),
  },
  nextSteps: {
    "next-rival"({ nextRival }) {
      const rival = nextRival ?? "novice";
      return [faceOf(rival), t("nextRival", t(rival))];
    },
  },
  invitations: { ladder: () => [icon("duel"), t("tryLadder")] },
};
