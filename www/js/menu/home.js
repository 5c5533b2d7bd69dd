// The menu's first page.

import { button, labelled, primary, section } from "../controls.js";
import { box, h, kbd, small } from "../dom.js";
import { app, view } from "../game.js";
import { icon, tint } from "../icons.js";
import { device } from "../input/device.js";
import { openOnline } from "../online/page.js";
import { settings } from "../settings.js";
import { t } from "../text.js";
import { openBest } from "./best.js";
import { closeMenu, openPage } from "./dialog.js";
import { openEmbed } from "./embed.js";
import { duelPilot, play, turned } from "./modes.js";
import { openReplays } from "./replays.js";
import { openCustom } from "./rules.js";
import { openSettings } from "./settings.js";

/** In the order of their keys, 1 to 4. */
const NUMBERED = ["classic", "invincible", "duel", "teams"];

/**
 * @param {"solo" | "classic" | "invincible" | "daily" | "rival" | "duel" | "teams" | "custom" | "room" | "showcase" | "replays"} name
 * @param {import("../icons.js").IconName} picture
 * @param {number} seat Whose colour it takes.
 * @param {() => unknown} [action] Without one, it starts the preset of its name.
 */
function tile(name, picture, seat, action = () => playPreset(name)) {
  const key = NUMBERED.indexOf(name) + 1;
  const words = h("span", {}, t(name), small(t(`${name}Hint`, t(settings.rival))));
  const attributes = { class: "tile", style: tint(seat), "aria-keyshortcuts": key || null };
  return button([icon(picture), words, key > 0 && kbd(`${key}`)], action, attributes);
}

function resume() {
  closeMenu();
  app.proceed();
}

/** The way back comes first, so that E and then Enter never ends a match. */
function wayBack() {
  const isPaused = view.stage === "table" && view.beneath === "paused";
  const isUnderWay = view.stage !== "table" || (view.wins.some(Boolean) && !view.decided);
  if (!isPaused && !isUnderWay) return null;
  return box(
    "row wide-buttons",
    isPaused ? primary("resume", resume) : primary("backToGame", closeMenu),
    view.stage === "room" && button(t("leave"), () => app.room_act("leave", null)),
  );
}

/** A touch screen has two halves, so pilots partner its two players. @param {string} mode */
function playPreset(mode) {
  if (device !== "touch" || !/duel|teams/.test(mode)) return play(`mode=${mode}`);
  play(
    turned(mode === "duel" ? { mode } : { mode, pilots: ["human", "careful", "human", "careful"] }),
  );
}

function build() {
  const watch = () => app.start(turned({ mode: "watch", pilots: [settings.autopilot] }));
  return [
    wayBack(),
    box(
      "columns",
      section(
        "play",
        tile("solo", "snake", 0),
        tile("classic", "wrap", 0),
        tile("invincible", "shield", 0),
        tile("daily", "calendar", 0, () => app.start_daily(Date.now())),
      ),
      section(
        "together",
        tile("rival", "pilot", 1, duelPilot),
        tile("duel", "duel", 1),
        tile("teams", "teams", 1),
        tile("custom", "sliders", 1, openCustom),
      ),
      box(
        "stack",
        section("online", tile("room", "globe", 2, openOnline)),
        section(
          "watch",
          tile("showcase", "eye", 3, watch),
          tile("replays", "replay", 3, openReplays),
        ),
      ),
    ),
    box(
      "row links",
      labelled("sliders", "settings", openSettings),
      labelled("best", "bestScores", openBest),
      labelled("code", "embed", openEmbed),
    ),
  ];
}

/** @param {string} code */
function onKey(code) {
  // A stray key must not cost a player their seat in a room.
  const mode = view.stage !== "room" && NUMBERED[Number(code.replace(/Digit|Numpad/, "")) - 1];
  if (mode) play(`mode=${mode}`);
  else if (code === "KeyE") closeMenu();
  return mode || code === "KeyE";
}

export const openHome = () => openPage({ title: "menu", build, onKey });
