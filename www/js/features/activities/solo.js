// Solo: its tile, and the page that tunes it.

import { act, view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { choiceField, choices, field, primary } from "../../ui/controls.js";
import { seatFace } from "../../ui/portraits.js";
import { tile } from "../../ui/tiles.js";

/** @param {import("../../types.js").Setting} setting */
const tune = (setting) => act({ settings: { tuneSolo: setting } });

function soloPage() {
  const { solo_speed: speed, solo_size: size, solo_walls: walls } = view.settings;
  const edges = t("option-walls");
  return [
    choiceField("option-speed", ["slow", "normal", "fast"], speed, (it) =>
      tune({ solo_speed: it }),
    ),
    choiceField("boardSize", ["small", "medium", "large"], size, (it) => tune({ solo_size: it })),
    field(
      edges,
      choices(
        edges,
        /** @type {const} */ (["solid", "wrap"]),
        walls,
        (it) => tune({ solo_walls: it }),
        (it) => t(`walls-${it}`),
      ),
    ),
    primary("done", { menu: "close" }),
  ];
}

/** @satisfies {import("./activity.js").Activity} */
export const solo = {
  tile({ freePlay: { soloBest } }) {
    const hint = soloBest > 0 ? t("bestIs", soloBest) : t("mode-solo-hint");
    return tile(seatFace(0, view), 0, [t("mode-solo"), hint], { play: { mode: "solo" } });
  },
  pages: { solo: soloPage },
};
