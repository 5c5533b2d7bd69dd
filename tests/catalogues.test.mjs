import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readWords } from "../scripts/release/catalogues.mjs";
import { BLANK, Catalogue, PLURAL_ENDING } from "../www/js/core/catalogue.js";
import { LANGUAGES } from "../www/js/core/languages.js";
import { addWords, clockTime, t, useLanguage } from "../www/js/core/text.js";

const english = readWords("en");
const inProject = (path) => new URL(`../${path}`, import.meta.url);
const blanksOf = (text) => [...new Set(text.match(BLANK))].sort().join("");

/** The English text for each key that a language must have, with that language's plural forms. */
function expectedIn(code, source) {
  const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
  const entries = Object.entries(source).flatMap(([key, text]) => {
    if (!PLURAL_ENDING.test(key)) return [[key, text]];
    const stem = key.replace(PLURAL_ENDING, "");
    return forms.map((form) => [`${stem}_${form}`, source[`${stem}_other`]]);
  });
  return new Map(entries);
}

function faultsOf(code, words, source = english) {
  const expected = expectedIn(code, source);
  const faults = Object.keys(words)
    .filter((key) => !expected.has(key))
    .map((key) => `${key} is unknown`);
  for (const [key, text] of expected) {
    const allowed = [blanksOf(text)];
    // Such a form may spell its count out, which is the last blank.
    if (/_(zero|one|two)$/.test(key)) allowed.push(allowed[0].replace(/\{\w+\}$/, ""));
    if (!words[key]) faults.push(`${key} is missing`);
    else if (!allowed.includes(blanksOf(words[key]))) faults.push(`${key} has wrong blanks`);
  }
  return faults;
}

test("each kind of fault in a catalogue is found", () => {
  const source = { go: "Go", best: "Best {0}", steps_one: "{0} step", steps_other: "{0} steps" };
  const words = { og: "Los", best: "Rekord {1}", steps_one: "Ein Schritt" };
  assert.deepEqual(faultsOf("de", words, source), [
    "og is unknown",
    "go is missing",
    "best has wrong blanks",
    "steps_other is missing",
  ]);
});

for (const code of Object.keys(LANGUAGES))
  test(`${code} has every phrase and plural form, with the right blanks`, () => {
    assert.deepEqual(faultsOf(code, readWords(code)), []);
  });

test("the list, the folder and the element's type name the same languages", () => {
  const codes = Object.keys(LANGUAGES).sort();
  const files = readdirSync(inProject("www/lang")).map((name) => name.replace(".json", ""));
  const types = readFileSync(inProject("www/library/embed.d.ts"), "utf8");
  const [type] = types.match(/type Language =[^;]*/);
  assert.deepEqual(files.sort(), codes);
  assert.deepEqual(type.match(/(?<=")\w+(?=")/g).sort(), codes);
});

test("each built-in level and each weekday has words of its own", () => {
  const files = readdirSync(inProject("src/levels/campaign"));
  const levels = files.filter((name) => name.endsWith(".txt")).map((name) => parseInt(name, 10));
  const keys = [
    ...levels.flatMap((number) => [`level${number}`, `level${number}Hint`]),
    ...[...Array(7).keys()].map((day) => `weekday${day}Hint`),
  ];
  assert.equal(new Set(keys.map((key) => english[key]).filter(Boolean)).size, keys.length);
});

test("the last number picks the plural form", () => {
  const en = new Catalogue("en", english);
  assert.equal(en.say("beansOf", [0, 1]), "0 of 1 bean");
  assert.equal(en.say("beansOf", [1, 25]), "1 of 25 beans");
  const ar = new Catalogue("ar", readWords("ar"));
  assert.deepEqual(
    [1, 2, 3, 11].map((count) => ar.say("steps", [count])),
    ["خطوة واحدة", "خطوتان", "3 خطوات", "11 خطوة"],
  );
});

test("a missing or empty phrase is English, and numbers are the language's", () => {
  Object.defineProperty(globalThis, "navigator", { value: { languages: ["nl", "de-AT"] } });
  globalThis.document = { documentElement: {} };
  addWords("en", english);
  addWords("de", { play: "Spielen", pause: "", seconds: "{0} s" });
  useLanguage("auto");
  assert.deepEqual([t("play"), t("pause"), t("steps", 1)], ["Spielen", "Pause", "1 step"]);
  assert.deepEqual([clockTime(1500), clockTime(61_500)], ["1,50\u00a0s", "1:01,50"]);
});
