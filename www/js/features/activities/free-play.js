// Free play: the preset modes, and games with rules of the player's own.

import { act } from "../../core/loop.js";
import { clockTime, t, userText } from "../../core/text.js";
import { primary } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { shortcut } from "../../ui/keycaps.js";
import { ruleFields } from "../../ui/rules-form.js";
import { modeTile } from "../../ui/tiles.js";

/** @param {{ form: import("../../types.js").RulesForm }} content */
const customPage = ({ form }) => [
  ruleFields(form, (editRule) => act({ editRule })),
  primary("play", { play: "custom" }),
];

/** @satisfies {import("./activity.js").Activity} */
export const freePlay = {
  pages: { custom: customPage },
  titles: {
    mode: ({ mode }) => ({ text: t(`mode-${mode}`), isGeneric: true }),
    custom: () => ({ text: t("custom"), isGeneric: true }),
    given: ({ text }) => ({ text: userText(text) }),
  },
};

/**
 * A preset too, with a tile and a best time of its own.
 * @satisfies {import("./activity.js").Activity}
 */
export const race = {
  tile: ({ freePlay: { raceBest } }) =>
    modeTile("race", "clock", 3, raceBest === null ? undefined : t("bestIs", clockTime(raceBest))),
  nextSteps: { "new-beans": () => [icon("shuffle"), t("newBeans"), shortcut("KeyN")] },
};
