// The page's features, pressed as a player would, over a profile of the given size.

import { ask } from "../../scripts/lib/browser.mjs";
import { storeProfile, temporaryFile } from "./inputs.mjs";
import { appears, buttonOf } from "./meter.mjs";

/** @typedef {(meter: import("./meter.mjs").Meter, inputs: import("./inputs.mjs").Inputs) => Promise<void>} Walk */

/** Opens the menu and follows buttons, unmeasured. @type {(page: import("@playwright/test").Page, ...names: string[]) => Promise<void>} */
async function follow(page, ...names) {
  if (await page.locator("dialog[open]").count())
    await page.locator("dialog > .row > :last-child").click();
  for (const name of ["Menu", ...names]) await buttonOf(page, name).click();
}

/** @type {Walk} */
async function menus({ page, press }) {
  await press("Open the menu", "Menu");
  for (const [above, names] of /** @type {[string[], string[]][]} */ ([
    [[], ["Campaign", "Duel ladder", "Hats", "Settings"]],
    [["More games"], ["Calendar", "Level editor", "Best scores", "Custom game", "Embed"]],
  ])) {
    await follow(page, ...above);
    for (const name of names) {
      await press(`Open ${name}`, name);
      await buttonOf(page, "Back$").click();
    }
  }
  await follow(page, "More games", "Level editor");
  await press("Turn a page of My levels", "Next page");
  await press("Open Start from a map", "Start from a map");
  await follow(page);
  await press("Open Unfinished games", "\\d.* more unfinished");
  await press("Continue a game", "Continue");
}

/** @type {Walk} */
async function settings({ page, press, step }, { profile }) {
  await follow(page, "Settings");
  await press("Change the theme", "Dark");
  await press("Change the language", "العربية");
  await buttonOf(page, "English").click();
  await press("Export", "Export", () => page.waitForEvent("download"));
  await page.evaluate(() => localStorage.clear());
  const file = temporaryFile("profile.json", JSON.stringify({ crosstail: 2, ...profile }));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    buttonOf(page, "Import").click(),
  ]);
  await step("Import", async () => {
    await chooser.setFiles(file);
    await appears(page, ".imported")();
  });
  await press("Undo the import", "Undo");
  await page.evaluate(storeProfile, profile);
}

/** @type {Walk} */
async function games({ page, press, step }) {
  for (const name of ["Daily challenge", "Solo"]) {
    await follow(page);
    await press(`Choose ${name}`, name);
  }
  await step("Play Solo until it crashes", () =>
    page.keyboard.press("ArrowUp").then(appears(page, ".result")),
  );
  await follow(page, "Duel ladder");
  await press("Choose a rival", page.locator("dialog .next"));
  await follow(page, "Campaign");
  await press("Choose a level", page.locator("dialog .next"));
}

/** @type {Walk} */
async function replays({ page, press }, { replay }) {
  await follow(page, "More games", "Open a replay");
  await page.locator("dialog textarea").fill(replay);
  await press("Open a replay", "Watch", appears(page, ".timeline"));
  await press("Seek to its middle", page.getByRole("slider"));
  await press("Step back", "Step back");
  await press("Share it", "Share");
  await buttonOf(page, "Close$").click();
  await press("Play on from it", "Play from here");
}

/** @type {Walk} */
async function editor({ page, press, step }, { map }) {
  await follow(page, "More games", "Level editor", "Open text or a file");
  await page.locator("dialog .pasted").fill(map.join("\n"));
  await press("Open a map in the editor", "Open$");
  await page.locator(".paper .board").hover();
  await step("Draw a stroke", async () => {
    await page.mouse.down();
    await page.mouse.move(600, 300, { steps: 10 });
    await page.mouse.up();
  });
  await press("Undo it", "Undo");
  await press("Resize the map", "Narrower");
  await press("Open Share the level", "Share");
  await buttonOf(page, "Close$").click();
  await press("Let a pilot try it", page.locator(".try-pilot"));
}

/** @type {Walk} */
async function friends({ page, press }, { races }) {
  await follow(page, "Play with friends", "Leaderboards");
  await page
    .locator("dialog textarea")
    .fill(races.map((run) => `Beat this! #race=${run}`).join("\n"));
  await press("Add a chat's links", "Add links", appears(page, ".opener"));
  await press("Open their leaderboard", page.locator(".opener").first());
  await press("Race a friend's ghost", "Race this run");
  await follow(page, "Play with friends", "Leaderboards");
  await press("Make a group", "Make a group");
  await follow(page, "Play with friends");
  await press("Create a room", "Create a room", appears(page, ".lobby"));
}

/** @type {(...given: [...Parameters<Walk>, url: string]) => Promise<void>} */
export async function walkPage(meter, inputs, url) {
  const { page, step } = meter;
  await page.goto(`${url}icon.svg`);
  await page.evaluate(storeProfile, inputs.profile);
  const load = () =>
    page.goto(url).then(() => page.evaluate(ask, /** @type {[string]} */ (["ping"])));
  await step("Load the page (no press)", load);
  for (const walk of [menus, settings, games, replays, editor, friends]) {
    if (process.env.ONLY && process.env.ONLY !== walk.name) continue;
    await walk(meter, inputs);
    await load();
  }
}
