// Follows the address: its options, and a replay or a room after the `#`.

import { app, onChange, view } from "./game.js";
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

function followHash() {
  const [, kind, value] = location.hash.match(/^#(replay|room)=(.*)/i) ?? [];
  if (kind?.toLowerCase() === "replay") attempt(() => app.open_replay(value));
  else if (/^new$/i.test(value)) openRoom();
  else if (kind) joinRoom(core.read_room_code(value) ?? value);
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

export function followAddress() {
  app.start(address.query ?? settings.rules);
  restoreGame();
  followHash();
  for (const error of address.errors) notify(explain(error));
  addEventListener("hashchange", followHash);
  let stage = view.stage;
  onChange(() => {
    if (view.stage === "room" || view.stage !== stage) updateHash();
    stage = view.stage;
  });
  keepWatching();
}
