import { expect, test } from "./support/game.js";
import { Library } from "./support/library.js";

function recorded(ticks, options) {
  const game = new Library({ width: 20, height: 16, speed: 100, seed: 5, ...options });
  for (let tick = 0; tick < ticks; tick++) game.tick();
  return game.replay();
}

const REPLAY = recorded(120, { pilots: ["greedy"] });
const snakeAt = (tick, text = REPLAY) => Library.from_replay(text, tick).state().snakes[0];

test("a game is shared as a link, which shows the same game", async ({ game, page }) => {
  await game.open("?seed=2");
  await game.press("KeyA", "KeyW");
  await game.advance(3000);
  const { snakes } = await game.state();
  await game.button("Replay").click();
  await game.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await game.open(link.replace(game.url, ""));
  await game.advance(3000);
  expect(await game.state()).toMatchObject({ screen: "replay", snakes, outcome: "lost" });
  await game.button("Close the replay").click();
  expect([await game.screen(), page.url()]).toEqual(["ready", game.url]);
});

test("the viewer plays, pauses, steps, speeds up and scrubs", async ({ game, page }) => {
  const tick = async () => (await game.state()).tick;
  await game.open(`#replay=${REPLAY}`);
  await game.advance(550);
  await game.press("Space");
  await game.advance(500);
  expect(await tick()).toBe(5);
  await game.button("Step forward").click();
  await game.press("ArrowRight", "ArrowRight", "ArrowLeft");
  expect(await tick()).toBe(7);
  await page.getByRole("slider").fill("90");
  expect(await game.snake()).toEqual(snakeAt(90));
  await game.button("1×").click();
  await game.button(/^Play$/).click();
  await game.advance(480);
  expect(await tick()).toBe(100);
});

test("a pasted replay opens, and a bad one says what is wrong", async ({ game, page }) => {
  await game.open();
  const paste = async (text) => {
    await page.getByRole("textbox").fill(text);
    await game.button(/^Watch$/).click();
  };
  await game.menu("More games", "Open a replay");
  const swapped = REPLAY.slice(0, 30) + (REPLAY[30] === "A" ? "B" : "A") + REPLAY.slice(31);
  for (const [text, words] of [
    ["", "into the box first"],
    [REPLAY.slice(0, -9), "cut short"],
    [swapped, "damaged"],
  ]) {
    await paste(text);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await paste(` ${game.url}?lang=en#replay=${REPLAY.replace(/.{20}/g, "$&\n ")}.`);
  expect(await game.state()).toMatchObject({ screen: "replay", seed: 5 });
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a long game is shared as a file, and scrubs", async ({ game, page }) => {
  const long = recorded(30_000, { width: 48, height: 32, collisions: "none", pilots: ["greedy"] });
  await game.open(`#replay=${long}`);
  await game.button("Share").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
  const download = page.waitForEvent("download");
  await game.button("Save as a file").click();
  const path = await (await download).path();

  await game.open();
  await game.menu("More games", "Open a replay");
  const chooser = page.waitForEvent("filechooser");
  await game.button("Open a file").click();
  await expect(page.locator("input[type=file]"), "iOS may collect a detached one").toBeAttached();
  await (await chooser).setFiles(path);
  await page.getByRole("slider").fill("29000");
  await game.advance(0);
  expect(await game.snake()).toEqual(snakeAt(29_000, long));
});

test("the viewer names the players, and at its end the winner", async ({ game, page }) => {
  const options = {
    players: 2,
    walls: "solid",
    names: ["<b>Kit", "Ash"],
    pilots: ["human", "careful"],
  };
  await game.open(`#replay=${recorded(40, options)}`);
  await expect(page.locator(".cast")).toHaveText("<b>KitAsh");
  await game.advance(4000, 20);
  await expect(page.locator(".cast")).toHaveText("Ash wins");
});

for (const [when, time] of Object.entries({ plays: 100, "has ended": 13_000 })) {
  test(`a mouse drags the slider while the replay ${when}`, async ({ game, page }) => {
    await game.open(`#replay=${REPLAY}`);
    await game.advance(time, 20);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    await page.mouse.move(x + width * 0.2, y + height / 2);
    await page.mouse.down();
    for (const share of [0.3, 0.5, 0.75]) {
      await game.advance(100);
      await page.mouse.move(x + width * share, y + height / 2);
    }
    await page.mouse.up();
    expect(Math.abs((await game.state()).tick - 90)).toBeLessThan(4);
  });
}
