// The campaign: its tile, and its page of levels, world by world.

import { clockTime, dotted, phrase, t } from "../../core/text.js";
import { button, iconButton, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon, stars } from "../../ui/icons.js";
import { mapPicture } from "../../ui/pictures.js";
import { meter, tile } from "../../ui/tiles.js";

/** @import { LevelView, PageColours } from "../../types.js" */

const WORLDS = /** @type {const} */ ([0, 1, 2, 3, 4]);

/** @param {number} number */
const levelTitle = (number) => phrase(`level${number}`);

/** @param {LevelView} level */
function levelButton({ number, rows, medal, time, isOpen, isNext, isDuel, send }) {
  const mark = isOpen ? stars(medal) : icon("lock");
  const label = [
    mapPicture(rows),
    h("b", {}, isDuel && icon("duel"), `${number}. ${levelTitle(number)}`),
    box("standing", mark, time !== null && small(clockTime(time))),
  ];
  const attributes = { class: isNext ? "level next" : "level", disabled: !isOpen };
  return box(
    "level-slot",
    button(label, { play: { level: number } }, attributes),
    send !== null && iconButton("share", "sendBest", { sendBest: send }),
  );
}

/** @param {{ levels: LevelView[], worlds: PageColours[] }} content */
const campaignPage = ({ levels, worlds }) =>
  WORLDS.map((world) => {
    const own = levels.filter((level) => level.world === world);
    const cleared = own.filter(({ medal }) => medal).length;
    const { board, wall, bean, portals } = worlds[world];
    const style = `--board:${board};--wall:${wall};--bean:${bean};--portals0:${portals[0]}`;
    return section(
      dotted(t(`world${world}`), `${cleared}/${own.length}`),
      h("div", { class: "levels", style }, own.map(levelButton)),
    );
  });

/** @satisfies {import("./activity.js").Activity} */
export const campaign = {
  tile({ campaign: { nextLevel, levels, cleared } }) {
    const hint = cleared === levels ? t("allCleared", levels) : t("levelOf", nextLevel, levels);
    return tile(icon("flag"), 2, [t("mode-campaign"), hint, meter(cleared, levels)], {
      menu: { open: "campaign" },
    });
  },
  pages: { campaign: campaignPage },
  titles: { level: ({ number }) => ({ text: dotted(t("level", number), levelTitle(number)) }) },
  nextSteps: { "next-level": () => t("nextLevel") },
  invitations: { campaign: () => [icon("flag"), t("tryCampaign")] },
};
