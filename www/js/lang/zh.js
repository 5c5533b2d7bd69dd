// Simplified Chinese.

import access from "./zh/access.js";
import editor from "./zh/editor.js";
import embed from "./zh/embed.js";
import errors from "./zh/errors.js";
import game from "./zh/game.js";
import leaderboards from "./zh/leaderboards.js";
import levels from "./zh/levels.js";
import menu from "./zh/menu.js";
import online from "./zh/online.js";
import progress from "./zh/progress.js";
import rewards from "./zh/rewards.js";
import rules from "./zh/rules.js";

/** @type {import("./index.js").Language} */
export default {
  name: "中文",

  words: {
    ...game,
    ...menu,
    ...rules,
    ...progress,
    ...rewards,
    ...levels,
    ...online,
    ...leaderboards,
    ...embed,
    ...editor,
    ...errors,
    ...access,
  },
};
