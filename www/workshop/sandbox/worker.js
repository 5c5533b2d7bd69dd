// Runs one bot for one game. The bot shares this scope and can break it, which harms only itself.

import { makeView } from "../../library/make-view.js";
import { seedRandom, stripGlobals } from "./globals.js";
import { botConsole, describe, mark, startNotes, takeNotes } from "./notes.js";

/** @import { Fault } from "../types.js" */
/** @import { Ask, Load, Reply } from "./messages.js" */

// Taken before the bot could put its own in their place, and so get hold of the port.
const { get: readData } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data") ?? {};
const dataOf = Function.prototype.call.bind(/** @type {() => never} */ (readData));
const { parse } = JSON;

/** @type {(reply: Reply | string) => void} */
let send;
/** @type {((view: unknown) => unknown) | undefined} */
let move;
let rules = "";
let terrain = /** @type {Int16Array} */ (new Int16Array());

/** @type {(fault: Fault, detail?: string, line?: number | null) => void} */
const forfeit = (fault, detail = "", line = null) =>
  send({ forfeit: { fault, detail: detail.slice(0, 500), line }, notes: takeNotes() });

/** @type {(fault: Fault, error: unknown) => void} */
function forfeitFor(fault, error) {
  const line = /bot\.js:(\d+)/.exec(error instanceof Error ? `${error.stack}` : "")?.[1];
  forfeit(fault, describe(error), line ? Number(line) : null);
}

/** @param {Load} request */
async function load({ code, rules: options, randomSeed, keepsNotes }) {
  rules = options;
  if (keepsNotes) startNotes();
  seedRandom(randomSeed);
  stripGlobals();
  Object.assign(globalThis, { console: botConsole });
  // The last line names the module in an error's stack.
  const source = encodeURIComponent(`${code}\n//# sourceURL=bot.js`);
  try {
    ({ move } = await import(`data:text/javascript;charset=utf-8,${source}`));
  } catch (error) {
    return forfeitFor("did-not-load", error);
  }
  return typeof move === "function" ? send({}) : forfeit("no-move");
}

/** @param {Ask} request */
function answer(request) {
  if (typeof request !== "string") terrain = request[1];
  const moment = parse(typeof request === "string" ? request : request[0]);
  try {
    const answer = move?.(makeView(moment, parse(rules), terrain, mark));
    if (typeof answer !== "string") return forfeit("wrong-answer", describe(answer));
    const [short, notes] = [answer.slice(0, 500), takeNotes()];
    return send(notes ? { answer: short, notes } : short);
  } catch (error) {
    return forfeitFor("threw", error);
  }
}

addEventListener(
  "message",
  ({ ports: [port] }) => {
    send = port.postMessage.bind(port);
    port.onmessage = (event) => (move ? answer(dataOf(event)) : load(dataOf(event)));
    send({});
  },
  { once: true },
);
addEventListener("unhandledrejection", (event) => event.preventDefault());
