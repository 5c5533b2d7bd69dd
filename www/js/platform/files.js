// Moves text between the page and the player's files and clipboard.

import { act } from "../core/loop.js";
import { create, h } from "../ui/dom.js";

/** The most that each kind of file may hold. A level's file has a replay's limit. */
const MAX_MEGABYTES = { profile: 64, replay: 8 };

/** A sandboxed frame has no origin, and the browser silently drops its downloads. */
export const canDownload = parent === window || window.origin !== "null";

/** A frame needs its host's permission for the share sheet, which few hosts give. */
export const canShare = parent === window && "share" in navigator;

export { pageAddress } from "./address.js";

/** Where the clipboard is refused, the text is left selected. @param {string} text */
export async function copy(text) {
  const fields = [...document.querySelectorAll("textarea,input")];
  const field = /** @type {HTMLInputElement[]} */ (fields).findLast(({ value }) => value === text);
  try {
    await navigator.clipboard.writeText(text);
    act({ notify: "copied" });
  } catch {
    act({ notify: copyBySelecting(text, field) ? "copied" : "copy-by-hand" });
  }
}

/** @type {(text: string, field?: HTMLInputElement) => boolean} */
function copyBySelecting(text, field) {
  field?.select();
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * Opens the system's share sheet. Closing it is no failure.
 * @param {ShareData} data
 * @param {() => unknown} otherwise What to do if the browser refuses.
 */
export const openShareSheet = (data, otherwise) =>
  navigator.share(data).catch((/** @type {Error} */ { name }) => {
    if (name !== "AbortError") otherwise();
  });

let lastDownload = "";

/**
 * Saves a file, or copies its text where that cannot be done.
 * @type {(name: string, text: string) => unknown}
 */
export function download(name, text) {
  if (!canDownload) return copy(text);
  const href = URL.createObjectURL(new Blob([text]));
  create(h("a", { href, download: name })).click();
  if (parent !== window) {
    lastDownload = text;
    act({ notify: "maybe-no-file" });
  }
  // iOS first asks whether to download, and needs the address until it has an answer.
  return setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** For a frame whose sandbox has dropped the file, which it cannot tell. */
export const copyLastDownload = () => copy(lastDownload);

/** Windows editors save UTF-16 too, and mark it. @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** It stays in the page, as iOS may collect a detached one before the player has chosen. */
const picker = /** @type {HTMLInputElement} */ (create(h("input", { type: "file", hidden: true })));

/**
 * Asks for a file, and hands over its text.
 * @param {keyof typeof MAX_MEGABYTES} kind
 * @param {(text: string) => void} use
 */
export function upload(kind, use) {
  document.body.append(picker);
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > MAX_MEGABYTES[kind] * 2 ** 20) return act({ notify: `${kind}-too-large` });
    const bytes = await file.arrayBuffer().catch(() => null);
    return bytes ? use(decode(new Uint8Array(bytes))) : act({ notify: "file-unreadable" });
  };
  picker.click();
}
