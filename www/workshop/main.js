// Starts the bot workshop, and lays out its page.

import { installServiceWorker } from "../js/platform/offline.js";
import { choices } from "../js/ui/controls.js";
import { byId, h, patch, root, small } from "../js/ui/dom.js";
import { wordmark } from "../js/ui/icons.js";
import { setColours } from "../js/ui/root.js";
import { board, followBoardSize } from "./board.js";
import { syncDropDowns } from "./controls.js";
import { receive, resultsPanel, run, showFirstBoard, writingDesk } from "./desk.js";
import { enterText, followEntrants } from "./entrants.js";
import { guide } from "./guide.js";
import { notices, notify, revealNotice } from "./notices.js";
import { log, outcome } from "./outcome.js";
import { drawWith, redraw } from "./redraw.js";
import { openAddress, readFiles, readText } from "./sharing.js";
import { openShelf, refreshShelf, shelf } from "./shelf.js";
import { DESKS, PANELS, showTab, tabs } from "./tabs.js";
import { chooseLanguage, say } from "./text.js";
import { followTournament, tournamentDesk } from "./tournament.js";
import { paintFrame, stage } from "./watch.js";

const [DARK, CONTRAST] = ["color-scheme: dark", "contrast: more"].map((query) =>
  matchMedia(`(prefers-${query})`),
);

function followLook() {
  setColours(stage.followLook(shelf, DARK.matches, CONTRAST.matches), false, "keyboard");
  root.dataset.theme = root.style.colorScheme;
  redraw();
}

/** @param {(typeof DESKS | typeof PANELS)[number]} tab */
const tabName = (tab) => say(`tab-${tab}`);

function panels() {
  const content = { guide, log, results: () => resultsPanel() ?? small(say("noResults")) };
  const attributes = { class: `panel ${tabs.panel}-panel`, key: tabs.panel, tabindex: 0 };
  const language = tabs.panel === "guide" && { lang: "en", dir: "ltr" };
  return [
    choices(say("panels"), PANELS, tabs.panel, (panel) => showTab({ panel }), tabName),
    h("div", { ...attributes, ...language }, content[tabs.panel]()),
  ];
}

/** @type {import("./redraw.js").Render} */
function render(now, isWhole) {
  paintFrame(now);
  patch(byId("theatre"), [board(), outcome()]);
  if (isWhole || tabs.panel === "log") patch(byId("panels"), panels());
  if (!isWhole) return;
  patch(byId("top"), [
    h("a", { href: "index.html", title: say("backToGame") }, wordmark("h2")),
    h("h1", {}, say("title")),
    choices(say("desks"), DESKS, tabs.desk, (desk) => showTab({ desk }), tabName),
  ]);
  patch(byId("desk"), [notices(), tabs.desk === "write" ? writingDesk() : tournamentDesk()]);
  byId("workshop").classList.toggle("has-chart", document.querySelector(".chart") !== null);
  syncDropDowns();
  revealNotice();
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

/** @param {Event} event */
const isInField = ({ target }) =>
  target instanceof Element && target.closest("input,textarea,.code");

/** Another tab may have changed either. */
const followArchive = () => Promise.all([followEntrants(), followTournament()]);

function listen() {
  addEventListener("focus", followArchive);
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && tabs.desk === "write") run();
  });
  addEventListener("hashchange", () => {
    openAddress();
    showFirstBoard();
  });
  addEventListener("storage", ({ key }) => {
    // A game in another tab saves itself every second.
    if (key?.startsWith("crosstail:saves:")) return;
    refreshShelf();
    followLook();
  });
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // It captures, or the editor would put a file's text in the middle of another bot.
  addEventListener(
    "drop",
    async (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      receive(await readFiles(event.dataTransfer?.files ?? []));
    },
    { capture: true },
  );
  addEventListener("paste", async (event) => {
    const { files = [] } = event.clipboardData ?? {};
    const text = event.clipboardData?.getData("text/plain");
    if (isInField(event)) return;
    // A spreadsheet adds a picture of its cells to their text.
    const isText = text && [...files].every((file) => file.type.startsWith("image/"));
    if (files.length > 0 && !isText) receive(await readFiles(files));
    else if (text && tabs.desk === "tournament") enterText(text);
    else if (text) receive(readText(say("pasted"), text));
  });
  addEventListener("unhandledrejection", ({ reason }) =>
    notify({ lines: [say("failure", { detail: `${reason}` })], isWarning: true }),
  );
  for (const query of [DARK, CONTRAST]) query.addEventListener("change", followLook);
}

/** @param {() => Promise<unknown>} loadWasm */
export async function start(loadWasm) {
  chooseLanguage("auto");
  try {
    await loadWasm();
  } catch (error) {
    patch(byId("desk"), h("p", { role: "alert" }, say("cannotStart", { detail: `${error}` })));
    return;
  }
  openShelf();
  openAddress();
  showFirstBoard();
  followLook();
  drawWith(render);
  followBoardSize();
  listen();
  if (parent === window) installServiceWorker();
  await followArchive();
}
