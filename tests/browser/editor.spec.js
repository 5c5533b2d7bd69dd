// Levels are drawn by each kind of hand, cleared, and sent.

import { readFile } from "node:fs/promises";
import {
  clearDraft,
  dragMouse,
  drawByFinger,
  drawByMouse,
  placeOf,
  rowsOf,
  STRAIGHT_DRAFT,
} from "./support/drawing.js";
import { expect, Game, watchErrors } from "./support/game.js";
import { plug, swipe, tap } from "./support/hands.js";
import { test as base, call, drag, frame, SPACE } from "./support/host.js";
import { playWell } from "./support/library.js";
import { startServer } from "./support/rooms.js";

const test = base.extend({
  /** Opens a link in a browser that has never seen the game. */
  friend: async ({ browser, errors }, use) => {
    const page = await browser.newPage();
    watchErrors(page, errors);
    await use((link, how) => new Game(page, link).open("", how));
    await page.close();
  },
});

const SMALL = `#edit=${encodeURIComponent("......../..>...../......../......../......../........")}`;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Cells as `"x,y x,y"`. */
const path = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const pick = (game, name) => game.page.getByRole("button", { name, exact: true }).last().click();
const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).first().inputValue();
const statusOf = (within) => within.locator(".status p");

test("a level is drawn by mouse, cleared, and raced by a friend", async ({
  game,
  page,
  friend,
}) => {
  await game.open();
  await game.menu("More games", "Level editor", "New level");
  await pick(game, "Left and right");
  await pick(game, "Rectangle");
  await drawByMouse(page, path("3,6 6,9"));
  await drawByMouse(page, path("4,6 5,6"), "right");
  await pick(game, "Portal");
  await drawByMouse(page, path("1,12"));
  const rows = await rowsOf(page);
  expect([rows[6], rows[9], rows[12]]).toEqual([
    "...#..#.......#..#...",
    "...####.......####...",
    ".1.................1.",
  ]);

  await game.press("KeyP");
  await playWell(game);
  const { time } = await game.state();
  await game.advance(600);
  await game.button("Share the level").click();
  await page.getByRole("dialog").getByRole("textbox", { name: "Title" }).fill("<b>Two</b> boxes");
  const link = await linkIn(page);
  expect(link.split("#")[1].length).toBeLessThanOrEqual(600);

  const other = await friend(link);
  await expect(other.page.locator("h1")).toHaveText("<b>Two</b> boxes");
  expect((await other.state()).ghost.tick).toBe(0);
  await other.menu("More games", "Level editor");
  await expect(other.page.locator(".shelved")).toContainText(`To beat ${(time / 1000).toFixed(2)}`);
  await other.button("Edit a copy").click();
  expect(await rowsOf(other.page)).toEqual(rows);
});

test("a level is drawn, heard, cleared and shared by keys alone", async ({ game, page }) => {
  await game.open(SMALL);
  await game.press("ArrowUp", "ArrowUp", "Digit3");
  await page.keyboard.down("Space");
  await game.press("ArrowRight");
  await page.keyboard.up("Space");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.locator(".spoken-cell")).toHaveText("Bean, row 2, column 6.");

  await game.press("ArrowDown", "ArrowDown", "Digit5", "Space");
  await expect(page.locator(".spoken-cell")).toContainText(
    "Portal 1, row 4, column 6. This portal",
  );
  await expect(page.locator(".marks .fault")).toHaveCount(1);
  await game.press("Control+z", "Digit1", "Enter", "ArrowLeft", "ArrowLeft", "Enter", "Delete");
  expect((await rowsOf(page)).slice(1, 4)).toEqual(["..>.**..", "........", "....##.."]);

  await game.press("KeyP", "ArrowRight");
  await game.advance(1500);
  await game.press("Enter");
  await expect(page.getByRole("button", { name: "Copy link" }).first()).toBeFocused();
  expect(await linkIn(page)).toContain("#race=");
  await game.press("Escape", "Space");
  await expect(page.locator("#bar .primary"), "a change asks for a new run").toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is drawn by a finger, cleared, and opened", async ({ game, page, friend }) => {
    await game.open("#edit");
    await drawByFinger(page, path("1,6 6,6 6,8"));
    await game.button("Bean").tap();
    await drawByFinger(page, path("6,3 8,3"));
    const rows = await rowsOf(page);
    expect([rows[3], rows[6], rows[8]]).toEqual([
      "...>..***....",
      ".######......",
      "......#......",
    ]);

    await clearDraft(game);
    await game.button("Share the level").tap();
    const other = await friend(await linkIn(page));
    expect((await other.state()).beans.map(({ cell }) => cell)).toEqual(path("6,3 7,3 8,3"));
  });

  test("a tap just after a quick stroke is not lost", async ({ game, page }) => {
    await game.open("#edit");
    await drawByFinger(page, path("1,6 6,6"));
    await game.button("Bean").tap();
    await expect(game.button("Bean")).toHaveAttribute("aria-pressed", "true");
  });

  test("nor is it in a frame", async ({ page, site, host }) => {
    await host(`<meta name="viewport" content="width=520">${frame(site.url + SMALL)}${SPACE}`);
    await call(page, "ping");
    const guest = page.frameLocator("iframe");
    await guest.getByRole("button", { name: "Wall" }).tap();
    await drawByFinger(page, path("1,4 6,4"), guest);
    const bean = guest.getByRole("button", { name: "Bean", exact: true });
    await bean.tap();
    await expect(bean).toHaveAttribute("aria-pressed", "true");
    expect((await rowsOf(guest))[4]).toBe(".######.");
  });

  test("the tap that wakes a frame draws nothing, and the next one does", async ({
    page,
    site,
    host,
  }) => {
    await host(`<meta name="viewport" content="width=520">${frame(site.url + SMALL)}${SPACE}`);
    await call(page, "ping");
    const guest = page.frameLocator("iframe");
    await guest.locator(".viewport.idle canvas").tap();
    await expect(guest.locator(".viewport.idle")).toHaveCount(0);
    await expect(guest.getByRole("button", { name: "Undo" })).toBeDisabled();
    await guest.locator(".viewport canvas").tap();
    await expect(guest.getByRole("button", { name: "Undo" })).toBeEnabled();
  });

  test("a finger on a zoomed board in an idle frame goes on to scroll the host", async ({
    page,
    site,
    host,
  }) => {
    await host(
      `<meta name="viewport" content="width=520">${frame(`${site.url}#edit=rooms`)}${SPACE}`,
    );
    await call(page, "ping");
    const guest = page.frameLocator("iframe");
    await guest.getByRole("button", { name: /^Zoom/ }).tap();
    await page.locator("p").tap();
    await page.evaluate(() => scrollTo(0, 0));
    const board = guest.locator(".viewport.zoomed.idle");
    await board.evaluate((it) => it.scrollTo(0, it.scrollHeight));
    const { x, y, width, height } = await board.boundingBox();
    await drag(page, [x + width / 2, y + height * 0.8], [x + width / 2, y + height * 0.2]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test("two fingers zoom without drawing, and one then draws where it lands", async ({
    game,
    page,
  }) => {
    await game.open("#edit");
    const before = await rowsOf(page);
    const side = async () => (await placeOf(page, [1, 0]))[0] - (await placeOf(page, [0, 0]))[0];
    const [small, [x, y]] = [await side(), await placeOf(page, [6, 7])];
    const outward = (way) => [30, 45, 60].map((far) => [x + way * far, y]);
    await swipe(page, outward(-1), outward(1));
    expect(await side()).toBeCloseTo(2 * small, -0.5);
    expect(await rowsOf(page)).toEqual(before);
    await drawByFinger(page, path("5,7 7,7"));
    expect((await rowsOf(page))[7]).toBe(".....###.....");
  });

  test("a wide map lies as its game does, and follows the phone", async ({ game, page }) => {
    await game.open("#edit=warp");
    const board = page.getByRole("application");
    await expect(board).toHaveAccessibleName(/18 columns and 24 rows/);
    await drawByFinger(page, path("8,9"));
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(board).toHaveAccessibleName(/24 columns and 18 rows/);
    await expect(page.locator(".paper")).toBeInViewport({ ratio: 1 });
    await drawByFinger(page, path("8,9"));
    expect((await rowsOf(page))[9].slice(7, 11)).toBe(".##.");
  });

  test("a finger on a framed editor scrolls the host", async ({ page, site, host }) => {
    await host(`<meta name="viewport" content="width=520">${frame(site.url + SMALL)}${SPACE}`);
    await call(page, "ping");
    const guest = page.frameLocator("iframe");
    const [x, y] = await placeOf(guest, [5, 4]);
    await drag(page, [x, y], [x, y - 120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await rowsOf(guest)).join()).not.toContain("#");
  });
});

test("a gamepad draws, and reaches the buttons round the board", async ({ game, page }) => {
  const [a, b, y, down, right] = [0, 1, 3, 13, 15];
  await game.open(SMALL);
  await plug(game, 0);
  await tap(game, 0, a, right, a);
  expect((await rowsOf(page))[3]).toBe("....##..");
  await tap(game, 0, y, down, right, a);
  await expect(game.button("Eraser")).toHaveAttribute("aria-pressed", "true");
  await tap(game, 0, b, a, a);
  expect((await rowsOf(page))[3]).toBe("....#...");
});

test("a reload in mid-stroke loses only that stroke", async ({ game, page }) => {
  await game.open(SMALL);
  await drawByMouse(page, path("0,3 3,3"));
  await dragMouse(page, path("0,5 7,5"));
  await game.reload();
  await page.mouse.up();
  expect((await rowsOf(page)).slice(3)).toEqual(["####....", "........", "........"]);

  await game.open();
  await game.menu(
    "More games",
    "Level editor",
    "Delete Untitled",
    "Bring back Untitled",
    /^Untitled/,
  );
  expect((await rowsOf(page))[3]).toBe("####....");
});

test("the map is copied and pasted by the usual keys", async ({ game, page }) => {
  await game.open(SMALL);
  await drawByMouse(page, path("0,3 3,3"));
  const rows = await rowsOf(page);
  await game.press("Control+c");
  await game.menu("More games", "Level editor", "New level");
  await game.press("Control+v");
  expect(await rowsOf(page)).toEqual(rows);
});

test("a second tab lists a draft as it is drawn", async ({ game, page, context }) => {
  await game.open(SMALL);
  const other = await new Game(await context.newPage(), game.url).open();
  await other.menu("More games", "Level editor");
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Mine");
  await expect(other.page.locator(".shelved b")).toHaveText(["Mine"]);
});

test("a saved file opens as the same level, and pasted text as another", async ({ game, page }) => {
  await game.open(STRAIGHT_DRAFT);
  await page.getByRole("textbox", { name: "Title" }).fill("Straight on!");
  await game.press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await pick(game, "Text and files");
  const [saved] = await Promise.all([page.waitForEvent("download"), game.button("Save").click()]);
  expect(saved.suggestedFilename()).toBe("straight-on.txt");
  const text = await readFile(await saved.path(), "utf8");

  await game.forget();
  await game.open();
  await game.menu("More games", "Level editor", "Open text or a file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    pick(game, "Open a file"),
  ]);
  // Notepad can save UTF-16.
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "level.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("h1")).toHaveText("Straight on!");

  await pick(game, "Text and files");
  await page.getByRole("textbox", { name: "Paste" }).fill("......\n".repeat(5).concat("...."));
  await pick(game, "Open");
  await expect(page.getByRole("alert")).toContainText("row 6, column 5");
  await page.getByRole("textbox", { name: "Paste" }).fill("..>...\n".repeat(6));
  await pick(game, "Open");
  await expect(statusOf(page)).toHaveText("There may be four starts at most.");
  const files = Object.values((await game.stored()).levels).map(({ file }) => file);
  expect(new Set(files).size).toBe(files.length);
  expect(files.length).toBeGreaterThan(1);
});

test("in a sandbox the editor says that nothing is saved, and still gives a link", async ({
  page,
  site,
  host,
}) => {
  await host(frame(site.url + SMALL, 'sandbox="allow-scripts"'));
  await call(page, "ping");
  const guest = page.frameLocator("iframe");
  await page.mouse.click(...(await placeOf(guest, [5, 4])));
  await expect(statusOf(guest)).toContainText("cannot save");
  await guest.getByRole("button", { name: "Share" }).click();
  expect(await linkIn(guest)).toContain(`${site.url}?mode=classic&map=m1`);
  await guest.getByRole("button", { name: "Text and files" }).click();
  await expect(guest.getByRole("button", { name: "Copy the level's file" })).toBeVisible();
});

test("a drawn map is played in a room", async ({ page, friend }) => {
  const server = await startServer();
  try {
    const author = await new Game(page, server.url).open("#edit", { live: true });
    await drawByMouse(page, path("8,0 8,14"));
    await drawByMouse(page, path("8,7"));
    await pick(author, "Share");
    await pick(author, "Online room");
    await expect.poll(author.screen).toBe("lobby");
    const guest = await friend(await linkIn(page), { live: true });
    await expect.poll(guest.screen).toBe("lobby");
    for (const game of [author, guest]) await game.ask("ready");

    // Nobody steers, and the author's snake is nearer to the drawn wall.
    await expect.poll(guest.screen, { intervals: [100] }).toBe("over");
    const [first, second] = (await guest.state()).snakes;
    expect([first.cells[0], first.alive, second.alive]).toEqual([[7, 3], false, true]);
  } finally {
    await page.goto("about:blank");
    server.close();
  }
});
