// How to reach every screen, in any language. The accessibility and layout tests walk through
// them all; with SHOTS set to a folder, the layout test also saves a picture of each.

import { BEAN_AHEAD, row } from "./game.js";

const CROSSING = {
  mode: "duel",
  seed: 3,
  position: {
    snakes: [row(8, 12, 1), [...Array(9).keys()].map((y) => [14, 10 - y])],
    beans: [
      [16, 8],
      [4, 14],
    ],
  },
};

const tile = (index) => async (game) => {
  await game.menu();
  await game.page.locator(".tile").nth(index).click();
};

const link = (index) => async (game) => {
  await game.menu();
  await game.page.locator(".links button").nth(index).click();
};

async function lose(game) {
  await game.ask("start", { ...BEAN_AHEAD, width: 12, height: 10 });
  await game.advance(3000);
}

async function replay(game) {
  await game.ask("start", CROSSING);
  await game.advance(3000);
  await game.page.locator(".result button").nth(1).click();
  await game.advance(520);
}

/** Each is a name, the address, and what to do there. */
export const SCREENS = [
  ["first-visit", "", async () => {}],
  ["wrong-address", "?width=2", async () => {}],
  ["lesson", "?mode=duel", (game) => game.advance(4100)],
  ["teams-ready", "?mode=teams", (game) => game.press("Enter")],
  [
    "countdown",
    "?mode=duel&pilots=human,novice",
    async (game) => {
      await game.press("KeyW");
      await game.advance(700);
    },
  ],
  [
    "duel",
    "",
    async (game) => {
      await game.ask("start", CROSSING);
      await game.advance(440);
    },
  ],
  [
    "paused",
    "",
    async (game) => {
      await game.ask("start", { mode: "classic", seed: 1 });
      await game.advance(500);
      await game.press("KeyP");
    },
  ],
  ["game-over", "", lose],
  [
    "teams-over",
    "",
    async (game) => {
      await game.ask("start", {
        mode: "teams",
        seed: 2,
        pilots: ["human", "human", "greedy", "greedy"],
      });
      await game.advance(6000);
    },
  ],
  ["watch", "?mode=watch&seed=1&width=24&height=16", (game) => game.advance(40_000, 30)],
  ["replay", "", replay],
  [
    "share",
    "",
    async (game) => {
      await replay(game);
      await game.page.locator("#tray .tools button").nth(2).click();
    },
  ],
  ["menu", "", (game) => game.menu()],
  [
    "custom",
    "",
    async (game) => {
      await tile(7)(game);
      await game.page.locator(".choices button").nth(2).click();
    },
  ],
  ["online", "", tile(8)],
  ["open-replay", "", tile(10)],
  ["settings", "", link(0)],
  [
    "keys",
    "",
    async (game) => {
      await link(0)(game);
      await game.page.locator(".wide-buttons button").first().click();
      await game.page.locator(".keys button").first().click();
      await game.press("KeyI");
    },
  ],
  ["scores", "", link(1)],
  ["embed", "", link(2)],
];

export const SCORES = {
  "rules:": 112,
  "rules:width=20&height=16&walls=solid&speed=125": 41,
  "rules:width=10&reverse=true": 12,
  "daily:20812": 27,
};
