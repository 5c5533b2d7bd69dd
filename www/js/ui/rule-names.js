// What rules, maps and teams are called.

import { dotted, phrase, t } from "../core/text.js";

/** @import { OptionName, Summary } from "../types.js" */

/** The ms of a tick at each named speed. */
export const SPEEDS = /** @type {const} */ ({ slow: 170, normal: 125, fast: 85 });

/** A speed's name, or else how many steps it makes. @param {number | null} ms Null for the ramp. */
export function speedName(ms) {
  if (ms === null) return t("ramp");
  const name = Object.entries(SPEEDS).find(([, named]) => named === ms)?.[0];
  return phrase(name ?? "") ?? t("stepsPerSecond", Math.round(10_000 / ms) / 10);
}

/** @param {number} team */
export const teamLetter = (team) => "ABCD"[team] ?? `${team}`;

/** What one value of an option is called. @type {(name: string, value: string) => string} */
export const valueName = (name, value) => phrase(`${name}-${value}`) ?? phrase(value) ?? value;

/** @param {string} name A built-in map's, or a blank. */
export const mapName = (name) => phrase(`map-${name}`) ?? t("ownMap");

/** @param {[string, string]} rule */
function ruleName([name, value]) {
  const option = t(`option-${/** @type {OptionName} */ (name)}`);
  return value === "true" ? option : t("ruleIs", option, valueName(name, value));
}

/** @param {Summary} rules */
export const summary = ({ width, height, walls, interval, map, others }) =>
  dotted(
    map !== null && mapName(map),
    `${width}×${height}`,
    t(`walls-${walls}`),
    speedName(interval),
    ...others.map(ruleName),
  );
