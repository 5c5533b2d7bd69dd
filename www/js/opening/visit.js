// Which visits the opening serves. Any other keeps the splash, so it never shows the wrong game.

import { root } from "../ui/dom.js";

/** The page ignores the first few, which sites add to links to count their clicks. */
const HONOURED = /^(utm_\w+|fbclid|gclid|ref)=|^mode=solo$/;

export const isPortal = "standalone" in root.dataset;

function hasProfile() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("crosstail"));
  } catch {
    // The page cannot read blocked storage either.
    return false;
  }
}

/** Whether the page would begin with a new game of Solo. @param {string[]} languages */
export function isPlainFirstVisit(languages) {
  const isHonoured = (/** @type {string[]} */ [name, value]) =>
    name === "lang" ? languages.includes(value) : HONOURED.test(`${name}=${value}`);
  return (
    (parent === window || isPortal) &&
    !location.hash &&
    [...new URLSearchParams(location.search)].every(isHonoured) &&
    !hasProfile()
  );
}
