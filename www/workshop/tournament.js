// The tournament's desk: its game, its table, and each bot's games.

import { t } from "../js/core/text.js";
import { button } from "../js/ui/controls.js";
import { box, h, small } from "../js/ui/dom.js";
import { icon } from "../js/ui/icons.js";
import { unstored } from "./archive.js";
import { action, tool } from "./controls.js";
import { entrants, entries } from "./entrants.js";
import { Held } from "./held.js";
import { isWorking, progressBar, startJob, stopJob } from "./job.js";
import { notify } from "./notices.js";
import { playSeries } from "./play.js";
import { redraw } from "./redraw.js";
import { SetupForm } from "./setup.js";
import { saveText } from "./sharing.js";
import { say } from "./text.js";
import { watch } from "./watch.js";

/** @import { Pairing, Standing } from "./types.js" */

const NUMBERS = /** @type {const} */ (["points", "wins", "draws", "losses", "forfeits"]);
const HEADINGS = /** @type {const} */ (["rank", "bot", ...NUMBERS]);

const form = new SetupForm("blitz", redraw);
/** @type {Held | undefined} */
let held;

/** Shows the stored tournament, unless this tab has a later one. */
export async function followTournament() {
  if (isWorking("tournament") || unstored.has("tournament")) return;
  const before = held;
  const found = await Held.read(before);
  if (held !== before) return;
  if (found && found !== before) form.restore(found.plan.setup);
  replaceTable(found);
  redraw();
}

/** Puts another table, or none, in place of the one on show. @param {Held} [next] */
function replaceTable(next) {
  const before = held;
  held = next;
  const undo = () => {
    if (isWorking("tournament")) stopJob();
    notify(null);
    // The table on show may be a later one, which then needs an undo of its own.
    replaceTable(before);
    return before?.store();
  };
  if (before && before !== next) notify({ lines: [say("tableDeleted")], undo });
}

/** Plays the games that are left. @param {Held} own */
function play(own) {
  replaceTable(own);
  const update = () => {
    own.count();
    return { label: say("tab-tournament"), done: own.played, total: own.series.games() };
  };
  return startJob("tournament", async (signal, report) => {
    report(update);
    await own.store();
    await playSeries(own.series, own.codesOf, signal, (game) => {
      own.storeGame(game);
      report(update);
    });
    // Storage may have refused a game meanwhile.
    if (held === own) await own.store({ keepsLater: true });
  });
}

function deleteTable() {
  replaceTable();
  return Held.deleteStored();
}

function startRow() {
  const count = entrants.length;
  const start = () => play(new Held({ id: Date.now(), setup: form.bare, bots: entrants }));
  return box(
    "row start",
    progressBar("tournament") ?? [
      action("best", "startTournament", start, { class: "primary", disabled: count < 2 }),
      small(count < 2 ? say("needsTwo") : say("gameCount", { games: count * (count - 1) })),
    ],
  );
}

/** @type {(from: Held, row: Standing) => import("../js/ui/dom.js").Child} */
function gamesOf(from, { entrant, forfeit }) {
  /** @param {Pairing} pairing */
  const replay = ({ game, opponent, seat, verdict }) =>
    button(
      say(`game-${verdict}`, { opponent: from.plan.bots[opponent].name, seat }),
      () => watch(from.series.start(game), from.codesOf(game), seat),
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
  const save = () => saveText("tournament.csv", series.csv(HEADINGS.map((word) => say(word))));
  const headings = HEADINGS.map((word) => h("th", { scope: "col" }, say(word)));
  const total = series.games();
  return [
    !isWorking("tournament") &&
      box(
        "row result",
        played < total && button([icon("play"), t("resume")], () => play(from)),
        action("download", "saveTable", save),
        tool("bin", say("deleteTable"), deleteTable),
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

export const tournamentDesk = () =>
  box(
    "tournament",
    unstored.size > 0 && h("p", { class: "warning", role: "alert" }, say("tournamentUnstored")),
    entries(!held),
    form.fields(["blitz", "duel"]),
    startRow(),
    held && standings(held),
  );
