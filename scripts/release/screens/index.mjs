// Makes the opening's screens from the page's own code, so that the two cannot differ.
//
// The opening's wasm plays games of Solo. Whenever one is in a new kind of state, the page's wasm
// takes it over, and the page's scripts describe the screen, with each phrase by its key.

import { pathToFileURL } from "node:url";
import { BLANK, PLURAL_ENDING } from "../../../www/js/core/catalogue.js";
import { gameFacts } from "../../../www/js/opening/template.js";
import { bundleScript } from "../bundle.mjs";
import { readWords } from "../catalogues.mjs";
import { blankContext, globalsOf } from "./browser.mjs";
import { merge } from "./merge.mjs";

/** @import { Opening, OpeningWasm, Status } from "../../../www/js/opening/wasm.js" */
/** @import { Cause, Direction, View, WindowState } from "../../../www/js/types.js" */
/** @import { Build } from "../wasm.mjs" */
/** @import { Setting } from "./browser.mjs" */

/** @type {Direction[]} */
const HEADINGS = ["up", "left", "down", "right"];
/** @type {Cause[]} */
const CAUSES = ["wall", "self"];
const PLAIN = {
  isPortal: false,
  canFullScreen: false,
  isUpright: false,
  prefersDark: false,
  prefersContrast: false,
};

/** Numbers that stand for the template's blanks while the page describes a screen. */
const BLANKS = { length: 981, eaten: 982, countdown: 983, columns: 984, rows: 985, x: 986, y: 987 };

/** Words in which each phrase is its key and its parts, as the template names phrases. */
const KEYS = Object.fromEntries(
  Object.entries(readWords("en")).map(([key, text]) => {
    const word = key.replace(PLURAL_ENDING, "");
    const blanks = [...new Set(text.match(BLANK))].sort();
    return [word, `‹${[word, ...blanks].join("|")}›`];
  }),
);

/** Every combination of some facts, with the others false. @type {(...names: (keyof Setting)[]) => Setting[]} */
const settings = (...names) =>
  names.reduce(
    (all, name) => all.flatMap((setting) => [setting, { ...setting, [name]: true }]),
    [PLAIN],
  );

/**
 * Each kind of state that a game of Solo can be in, apart from its heading and its cause of death.
 * @type {(wasm: OpeningWasm, window: WindowState) => { status: Status, keys: Uint8Array, touch: Uint8Array }[]}
 */
function states(wasm, window) {
  const found = new Map();
  /** @param {Opening} game */
  function note(game) {
    const status = wasm.status(game);
    const kind = JSON.stringify({ ...gameFacts(status), heading: "", cause: "" });
    if (found.has(kind)) return false;
    found.set(kind, { status, keys: game.handover(false), touch: game.handover(true) });
    return true;
  }
  // The first bean lies straight ahead, so one of these eats and the other does not.
  for (const way of /** @type {const} */ (["down", "left"])) {
    const game = new wasm.Opening(0, window, blankContext);
    note(game);
    game.turn(way);
    for (let now = 0; game.is_moving(); now += 100) {
      if (note(game)) {
        game.pause();
        note(game);
        game.proceed();
        note(game);
      }
      game.elapse(now);
      while (game.tick(now));
    }
    note(game);
  }
  return [...found.values()];
}

/**
 * The view with blanks for its numbers, and with another heading and cause.
 * @type {(view: View, heading: Direction, cause: Cause | "") => View}
 */
function withBlanks(given, heading, cause) {
  const view = structuredClone(given);
  const { board, scene } = view;
  const { length, columns, rows, x, y } = BLANKS;
  const [seat] = board.seats;
  view.countdown &&= BLANKS.countdown;
  Object.assign(board, { columns, rows, card: "{card}", impacts: board.impacts.map(() => [x, y]) });
  Object.assign(seat, { length, eaten: seat.eaten && BLANKS.eaten, cause: cause || null });
  for (const locator of board.locators) Object.assign(locator, { at: [x, y], heading });
  const score = scene.kind === "game" && scene.game.score;
  // In a first game, the best is the score.
  if (score) Object.assign(score, { counted: length, best: score.best && length });
  return view;
}

/** A description as plain data, with each blank by its name. @type {(description: unknown) => unknown} */
function plain(description) {
  const names = new Map(Object.entries(BLANKS).map(([name, number]) => [`${number}`, `{${name}}`]));
  const text = JSON.stringify(description, (key, value) => {
    if (key === "childNodes") return undefined;
    // Of the ways to say that a child is absent, one is enough.
    if (Array.isArray(value)) return value.map((child) => (child === false ? null : child));
    return typeof value === "number" ? `${value}` : value;
  });
  return JSON.parse(
    text.replace(/(?<![\d.])\d{3}(?!\d)/g, (number) => names.get(number) ?? number),
  );
}

/**
 * @param {{ opening: Build, page: Build }} builds
 * @returns {Promise<import("../../../www/js/opening/screen.js").Templates>}
 */
export async function makeTemplates({ opening, page }) {
  const wasm = await import(pathToFileURL(opening.glue).href);
  wasm.initSync({ module: opening.wasm });
  const module = new WebAssembly.Module(new Uint8Array(page.wasm));
  const script = await bundleScript("scripts/release/screens/page.js", page.glue, {
    globalName: "page",
    minify: false,
  });
  const run = new Function(
    "globals",
    `with (globals) return (() => { ${script}; return page; })()`,
  );
  /** A page of its own, with empty storage. @type {(setting: Setting) => typeof import("./page.js")} */
  const visit = (setting) => run(globalsOf(setting));

  /** @param {Setting} setting */
  function* screensIn(setting) {
    const { isPortal, canFullScreen, isUpright } = setting;
    for (const state of states(wasm, visit(setting).readEnvironment())) {
      for (const device of /** @type {const} */ (["keys", "touch"])) {
        const { viewAfter, describe } = visit(setting);
        const view = viewAfter(module, state[device]);
        for (const cause of state.status.cause ? CAUSES : /** @type {const} */ ([""])) {
          for (const heading of HEADINGS) {
            const facts = gameFacts({ ...state.status, heading, cause });
            const blanked = withBlanks(view, heading, cause);
            const data = plain(describe(blanked, KEYS));
            yield { facts: { ...facts, device, isUpright, isPortal, canFullScreen }, data };
          }
        }
      }
    }
  }

  /** @param {Setting} setting */
  function coloursIn(setting) {
    const { readEnvironment, viewAfter } = visit(setting);
    const game = new wasm.Opening(0, readEnvironment(), blankContext);
    return { facts: setting, data: viewAfter(module, game.handover(false)).colours };
  }

  const screens = settings("isPortal", "canFullScreen", "isUpright").flatMap((it) => [
    ...screensIn(it),
  ]);
  const colours = settings("prefersDark", "prefersContrast").map(coloursIn);
  const waiting = wasm.status(new wasm.Opening(0, visit(PLAIN).readEnvironment(), blankContext));
  return { page: merge(screens), colours: merge(colours), waiting };
}
