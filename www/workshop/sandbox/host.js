// The page's side of the sandbox: one hidden frame, and in it a new worker for each bot in each game.

import { create, h } from "../../js/ui/dom.js";
import { SANDBOX } from "../built.js";

/** @import { Fault } from "../types.js" */
/** @import { Ask, Load, Reply } from "./messages.js" */

/** The ms that a bot has for a move, and for loading its module. */
const [MOVE_TIME, LOAD_TIME] = [1000, 2000];
/** The ms that the browser has to start a worker, and that the frame has to show signs of life. */
const [START_TIME, PING_TIME] = [15_000, 3000];
/** The ms between two looks at the deadlines. A timer for each move would cost more than the move. */
const BEAT = 50;

/** @type {Promise<HTMLIFrameElement> | undefined} */
let frame;
let lastId = 0;
/** @type {Set<Runner>} */
const runners = new Set();
/** @type {ReturnType<typeof setInterval> | undefined} */
let watchdog;

/** @returns {Promise<HTMLIFrameElement>} */
const openFrame = () =>
  new Promise((resolve) => {
    const attributes = { sandbox: "allow-scripts", srcdoc: SANDBOX, hidden: true };
    const element = create(h("iframe", { ...attributes, onload: () => resolve(made) }));
    const made = /** @type {HTMLIFrameElement} */ (element);
    document.body.append(made);
  });

/** @type {(to: Promise<HTMLIFrameElement>, message: object, ...ports: MessagePort[]) => unknown} */
const tell = async (to, message, ...ports) =>
  (await to).contentWindow?.postMessage(message, "*", ports);

/** @type {(asked: Promise<HTMLIFrameElement>) => Promise<boolean>} */
const isAlive = (asked) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(resolve, PING_TIME, false);
    tell(asked, {}, port2);
  });

/** @type {(fault: Fault) => Reply} */
const forfeit = (fault) => ({ forfeit: { fault, detail: "", line: null } });

/** A reply in its right shape, whatever was sent. @type {(data: any) => Reply} */
function checked(data) {
  if (typeof data === "string") return { answer: data };
  const { answer, forfeit: given, notes } = data ?? {};
  if (!given) return { answer: typeof answer === "string" ? answer : "", notes };
  const isKnown = ["did-not-load", "no-move", "threw"].includes(given.fault);
  const detail = typeof given.detail === "string" ? given.detail : "";
  const line = Number.isInteger(given.line) && given.line > 0 ? given.line % 2 ** 31 : null;
  return { forfeit: { fault: isKnown ? given.fault : "wrong-answer", detail, line }, notes };
}

/** One bot in one game. After a forfeit it is closed, and repeats that reply at once. */
export class Runner {
  #id = ++lastId;
  #frame;
  #port;
  /** @type {((reply: Reply) => void) | null} */
  #resolve = null;
  #deadline = Infinity;
  #isOverdue = false;
  /** @type {Reply | null} */
  #lastWord = null;

  constructor() {
    frame ??= openFrame();
    this.#frame = frame;
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) =>
      this.#settle(this.#resolve ? checked(data) : forfeit("wrong-answer"));
    tell(frame, { start: this.#id }, port2);
    runners.add(this);
    watchdog ??= setInterval(() => {
      for (const runner of runners) runner.#checkDeadline();
    }, BEAT);
  }

  /** Loads the bot's code. The reply has a forfeit if that failed. @param {Load} request */
  async load(request) {
    const hello = await this.#expect(START_TIME);
    // None of the bot's code has run yet.
    if (hello.forfeit) return forfeit("crashed");
    this.#port.postMessage(request);
    return this.#expect(LOAD_TIME);
  }

  /** @param {Ask} request */
  ask(request) {
    this.#port.postMessage(request);
    return this.#expect(MOVE_TIME);
  }

  get isOpen() {
    return !this.#lastWord;
  }

  /** Ends the worker, even in the middle of a move. */
  close() {
    this.#settle(forfeit("too-slow"));
  }

  /** @type {(ms: number) => Promise<Reply>} */
  #expect(ms) {
    if (this.#lastWord) return Promise.resolve(this.#lastWord);
    this.#deadline = performance.now() + ms;
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** @param {Reply} reply */
  #settle(reply) {
    if (this.#lastWord) return;
    this.#resolve?.(reply);
    this.#resolve = null;
    this.#deadline = Infinity;
    this.#isOverdue = false;
    if (!reply.forfeit) return;
    this.#lastWord = { forfeit: reply.forfeit };
    this.#port.close();
    tell(this.#frame, { stop: this.#id });
    runners.delete(this);
    if (runners.size > 0) return;
    clearInterval(watchdog);
    watchdog = undefined;
  }

  async #checkDeadline() {
    if (performance.now() < this.#deadline) return;
    // If the page itself was held up, the answer is waiting, and arrives before the next beat.
    if (!this.#isOverdue) {
      this.#isOverdue = true;
      return;
    }
    this.#deadline = Infinity;
    this.#port.onmessage = null;
    if (await isAlive(this.#frame)) {
      this.#settle(forfeit("too-slow"));
      return;
    }
    this.#frame.then((element) => element.remove());
    if (frame === this.#frame) frame = undefined;
    for (const runner of runners) {
      if (runner.#frame === this.#frame) runner.#settle(forfeit("crashed"));
    }
  }
}
