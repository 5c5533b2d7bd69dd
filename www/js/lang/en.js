// English. A language is a file like this, a folder of words, and a line in index.js.

import access from "./en/access.js";
import editor from "./en/editor.js";
import embed from "./en/embed.js";
import errors from "./en/errors.js";
import game from "./en/game.js";
import leaderboards from "./en/leaderboards.js";
import levels from "./en/levels.js";
import menu from "./en/menu.js";
import online from "./en/online.js";
import progress from "./en/progress.js";
import rewards from "./en/rewards.js";
import rules from "./en/rules.js";

export default {
  name: "English",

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
