// The bot in the editor, and the stored ones.

import { storage } from "../js/platform/storage.js";
import { STARTERS } from "./built.js";
import { openInEditor } from "./editor/index.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";
import { chooseLanguage, say } from "./text.js";
import { Shelf } from "./wasm.js";

/** @import { Bot } from "./types.js" */
/** @typedef {keyof typeof STARTERS} Starter */

const STARTER = "starter:";
const STARTER_NAMES = /** @type {Starter[]} */ (Object.keys(STARTERS));

/** @type {Shelf} */
export let shelf;
/** A stored bot's ID, or a starter's name after `starter:`. */
export let currentId = "";
/** @type {Bot} */
export let current;
/** The stored bots' IDs and names. @type {[id: string, name: string][]} */
export let stored = [];
/** The levels from the game's editor. @type {[id: string, title: string, file: string][]} */
export let myLevels = [];

/** @returns {[id: string, name: string][]} */
export const starters = () => STARTER_NAMES.map((name) => [STARTER + name, say(`starter-${name}`)]);

/** @param {string} id */
const starterOf = (id) => STARTER_NAMES.find((name) => STARTER + name === id);

export const isStarter = () => starterOf(currentId) !== undefined;

/** @type {(bot: { name: string }) => string} */
export const nameOf = ({ name }) => name.trim() || say("unnamed");

/** @type {(id: string) => Bot | null} */
export function botOf(id) {
  const starter = starterOf(id);
  return starter ? { name: say(`starter-${starter}`), code: STARTERS[starter] } : shelf.get(id);
}

/** @type {(id: string, bot: Bot) => void} */
function setCurrent(id, bot) {
  if (id !== currentId) history.replaceState({ ...history.state, bot: id }, "");
  [currentId, current] = [id, bot];
  stored = shelf.entries().map((entry) => [entry.id, nameOf(entry)]);
  redraw();
}

/** Opens a bot, or if it has gone the latest, or else the first starter. @param {string} id */
export function openBot(id) {
  for (const candidate of [id, shelf.entries()[0]?.id ?? "", STARTER + STARTER_NAMES[0]]) {
    const bot = botOf(candidate);
    if (!bot) continue;
    setCurrent(candidate, bot);
    openInEditor(bot.code, (code) => edit({ code }));
    return;
  }
}

/** Stores a bot beside the others, and opens it. @param {Bot} bot */
export const addBot = (bot) => openBot(shelf.add(bot));

/** Every change is stored at once. The first to a starter makes a copy. @param {Partial<Bot>} change */
export function edit(change) {
  const starter = starterOf(currentId);
  const name = starter ? shelf.freeName(say(`copy-of-${starter}`)) : current.name;
  const bot = { ...current, name, ...change };
  setCurrent(starter ? shelf.add(bot) : shelf.save(currentId, current, bot), bot);
}

/** Why some bot lasts only for this visit, if one does. */
export const storageFault = () => stored.map(([id]) => shelf.faultOf(id)).find(Boolean);

addEventListener("beforeunload", (event) => storageFault() && event.preventDefault());

export const duplicateBot = () => addBot({ ...current, name: shelf.freeName(nameOf(current)) });

export function removeBot() {
  const bot = current;
  shelf.remove(currentId);
  openBot("");
  const undo = () => {
    addBot(bot);
    notify(null);
  };
  notify({ lines: [say("deleted", { name: nameOf(bot) })], undo });
}

/** Follows what another tab has stored. */
export function refreshShelf() {
  shelf.refresh();
  myLevels = shelf.levels();
  const bot = botOf(currentId);
  if (bot?.code === current.code) setCurrent(currentId, bot);
  else openBot(currentId);
}

export function openShelf() {
  shelf = new Shelf(storage);
  chooseLanguage(shelf.language());
  myLevels = shelf.levels();
  openBot(`${history.state?.bot}`);
}
