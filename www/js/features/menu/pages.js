// Which function draws each page of the menu.

import { activityPages } from "../activities/index.js";
import { sharePage } from "../activities/share.js";
import { levelStartPage, levelsPage } from "../editor/my-levels.js";
import { levelSharePage, levelTextPage } from "../editor/share.js";
import { embedPage } from "../embed/dialog.js";
import { boardPage } from "../leaderboards/board.js";
import { groupPage } from "../leaderboards/group.js";
import { leaderboardsPage } from "../leaderboards/overview.js";
import { leavePage, namePage, roomRulesPage } from "../online/pages.js";
import { replaysPage } from "../replay/open.js";
import { hatsPage } from "../rewards/hats.js";
import { savesPage } from "../saves/saves.js";
import { seatsPage } from "../settings/seats.js";
import { settingsPage } from "../settings/settings.js";
import { scoresPage } from "./best-scores.js";
import { friendsPage, homePage, morePage } from "./home.js";

/** @type {import("../activities/activity.js").Pages} */
const PAGES = {
  ...activityPages,
  home: homePage,
  more: morePage,
  hats: hatsPage,
  friends: friendsPage,
  levels: levelsPage,
  "level-start": levelStartPage,
  "level-share": levelSharePage,
  "level-text": levelTextPage,
  waiting: savesPage,
  scores: scoresPage,
  leaderboards: leaderboardsPage,
  group: groupPage,
  board: boardPage,
  replays: replaysPage,
  share: sharePage,
  embed: embedPage,
  settings: settingsPage,
  seats: seatsPage,
  "room-rules": roomRulesPage,
  name: namePage,
  "leave-room": leavePage,
};

/** @param {import("../../types.js").PageView} content */
export const menuPage = (content) => PAGES[content.kind](/** @type {never} */ (content));
