// What rules, maps and teams are called.

import { dotted, phrase, t } from "../core/text.js";

/** @import { OptionName, Summary } from "../types.js" */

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
    interval === null ? t("ramp") : `${interval}\u00a0ms`,
    ...others.map(ruleName),
  );
