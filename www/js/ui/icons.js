// The page's drawings, as strokes on a 24 by 24 grid.

import { t } from "../core/text.js";
import { h } from "./dom.js";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  up: "m5 15 7-7 7 7",
  left: "m15 5-7 7 7 7",
  down: "m5 9 7 7 7-7",
  right: "m9 5 7 7-7 7",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6m3-9q4 6 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  best: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  speed: "M13 3 5 14h6l-1 7 9-11h-6z",
  bean: "M3.5 13c1-3 4-3 5.5-3.5s1.5-2.5 2.5-4.5c2-3.5 8.5-3 9.5 3s-4.5 13-11.5 13c-4.5 0-7-4-6-8z",
  snake: "M2 15q3-10 7-3t7 0q2-4 5-3",
  wrap: "M3 12h18M7 8l-4 4 4 4m10-8 4 4-4 4",
  shield: "M12 3 4 6q0 12 8 15 8-3 8-15z",
  calendar: "M4 6h16v14H4zm4-3v5m8-5v5M4 11h16",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  pilot: "M5 8h14v12H5zm7 0V4M9 13v2m6-2v2M2 13v3m20-3v3",
  duel: "M5 4q0 5 7 9t8 7M19 4q0 5-7 9t-8 7",
  teams: "M8 5a3 3 0 1 0 .01 0zM2 20q0-6 6-6t6 6m2-15a3 3 0 0 1 0 6m1 3q5 1 5 6",
  globe: "M12 3a9 9 0 1 0 .01 0zm0 0q-8 9 0 18 8-9 0-18M3 12h18",
  eye: "M2 12q10-14 20 0-10 14-20 0m10-2a2 2 0 1 0 .01 0z",
  replay: "M4 13a8 8 0 1 0 2-6L4 9m0-5v5h5",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  code: "m8 7-5 5 5 5m8-10 5 5-5 5",
  check: "m5 13 4 4L19 7",
  flag: "M5 21V4m0 0h14l-3 4.5 3 4.5H5",
  clock: "M12 5a8 8 0 1 0 .01 0zm0 4v4l3 2M9 2h6",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  more: "M5 5h5v5H5zm9 0h5v5h-5zM5 14h5v5H5zm9 0h5v5h-5z",
  lock: "M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3",
  flame: "M12 3q1 4 4 7t2 6a6 5.5 0 0 1-12 0q0-3 2-5 1 2 2 2 0-6 2-10z",
  star: "m12 3 2.8 5.8 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.2-.8z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H9a5 5 0 0 0 0 10h4",
  zoomIn: "M10 3a7 7 0 1 0 .01 0zm5 12 6 6M7 10h6m-3-3v6",
  zoomOut: "M10 3a7 7 0 1 0 .01 0zm5 12 6 6M7 10h6",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  alert: "M12 3a9 9 0 1 0 .01 0zm0 5v4m0 4h0",
  impact: "m12 1 3 6 6-3-3 6 5 3-6 2 1 7-6-4-5 4v-7l-6-2 5-3-3-6 6 3z",
};

/** Dot, chevron, diamond and ring, as on the board. */
const MARKINGS = [
  "M12 10.5a1.5 1.5 0 1 0 .01 0z",
  "m10 7 5 5-5 5",
  "m12 8 4 4-4 4-4-4zv6",
  "M12 7a5 5 0 1 0 .01 0z",
];

const CROSS =
  "M13 12a7 7 0 1 0 0 10m7 2v-8a6 6 0 0 1 6-6h1m11 0a7 7 0 1 0 .01 0zM61 10h-6.5a3.5 3.5 0 0 0 0 7h3a3.5 3.5 0 0 1 0 7H51M78 10h-6.5a3.5 3.5 0 0 0 0 7h3a3.5 3.5 0 0 1 0 7H68";
const TAIL =
  "M87 4v14a6 6 0 0 0 6 6M87 10h6m13 0a7 7 0 1 0 .01 0zm7 0v14m8-14v14m0-21h0m8 0v16a5 5 0 0 0 5 5";

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {string[]} paths
 * @param {import("./dom.js").Attributes} [attributes]
 */
const drawing = (paths, attributes) =>
  h(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true, ...attributes },
    paths.map((d) => h("path", { d })),
  );

/**
 * @param {IconName} name
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const icon = (name, attributes) => drawing([PATHS[name]], attributes);

/** The style that gives an element a seat's colour. @param {number} seat */
export const tint = (seat) => `--seat:var(--seats${seat});`;

/** @param {number} seat */
export const badge = (seat) => drawing([MARKINGS[seat]], { class: "badge", style: tint(seat) });

/** @param {"h1" | "h2"} heading */
export function wordmark(heading) {
  const src = document.querySelector("[rel=icon]")?.getAttribute("href");
  const letters = drawing([CROSS, TAIL], { viewBox: "-2 0 139 28" });
  return h(
    heading,
    { class: "wordmark", "aria-label": "Crosstail" },
    h("img", { src, alt: "Crosstail" }),
    letters,
  );
}

/**
 * One, two or three stars, so that a medal is not told by its colour alone.
 * @param {import("../types.js").Medal | null} medal
 */
export function stars(medal) {
  const earned = [null, "bronze", "silver", "gold"].indexOf(medal);
  const star = (/** @type {number} */ rank) => icon("star", { class: rank <= earned && "earned" });
  const attributes = { class: `stars ${medal}`, role: "img", "aria-label": t(medal ?? "noMedal") };
  return h("span", attributes, [1, 2, 3].map(star));
}
