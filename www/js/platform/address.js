// The address at which other people can open this game.

import { root } from "../ui/dom.js";

/** @param {string} selector */
const metaContent = (selector) => document.querySelector(selector)?.getAttribute("content") ?? "";

/** This page's, without its options. A `srcdoc` frame has none. */
export const ownAddress = () =>
  location.protocol === "about:" ? "" : location.href.replace(/[?#].*/, "");

/** Whether only this machine can open an address. @param {string} address */
export const isPrivate = (address) =>
  /^file:|^\w+:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/]/.test(address);

/** The site that the build or the server was told of, where the picture for links lies. */
function publicSite() {
  const picture = metaContent('[property="og:image"]');
  return /^https?:/.test(picture) ? new URL(".", picture).href : "";
}

/** The one to put in a link or a snippet; blank if there is none. */
export function pageAddress() {
  const own = ownAddress();
  // A portal serves the file from a host that is not meant to be visited.
  if (!own || "standalone" in root.dataset) return publicSite();
  return (isPrivate(own) && publicSite()) || own;
}
