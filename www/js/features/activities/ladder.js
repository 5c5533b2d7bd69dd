// The duel ladder: its rivals, and the player's record against each.

import { t } from "../../core/text.js";
import { button, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { face, mapPicture } from "../../ui/pictures.js";
import { meter, tile } from "../../ui/tiles.js";

/** @import { Pilot, RivalView } from "../../types.js" */

/** @type {(rival: RivalView, rung: number) => import("../../ui/dom.js").Child} */
function rivalButton({ pilot, rows, wins, losses, isOpen, isNext }, rung) {
  const record = wins + losses > 0 && small(wins > 0 && icon("check"), t("record", wins, losses));
  const label = [
    face(pilot),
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

/** @param {Pilot} pilot */
const pilotButton = (pilot) =>
  button(
    h(
      "span",
      {},
      h("b", {}, t(pilot)),
      small(t(pilot === "expert" ? "unbeatable" : `${pilot}Hint`)),
    ),
    { play: { opponent: pilot } },
    { class: "tile" },
  );

/** @param {{ rivals: RivalView[], pilots: Pilot[] }} content */
const ladderPage = ({ rivals, pilots }) => [
  small(t("ladderHint")),
  h("section", { class: "rivals" }, rivals.map(rivalButton)),
  section(t("plainDuel"), box("tiles", pilots.map(pilotButton))),
];

/** @satisfies {import("./activity.js").Activity} */
export const ladder = {
  tile({ ladder: { nextRung, rivals, beaten } }) {
    const rival = /** @type {Pilot} */ (`rival${nextRung + 1}`);
    const hint = beaten === rivals ? t("allBeaten") : t("nextRival", t(rival));
    return tile(face(rival), 1, [t("page-ladder"), hint, meter(beaten, rivals)], {
      menu: { open: "ladder" },
    });
  },
  pages: { ladder: ladderPage },
  titles: {
    rival: ({ pilot }) => ({
      text: t("against", t(pilot)),
      picture: face(pilot),
      hint: t(`${pilot}Hint`),
    }),
  },
  nextSteps: {
    "next-rival"({ nextRival }) {
      const rival = nextRival ?? "novice";
      return [rival.startsWith("rival") && face(rival), t("nextRival", t(rival))];
    },
  },
  invitations: { ladder: () => [icon("duel"), t("tryLadder")] },
};
