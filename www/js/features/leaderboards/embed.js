// The Embed dialog's field that gives a site a leaderboard.

import { act, localGame } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { choices, field } from "../../ui/controls.js";
import { titleOf } from "../activities/index.js";
import { to } from "./parts.js";

/** @param {import("../../types.js").EmbedBoard} choice */
export function embedField(choice) {
  const game = localGame();
  // The group takes the game's name, unless that is one day's.
  const isDaily = game?.title.kind === "day";
  const name = isDaily ? t("mode-daily") : game ? titleOf(game.title) : t("usualGroupName");
  const [label, isOn] = [t("page-board"), choice !== "off"];
  const pick = (/** @type {boolean} */ wanted) => act(to({ embed: wanted ? name : "" }));
  const control = choices(label, [false, true], isOn, pick, (it) => t(it ? "addBoard" : "noBoard"));
  return field(label, control, isOn && t(choice === "on" ? "embedBoardHint" : "fetching"));
}
