// Stores best scores, and the game in progress.

import { app, onChange, view } from "./game.js";
import { attempt, notify } from "./notices.js";
import { address, isFramed } from "./settings.js";
import { fault, onStored, profile, store } from "./storage.js";
import { t } from "./text.js";

const { saveKey } = address;

/** The save that this page last read or wrote. An idle tab must not erase another's. */
let lastSave = "null";

/** Whether the game on show has beaten an earlier best score. */
export let isRecord = false;
let hadBest = false;

/** The best score under the rules on show. */
export const bestScore = () => (view.stage === "table" && profile.scores[`${view.scoreKey}`]) || 0;

function keepScore() {
  if (view.stage !== "table") return;
  if (!view.score) [isRecord, hadBest] = [false, bestScore() > 0];
  if (view.scoreKey && view.score && view.score > bestScore()) {
    isRecord = hadBest;
    store({ scores: { [view.scoreKey]: view.score } });
  }
}

function save() {
  // Watching has nothing to save, and must not erase the game that waits.
  if (view.stage === "table" && view.mode === "watch") return;
  const game = app.save();
  const text = JSON.stringify(game);
  if (text === lastSave) return;
  lastSave = text;
  store({ saves: { [saveKey]: game } });
}

/** Takes up the game that was left at this address, if there is one. */
export function restoreGame() {
  const game = profile.saves[saveKey];
  if (!game) return;
  hadBest = true;
  if (attempt(() => app.restore(game))) lastSave = JSON.stringify(game);
  else store({ saves: { [saveKey]: null, [`unreadable:${Date.now()}`]: game } });
}

export function keepProgress() {
  onChange((events) => {
    keepScore();
    if (events.some(({ event }) => event === "pause" || event === "over")) save();
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);

  // A sandboxed frame never has storage. Its settings say so, and its first sight stays clean.
  let told = isFramed ? "blocked" : "";
  const tell = () => {
    if (!fault || fault === told) return;
    told = fault;
    notify(t(`storage-${fault}`));
  };
  onStored(tell);
  tell();
}
