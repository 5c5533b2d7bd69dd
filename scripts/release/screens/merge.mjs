// Merges many variants of some data into one template, which has a choice wherever they differ.
// `fill`, in www/js/opening/template.js, gives each variant back.

import { CHOICE } from "../../../www/js/opening/template.js";

/** @typedef {{ facts: import("../../../www/js/opening/template.js").Facts, data: any }} Variant */

/** Data of one shape can be merged part by part. @param {any} data */
function shapeOf(data) {
  if (Array.isArray(data)) return `list of ${data.length}`;
  if (!data || typeof data !== "object") return JSON.stringify(data);
  return `${Object.keys(data)} ${data.tag} ${data.attributes?.key}`;
}

/** @param {Variant[]} variants */
const countShapes = (variants) => new Set(variants.map(({ data }) => shapeOf(data))).size;

/** @type {(variants: Variant[], fact: string) => [answer: string, Variant[]][]} */
function groupBy(variants, fact) {
  /** @type {Record<string, Variant[]>} */
  const groups = {};
  for (const variant of variants) {
    groups[`${variant.facts[fact]}`] ??= [];
    groups[`${variant.facts[fact]}`].push(variant);
  }
  return Object.entries(groups);
}

/** Asks for the fact that leaves the fewest shapes to tell apart. @param {Variant[]} variants */
function choice(variants) {
  const splits = Object.keys(variants[0].facts)
    .map((fact) => ({ fact, groups: groupBy(variants, fact) }))
    .filter(({ groups }) => groups.length > 1)
    .map(({ fact, groups }) => {
      const shapes = groups.reduce((sum, [, group]) => sum + countShapes(group), 0);
      return { fact, groups, cost: shapes / groups.length };
    });
  const [best] = splits.sort((a, b) => a.cost - b.cost || a.groups.length - b.groups.length);
  if (!best)
    throw new Error(`two screens have the same facts: ${JSON.stringify(variants[0].facts)}`);
  const answers = best.groups.map(([answer, group]) => [answer, merge(group)]);
  return { [CHOICE]: best.fact, ...Object.fromEntries(answers) };
}

/** @type {(variants: Variant[]) => unknown} */
export function merge(variants) {
  if (countShapes(variants) > 1) return choice(variants);
  const [{ data: first }] = variants;
  if (!first || typeof first !== "object") return first;
  const part = (/** @type {string | number} */ key) =>
    merge(variants.map(({ facts, data }) => ({ facts, data: data[key] })));
  if (Array.isArray(first)) return first.map((_, index) => part(index));
  return Object.fromEntries(Object.keys(first).map((key) => [key, part(key)]));
}
