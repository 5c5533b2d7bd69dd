// Follows the address: its options, and a replay or a room after the `#`.

import { app, onChange, view } from "./game.js";
import { device } from "./input/device.js";
import { attempt, notify } from "./notices.js";
import { createRoom } from "./online/page.js";
import { joinRoom } from "./online/socket.js";
import { restoreGame } from "./progress.js";
import { address, isUpright, settings } from "./settings.js";
import { explain } from "./text.js";
import { core, parameters } from "./wasm.js";

/** The pause between two games of `watch`, in ms. */
const INTERMISSION = 4000;

/** Rules that a room refuses are named, and it opens on its defaults. */
const openRoom = () =>
  createRoom(core.read_address(parameters, "duel", isUpright()).query) || createRoom(null);

/** @param {Event} [isChange] */
function followHash(isChange) {
  const [, kind, value] = location.hash.match(/^#(replay|room)=(.*)/i) ?? [];
  if (kind?.toLowerCase() === "replay") attempt(() => app.open_replay(value));
  else if (/^new$/i.test(value)) openRoom();
  else if (kind) joinRoom(core.read_room_code(value) ?? value);
  // The browser's Back button has taken the replay or the room out of the address.
  else if (view.stage === "room") app.room_act("leave", null);
  else if (isChange && view.stage === "replay") app.close_replay();
}

/** A reload then comes back to the same room, and not to a replay or room that was left. */
function updateHash() {
  const isLeft = view.stage === "table" && /^#(replay|room)=/i.test(location.hash);
  const hash =
    view.stage === "room" && view.code ? `#room=${view.code}` : isLeft ? "" : location.hash;
  try {
    if (hash !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + hash);
  } catch {
    // Some browsers refuse in a sandbox or a file.
  }
}

function keepWatching() {
  let timer = 0;
  onChange(() => {
    if (
      view.stage === "table" &&
      view.mode === "watch" &&
      view.screen === "over" &&
      view.humans.length === 0
    ) {
      timer ||= window.setTimeout(() => app.proceed(), INTERMISSION);
    } else {
      clearTimeout(timer);
      timer = 0;
    }
  });
}

/** Solo's board follows a phone that is turned between games. */
function turnBoard() {
  const isBetweenGames =
    view.screen === "over" || (view.screen === "ready" && view.state.tick === 0);
  const other = core.read_setup("mode=solo", !isUpright()).query;
  if (view.stage !== "table" || !isBetweenGames || view.query !== other) return;
  if ("width" in parameters || "height" in parameters || settings.rules !== "mode=solo") return;
  app.start(core.read_setup("mode=solo", isUpright()).query);
}

export function followAddress() {
  app.start(address.query ?? settings.rules);
  restoreGame();
  followHash();
  if (address.errors.length > 0) notify(address.errors.map(explain).join(" "));
  addEventListener("hashchange", followHash);
  matchMedia("(orientation: portrait)").onchange = () => device === "touch" && turnBoard();
  let stage = view.stage;
  onChange(() => {
    if (view.stage === "room" || view.stage !== stage) updateHash();
    stage = view.stage;
  });
  keepWatching();
}
