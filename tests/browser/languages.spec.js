import { readdirSync } from "node:fs";
import { LANGUAGES } from "../../www/js/lang/index.js";
import { expect, test } from "./support/game.js";

const blanks = (phrase) => [...new Set(phrase.match(/\{\d\}/g))].sort();
const outline = ({ words }) =>
  Object.entries(words).map(([word, phrase]) => [word, blanks(phrase), phrase !== ""]);

test("each built-in level and each weekday has words of its own", () => {
  const { words } = LANGUAGES.en;
  const files = readdirSync(new URL("../../src/levels/campaign", import.meta.url));
  const levels = files.filter((name) => name.endsWith(".txt")).map((name) => parseInt(name, 10));
  const keys = [
    ...levels.flatMap((number) => [`level${number}`, `level${number}Hint`]),
    ...[...Array(7).keys()].map((day) => `weekday${day}Hint`),
  ];
  expect(new Set(keys.map((key) => words[key]).filter(Boolean)).size).toBe(keys.length);
});

for (const [code, language] of Object.entries(LANGUAGES).slice(1)) {
  test(`${code} has every phrase, with the same blanks`, () => {
    expect(outline(language)).toEqual(outline(LANGUAGES.en));
  });

  test(`${code} explains every wrong parameter in its own words`, async ({ game, page }) => {
    const names = [
      ..."mode players teams width height walls collisions reverse speed seed pilots".split(" "),
      ..."beans food grows growth goal rubble deal level day rounds".split(" "),
      ..."theme sound colors server accent board background menu standalone".split(" "),
    ];
    await game.open(`?lang=${code}&${names.map((name) => `${name}=::`).join("&")}`);
    const alert = page.getByRole("alert");
    for (const name of names)
      await expect(alert).toContainText(new RegExp(`${name} \\P{ASCII}`, "u"));
    await expect(alert).not.toContainText(language.words["bad-value"].replace("{0}", ""));
    await expect(alert).toContainText(
      language.words["expected-whole"]
        .replace("{0}", "width")
        .replace("{1}", 6)
        .replace("{2}", 128),
    );
  });

  test(`${code} says what is wrong with a map, and where`, async ({ game, page }) => {
    await game.open(`?lang=${code}&map=${"....../".repeat(5)}..>.1.`);
    await expect(page.getByRole("alert")).toContainText(language.words["fault-portal-twin"]);
    await expect(page.getByRole("alert")).toContainText(/6.*5/);
  });
}

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("gets Chinese, until the player chooses English", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
    await game.menu("设置", "English", "Close");
    await expect(page.getByText("Press a direction to start")).toBeVisible();
  });
});
