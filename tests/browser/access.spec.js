import { expect, test } from "./support/game.js";

/** Where level 1's path turns, and to which side. */
const CORNERS = {
  "20,2": "Right",
  "20,6": "Right",
  "2,6": "Left",
  "2,10": "Left",
  "20,10": "Right",
  "20,14": "Right",
};

/** Plays level 1, with a press at each corner. */
async function clearLevel(game, pressFor) {
  await game.press(pressFor("Left"));
  await game.ticks(1);
  for (const [corner, side] of Object.entries(CORNERS)) {
    const [[x, y], [toX, toY]] = [(await game.snake()).cells[0], corner.split(",")];
    await game.ticks(Math.abs(toX - x) + Math.abs(toY - y));
    await game.press(pressFor(side));
  }
  await game.ticks(30);
  expect(await game.state()).toMatchObject({ outcome: "won", eased: false });
  await game.advance(1000);
}

test("two keys clear level 1, and go on to the next", async ({ game, page }) => {
  await game.remember({ steering: "turns" });
  await game.open("?level=1");
  await clearLevel(game, (side) => `Arrow${side}`);
  await game.press("ArrowLeft");
  await expect(game.button("Next level")).toBeFocused();
  await game.press("ArrowRight");
  await expect(page.getByText("Level 2").first()).toBeVisible();
});

test("one switch clears level 1, and chooses a button when it comes round", async ({ game }) => {
  await game.remember({ steering: "switch" });
  await game.open("?level=1");
  await clearLevel(game, () => "Space");
  await expect(game.button("Play again")).toBeFocused({ timeout: 10_000 });
  await game.press("Space");
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0, mode: "campaign" });
});

test("level 1 is cleared from the spoken text alone", async ({ game, page }) => {
  await game.remember({ steering: "turns", pace: "press" });
  await game.open("?level=1");
  const spoken = page.locator("#stage .unseen[role=status]");
  await expect(spoken).toContainText("Bean: 3 ahead. The way is straight on. Ahead: wall in 21.");
  for (
    let text = await spoken.textContent();
    text.includes("The way");
    text = await spoken.textContent()
  ) {
    const [, way] = text.match(/The way is (?:to the )?(\w+)/);
    await game.press({ straight: "ArrowUp", left: "ArrowLeft", right: "ArrowRight" }[way]);
    await game.advance(20);
  }
  expect(await game.state()).toMatchObject({ outcome: "won", eased: true });
});
