// The bot workshop, as a learner and a teacher use it, and its sandbox.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { readWords } from "../../scripts/release/catalogues.mjs";
import { escapee, FAULTY, moving, SHUT_IN } from "./support/bots.js";
import { test as base, expect } from "./support/game.js";

const GREEDY = readFileSync("www/workshop/starters/greedy.js", "utf8");

const test = base.extend({
  shop: async ({ page, site }, use) => {
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const code = page.getByRole("textbox", { name: "Code" });
    await page.goto(`${site.url}bots.html`);
    await use({
      press,
      code,
      outcome: page.locator(".outcome"),
      choose: (name, label) => page.getByRole("combobox", { name }).selectOption({ label }),
      async run(text) {
        await code.fill(text);
        await press("Run");
      },
    });
  },
});

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("a learner runs a starter, asks why it died, and reads a tick's log and marks", async ({
  page,
  shop,
}) => {
  await shop.choose("Bot", "2. Greedy");
  await shop.press("Run");
  await shop.press("Why did it die?");
  const [, tick] = /last chance was at tick (\d+)/.exec(
    await shop.outcome.getByText("last chance").textContent(),
  );
  await expect(page.getByRole("slider")).toHaveValue(tick);
  await expect(page.locator(".marks .way")).toBeAttached();

  await shop.run(
    moving('console.log("<b>", view.tick, {a: [1]}); view.mark([1, 2], view.tick); return "down";'),
  );
  await expect(shop.outcome).toContainText("My greedy hit a wall");
  await page.getByRole("slider").fill("4");
  await expect(page.locator(".log .now span")).toHaveText("<b> 4 {a: [1]}");
  await expect(page.locator(".marks text")).toHaveText("4");
  await expectAccessible(page);

  await shop.code.fill("view");
  await page.keyboard.type(".is");
  await expect(page.getByRole("option", { name: "is_free" })).toBeVisible();
});

test("each fault is named with its line and tick, and the page lives on", async ({
  page,
  shop,
}) => {
  for (const [code, words] of Object.values(FAULTY)) {
    await shop.run(code);
    await expect(shop.outcome).toContainText(words);
    await expect(page.locator(".failed-line")).toHaveCount(words.source.includes("line") ? 1 : 0);
  }
  await shop.run(
    moving('for (let n = 0; n < 1e5; n++) console.log("x".repeat(999)); return "down";'),
  );
  await expect(shop.outcome).toContainText("hit a wall");
  await expect(page.locator(".log")).toContainText("left out: 99950");
});

test("a bot reaches no network, page, storage, other game or seed", async ({
  shop,
  errors,
  page,
}) => {
  const requests = [];
  const mock = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await new Promise((resolve) => mock.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${mock.address().port}/out.js`;
  for (let game = 0; game < 2; game++) {
    await shop.run(`${escapee(url)}// ${game}`);
    await expect(shop.outcome).toContainText(SHUT_IN);
  }
  // Even with all its globals, the frame that the workers inherit from is shut in.
  const inFrame = await page.frames()[1].evaluate(async (url) => {
    const attempts = [() => fetch(url), () => localStorage.length, () => parent.document.title];
    return [
      origin,
      ...(await Promise.allSettled(attempts.map(async (it) => it()))).map((it) => it.status),
    ];
  }, url);
  mock.close();
  expect([inFrame, requests]).toEqual([["null", "rejected", "rejected", "rejected"], []]);
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});

test("a score stands beside the last version's, and its worst game is one press away", async ({
  page,
  shop,
}) => {
  const median = (name) => page.getByRole("row", { name }).getByRole("cell").last();
  await shop.code.fill(moving('return "down";'));
  await shop.press("Score");
  await expect(median(/Novice/)).toBeVisible({ timeout: 60_000 });
  await shop.code.fill(moving('if (view.tick > 1) throw 1; return "left";'));
  await shop.press("Score");
  await expect(page.getByText(/It forfeited \d+ of/)).toBeVisible();
  await shop.press("Stop");
  await expect(median(/Last version/)).toHaveText("3");
  await shop.press("Worst game");
  await expect(shop.outcome).toContainText("threw an error at tick 2");

  await shop.press("Ladder");
  await expect(page.getByText("beat 0 of the 8 rivals")).toBeVisible();
  await shop.code.fill(moving("while (true);"));
  await shop.press("Ladder");
  await shop.press("Stop");
  await expect(page.getByText(/Only \d of 9 games/)).toBeVisible();
});

test("a person plays against a bot by keyboard", async ({ page, shop, game }) => {
  await shop.choose("Game", "Duel");
  await shop.choose("Against", "You, by keyboard");
  await shop.run(GREEDY);
  await shop.press("Stop");
  await expect(shop.outcome).toContainText("You stopped this game");

  await shop.press("Run");
  await expect(shop.outcome).toContainText("Your first key starts");
  await page.keyboard.press("ArrowRight");
  await expect(shop.outcome).toContainText("My random won");
  await shop.press("Copy a link to this replay");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  const { snakes } = await game.state();
  expect(snakes.map(({ pilot }) => pilot)).toEqual(["bot", "human"]);
});

test("code is stored as typed, and a link opens beside it without running", async ({
  page,
  shop,
}) => {
  await shop.code.fill("// mine");
  await shop.press("Copy a link to this bot");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await shop.code.fill("// later");
  await page.reload();
  await expect(shop.code).toHaveText("// later");
  await page.goto(`${link}).`);
  await expect(shop.code).toHaveText("// mine");
  await expect(page.getByRole("option", { name: "My random" })).toHaveCount(2);
  expect(page.frames()).toHaveLength(1);

  await shop.press("Delete this bot");
  await expect(shop.code).toHaveText("// later");
  await shop.press("Undo");
  await expect(shop.code).toHaveText("// mine");
});

test("a run has the seed being typed, and the level and bots that another tab left", async ({
  page,
  context,
  shop,
}) => {
  const other = await context.newPage();
  const storeLevel = (name) =>
    other.evaluate(
      (file) => localStorage.setItem("crosstail:levels:a", JSON.stringify({ file })),
      readFileSync(`src/levels/campaign/${name}.txt`, "utf8"),
    );
  await shop.code.fill(moving("throw view.options.title;"));
  await other.goto(page.url());
  await storeLevel("01-garden-path");
  await expect(page.locator('[label="My levels"] option')).toHaveCount(1);
  await page.getByRole("combobox", { name: "Game" }).selectOption({ index: 6 });
  await storeLevel("02-picnic");
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("Picnic");
  await page.getByRole("spinbutton").fill("77");
  await page.keyboard.press("Control+Enter");
  await expect(shop.outcome).toContainText('"Picnic"');
  await expect(page.locator(".players")).toContainText("Seed 77");

  await other.getByRole("button", { name: "Delete this bot" }).click();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Random");
});

test("a double click deletes one bot, and leaves its Undo", async ({ page, shop }) => {
  const mine = page.getByRole("option", { name: "My random" });
  await shop.code.fill("// mine");
  for (const _ of [1, 2]) await shop.press("Make a copy");
  // The first brings a notice under the pointer, and the second moves nothing.
  for (const left of [2, 1]) {
    await page.getByRole("button", { name: "Delete this bot" }).dblclick({ delay: 40 });
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    await expect(mine).toHaveCount(left);
  }
});

test("a bot that cannot be stored stays in the address, and is warned of from any other", async ({
  page,
  shop,
}) => {
  await shop.press("Copy a link to this bot");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await shop.choose("Bot", "2. Greedy");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(page.url()).toBe(link);

  page.once("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("dialog"), page.reload()]);
  await expect(page.getByText("“Random” is now among your bots")).toBeVisible();
  await expect(page).not.toHaveURL(/#bot=/);
});

test("a tournament outlasts its tab, and one that was cut off goes on", async ({
  page,
  context,
  shop,
}) => {
  const slow = moving(`const end = performance.now() + 60;
    while (performance.now() < end); return "down";`);
  await shop.press("Tournament");
  await shop.choose("Map", "Pillars");
  for (const code of [slow, "export {", "export const move = 1;"]) {
    await page.getByRole("textbox").fill(code);
  }
  await page.getByRole("textbox").fill(moving("while (true);"));
  await shop.press("Start the tournament");
  await expect(page.getByText(/game [1-9] of 12/)).toBeVisible();
  // A read waits for the write of that game, which a reload would cut off.
  await page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await resultOf(indexedDB.open("crosstail-workshop"));
    await resultOf(database.transaction("tournament").objectStore("tournament").count());
  });
  await page.reload();
  await expect(page.getByText(/Only [1-9]\d? of 12/)).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Map" })).toHaveValue("Pillars");
  await shop.press("Resume");
  await expect(page.getByText("A win is 2 points")).toBeVisible();
  for (const change of ["Remove all", "Delete this table", "Start the tournament"]) {
    await shop.press(change);
    await shop.press("Undo");
  }

  const later = await context.newPage();
  await later.goto(page.url());
  const press = (name) => later.getByRole("button", { name, exact: true }).click();
  await press("Tournament");
  await expect(later.getByText("Bots entered: 4")).toBeVisible();
  await expect(later.locator(".standings .points")).toHaveText(["12", "4", "4", "4"]);
  await press("Pasted (4)");
  await press("Lost to Pasted (seat 0)");
  await expect(later.locator(".outcome")).toContainText("Pasted (4) took too long at tick 0");

  // Neither tab's entry undoes the other's.
  await later.getByRole("textbox").fill(moving("return 1;"));
  await expect(later.getByText("Bots entered: 5")).toBeVisible();
  await page.getByRole("textbox").fill(moving("return 2;"));
  await expect(page.getByText("Bots entered: 6")).toBeVisible();
});

test("a phone's keyboard, which inserts line by line, enters a bot with no complaint", async ({
  page,
  shop,
}) => {
  await shop.press("Tournament");
  await page.getByRole("textbox").focus();
  await page.keyboard.insertText('export function move() {\n  return "up";\n}');
  await expect(page.getByText("Bots entered: 1")).toBeVisible();
  await expect(page.getByText("there is no bot here")).toBeHidden();
});

test("a paste from a spreadsheet enters its text, and not the picture of its cells", async ({
  page,
  shop,
}) => {
  await shop.press("Tournament");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    clipboardData.items.add(new File([Uint8Array.of(0x89)], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, GREEDY);
  await expect(page.getByText("Bots entered: 1")).toBeVisible();
});

test("a tournament that ends does not replace one that another tab began later", async ({
  page,
  context,
  shop,
}) => {
  const slow = (way) =>
    moving(
      `const end = performance.now() + 150; while (performance.now() < end); return "${way}";`,
    );
  await shop.press("Tournament");
  for (const way of ["up", "down"]) await page.getByRole("textbox").fill(slow(way));
  await expect(page.getByText("Bots entered: 2")).toBeVisible();
  const later = await context.newPage();
  await later.goto(page.url());
  const press = (name) => later.getByRole("button", { name, exact: true }).click();
  await press("Tournament");
  await shop.press("Start the tournament");
  await later.getByRole("textbox").fill("export {");
  await expect(later.getByText("Bots entered: 3")).toBeVisible();
  await press("Start the tournament");
  for (const tab of [page, later]) await expect(tab.getByText("A win is 2 points")).toBeVisible();
  const points = page.locator(".standings .points");
  await page.reload();
  await expect(points).toHaveCount(3);

  // An undo that displaces a finished table can itself be undone.
  await page.getByRole("textbox").fill("export const move = 1;");
  await shop.press("Start the tournament");
  await expect(page.getByText("A win is 2 points")).toBeVisible();
  for (const count of [3, 4]) {
    await shop.press("Undo");
    await expect(points).toHaveCount(count);
  }
});

test("a frame with no storage or downloads holds a tournament, and says what it cannot keep", async ({
  page,
  site,
}) => {
  const body = '<iframe sandbox="allow-scripts" src="bots.html" width="1000" height="700">';
  site.extra["/host.html"] = { body: `${body}</iframe>` };
  await page.goto(`${site.url}host.html`);
  const frame = page.frameLocator("iframe");
  const press = (name) => frame.getByRole("button", { name, exact: true }).click();
  await press("Tournament");
  for (const way of ["left", "right"]) {
    await frame.getByRole("textbox").fill(moving(`return "${way}";`));
  }
  await expect(frame.getByRole("alert")).toContainText("cannot store the tournament");
  await press("Start the tournament");
  await press("Download CSV");
  await expect(frame.getByRole("textbox", { name: "tournament.csv" })).toHaveValue(/"Pasted"/);
});

test("a teacher holds a tournament twice, and gets the same table, replays and a CSV", async ({
  page,
  shop,
}) => {
  const dice = moving('return ["up", "left", "down", "right"][Math.floor(Math.random() * 4)];');
  const files = {
    "Ann.js": GREEDY,
    "=Bo.js": dice,
    "Cy.js": dice,
    "Di.js": "export {",
    "Ed.js": "\xff",
  };
  await shop.press("Tournament");
  const chooser = page.waitForEvent("filechooser");
  await shop.press("Files");
  await (await chooser).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(text, "latin1"),
    })),
  );
  await expect(page.getByText("Ed.js: the file is not UTF-8")).toBeVisible();

  const tables = [];
  for (const _ of [1, 2]) {
    await shop.press("Start the tournament");
    const download = page.waitForEvent("download");
    await shop.press("Download CSV");
    tables.push(readFileSync(await (await download).path(), "utf8"));
  }
  expect(tables[1]).toBe(tables[0]);
  expect(tables[0]).toMatch(/\n1,"Ann",12,6,0,0,0\r\n.*"'=Bo".*\n4,"Di",0,0,0,6,6\r\n$/s);

  await shop.press("Di");
  await shop.press("Lost to Ann (seat 1)");
  await expect(shop.outcome).toContainText("Di did not load, because of line 1");
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("button", { name: "Guide" }).scrollIntoViewIfNeeded();
  await shop.press("Delete this table");
  await expect(page.getByRole("button", { name: "Undo" })).toBeInViewport();
});

test("games that a crash of the sandbox interrupts are played again, and nobody forfeits", async ({
  page,
  shop,
}) => {
  await shop.press("Tournament");
  await expect(page.getByRole("textbox")).toHaveCount(1);
  for (const way of ["left", "right"]) {
    await page.getByRole("textbox").fill(`export const move = () => "${way}";`);
  }
  await page.evaluate(() =>
    new MutationObserver((_, observer) => {
      const frame = document.querySelector("iframe");
      frame?.addEventListener("load", () => {
        frame.remove();
        window.hasCrashed = true;
      });
      if (frame) observer.disconnect();
    }).observe(document.body, { childList: true }),
  );
  await page.clock.install();
  await shop.press("Start the tournament");
  await expect.poll(() => page.evaluate("window.hasCrashed")).toBe(true);
  await page.clock.fastForward(20_000);
  await expect(page.getByRole("button", { name: "Download CSV" })).toBeVisible();
  await expect(page.locator(".standings .forfeits")).toHaveText(["0", "0"]);
});

test("the game's menu leads here, or says how to get the page", async ({
  page,
  game,
  site,
  errors,
}) => {
  site.extra["/bots.html"] = { body: "", status: 404 };
  await game.open();
  await game.follow("page-more", "workshop");
  await expect(page.getByText("Run scripts/build")).toBeVisible();
  expect(errors.splice(0).join()).toMatch(/404/);
  delete site.extra["/bots.html"];
  await game.reload();
  await game.follow("page-more", "workshop");
  await expect(page.getByRole("textbox", { name: "Code" })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline, and from a file", async ({ page, context, shop }) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    for (const url of [page.url(), new URL("../../dist/bots.html", import.meta.url).href]) {
      await page.goto(url);
      await shop.run(moving('return "left";'));
      await expect(shop.outcome).toContainText("hit a wall");
    }
  });
});

for (const lang of ["de", "ar"])
  test(`the workshop follows the game's setting to ${lang}, and fits`, async ({ game, page }) => {
    const words = readWords(lang);
    await page.setViewportSize({ width: 320, height: 568 });
    await game.remember({ lang });
    await game.open();
    await page.goto(`${game.url}bots.html`);
    await page.getByRole("button", { name: words["workshop.run"], exact: true }).click();
    await expect(page).toHaveTitle(words["workshop.pageTitle"]);
    await expect(page.locator(".code")).toHaveCSS("direction", "ltr");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
