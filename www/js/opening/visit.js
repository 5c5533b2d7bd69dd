// Which visits the opening serves. Any other keeps the splash, so it never shows the wrong game.

import { root } from "../ui/dom.js";

/** Parameters that still mean plain Solo: its own, and those that sites add to count clicks. */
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
    name === "lang" ? languages.includes(value.split("-")[0]) : HONOURED.test(`${name}=${value}`);
  return (
    (parent === window || isPortal) &&
    !location.hash &&
    [...new URLSearchParams(location.search)].every(isHonoured) &&
    !hasProfile()
  );
}

/**
 * What the screens may ask about the visit, as it begins.
 * @param {import("../types.js").WindowState} environment
 */
export const visitFacts = ({ width, height, isHandheld, prefersDark, prefersContrast }) => ({
  device: isHandheld ? "touch" : "keys",
  isUpright: height > width,
  isPortal,
  canFullScreen: Boolean(document.fullscreenEnabled),
  prefersDark,
  prefersContrast,
});
