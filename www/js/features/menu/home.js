// The menu's first page, and the pages of further games one level down.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, labelled, primary, section } from "../../ui/controls.js";
import { box } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hatPicture } from "../../ui/portraits.js";
import { modeTile, tile } from "../../ui/tiles.js";
import { activityTiles } from "../activities/index.js";
import { roomSection } from "../online/pages.js";
import { hasRooms } from "../online/server.js";
import { recentSaves } from "../saves/saves.js";
import { exportReminder, nameField } from "../settings/settings.js";
import { workshopTile } from "./workshop.js";

/** @import { Word } from "../../core/text.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Page, Progress, WaitingGame, WayBack } from "../../types.js" */

/**
 * It comes first and has the focus, so opening the menu and pressing Enter loses no game.
 * @param {WayBack} way
 */
const wayBackRow = (way) =>
  box(
    "row wide-buttons",
    way === "resume"
      ? primary("resume", "proceed")
      : primary(way === "editor" ? "backToEditor" : "backToGame", { menu: "close" }),
    way === "editor" && button(t("closeEditor"), { editor: { do: "close" } }),
    way === "room" && button(t("leave"), { room: "leave" }),
  );

/** @param {{ wayBack: WayBack | null, waiting: WaitingGame[], moreWaiting: number, progress: Progress, suggestsExport: boolean }} home */
export const homePage = ({ wayBack, waiting, moreWaiting, progress, suggestsExport }) => [
  wayBack && wayBackRow(wayBack),
  recentSaves(waiting, moreWaiting),
  box(
    "ways",
    activityTiles(progress),
    tile(icon("teams"), 2, [t("page-friends"), t("friendsHint")], { menu: { open: "friends" } }),
  ),
  box(
    "row wide-buttons",
    labelled("more", "page-more", { menu: { open: "more" } }),
    button([hatPicture(view.hat ?? "party"), t("page-hats")], { menu: { open: "hats" } }),
    labelled("sliders", "page-settings", { menu: { open: "settings" } }),
  ),
  suggestsExport && exportReminder(),
];

/** @type {(page: Page, picture: IconName, seat: number, name: Word, hint: Word) => Child} */
const pageTile = (page, picture, seat, name, hint) =>
  tile(icon(picture), seat, [t(name), t(hint)], { menu: { open: page } });

export function morePage() {
  const { autopilot } = view.settings;
  const pilotHint = autopilot === "expert" ? t("mode-watch-hint") : t("watchPilot", t(autopilot));
  return [
    section(
      t("play"),
      box(
        "tiles",
        modeTile("classic", "wrap", 0),
        modeTile("invincible", "shield", 0),
        modeTile("melee", "impact", 0),
        pageTile("calendar", "calendar", 0, "calendar", "calendarHint"),
      ),
    ),
    section(
      t("make"),
      box(
        "tiles",
        pageTile("levels", "pencil", 2, "levelEditor", "levelEditorHint"),
        pageTile("custom", "sliders", 2, "custom", "customHint"),
        workshopTile(),
        view.menu?.canEmbed && pageTile("embed", "code", 2, "page-embed", "embedTileHint"),
      ),
    ),
    section(
      t("watch"),
      box(
        "tiles",
        modeTile("watch", "eye", 3, pilotHint),
        pageTile("replays", "replay", 3, "page-replays", "replaysHint"),
        pageTile("scores", "best", 3, "page-scores", "scoresHint"),
      ),
    ),
  ];
}

export const friendsPage = () => [
  hasRooms && roomSection(),
  section(
    t("oneScreen"),
    box(
      "tiles",
      modeTile("blitz", "duel", 1),
      modeTile("duel", "clock", 1),
      modeTile("teams", "teams", 1),
    ),
  ),
  section(
    t("byLink"),
    box(
      "tiles",
      tile(icon("share"), 3, [t("sendChallenge"), t("sendChallengeHint")], {
        play: { mode: "race" },
      }),
      tile(icon("best"), 3, [t("page-leaderboards"), t("leaderboardsHint")], {
        menu: { open: "leaderboards" },
      }),
    ),
    !hasRooms && nameField(),
  ),
  !hasRooms && roomSection(),
];
