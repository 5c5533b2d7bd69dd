// Portraits of snakes. The hats are the board's own drawings, which Rust hands over once.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Gallery } from "../core/wasm.js" */
/** @import { Hat } from "../types.js" */

/**
 * A face's paths, in hundredths of a cell from the middle of the head.
 * @typedef {object} Features
 * @property {string} [pupils] A dot for each.
 * @property {string} [lids] Skin that covers part of the eyes.
 * @property {string} [lines] Brows, and a closed mouth.
 * @property {string} [mouth] An open one.
 * @property {string} [teeth]
 */

const AHEAD = "M-18-7h0M18-7h0";
const GRIN = "M-26 17q26 9 52 0-5 21-26 21t-26-21z";

/** @type {Features} */
const PLAIN = { pupils: AHEAD, lines: "M-18 23q18 14 36 0" };

/** The rivals, from the ladder's lowest rung. @type {Features[]} */
const RIVALS = [
  {
    pupils: "M-20-3h0M20-3h0",
    lids: "M-41-11a20 20 0 0 1 40 0zM1-11a20 20 0 0 1 40 0z",
    lines: "M-20 25q7 8 14 2t13 1 14-5",
  },
  { pupils: "M-26-15h0M16-3h0", mouth: GRIN, teeth: "m-22 19 7 9 7-7 8 9 8-9 7 7 7-9z" },
  { pupils: "M-29-7h0M13-7h0", lines: "m-39-19-10-6M39-19l10-6M-9 26q11 8 20-2" },
  {
    pupils: AHEAD,
    lids: "M-39-17q18-24 36 0zM3-17q18-24 36 0z",
    lines: "M0 19q-14 14-30 1M0 19q14 14 30 1M-7 35H7",
  },
  {
    pupils: "M-13-4h0M29-4h0",
    lids: "M-41-12a20 20 0 0 1 40 5zM41-12a20 20 0 0 0-40 5z",
    lines: "M-12 29q22 4 34-11",
  },
  { pupils: "M-14-14h0M14-14h0", mouth: "M0 19a9 9 0 1 0 .1 0z" },
  { pupils: "M-15-6h0M15-6h0", lines: "M-27 20q14 17 27 3 13 14 27-3" },
  {
    pupils: AHEAD,
    lids: "M-36-24Q-12-38-1-10zM36-24Q12-38 1-10z",
    mouth: GRIN,
    teeth: "m-20 19 6 13 6-11zm40 0-6 13-6-11z",
  },
];

/** What a result does to any face. @satisfies {Record<string, Features>} */
const MOODS = {
  won: { lines: "M-31-5q10-17 20 0M11-5q10-17 20 0", mouth: GRIN },
  lost: { lines: "m-28-17 14 14m0-14-14 14M14-17l14 14m0-14L14-3M-19 30q5-9 10-4t9 0 9 0 10 4" },
};

/** @type {Gallery} */
let gallery;

/** @param {Gallery} given */
export function useGallery(given) {
  gallery = given;
}

/** @param {Hat | null} hat */
const hatPaths = (hat) =>
  gallery.hats
    .find(([name]) => name === hat)?.[1]
    .map(({ d, fill, stroke, width }) =>
      h("path", { d, fill, stroke: stroke ?? "none", "stroke-width": width }),
    );

/** @param {Hat} hat */
export const hatPicture = (hat) =>
  h("svg", { class: "hat", viewBox: "-52-54 104 92", "aria-hidden": true }, hatPaths(hat));

/** @type {(skin: string, hat: Hat | null, features: Features) => Child} */
function portrait(skin, hat, features) {
  const part = (/** @type {keyof Features} */ name) =>
    features[name] && h("path", { class: name, d: features[name] });
  return h(
    "svg",
    { class: "face", viewBox: "-64-78 128 128", style: `--skin:${skin}`, "aria-hidden": true },
    h("path", { class: "skin", d: "M0-38C34-38 52-18 52 8S30 46 0 46-52 34-52 8-34-38 0-38z" }),
    h("path", { class: "eyes", d: "M-1-10a20 20 0 1 0 0 .1zM1-10a20 20 0 1 1 0 .1z" }),
    /** @type {const} */ (["pupils", "lids", "mouth", "teeth", "lines"]).map(part),
    hat && h("g", { transform: "rotate(-7) translate(0 -54) scale(.92)" }, hatPaths(hat)),
  );
}

/** @param {number} rung */
export const rivalFace = (rung) => portrait(...gallery.rivals[rung], RIVALS[rung]);

/**
 * The snake in a seat.
 * @param {number} seat
 * @param {{ hat: Hat | null, rival?: number | null }} wearer
 * @param {keyof typeof MOODS} [mood]
 */
export function seatFace(seat, { hat, rival = null }, mood) {
  const own = rival === null ? PLAIN : RIVALS[rival];
  return portrait(`var(--skins${seat})`, hat, mood ? MOODS[mood] : own);
}
