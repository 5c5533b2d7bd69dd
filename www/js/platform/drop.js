// Opens a file that is dropped on the page. Left alone, the browser would leave the game for it.

import { act, view } from "../core/loop.js";
import { readFile } from "./files.js";
import { importProfile } from "./import.js";

/** @param {string} text */
const open = (text) => (/^\s*\{/.test(text) ? importProfile(text) : act({ openFile: text }));

export function listenToDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!view.isLocked) readFile(file, file.name.endsWith(".json") ? "profile" : "replay", open);
  });
}
