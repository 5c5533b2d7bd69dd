// Small pictures of maps, for the menu.

import { h } from "./dom.js";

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
