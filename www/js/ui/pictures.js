// Small pictures for the menu: maps, and the faces of the rivals.

import { h } from "./dom.js";

/** @import { Pilot } from "../types.js" */

/** A map, from its text. @param {string} text */
export function mapPicture(text) {
  const rows = text.trim().split("\n");
  /** A dot on each cell whose letter matches, drawn as a stroke with round or square ends. */
  const dots = (/** @type {RegExp} */ letters, /** @type {string} */ kind) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(letters)].map((run) => `M${run.index} ${y}h${run[0].length - 0.99}`),
    );
    return h("path", { class: kind, d: runs.join("") });
  };
  const [width, height] = [rows[0].length, rows.length];
  return h(
    "svg",
    { class: "map", viewBox: `-.5 -.5 ${width} ${height}`, "aria-hidden": true },
    h("rect", { x: -0.5, y: -0.5, width, height, rx: 0.6 }),
    dots(/#+/g, "walls"),
    dots(/\+/g, "crossings"),
    dots(/\d/g, "portals"),
    dots(/\*/g, "beans"),
    dots(/[<>^v]/g, "starts"),
  );
}

/**
 * Each rival's hue, where it looks, the strokes of its brows and mouth, and those on its head.
 * @type {Partial<Record<Pilot, [hue: number, pupils: string, lines: string, hat: string]>>}
 */
const FACES = {
  rival1: [45, "M16 25h0m16 0h0", "M10 20h12m4 0h12M17 35q3-3 7 0t7 0", "M24 8q-5-2-1-4t-1-3"],
  rival2: [85, "M18 21h0m12 3h0", "m15 36 4-3 5 4 5-4 4 3", "m16 8 4-5 4 4 4-4 4 5"],
  rival3: [140, "M14 22h0m16 0h0", "M19 34q5 4 10 0", "M24 8q0-6 9-6 0 6-9 6"],
  rival4: [200, "M16 22h0m16 0h0", "M16 35h16M10 15h28", "M11 7h26M16 7V4m8 3V2m8 5V4"],
  rival5: [260, "M19 23h0m16 0h0", "M9 19h13m4 0h13M21 36q7 1 10-4", "m12 10 1-7 6 5m10 0 6-5 1 7"],
  rival6: [
    320,
    "M17 20h0m14 0h0",
    "m12 15 7-3m10 0 7 3M24 33a2.5 2.5 0 1 0 .01 0z",
    "m6 8-3-3m39 3 3-3M24 5V2",
  ],
  rival7: [20, "M17 23h0m14 0h0", "M16 33q8 8 16 0", "M24 8c-13 0-7-11 0-3 7-8 13 3 0 3"],
  rival8: [
    355,
    "M17 23h0m14 0h0",
    "m11 14 10 4m6 0 10-4M17 34h14l-3 4-4-4-4 4z",
    "m19 7-2-5m8 5 1-5m5 6 4-5",
  ],
};

/** @param {Pilot} pilot */
export function face(pilot) {
  const [hue, pupils, lines, hat] = FACES[pilot] ?? [];
  return h(
    "svg",
    { class: "face", viewBox: "0 0 48 48", style: `--hue:${hue}`, "aria-hidden": true },
    h("path", { class: "hat", d: hat }),
    h("rect", { x: 4, y: 8, width: 40, height: 36, rx: 17 }),
    h("path", { class: "whites", d: "M16 22h0m16 0h0" }),
    h("path", { class: "pupils", d: pupils }),
    h("path", { d: lines }),
  );
}
