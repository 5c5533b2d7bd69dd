// Throws seeded random input at every screen. SEEDS=20 tries more of it.

import { expect, test } from "./support/game.js";
import { SCREENS } from "./support/screens.js";

/** Runs in the page, where input costs no round trip. */
async function flail([seed, moves]) {
  let dice = seed;
  const below = (bound) => {
    dice = (dice * 48271) % 2147483647;
    return dice % bound;
  };
  const pick = (items) => items[below(items.length)];
  const KEYS =
    "KeyW KeyA KeyS KeyD ArrowUp ArrowLeft ArrowDown ArrowRight KeyI KeyH Space Enter Escape KeyP KeyQ KeyE KeyM Digit1 Digit3 Digit4 Tab F13";
  const PARAMS = [
    null,
    7,
    { seat: below(5), direction: "up" },
    { seat: 0, name: "careful" },
    { seat: 1, name: "human" },
    { players: 3, width: 6, height: 6, speed: 10 },
    { width: 0 },
    { events: ["tick", "eat"] },
  ];
  const METHODS = "ping state start pause resume replay turn set_pilot ready subscribe nonsense";
  const scope = () => document.querySelector("dialog[open]") ?? document.body;
  const touch = (type, target) =>
    target.dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        pointerType: "touch",
        // Only a pointer that the browser knows can be captured, and it always knows this one.
        pointerId: 1,
        clientX: below(400),
        clientY: below(400),
      }),
    );

  const acts = [
    () => {
      const init = { code: pick(KEYS.split(" ")), bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
    },
    () => pick([...scope().querySelectorAll("button")]).click(),
    () => {
      const input = pick([
        undefined,
        ...scope().querySelectorAll("input:not([type=color],[type=file]),textarea"),
      ]);
      if (input) input.value = below(130);
      for (const type of ["input", "change"]) input?.dispatchEvent(new Event(type));
    },
    () =>
      ["pointerdown", "pointermove", "pointerup"].map((type) =>
        touch(type, document.querySelector("canvas")),
      ),
    () =>
      postMessage(
        { crosstail: 1, id: 0, method: pick(METHODS.split(" ")), params: pick(PARAMS) },
        "*",
      ),
    () => window.advance(pick([0, 60, 60, 300, 1100]), pick([1, 20])),
    () => dispatchEvent(new Event(pick(["blur", "focus", "pagehide"]))),
  ];
  for (let move = 0; move < moves; move++) {
    pick([acts[0], acts[1], acts[5], ...acts])();
    if (move % 8 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** What a static host and a click without a hand behind it are bound to log. */
const EXPECTED = /WebSocket connection|user gesture|user activation/;

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
  test(`careless input ${seed} breaks nothing, and leaves a way out`, async ({
    game,
    page,
    errors,
  }) => {
    test.slow();
    // The tile for the workshop must not lead away, and an empty reply leads nowhere.
    await page.route("**/bots.html", (route) => route.fulfill({ status: 204 }));
    await page.addInitScript(() => {
      // The top speed stops at the frame's time budget, so time must pass within a frame too.
      let reads = 0;
      addEventListener("DOMContentLoaded", () => {
        const frameTime = performance.now;
        performance.now = () => frameTime() + reads++ / 50;
      });
    });
    for (const [index, [name, address, reach]] of SCREENS.entries()) {
      await game.forget();
      await page.setViewportSize({ width: 700, height: 600 });
      await game.open(address);
      await reach(game);
      await page.setViewportSize({
        width: 280 + ((seed * index * 97) % 500),
        height: 280 + ((index * 61) % 400),
      });
      await page.evaluate(flail, [1000 * seed + index, 80]);

      await game.press("Escape", "Escape", "Escape", "Escape");
      // In a test of a draft, the way to the menu leads through the editor.
      for (const edit of await page.locator(".to-editor").all()) await edit.click();
      await game.menu();
      await page.locator(".tile").first().click();
      expect(await game.state(), name).toMatchObject({ screen: "ready", tick: 0 });
      expect(
        errors.splice(0).filter((error) => !EXPECTED.test(error)),
        name,
      ).toEqual([]);
    }
  });
}
