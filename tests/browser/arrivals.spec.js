// Files and other people's words, as they really arrive.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const fixture = (name) => [...readFileSync(new URL(`../fixtures/${name}`, import.meta.url))];

/** Tells whether the page kept the drop from the browser. */
const drop = (page, name, ...files) =>
  page.evaluate(
    ([name, files]) => {
      const dataTransfer = new DataTransfer();
      for (const bytes of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      return !document.body.dispatchEvent(event);
    },
    [name, files],
  );

test("a dropped level, replay or export opens, and any other file is named for what it is", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  const replay = [...Buffer.from(await game.ask("replay"))];
  for (const [bytes, screen] of [
    [fixture("level-1.txt"), "editor"],
    [replay, "replay"],
  ]) {
    expect(await drop(page, "file.txt", bytes)).toBe(true);
    await expect.poll(game.screen).toBe(screen);
  }
  for (const [name, bytes, words] of [
    ["level.txt", [...Buffer.from("title: Forêt\nmap: ring", "latin1")], "not UTF-8"],
    ["crosstail.json", fixture("profile-2.json"), "Imported"],
    ["picture.png", [0x89, 0x50, 0x4e, 0x47], "not UTF-8"],
  ]) {
    await drop(page, name, bytes);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("each of several dropped files is kept, or named with its reason", async ({ game, page }) => {
  await game.open();
  const level = (title) => [...Buffer.from(`title: ${title}\n${"......\n".repeat(5)}..>*..`)];
  await drop(page, "level.txt", level("Castle"), [0x89, 0xff], level("Moat"));
  await expect(page.locator(".notices li")).toHaveText(/^level\.txt: .*text/);
  await expect.poll(async () => Object.keys((await game.stored()).levels ?? {})).toHaveLength(2);
});

test("a stranger's title stays in its place in what is shared", async ({ game, page }) => {
  const title = encodeURIComponent("A\u202eB\nhttps://example.org\nשלום");
  await game.open(`?mode=race&goal=1&title=${title}&map=${"....../".repeat(5)}..>*..`);
  await game.press("ArrowRight");
  await game.advance(2000);
  await game.button("Challenge a friend").click();
  const [first, ...rest] = (await page.locator(".boast").textContent()).split("\n");
  expect([first, rest.length]).toEqual([
    "🐍 Crosstail · “\u2068A B https://example.org שלום\u2069”",
    2,
  ]);
});
