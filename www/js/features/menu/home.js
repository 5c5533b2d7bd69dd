// The menu's first page, and the pages of further games one level down.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { button, labelled, primary, section } from "../../ui/controls.js";
import { box } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { modeTile, tile } from "../../ui/tiles.js";
import { activityTiles } from "../activities/index.js";
import { embedButton } from "../embed/dialog.js";
import { roomSection } from "../online/pages.js";
import { hasRooms } from "../online/server.js";
import { recentSaves } from "../saves/saves.js";
import { exportReminder, nameField } from "../settings/settings.js";

/** @import { Progress, WaitingGame, WayBack } from "../../types.js" */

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
    labelled("pencil", "levelEditor", { menu: { open: "levels" } }),
  ),
  box(
    "row links",
    labelled("sliders", "page-settings", { menu: { open: "settings" } }),
    labelled("best", "page-scores", { menu: { open: "scores" } }),
    embedButton(),
  ),
  suggestsExport && exportReminder(),
];

export function morePage() {
  const { rival, autopilot } = view.settings;
  const pilotHint = autopilot === "expert" ? t("mode-watch-hint") : t("watchPilot", t(autopilot));
  return [
    section(
      t("alone"),
      box(
        "tiles",
        modeTile("classic", "wrap", 0),
        modeTile("invincible", "shield", 0),
        tile(icon("calendar"), 0, [t("calendar"), t("calendarHint")], {
          menu: { open: "calendar" },
        }),
        tile(icon("sliders"), 0, [t("custom"), t("customHint")], { menu: { open: "custom" } }),
      ),
    ),
    section(
      t("pilots"),
      box(
        "tiles",
        tile(icon("pilot"), 1, [t("duelPilot"), t("against", t(rival))], {
          play: { opponent: rival },
        }),
        modeTile("melee", "impact", 1),
      ),
    ),
    section(
      t("watch"),
      box(
        "tiles",
        modeTile("watch", "eye", 3, pilotHint),
        tile(icon("replay"), 3, [t("page-replays"), t("replaysHint")], {
          menu: { open: "replays" },
        }),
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
      modeTile("blitz", "speed", 1),
      modeTile("duel", "duel", 1),
      modeTile("teams", "teams", 1),
    ),
  ),
  section(
    t("byLink"),
    tile(icon("share"), 3, [t("sendChallenge"), t("sendChallengeHint")], {
      play: { mode: "race" },
    }),
    !hasRooms && nameField(),
  ),
  !hasRooms && roomSection(),
];
