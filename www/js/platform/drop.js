// Opens the files that are dropped on the page. Left alone, the browser would leave the game for them.

import { act, view } from "../core/loop.js";
import { readFile } from "./files.js";
import { importProfile } from "./import.js";

/** @param {string} text */
const open = (text) => (/^\s*\{/.test(text) ? importProfile(text) : act({ openFile: text }));

/** @param {File} file */
const isProfile = (file) => file.name.endsWith(".json");

/** @param {File[]} files */
async function openAll(files) {
  // Opening a level would close an import's notice, which has its Undo.
  files.sort((one, other) => Number(isProfile(one)) - Number(isProfile(other)));
  for (const file of files) {
    await readFile(file, isProfile(file) ? "profile" : "replay", open);
    if (files.length > 1) act({ endFile: [file.name, file === files.at(-1)] });
  }
}

export function listenToDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    if (!view.isLocked) openAll(files);
  });
}
