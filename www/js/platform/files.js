// Moves text between the page and the player's files and clipboard.

import { act } from "../core/loop.js";
import { create, h } from "../ui/dom.js";

/** The most that each kind of file may hold. A level's file has a replay's limit. */
const MAX_MEGABYTES = { profile: 64, replay: 8 };

/** A sandboxed frame has no origin, and the browser silently drops its downloads. */
export const canDownload = parent === window || window.origin !== "null";

/** A frame needs its host's permission for the share sheet, which few hosts give. */
export const canShare = parent === window && "share" in navigator;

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

/** Discord takes no longer message. */
const LONGEST_MESSAGE = 2000;

/** A link under some words, or alone if both are too long for a chat. @param {ShareData} data */
export function messageOf({ text, url = "" }) {
  const message = text ? `${text}\n${url}` : url;
  return message.length > LONGEST_MESSAGE ? url : message;
}

/**
 * Opens the system's share sheet, or copies if the browser refuses. Closing it is no failure.
 * @param {ShareData} data
 */
export function openShareSheet(data) {
  const message = messageOf(data);
  navigator.share(message === data.url ? { url: data.url } : data).catch(({ name }) => {
    if (name !== "AbortError") copy(message);
  });
}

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

/**
 * Hands over a file's text, or says why it has none.
 * @param {File} file
 * @param {keyof typeof MAX_MEGABYTES} kind
 * @param {(text: string) => void} use
 */
export async function readFile(file, kind, use) {
  if (file.size > MAX_MEGABYTES[kind] * 2 ** 20) return act({ notify: `${kind}-too-large` });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return act({ notify: "file-unreadable" });
  // Windows editors save UTF-16 too, and mark it.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[new Uint8Array(bytes)[0]];
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return act({ notify: "file-not-text" });
  }
  return use(text);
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
  picker.onchange = () => picker.files?.[0] && readFile(picker.files[0], kind, use);
  picker.click();
}
