// The tournament's desk: its entrants, its table, and each bot's games.

import { download } from "../js/platform/files.js";
import { button } from "../js/ui/controls.js";
import { box, h, small } from "../js/ui/dom.js";
import { action, tool } from "./controls.js";
import { isWorking, progressBar, startJob } from "./job.js";
import { notify } from "./notices.js";
import { playSeries } from "./play.js";
import { redraw } from "./redraw.js";
import { SetupForm } from "./setup.js";
import { pickFiles, readText } from "./sharing.js";
import { botOf, nameOf, starters, stored } from "./shelf.js";
import { showTab } from "./tabs.js";
import { say } from "./text.js";
import { Roster, Series } from "./wasm.js";
import { watch } from "./watch.js";

/** @import { Arrivals } from "./sharing.js" */
/** @import { Bot, Pairing, Standing, Table } from "./types.js" */
/**
 * @typedef {object} Held A tournament that has been started.
 * @property {Bot[]} bots
 * @property {Series} series
 * @property {Table} table
 * @property {number} played
 * @property {number | null} opened The entrant whose games are listed.
 */

const NUMBERS = /** @type {const} */ (["points", "wins", "draws", "losses", "forfeits"]);
const HEADINGS = /** @type {const} */ (["rank", "bot", ...NUMBERS]);

const form = new SetupForm("blitz", redraw);
/** @type {Roster | undefined} */
let roster;
/** The roster's bots. @type {Bot[]} */
let entrants = [];
/** @type {Held | undefined} */
let held;

/** @param {(roster: Roster) => void} change */
function changeRoster(change) {
  roster ??= new Roster();
  change(roster);
  entrants = roster.bots();
  redraw();
}

/** @param {Arrivals} arrivals */
export function enter({ bots, problems }) {
  const lines = [...problems];
  changeRoster((roster) => {
    for (const bot of bots) {
      const error = roster.enter({ ...bot, name: nameOf(bot) });
      if (error) lines.push(say(error, { name: nameOf(bot) }));
    }
  });
  showTab({ desk: "tournament" });
  notify(lines.length > 0 ? { lines, isWarning: true } : null);
}

/** @param {string} text */
export const enterText = (text) => enter(readText(say("pasted"), text));

/** @param {[id: string, name: string][]} list */
const enterAll = (list) => enter({ bots: list.flatMap(([id]) => botOf(id) ?? []), problems: [] });

/** @type {(from: Held, game: number) => string[]} */
const codesOf = ({ series, bots }, game) => series.seating(game).map((at) => bots[at].code);

function start() {
  if (!roster) return undefined;
  const series = Series.ofTournament(form.bare, roster);
  /** @type {Held} */
  const own = { bots: entrants, series, table: series.table(), played: 0, opened: null };
  held = own;
  const update = () => {
    [own.table, own.played] = [series.table(), series.score().played];
    return { label: say("tab-tournament"), done: own.played, total: series.games() };
  };
  return startJob("tournament", (signal, report) => {
    report(update);
    return playSeries(
      series,
      (game) => codesOf(own, game),
      signal,
      () => report(update),
    );
  });
}

/** @param {Bot} bot */
const chip = ({ name }) =>
  h(
    "li",
    { key: name },
    h("bdi", {}, name),
    tool("close", say("withdraw", { name }), () => changeRoster((it) => it.remove(name))),
  );

/** Whatever is pasted or dropped here is entered at once. @param {InputEvent} event */
function takePaste({ target, data, inputType }) {
  const field = /** @type {HTMLTextAreaElement} */ (target);
  const isTyped = data?.length === 1 || /^(delete|insertLine)/.test(inputType);
  if (isTyped && readText("", field.value).bots.length === 0) return;
  enterText(field.value);
  field.value = "";
}

function entries() {
  const count = entrants.length;
  const clear = () =>
    changeRoster((it) => {
      for (const { name } of entrants) it.remove(name);
    });
  const paste = { rows: 2, placeholder: say("pasteHint"), "aria-label": say("pasteLinks") };
  return [
    h("textarea", { ...paste, oninput: takePaste }),
    box(
      "row",
      action("plus", "addFiles", () => pickFiles(enter)),
      action("plus", "addStarters", () => enterAll(starters())),
      stored.length > 0 && action("plus", "addMine", () => enterAll(stored)),
      count > 0 && action("bin", "clearEntrants", clear),
    ),
    count > 0 &&
      h(
        "details",
        { open: !held },
        h("summary", {}, say("entrants", { count })),
        h("ul", { class: "chips" }, entrants.map(chip)),
      ),
    form.fields(["blitz", "duel"]),
    box(
      "row start",
      progressBar("tournament") ?? [
        action("best", "startTournament", start, { class: "primary", disabled: count < 2 }),
        small(count < 2 ? say("needsTwo") : say("gameCount", { games: count * (count - 1) })),
      ],
    ),
  ];
}

/** @type {(from: Held, row: Standing) => import("../js/ui/dom.js").Child} */
function gamesOf(from, { entrant, forfeit }) {
  /** @param {Pairing} pairing */
  const replay = ({ game, opponent, seat, verdict }) =>
    button(
      say(`game-${verdict}`, { opponent: from.bots[opponent].name, seat }),
      () => watch(from.series.start(game), codesOf(from, game), seat),
      { class: verdict, key: game },
    );
  const cell = h(
    "td",
    { colspan: HEADINGS.length },
    forfeit &&
      h("p", { class: "warning" }, say(`short-${forfeit.fault}`, { detail: forfeit.detail })),
    box("games", from.series.gamesOf(entrant).map(replay)),
  );
  return h("tr", { class: "opened" }, cell);
}

/** @param {Held} from */
function standings(from) {
  const { series, table, played } = from;
  /** @param {Standing} row */
  const line = (row) => {
    const isOpen = from.opened === row.entrant;
    const toggle = () => {
      from.opened = isOpen ? null : row.entrant;
      redraw();
    };
    return [
      h(
        "tr",
        {},
        h("td", {}, row.rank),
        h(
          "th",
          { scope: "row" },
          button(h("bdi", {}, row.name), toggle, { "aria-expanded": isOpen }),
        ),
        NUMBERS.map((name) =>
          h("td", { class: name === "forfeits" && row[name] > 0 ? "warning" : name }, row[name]),
        ),
      ),
      isOpen && gamesOf(from, row),
    ];
  };
  const save = () => download("tournament.csv", series.csv(HEADINGS.map((word) => say(word))));
  const headings = HEADINGS.map((word) => h("th", { scope: "col" }, say(word)));
  const total = series.games();
  return [
    !isWorking("tournament") &&
      box(
        "row result",
        action("download", "saveTable", save),
        played < total
          ? h("p", { class: "warning" }, say("unfinished", { played, total }))
          : small(say("tableHint")),
      ),
    box(
      "wide",
      h(
        "table",
        { class: "standings" },
        h("thead", {}, h("tr", {}, headings)),
        h("tbody", {}, table.rows.map(line)),
      ),
    ),
  ];
}

export const tournamentDesk = () => box("tournament", entries(), held && standings(held));
