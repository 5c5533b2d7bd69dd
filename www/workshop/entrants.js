// The bots that are entered for the next tournament, which all of a browser's tabs share.

import { box, h } from "../js/ui/dom.js";
import { markUnstored, resultOf, transact, unstored } from "./archive.js";
import { action, tool } from "./controls.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";
import { pickFiles, readText } from "./sharing.js";
import { botOf, nameOf, starters, stored } from "./shelf.js";
import { showTab } from "./tabs.js";
import { say } from "./text.js";
import { Roster } from "./wasm.js";

/** @import { Arrivals } from "./sharing.js" */
/** @import { Bot } from "./types.js" */

/** @type {Bot[]} */
export let entrants = [];

/** Takes the stored list, unless this tab has a later one. @param {IDBObjectStore} store */
async function read(store) {
  const bots = await resultOf(store.get("bots"));
  if (bots && !unstored.has("entrants")) entrants = bots;
  redraw();
}

export const followEntrants = () => transact("entrants", "readonly", read);

/** Changes the list as it is stored now. @param {(bots: Bot[]) => Bot[]} change */
async function changeEntrants(change) {
  let isChanged = false;
  const isStored = await transact("entrants", "readwrite", async (store) => {
    await read(store);
    [entrants, isChanged] = [change(entrants), true];
    store.put(entrants, "bots");
  });
  if (!isChanged) entrants = change(entrants);
  markUnstored("entrants", !isStored && entrants.length > 0);
}

/** @param {Arrivals} arrivals */
export async function enter({ bots, problems }) {
  const lines = [...problems];
  await changeEntrants((before) => {
    const roster = new Roster(before);
    for (const bot of bots) {
      const error = roster.enter({ ...bot, name: nameOf(bot) });
      if (error) lines.push(say(error, { name: nameOf(bot) }));
    }
    return roster.bots();
  });
  showTab({ desk: "tournament" });
  notify(lines.length > 0 ? { lines, isWarning: true } : null);
}

/** @param {string} text */
export const enterText = (text) => enter(readText(say("pasted"), text));

/** @param {[id: string, name: string][]} list */
const enterAll = (list) => enter({ bots: list.flatMap(([id]) => botOf(id) ?? []), problems: [] });

/** @param {Bot[]} bots */
async function withdraw(bots) {
  const stays = (/** @type {Bot} */ { name }) => bots.every((bot) => bot.name !== name);
  await changeEntrants((before) => before.filter(stays));
  const undo = () => enter({ bots, problems: [] });
  notify({ lines: [say("withdrawn", { count: bots.length })], undo });
}

/** @param {Bot} bot */
const chip = (bot) =>
  h(
    "li",
    { key: bot.name },
    h("bdi", {}, bot.name),
    tool("close", say("withdraw", { name: bot.name }), () => withdraw([bot])),
  );

/** Whatever is pasted or dropped here is entered at once. @param {InputEvent} event */
function takePaste({ target, data, inputType }) {
  const field = /** @type {HTMLTextAreaElement} */ (target);
  const isTyped = data?.length === 1 || /^(delete|insertLine)/.test(inputType);
  // A phone's keyboard inserts a text line by line, and the later lines find the field emptied.
  if (!field.value.trim()) return;
  if (isTyped && readText("", field.value).bots.length === 0) return;
  enterText(field.value);
  field.value = "";
}

/** @param {boolean} isListOpen */
export function entries(isListOpen) {
  const count = entrants.length;
  const paste = { rows: 2, placeholder: say("pasteHint"), "aria-label": say("pasteLinks") };
  return [
    h("textarea", { ...paste, oninput: takePaste }),
    box(
      "row",
      action("plus", "addFiles", () => pickFiles(enter)),
      action("plus", "addStarters", () => enterAll(starters())),
      stored.length > 0 && action("plus", "addMine", () => enterAll(stored)),
      count > 0 && action("bin", "clearEntrants", () => withdraw(entrants)),
    ),
    count > 0 &&
      h(
        "details",
        { open: isListOpen },
        h("summary", {}, say("entrants", { count })),
        h("ul", { class: "chips" }, entrants.map(chip)),
      ),
  ];
}
