// Opens the files that are dropped on the page. Left alone, the browser would leave the game for them.

import { act, view } from "../core/loop.js";
import { readFile } from "./files.js";
import { importProfile } from "./import.js";

/** @param {string} text */
const open = (text) => (/^\s*\{/.test(text) ? importProfile(text) : act({ openFile: text }));

export function listenToDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    for (const file of view.isLocked ? [] : files)
      await readFile(file, file.name.endsWith(".json") ? "profile" : "replay", open);
  });
}
