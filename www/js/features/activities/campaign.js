// The campaign: its tile, and its page of levels, world by world.

import { clockTime, dotted, phrase, t } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon, stars } from "../../ui/icons.js";
import { mapPicture } from "../../ui/pictures.js";
import { hatPicture } from "../../ui/portraits.js";
import { meter, tile } from "../../ui/tiles.js";
import { scenery } from "./scenery.js";

/** @import { LevelView, PageColours, Prize } from "../../types.js" */

const WORLDS = /** @type {const} */ ([0, 1, 2, 3, 4]);
/** The colours that a world lends to its part of the page. */
const COLOURS = /** @type {const} */ ([
  "page",
  "panel",
  "line",
  "ink",
  "soft",
  "board",
  "wall",
  "bean",
]);

/** @param {number} number */
const levelTitle = (number) => phrase(`level${number}`);

/** @param {LevelView} level */
function levelButton({ number, rows, medal, time, isEased, isOpen, isNext, isDuel, send }) {
  const mark = isOpen ? stars(medal) : icon("lock");
  const label = [
    mapPicture(rows),
    h("b", {}, isDuel && icon("duel"), `${number}. ${levelTitle(number)}`),
    box(
      "level-result",
      mark,
      time !== null && small(dotted(clockTime(time), isEased && t("eased"))),
    ),
  ];
  const attributes = { class: isNext ? "level next" : "level", disabled: !isOpen };
  return box(
    "level-slot",
    button(label, { play: { level: number } }, attributes),
    send !== null && iconButton("share", "sendBest", { sendBest: send }),
  );
}

/** @param {{ levels: LevelView[], worlds: PageColours[], prizes: Prize[] }} content */
const campaignPage = ({ levels, worlds, prizes }) =>
  WORLDS.map((world) => {
    const own = levels.filter((level) => level.world === world);
    const cleared = own.filter(({ medal }) => medal).length;
    const prize = prizes.find(({ feat }) => feat.kind === "world" && feat.world === world);
    const colours = COLOURS.map((name) => `--${name}:${worlds[world][name]};`).join("");
    return h(
      "section",
      { class: "world", style: `${colours}--portals0:${worlds[world].portals[0]}` },
      h(
        "h3",
        {},
        prize && hatPicture(prize.hat),
        t(`world${world}`),
        small(`${cleared}/${own.length}`),
      ),
      box("levels", own.map(levelButton)),
      scenery(world),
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
