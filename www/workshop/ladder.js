// A bot climbs the duel ladder, until a rival stops it.

import { box, h, small } from "../js/ui/dom.js";
import { icon } from "../js/ui/icons.js";
import { tool } from "./controls.js";
import { isWorking, progressBar, startJob } from "./job.js";
import { playSeries } from "./play.js";
import { pilotName } from "./setup.js";
import { say } from "./text.js";
import { Series } from "./wasm.js";
import { watch } from "./watch.js";

/** @import { Bot, Pilot, Score } from "./types.js" */
/** @typedef {{ rival: string, series: Series, score: Score }} Rung */

/** @type {{ bot: Bot, rungs: Rung[], height: number } | undefined} */
let climb;

/** @type {(bot: Bot, rivals: Pilot[]) => Promise<void>} */
export function startLadder(bot, rivals) {
  /** @type {Rung[]} */
  const rungs = [];
  climb = { bot, rungs, height: rivals.length };
  return startJob("results", async (signal, report) => {
    for (const [at, pilot] of rivals.entries()) {
      const series = Series.ofRung(at, bot.name);
      if (!series || signal.aborted) return;
      const rung = { rival: pilotName(pilot), series, score: series.score() };
      rungs.push(rung);
      const update = () => {
        rung.score = series.score();
        return { label: rung.rival, done: rung.score.played, total: rung.score.games };
      };
      report(update);
      await playSeries(
        series,
        () => [bot.code],
        signal,
        () => report(update),
      );
      if (!series.score().hasWonMost) return;
    }
  });
}

export function ladderPanel() {
  if (!climb) return null;
  const { bot, rungs, height } = climb;
  const beaten = rungs.filter(({ score }) => score.hasWonMost).length;
  /** @param {Rung} rung */
  const row = ({ rival, series, score: { hasWonMost, wins, played, games, worst } }) =>
    h(
      "li",
      { class: hasWonMost ? "beaten" : null },
      icon(hasWonMost ? "check" : played < games ? "clock" : "close"),
      h("b", {}, rival),
      small(say("wonOf", { wins, played })),
      worst !== null &&
        tool("eye", say("worstAgainst", { rival }), () => watch(series.start(worst), [bot.code])),
    );
  const parts = { name: bot.name, beaten, height };
  const summary = say(beaten === height ? "ladderTop" : "ladderHeight", parts);
  const { played, games: total } = rungs[rungs.length - 1].score;
  const verdict =
    played < total
      ? h("p", { class: "warning" }, say("unfinished", { played, total }))
      : h("p", { class: "record" }, summary);
  return [
    isWorking("results") ? box("row", progressBar("results")) : verdict,
    h("ol", { class: "rungs" }, rungs.map(row)),
  ];
}
