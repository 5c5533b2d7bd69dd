// Which part of each half of the page is on show.

import { redraw } from "./redraw.js";

export const DESKS = /** @type {const} */ (["write", "tournament"]);
export const PANELS = /** @type {const} */ (["guide", "log", "results"]);

/** @type {{ desk: typeof DESKS[number], panel: typeof PANELS[number] }} */
export const tabs = {
  desk: DESKS.find((it) => it === history.state?.desk) ?? "write",
  panel: "guide",
};

/** @param {Partial<typeof tabs>} chosen */
export function showTab(chosen) {
  Object.assign(tabs, chosen);
  // A reload comes back to the same desk.
  if (chosen.desk) history.replaceState({ ...history.state, desk: chosen.desk }, "");
  redraw();
}
