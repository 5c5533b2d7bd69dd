import { readFileSync } from "node:fs";
import { BEAN_AHEAD, expect, Game, test } from "./support/game.js";

const FROZEN = readFileSync(new URL("../fixtures/profile-1.json", import.meta.url), "utf8");
const SOLO = "rules:width=20&height=16&walls=solid&speed=125";

const raw = (page) => page.evaluate(() => localStorage.getItem("crosstail"));
const group = (page, name) => page.getByRole("group", { name, exact: true });

/** Steers a lone snake to its bean by keys. */
async function eatOne(game) {
  const { eaten } = await game.snake();
  for (let snake = await game.snake(); snake.eaten === eaten; snake = await game.snake()) {
    const [[x, y], [beanX, beanY]] = [snake.cells[0], snake.bean];
    const opposite = { up: "Down", down: "Up", left: "Right", right: "Left" }[snake.heading];
    const ways = [
      beanX < x && "Left",
      beanX > x && "Right",
      beanY < y && "Up",
      beanY > y && "Down",
    ];
    await game.press(`Arrow${[...ways, "Left"].find((way) => way && way !== opposite)}`);
    await game.ticks(1);
    expect(snake.alive).toBe(true);
  }
}

async function importFile(game, buffer) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Import").click();
  await (await chooser).setFiles({ name: "crosstail.json", mimeType: "application/json", buffer });
}

async function exportFile(game) {
  await game.menu("Settings");
  const download = game.page.waitForEvent("download");
  await game.button("Export").click();
  return readFileSync(await (await download).path());
}

async function importIntoEmptyProfile(game, buffer) {
  await game.page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("crosstail", '{"crosstail":2}');
  });
  await game.reload();
  await game.menu("Settings");
  await importFile(game, buffer);
  await expect(game.page.getByRole("alert")).toContainText("Imported");
}

test("settings and rules are remembered, and defaults can be restored", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings");
  await group(page, "Theme").getByText("Light").click();
  await game.button("Custom game").click();
  await group(page, "Players").getByText("2").click();
  await group(page, "Player 2").getByText("Careful").click();
  await page.getByRole("slider", { name: "Width" }).fill("30");
  await group(page, "Speed").getByText("Rising").click();
  await game.button(/^Play$/).click();

  await game.reload();
  expect(await game.state()).toMatchObject({
    width: 30,
    interval: 97,
    snakes: [{}, { pilot: "careful" }],
  });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await game.open("?walls=wrap");
  expect((await game.state()).width, "the address takes their place").toBe(20);

  await game.menu("Settings", "Restore defaults");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await game.stored()).toBeNull();
});

test("a colour near the board's or a rival's is pointed out", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings", "Keys and colours");
  for (const [colour, warning] of [
    ["#121828", /the board's/],
    ["#ff6040", /Player [12]/],
  ]) {
    await page.getByLabel("Player 1: Colour").fill(colour);
    await expect(page.locator(".warning").first()).toHaveText(warning);
  }
});

test("a best score keeps what a human reached, and nothing after Q", async ({ game, page }) => {
  await game.open("?seed=1");
  await eatOne(game);
  await game.press("KeyQ");
  await game.ticks(100);
  await game.reload();
  await game.press("KeyQ");
  await game.ask("resume");
  await game.ticks(1);
  expect((await game.snake()).length).toBeGreaterThan(5);
  expect((await game.stored()).scores).toEqual({ [SOLO]: 4 });
  await game.menu("More games", "Best scores");
  await expect(page.locator(".entry")).toHaveText("Solo20×16 · Solid · Normal4");
});

test("the daily challenge follows the player's date, on any screen", async ({ game, page }) => {
  const games = [];
  for (const [time, width] of [
    ["2031-05-06T00:01Z", 1280],
    ["2031-05-06T23:59Z", 400],
    ["2031-05-07T00:01Z", 400],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    await game.open();
    await page.evaluate((time) => Object.assign(Date, { now: () => Date.parse(time) }) && 0, time);
    await game.menu("Daily challenge");
    games.push(await game.state());
    expect(games.at(-1).day).toBe(time.slice(0, 10));
  }
  expect(games[1]).toEqual(games[0]);
  expect(games[2].seed).not.toBe(games[0].seed);
});

test("a game survives a reload, and belongs to its address", async ({ game }) => {
  await game.open("?mode=classic");
  await game.press("KeyA");
  await game.ticks(5);
  const before = await game.state();
  await game.open("?mode=invincible");
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0 });
  await game.open("?mode=classic&theme=light");
  expect(await game.state()).toEqual({ ...before, screen: "paused" });
});

test("two tabs each keep their best score", async ({ game, context, site }) => {
  const other = await new Game(await context.newPage(), site.url).open("?seed=1&width=12");
  await game.open("?seed=1");
  await eatOne(game);
  await eatOne(other);
  await expect.poll(async () => Object.values((await game.stored()).scores)).toEqual([4, 4]);
});

test("a burst of another tab's writes is read a few times, not once for each", async ({
  game,
  page,
}) => {
  await game.open();
  await game.follow("page-more", "page-scores");
  const reads = await page.evaluate(async () => {
    const { getItem } = Storage.prototype;
    let reads = 0;
    Storage.prototype.getItem = function (key) {
      if (key === "crosstail") reads++;
      return getItem.call(this, key);
    };
    localStorage.setItem("crosstail:scores:rules:width=20", "77");
    for (let count = 0; count < 1000; count++) dispatchEvent(new StorageEvent("storage"));
    await new Promise((resolve) => setTimeout(resolve, 100));
    return reads;
  });
  await expect(page.locator(".entry > b")).toHaveText(["77"]);
  expect(reads).toBeLessThan(10);
});

test("the frozen profile opens whole", async ({ game, page }) => {
  await game.rememberText(FROZEN);
  await game.open();
  await game.follow("page-more", "page-scores");
  const { settings, scores, saves } = JSON.parse(FROZEN);
  for (const score of Object.values(scores)) {
    await expect(page.locator(".entry > b").getByText(`${score}`, { exact: true })).toBeVisible();
  }
  await expect(page.locator(".notices")).toBeEmpty();
  expect((await game.state()).tick, "its saved game").toBeGreaterThan(0);
  const stored = await game.stored();
  expect(stored).toMatchObject({ settings, scores });
  expect(Object.keys(stored.saves).length).toBe(Object.keys(saves).length);
  expect(await raw(page)).toBe('{"crosstail":2}');
});

for (const [text, words] of [
  ['{"crosstail":1,"sett', "damaged"],
  ['{"crosstail":3}', "newer version"],
]) {
  test(`${words} data is left as it is, and the game plays`, async ({ game, page }) => {
    await game.rememberText(text);
    await game.open("?seed=1");
    await expect(page.getByRole("alert")).toContainText(words);
    await eatOne(game);
    await game.press("KeyM", "KeyP");
    await expect(page.getByRole("img", { name: "Best 4" })).toBeVisible();
    expect(await raw(page)).toBe(text);
  });
}

test("damaged data can be set aside, and is still there", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("crosstail", "[["));
  await game.reload();
  await game.menu("Settings", "Set it aside", "Light");
  expect((await game.stored()).settings.theme).toBe("light");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("[[");
});

test("blocked storage is said, and the game plays", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await game.open();
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await game.ask("start", BEAN_AHEAD);
  await game.ticks(2);
  expect((await game.snake()).eaten).toBe(1);
});

test("full storage loses nothing, and saving goes on when there is room", async ({
  game,
  page,
}) => {
  await game.remember({ grid: "on" });
  await game.open();
  const before = await game.stored();
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.press("KeyM");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await game.stored()).toEqual(before);
  await page.evaluate(() => localStorage.removeItem("0"));
  await game.menu("Settings", "Light");
  expect((await game.stored()).settings).toEqual({ grid: "on", sound: "off", theme: "light" });
});

test("an export imports the same, also after a Windows editor", async ({ game }) => {
  const settings = { name: "蛇 Zoë", grid: "on" };
  await game.remember(settings, { scores: { [SOLO]: 9 } });
  await game.open();
  const text = `${await exportFile(game)}`;
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  const utf16 = () => Buffer.from(windows, "utf16le");
  for (const buffer of [Buffer.from(text), Buffer.from(windows), utf16(), utf16().swap16()]) {
    await importIntoEmptyProfile(game, buffer);
    expect(await game.stored()).toMatchObject({ settings, scores: { [SOLO]: 9 } });
  }
});

test("an export of ten years of dailies, ghosts and large levels imports whole", async ({
  game,
}) => {
  const many = (count, entry) => Object.fromEntries([...Array(count).keys()].map(entry));
  const [date, splits] = [1_796_126_400, [13_795, 21_270, 38_515, 47_255, 55_995, 66_805]];
  const parts = {
    results: many(3650, (day) => [
      `day:${new Date((date - day * 86_400) * 1000).toISOString().slice(0, 10)}`,
      { medal: "bronze", splits, punctual: true },
    ]),
    ghosts: many(400, (seed) => [
      `8318a711:${20_000 + seed}`,
      { replay: "r".repeat(500), time: 66_805, date },
    ]),
    levels: many(200, (at) => [
      `draft:${at}`,
      {
        file: "f".repeat(3000),
        run: { replay: "r".repeat(1000), time: 66_805 },
        date,
      },
    ]),
  };
  await game.remember({}, parts);
  await game.open();
  await importIntoEmptyProfile(game, await exportFile(game));
  expect(await game.stored()).toMatchObject(parts);
});

test("a large import stores every level before any ghost", async ({ game, page }) => {
  const many = (record) => Object.fromEntries([...Array(250).keys()].map((at) => [at, record]));
  const file = { crosstail: 2, ghosts: many({ replay: "r" }), levels: many({ file: "f" }) };
  await game.open();
  await game.menu("Settings");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.kinds = [];
    Storage.prototype.setItem = function (key, text) {
      window.kinds.push(key.split(":")[1]);
      setItem.call(this, key, text);
    };
  });
  await importFile(game, Buffer.from(JSON.stringify(file)));
  await expect(page.getByRole("alert")).toContainText("Imported");
  const kinds = (await page.evaluate(() => window.kinds)).filter((kind) => kind in file);
  expect(kinds).toEqual([...Array(250).fill("levels"), ...Array(250).fill("ghosts")]);
});

test("a wrong or oversized file is refused, and changes nothing", async ({ game, page }) => {
  await game.remember({ grid: "on" });
  await game.open();
  await game.menu("Settings");
  const before = await game.stored();
  for (const [text, words] of [
    ["", "not a Crosstail export"],
    ['{"crosstail":9}', "newer version"],
  ]) {
    await importFile(game, Buffer.from(text));
    await expect(page.getByRole("alert")).toContainText(words);
    expect(await game.stored()).toEqual(before);
  }
  await page.locator("input[type=file]").evaluate((picker) => {
    const files = new DataTransfer();
    files.items.add(new File([new ArrayBuffer(64 * 2 ** 20 + 1)], "large.json"));
    picker.files = files.files;
    picker.dispatchEvent(new Event("change"));
  });
  await expect(page.getByRole("alert")).toContainText("over 64 MB");
});

test("a frame that may not download offers the export as text", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.remember({ name: "Kit" });
  await page.goto(`${game.url}icon.svg`);
  await page.route("**/host.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<iframe src="./" width="900" height="680" sandbox="allow-scripts allow-same-origin">',
    }),
  );
  await page.goto(`${game.url}host.html`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Menu", "Settings", "Export", "Copy as text"]) {
    await frame.getByRole("button", { name }).last().click();
  }
  await expect(frame.getByRole("alert")).toContainText("Copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(text).settings.name).toBe("Kit");
});

test("hundreds of quick changes and a reload leave one draft", async ({ game, page }) => {
  await game.open("#edit");
  await game.press("ArrowUp", "Space", "ArrowUp", "Space");
  const changes = await page.evaluate(() => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...parts) => replaceState(...parts) ?? count++;
    for (let press = 0; press < 225; press++) {
      const key = { code: "KeyZ", key: "z", ctrlKey: true, shiftKey: press % 2 === 1 };
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
    }
    return count;
  });
  expect(changes).toBeLessThan(50);
  const { levels } = await game.stored();
  await game.reload();
  expect([Object.keys(levels).length, (await game.stored()).levels]).toEqual([1, levels]);
});
