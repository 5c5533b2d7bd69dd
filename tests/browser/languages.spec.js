import { readFileSync } from "node:fs";
import { readWords } from "../../scripts/release/catalogues.mjs";
import { LANGUAGES } from "../../www/js/core/languages.js";
import { expect, test } from "./support/game.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Every option that Rust has, and every other parameter in the manual's table. */
function parameters() {
  const [options] = read("www/js/types.d.ts").match(/type OptionName =[^;]*/);
  const [table] = read("docs/embedding.md").match(/^\| Parameter .*?\n\n/ms);
  const firstCells = table.match(/^\|[^|]*/gm).join("");
  const names = `${options}${firstCells}`.match(/(?<=["`])\w+(?=["`])/g);
  // Any text is a name or a title, a map has its own notice, and this needs `lang`.
  const untried = ["names", "title", "map", "position", "lang"];
  return names.filter((name) => !untried.includes(name));
}

// The catalogues' own test shows that all have the same phrases, so one language stands for all.
test.describe("errors", () => {
  const code = "zh";
  const words = readWords(code);

  test(`${code} explains every wrong parameter in its own words`, async ({ game, page }) => {
    const names = parameters();
    expect(names).toEqual(expect.arrayContaining(["width", "theme"]));
    await game.open(`?lang=${code}&${names.map((name) => `${name}=::`).join("&")}`);
    const alert = page.getByRole("alert");
    for (const name of names.filter((it) => it !== "group"))
      await expect(alert).toContainText(new RegExp(`${name} \\P{ASCII}`, "u"));
    await expect(alert).not.toContainText(words["bad-value"].replace("{0}", ""));
    await expect(alert).toContainText(
      words["expected-whole"].replace("{0}", "width").replace("{1}", 6).replace("{2}", 128),
    );
  });

  test(`${code} says what is wrong with a map, and where`, async ({ game, page }) => {
    await game.open(`?lang=${code}&map=${"....../".repeat(5)}..>.1.`);
    await expect(page.getByRole("alert")).toContainText(words["fault-portal-twin"]);
    await expect(page.getByRole("alert")).toContainText(/6.*5/);
  });
});

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("gets Chinese, until the player chooses English", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
    await game.menu("设置", "English", "Close");
    await expect(page.getByText("Press a direction to start")).toBeVisible();
  });
});

test("each language can be chosen in Settings", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings");
  for (const [code, { name, dir = "ltr" }] of Object.entries(LANGUAGES).toReversed()) {
    await game.button(name).click();
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page.locator("html")).toHaveAttribute("dir", dir);
    await expect(page.locator("dialog h2")).toHaveText(readWords(code)["page-settings"]);
  }
});

test("a regional tag means its language, and a count takes its form", async ({ game, page }) => {
  await game.open("?lang=pt-BR&mode=race&goal=1");
  await expect(page.locator("#tray")).toContainText("Coma 1 feijão o");
  await game.open("?mode=race&goal=1");
  await expect(page.locator("#tray")).toContainText("Eat 1 bean,");
});

test("Arabic mirrors the page, but not the pad", async ({ game, page }) => {
  await game.remember({ pad: "on" });
  await game.open("?lang=ar");
  const words = readWords("ar");
  const xOf = async (word) => (await game.button(words[word]).boundingBox()).x;
  expect(await xOf("menu")).toBeGreaterThan(page.viewportSize().width / 2);
  expect(await xOf("left")).toBeLessThan(await xOf("right"));
});
