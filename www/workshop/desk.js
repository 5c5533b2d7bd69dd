// The desk at which a bot is written: its name, its code, its game, and the buttons that try it.

import { t } from "../js/core/text.js";
import { button } from "../js/ui/controls.js";
import { box, byId, h } from "../js/ui/dom.js";
import { icon } from "../js/ui/icons.js";
import { action, dropDown, labelled, tool } from "./controls.js";
import { editorElement } from "./editor/index.js";
import { enter } from "./entrants.js";
import { ladderPanel, startLadder } from "./ladder.js";
import { notify } from "./notices.js";
import { scorePanel, startScore } from "./score.js";
import { SetupForm } from "./setup.js";
import { areEntrants, openArrival, pickFiles, saveFile, shareLink } from "./sharing.js";
import * as bots from "./shelf.js";
import { showTab, tabs } from "./tabs.js";
import { say } from "./text.js";
import { Match } from "./wasm.js";
import { preview, watch } from "./watch.js";

const form = new SetupForm("solo", showFirstBoard);

/** The panel of whichever was pressed last, Score or Ladder. */
export let resultsPanel = scorePanel;

export function showFirstBoard() {
  preview(new Match(form.seated.setup));
}

export function run() {
  const { setup, codes } = form.seated;
  notify(null);
  if (tabs.panel === "guide" && codes[0]?.includes("console.")) showTab({ panel: "log" });
  return watch(new Match(setup), codes);
}

/** @param {typeof resultsPanel} panel */
function showResults(panel) {
  resultsPanel = panel;
  showTab({ panel: "results" });
  requestAnimationFrame(() => byId("panels").scrollIntoView({ block: "nearest" }));
}

function score() {
  const { seated } = form;
  if (seated.setup.players.some(({ pilot }) => pilot === "human")) {
    return notify({ lines: [say("scoreNeedsNoPerson")], isWarning: true });
  }
  notify(null);
  showResults(scorePanel);
  return startScore(seated);
}

function ladder() {
  notify(null);
  showResults(ladderPanel);
  return startLadder({ ...bots.current, name: bots.nameOf(bots.current) }, form.catalogue.rivals);
}

/** @param {import("./sharing.js").Arrivals} arrivals */
export function receive(arrivals) {
  if (areEntrants(arrivals)) return enter(arrivals);
  openArrival(arrivals);
  return showFirstBoard();
}

function botRow() {
  /** @type {import("./controls.js").Group[]} */
  const groups = [
    [
      say("starters"),
      bots.starters().map(([id, title], at) => [id, say("listed", { number: at + 1, title })]),
    ],
    [say("myBots"), bots.stored],
  ];
  const pick = (/** @type {string} */ id) => {
    bots.openBot(id);
    showFirstBoard();
  };
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => bots.edit({ name: target.value });
  // With another bot in the editor it has another job, so a double press deletes only one.
  const deleteKey = { disabled: bots.isStarter(), job: `delete ${bots.currentId}` };
  return box(
    "bot-row",
    dropDown("bot", groups, bots.currentId, pick),
    labelled("name", h("input", { value: bots.current.name, maxlength: 40, oninput, dir: "auto" })),
    box(
      "tools",
      tool("link", say("copyLink"), shareLink),
      tool("download", say("saveFile"), saveFile),
      tool("folder", say("openFile"), () => pickFiles(receive)),
      tool("copy", say("duplicate"), bots.duplicateBot),
      tool("bin", say("delete"), bots.removeBot, deleteKey),
    ),
  );
}

export function writingDesk() {
  const [fault, ghosts] = [bots.storageFault(), bots.shelf.ghostsGivenUp()];
  const runKey = { class: "primary", title: say("runHint"), "aria-keyshortcuts": "Control+Enter" };
  return [
    botRow(),
    fault && h("p", { class: "warning", role: "alert" }, say(`storage-${fault}`)),
    ghosts > 0 && h("p", { class: "warning", role: "alert" }, t("ghostsGivenUp", ghosts)),
    h("div", { class: "code", dir: "ltr", translate: "no" }, editorElement),
    form.fields(),
    box(
      "row tries",
      button([icon("play"), say("run")], run, runKey),
      action("best", "score", score, { title: say("scoreHint") }),
      action("ladder", "ladder", ladder, { title: say("ladderHint") }),
    ),
  ];
}
