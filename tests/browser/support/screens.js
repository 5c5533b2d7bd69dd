// How to reach every screen, in any language. The accessibility and layout tests walk through
// them all; with SHOTS set to a folder, the layout test also saves a picture of each.

import { clearDraft, STRAIGHT_DRAFT } from "./drawing.js";
import { BEAN_AHEAD, row } from "./game.js";
import { playWell, wonRun } from "./library.js";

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

const follow =
  (...words) =>
  (game) =>
    game.follow(...words);

/** Beans in a row before the snake, so that it clears the game with no key. */
const STRAIGHT_RUN = {
  map: [
    "............",
    "............",
    "..>.*******.",
    "............",
    "............",
    "............",
  ],
  walls: "solid",
  speed: 125,
  names: ["WWWWWWWWWWWWWWWWWWWW"],
};

async function clear(game) {
  await game.ask("start", STRAIGHT_RUN);
  await game.advance(3000);
}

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

async function shareDraft(game) {
  await clearDraft(game);
  await game.page.locator(".result .primary").click();
}

/** A friend's level, one's own, and one that was deleted. */
async function myLevels(game) {
  await game.ask("start", { ...STRAIGHT_RUN, title: "W".repeat(40) });
  await game.advance(3000);
  await game.open(`#race=${await game.ask("replay")}`);
  for (const address of [STRAIGHT_DRAFT, "#edit=warp"]) {
    await game.open(address);
    await game.press("Enter", "Enter");
  }
  await game.follow("page-more", "levelEditor");
  await game.page.locator(".shelved .delete").first().click();
}

/** A chat with a damaged link in it, and more friends than one page holds. */
async function pasteChat(game) {
  const names = ["W".repeat(20), "", ..."ABCDEFGHI"];
  const link = (name, seed) => `#race=${wonRun({ mode: "race" }, { names: [name], seed })}`;
  await game.follow("page-friends", "page-leaderboards");
  await game.page.locator("textarea").fill(`${names.map(link).join(" ")}\nBo: #race=ctAA`);
  await game.page.locator(".paste button").click();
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
  ["cleared", "", clear],
  [
    "challenge",
    "",
    async (game) => {
      await clear(game);
      await game.page.locator(".result button").nth(2).click();
    },
  ],
  [
    "medal",
    "?mode=campaign&level=1",
    async (game) => {
      await playWell(game);
      await game.advance(500);
    },
  ],
  ["level", "?mode=campaign&level=17", async () => {}],
  ["daily", "?mode=daily&day=2026-12-01", async () => {}],
  ["race", "?mode=race&seed=1", async () => {}],
  [
    "rival",
    "",
    async (game) => {
      await game.follow("page-ladder");
      await game.page.locator(".next").click();
      await game.press("Enter");
    },
  ],
  ["editor", "#edit", async () => {}],
  // A lone portal, and a mirror.
  ["editor-fault", "#edit=rooms", (game) => game.press("Digit5", "Enter", "Enter", "KeyX")],
  [
    "editor-rules",
    STRAIGHT_DRAFT,
    async ({ page }) => {
      const rules = page.locator("#bar [aria-expanded]");
      if ((await rules.getAttribute("aria-expanded")) === "false") await rules.click();
    },
  ],
  ["draft-cleared", STRAIGHT_DRAFT, clearDraft],
  ["level-share", STRAIGHT_DRAFT, shareDraft],
  [
    "level-text",
    "#edit=rooms",
    async (game) => {
      await game.page.locator("#bar .tab").last().click();
      await game.page.locator("dialog .links button").click();
    },
  ],
  ["level-start", "", follow("page-more", "levelEditor", "page-level-start")],
  ["my-levels", "", myLevels],
  ["menu", "", follow()],
  ["solo", "", ({ page }) => page.locator(".prompt button").first().click()],
  ["hats", "", follow("page-hats")],
  ["more", "", follow("page-more")],
  ["campaign", "", follow("mode-campaign")],
  ["ladder", "", follow("page-ladder")],
  ["calendar", "", follow("page-more", "calendar")],
  ["friends", "", follow("page-friends")],
  [
    "custom",
    "",
    async (game) => {
      await game.follow("page-more", "custom");
      await game.page.locator(".choices button").nth(2).click();
    },
  ],
  ["open-replay", "", follow("page-more", "page-replays")],
  ["settings", "", follow("page-settings")],
  [
    "keys",
    "",
    async (game) => {
      await game.follow("page-settings", "page-seats");
      await game.page.locator(".keys button").first().click();
      await game.press("KeyI");
    },
  ],
  ["scores", "", follow("page-more", "page-scores")],
  ["embed", "", follow("page-more", "page-embed")],
  ["leaderboards", "", pasteChat],
  [
    "leaderboard",
    "",
    async (game) => {
      await pasteChat(game);
      await game.page.locator(".opener").first().click();
    },
  ],
];

export const SCORES = {
  "rules:": 112,
  "rules:width=20&height=16&walls=solid&speed=125": 41,
  "rules:width=10&reverse=true": 12,
  "daily:20812": 27,
};
