// The release uses nothing that the oldest supported browsers lack, by MDN's compatibility data.
// The bundler rewrites newer syntax, and `tsc` refuses newer built-ins of the language. That leaves
// the browser's own APIs, and CSS.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { OLDEST } from "../scripts/release/bundle.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What the game does without, where it is missing. */
const OPTIONAL = [
  "Symbol.dispose .share .vibrate .allowsFeature .wakeLock .getLayoutMap",
  "scrollbar-color: field-sizing: field-sizing:content font-family:ui-monospace",
  // Safari has no forced colours, and gets `user-select` with its prefix.
  "forced-color-adjust: forced-color-adjust:none user-select:",
];
/** Names of the game's own or of an old API, which a newer one happens to share. */
const NAMESAKES =
  ".resize .scan .seek .colorScheme .format .number .turn .isReload .run .range .dispatch";
const EXCUSED = [...OPTIONAL, NAMESAKES].join(" ").split(" ");

function isOldEnough({ __compat }) {
  const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));
  const hasIt = (version) => (it) =>
    !(it.flags || it.prefix || it.alternative_name) &&
    number(it.version_added) <= version &&
    !(number(it.version_removed) <= version);
  return Object.entries(OLDEST).every(([name, version]) =>
    [__compat?.support[name] ?? []].flat().some(hasIt(version)),
  );
}

const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const allPartsOf = (feature) => partsOf(feature).flatMap((part) => [part, ...allPartsOf(part[1])]);

/** The names of which no feature is old enough. */
function tooNew(features) {
  const old = new Set(features.filter(([, it]) => isOldEnough(it)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const NEW_IN_SCRIPTS = tooNew(
  [...partsOf(api), ...partsOf(javascript.builtins)].flatMap(([owner, feature]) => [
    [owner, feature],
    ...partsOf(feature).flatMap(([name, member]) => {
      const dotted = `.${name.replace("_static", "")}`;
      return [
        [dotted, member],
        [owner + dotted, member],
      ];
    }),
  ]),
);

const NEW_IN_STYLES = tooNew([
  ...partsOf(css.properties).flatMap(([property, feature]) => [
    [`${property}:`, feature],
    ...partsOf(feature).map(([value, it]) => [`${property}:${value}`, it]),
  ]),
  ...allPartsOf(css.types).map(([name, it]) => [`${name.replace("-function", "")}(`, it]),
  ...partsOf(css.types.length).map(([unit, it]) => [`0${unit}`, it]),
  ...partsOf(css.selectors).map(([name, it]) => [name === "nesting" ? "&" : `:${name}`, it]),
  ...partsOf(css["at-rules"]).map(([name, it]) => [`@${name}`, it]),
]);

const found = (text, pattern, spell = ([whole]) => whole) => [...text.matchAll(pattern)].map(spell);

/** A member with a name of one word, such as `.level`, is most often the game's own. */
const newInScript = (script) =>
  [
    ...found(script, /(?<![\w.])[A-Z]\w+\.\w+/g),
    ...found(script, /\bnew ([A-Z]\w+)/g, ([, name]) => name),
    ...found(script, /\.[a-z]+[A-Z]\w*|\.\w+(?=\()/g),
  ].filter((name) => NEW_IN_SCRIPTS.has(name));

const newInStyle = (style) =>
  [
    ...found(style, /(?<=[{;])[a-z-]+:|[a-z-]+\(|@[a-z-]+|&/g),
    ...found(style, /(?<=[{;])[a-z-]+:[a-z-]+/g),
    ...found(style, /:[a-z-]+(?=[^;{}]*\{)/g),
    ...found(style, /[ :(][\d.]+([a-z]+)/g, ([, unit]) => `0${unit}`),
  ].filter((name) => NEW_IN_STYLES.has(name) && !/-(webkit|moz)-/.test(name));

test("the check knows newer features from older ones", () => {
  const script =
    "URL.parse(a); URL.createObjectURL(b); c.showPopover(); c.closest(d); new CloseWatcher";
  assert.deepEqual(newInScript(script), ["URL.parse", "CloseWatcher", ".showPopover"]);
  const style =
    "a:has(b):hover{color:light-dark(red,tan);grid-template-rows:subgrid;top:1lh;left:1em}@scope{}";
  const expected = ["light-dark(", "@scope", "grid-template-rows:subgrid", ":has", "0lh"];
  assert.deepEqual(newInStyle(style), expected);
});

const unexcused = (names) => [...new Set(names)].filter((it) => !EXCUSED.includes(it));

// The code editor's library is left out, as it looks for each newer API before it uses it.
test("the scripts need nothing newer", () => {
  const files = ["www", "scripts/release"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const scripts = [...files.filter((name) => name.endsWith(".js")), "dist/crosstail.js"];
  assert.ok(scripts.length > 100);
  assert.deepEqual(unexcused(scripts.flatMap((it) => newInScript(readFileSync(it, "utf8")))), []);
});

test("the styles need nothing newer", () => {
  const pages = readFileSync("dist/index.html", "utf8") + readFileSync("dist/bots.html", "utf8");
  const sheets = found(pages, /<style>(.*?)<\/style>/gs, ([, sheet]) => sheet);
  assert.equal(sheets.length, 3);
  assert.deepEqual(unexcused(sheets.flatMap(newInStyle)), []);
});
