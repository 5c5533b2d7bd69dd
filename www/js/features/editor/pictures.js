// The pictures on the editor's tools, as strokes on a 24 by 24 grid.

import { h } from "../../ui/dom.js";

/** @import { Mirror, Shape, Tool } from "../../types.js" */

/**
 * A filled path, and then strokes.
 * @type {Record<`tool-${Tool}` | `shape-${Shape}` | `mirror-${Mirror}`, [string, string]>}
 */
const PATHS = {
  "tool-wall": ["M4 4h16v6H10v10H4z", ""],
  "tool-eraser": ["m14 4 7 7-5 5-7-7z", "m9 9-6 6 5 5h4l4-4m-4 4h8"],
  "tool-bean": ["M12 9C3 5 3 22 12 20c9 2 9-15 0-11z", "m12 9 2-5"],
  "tool-start": ["M15 7a5 5 0 1 0 .01 0zM3 10h9v4H3z", ""],
  "tool-portal": ["M12 10.5a1.5 1.5 0 1 0 .01 0z", "M12 4a8 8 0 1 0 .01 0z"],
  "tool-crossing": [
    "M6 8h.5v8H6zm5.75-1h.5v10h-.5zM17.5 8h.5v8h-.5z",
    "M3 6q9-4 18 0M3 18q9 4 18 0",
  ],
  "shape-free": ["", "M3 17C8 2 12 5 11 12s5 9 10-4"],
  "shape-line": ["", "M5 19 19 5"],
  "shape-frame": ["", "M4 6h16v12H4z"],
  "shape-block": ["M4 6h16v12H4z", ""],
  "mirror-off": ["M4 7v10l4-5z", "M12 3v2m0 4v1m0 4v1m0 4v2m8-14v10l-4-5z"],
  "mirror-sides": ["M3 7v10l4-5zm18 0v10l-4-5z", "M12 3v18"],
  "mirror-ends": ["M7 3h10l-5 4zm0 18h10l-5-4z", "M3 12h18"],
  "mirror-quarters": ["M4 4h3v3H4zm13 0h3v3h-3zM4 17h3v3H4zm13 0h3v3h-3z", "M12 3v18M3 12h18"],
  "mirror-turn": ["M4 4h4v4H4zm12 12h4v4h-4z", "M13 4q7 0 7 7m-9 9q-7 0-7-7m8-1h0"],
};

/** @param {keyof typeof PATHS} name */
export function picture(name) {
  const [filled, strokes] = PATHS[name];
  return h(
    "svg",
    { class: name, viewBox: "0 0 24 24", "aria-hidden": true },
    filled && h("path", { d: filled, fill: "currentColor" }),
    strokes && h("path", { d: strokes }),
  );
}
