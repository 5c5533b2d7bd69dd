// Bots come and go as links and as files.

import { t } from "../js/core/text.js";
import { ownAddress } from "../js/platform/address.js";
import { canDownload, download } from "../js/platform/files.js";
import { create, h } from "../js/ui/dom.js";
import { notify } from "./notices.js";
import { addBot, current, currentId, nameOf, shelf } from "./shelf.js";
import { showTab, tabs } from "./tabs.js";
import { say } from "./text.js";
import { botsIn, linkText } from "./wasm.js";

/** @import { Bot, BotError } from "./types.js" */
/** @typedef {{ bots: Bot[], problems: string[] }} Arrivals */

/** A file of 64 links to the largest bots is within this many bytes. */
const LARGEST_FILE = 10_000_000;

/** @param {string} link */
export async function copyLink(link) {
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notify({ lines: [say(isCopied ? "copied" : "copyByHand")], link });
}

export function shareLink() {
  try {
    copyLink(`${ownAddress()}#bot=${linkText(current)}`);
  } catch {
    notify({ lines: [say("too-large", { name: nameOf(current) })], isWarning: true });
  }
}

/** @type {(name: string, text: string) => void} */
export function saveText(name, text) {
  if (canDownload) download(name, text);
  // A frame cannot tell whether its sandbox has dropped the file.
  if (parent !== window) notify({ lines: [t("maybe-no-file")], file: { name, text } });
}

export const saveFile = () => saveText(`${nameOf(current)}.js`, current.code);

/** @type {(name: string, text: string) => Arrivals} */
export function readText(name, text) {
  const found = botsIn(name, text);
  /** @type {(error: BotError, at: number) => string} */
  const problem = (error, at) =>
    say(error, { name: found.length > 1 ? say("nthLink", { name, number: at + 1 }) : name });
  return {
    bots: found.filter((it) => typeof it !== "string"),
    problems: found.flatMap((it, at) => (typeof it === "string" ? problem(it, at) : [])),
  };
}

/** @type {(file: File) => Promise<Arrivals>} */
async function readFile(file) {
  const { name } = file;
  if (file.size > LARGEST_FILE) return { bots: [], problems: [say("too-large", { name })] };
  try {
    return readText(
      name,
      new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()),
    );
  } catch {
    return { bots: [], problems: [say("unreadable", { name })] };
  }
}

/** @type {(files: Iterable<File>) => Promise<Arrivals>} */
export async function readFiles(files) {
  const all = await Promise.all([...files].map(readFile));
  return { bots: all.flatMap((it) => it.bots), problems: all.flatMap((it) => it.problems) };
}

/** It stays in the page, as iOS may collect a detached one before files are chosen. */
const picker = /** @type {HTMLInputElement} */ (
  create(h("input", { type: "file", multiple: true, hidden: true }))
);

/** @param {(arrivals: Arrivals) => void} use */
export function pickFiles(use) {
  document.body.append(picker);
  picker.value = "";
  picker.onchange = async () => use(await readFiles(picker.files ?? []));
  picker.click();
}

/** Whether they are meant for the tournament, and not for the editor. @param {Arrivals} arrivals */
export const areEntrants = ({ bots }) => bots.length > 1 || tabs.desk === "tournament";

/** Stores a bot and shows its code. Only a press runs it. @param {Arrivals} arrivals */
export function openArrival({ bots: [bot], problems }) {
  if (bot) addBot(bot);
  showTab({ desk: "write" });
  const lines = [...(bot ? [say("received", { name: nameOf(bot) })] : []), ...problems];
  notify(lines.length > 0 ? { lines, isWarning: problems.length > 0 } : null);
}

/** Opens the bot in the address, and takes it out of there once it is stored. */
export function openAddress() {
  if (!location.hash.startsWith("#bot=")) return;
  const arrivals = readText(say("thisLink"), location.hash);
  openArrival(arrivals);
  if (arrivals.bots.length === 0 || shelf.faultOf(currentId)) return;
  history.replaceState(history.state, "", ownAddress() + location.search);
}
