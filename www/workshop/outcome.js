// How the match on the board went, and what the bot logged.

import { ownAddress } from "../js/platform/address.js";
import { button } from "../js/ui/controls.js";
import { box, h, small } from "../js/ui/dom.js";
import { seatName } from "./board.js";
import { action, tool } from "./controls.js";
import { showFailedLine } from "./editor/index.js";
import { copyLink } from "./sharing.js";
import { showTab, tabs } from "./tabs.js";
import { say } from "./text.js";
import * as watch from "./watch.js";

/** @import { Ending, Forfeit } from "./types.js" */

/** How many lines of the log are on show, up to the tick on the board. */
const SHOWN_LINES = 100;

/** @type {(name: string, forfeit: Forfeit, tick: number) => string} */
function forfeitText(name, { fault, detail, line }, tick) {
  const isPlaced = line !== null && (fault === "threw" || fault === "did-not-load");
  return say(isPlaced ? `${fault}-at` : fault, { name, detail, tick, line: line ?? 0 });
}

/** @type {(ending: Ending) => string} */
function endingText({ stop, tick, seats }) {
  const { seat } = watch.watched;
  const { verdict, cause, length, eaten } = seats[seat];
  const parts = { name: seatName(seat), tick, length, eaten };
  if (stop === "hunger" || stop === "tick-limit") return say(stop, parts);
  if (seats.length === 1) return say(cause ? `alone-${cause}` : "alone-won", parts);
  if (verdict !== "lost") return say(verdict === "won" ? "duel-won" : "duel-draw", parts);
  return say(cause ? `duel-lost-${cause}` : "duel-lost", parts);
}

function whyText() {
  const { wayOut } = watch.watched;
  if (!wayOut) return say("noWayOut");
  const { tick, played, better } = wayOut;
  return say("wayOut", { tick, played, better });
}

/** @param {number} line */
function goToLine(line) {
  showTab({ desk: "write" });
  requestAnimationFrame(() => showFailedLine(line, true));
}

/** The game's own page plays it, with no bot's code. */
const copyReplay = () =>
  copyLink(new URL(`index.html#replay=${watch.watched.match.replay()}`, ownAddress()).href);

/** @param {Ending} ending */
function ended(ending) {
  const { watched } = watch;
  const line = watch.failedLine(ending);
  const forfeits = ending.seats.flatMap(({ forfeit }, seat) =>
    forfeit ? h("p", { class: "warning" }, forfeitText(seatName(seat), forfeit, ending.tick)) : [],
  );
  const ownEnd = ending.seats[watched.seat];
  const isTold = ownEnd.forfeit && ownEnd.verdict === "lost";
  const isWhyShown = watched.wayOut === null || watched.wayOut?.tick === watch.screen.tick;
  return [
    h(
      "div",
      { class: "lines", role: "status" },
      forfeits,
      isWhyShown
        ? h("p", { class: "record" }, whyText())
        : !isTold && h("p", {}, endingText(ending)),
    ),
    line && button(say("goToLine", { line }), () => goToLine(line)),
    ownEnd.cause && action("eye", "why", watch.askWhy),
    ending.tick > 0 && tool("share", say("copyReplay"), copyReplay),
  ];
}

export function outcome() {
  const { screen, watched } = watch;
  if (screen.ending) return box("outcome", ended(screen.ending));
  const status = watch.isLive() ? "steerHint" : watched.isUnderWay ? "underWay" : "stopped";
  return box(
    "outcome",
    h(
      "div",
      { class: "lines", role: "status" },
      small(watched.codes.length > 0 ? say(status) : tabs.desk === "write" && say("pressRun")),
    ),
    watched.isUnderWay && button(say("stop"), watch.stopMatch),
  );
}

export function log() {
  const { journal } = watch.watched;
  const now = watch.screen.tick;
  const lines = journal.linesUpTo(now, SHOWN_LINES);
  /** @param {{ tick: number, text: string }} line */
  const row = ({ tick, text }) =>
    h("p", { class: tick === now ? "now" : null }, h("small", {}, tick), h("span", {}, text));
  const first = journal.lines[0]?.tick;
  return [
    journal.fullAt !== null && small(say("journalFull", { tick: journal.fullAt })),
    lines.length > 0
      ? h(
          "div",
          { class: "log", tabindex: 0, role: "group", "aria-label": say("tab-log") },
          h("div", {}, lines.map(row)),
        )
      : first === undefined
        ? small(say("emptyLog"))
        : button(say("firstLog", { tick: first }), () => watch.seek(first)),
  ];
}
