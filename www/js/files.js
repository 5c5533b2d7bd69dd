// Moves text between the page and the player's files and clipboard.

import { h } from "./dom.js";
import { notify } from "./notices.js";
import { t } from "./text.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  // The download has taken its own hold on the data by the next task.
  setTimeout(() => URL.revokeObjectURL(href));
}

/** Windows editors save UTF-16 too, and mark it. @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Asks for a file, and hands over its text.
 * @param {number} megabytes The most that it may hold.
 * @param {(text: string) => void} use
 */
export function upload(megabytes, use) {
  const input = h("input", { type: "file" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > megabytes * 2 ** 20) return notify(t("fileTooLarge", megabytes));
    const bytes = await file.arrayBuffer().catch(() => null);
    return bytes ? use(decode(new Uint8Array(bytes))) : notify(t("fileUnreadable"));
  };
  input.click();
}

/** Where the clipboard is refused, the text is left selected. @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notify(t("copied"));
  } catch {
    notify(t(document.execCommand("copy") ? "copied" : "copyByHand"));
  }
}
