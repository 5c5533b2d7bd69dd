// A bot's score over a hundred seeds, beside its last version's and the built-in pilots'.

import { box, h } from "../js/ui/dom.js";
import { chart } from "./chart.js";
import { action } from "./controls.js";
import { progressBar, startJob } from "./job.js";
import { playSeries } from "./play.js";
import { PILOTS, pilotName } from "./setup.js";
import { say } from "./text.js";
import { Series } from "./wasm.js";
import { watch } from "./watch.js";

/** @import { Codes } from "./play.js" */
/** @import { Score, Setup } from "./types.js" */
/** @typedef {{ label: string, codes: Codes, series: Series, score: Score }} Trial */
/**
 * All that has been scored on one game against one opponent.
 * @typedef {{ own?: Trial, last?: Trial, pilots: Map<string, Trial> }} Sheet
 */

/** @type {Map<string, Sheet>} */
const sheets = new Map();
/** @type {Sheet | undefined} */
let shown;

/** @param {Trial} [trial] */
const isComplete = (trial) => trial && trial.score.played === trial.score.games;

/** @type {(label: string, setup: Setup, codes: Codes) => Trial} */
function newTrial(label, setup, codes) {
  const series = Series.ofSeeds(setup);
  return { label, codes, series, score: series.score() };
}

/** @param {{ setup: Setup, codes: Codes }} seated */
export function startScore({ setup, codes }) {
  const [{ name }, ...others] = setup.players;
  const key = JSON.stringify([setup.game, others, codes.slice(1)]);
  /** @type {Sheet} */
  const sheet = sheets.get(key) ?? { pilots: new Map() };
  sheets.set(key, sheet);
  if (isComplete(sheet.own) && sheet.own?.codes[0] !== codes[0]) sheet.last = sheet.own;
  const own = newTrial(name, setup, codes);
  sheet.own = own;
  shown = sheet;

  return startJob("results", async (signal, report) => {
    /** @param {Trial} trial */
    function play(trial) {
      const update = () => {
        trial.score = trial.series.score();
        return { label: trial.label, done: trial.score.played, total: trial.score.games };
      };
      report(update);
      return playSeries(
        trial.series,
        () => trial.codes,
        signal,
        () => report(update),
      );
    }

    await play(own);
    for (const pilot of PILOTS) {
      if (signal.aborted || isComplete(sheet.pilots.get(pilot))) continue;
      const players = [{ pilot, name: "" }, ...others];
      const label = say("pilotRow", { name: pilotName(pilot) });
      const opponents = codes.length > 1 ? [undefined, ...codes.slice(1)] : [];
      const trial = newTrial(label, { ...setup, players }, opponents);
      sheet.pilots.set(pilot, trial);
      await play(trial);
    }
  });
}

export function scorePanel() {
  if (!shown?.own) return null;
  const { own, last, pilots } = shown;
  const { worst, best, forfeits, played } = own.score;
  const lastLabel = last?.label === own.label ? say("lastVersion") : last?.label;
  const rows = [
    { ...own, isOwn: true },
    ...(last ? [{ ...last, label: lastLabel ?? "" }] : []),
    ...pilots.values(),
  ];
  const show = (/** @type {number} */ game) => () => watch(own.series.start(game), own.codes);
  return [
    chart(rows),
    forfeits > 0 && h("p", { class: "warning" }, say("forfeited", { forfeits, played })),
    box(
      "row",
      worst !== null && action("alert", "worstGame", show(worst)),
      best !== null && action("best", "bestGame", show(best)),
      progressBar("results"),
    ),
  ];
}
