// What a screen reader says after each step of a snake that moves only at a press.

import { listText, t } from "../../core/text.js";

/** @import { Lookout, NearestBean } from "../../types.js" */

/** @param {NearestBean} bean */
function beanText({ ahead, right, way }) {
  const parts = [
    ahead !== 0 && t(ahead > 0 ? "cellsAhead" : "cellsBehind", Math.abs(ahead)),
    right !== 0 && t(right > 0 ? "cellsRight" : "cellsLeft", Math.abs(right)),
  ].flatMap((part) => part || []);
  const place = listText(parts, { type: "unit", style: "short" });
  return [t("beanIs", place), t(`way-${way}`)];
}

/** What changes most comes first, as the next press cuts the rest off. @param {Lookout} lookout */
export const lookoutText = ({ heading, sightlines, bean }) =>
  [
    bean ? beanText(bean) : t("noWayToBean"),
    sightlines.map(
      ({ side, obstacle, steps }) => side !== "behind" && t(`${side}-${obstacle}`, steps),
    ),
    t(`heading-${heading}`),
  ]
    .flat()
    .filter(Boolean)
    .join(" ");
