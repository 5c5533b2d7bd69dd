// <crosstail-game>: the game in a frame, with promises and DOM events. See embed.d.ts.

const TAG = "crosstail-game";
const EVENTS = ["start", "eat", "death", "pause", "resume", "over"];
/** The game's options, but for `title`, which is HTML's own, and `position`. */
const OPTIONS =
  "players teams width height walls collisions reverse speed seed pilots map beans food grows growth goal rubble deal names";
const SETTINGS =
  "mode day level rounds menu standalone theme lang sound colors accent board background server group";
const PARAMETERS = `${OPTIONS} ${SETTINGS}`.split(" ");
/** What an attribute means when it has no value. @type {Record<string, string>} */
const BARE = { reverse: "true", rubble: "true", standalone: "on", sound: "on", menu: "on" };
const FRAGMENTS = ["replay", "race", "room"];
/** A page that has loaded, and then says nothing for so many ms, is not the game. */
const PATIENCE = 5000;

const STYLE =
  ":host{display:block;max-width:min(640px,100%);aspect-ratio:8/7;min-height:280px}" +
  ":host([hidden]),[hidden]{display:none!important}" +
  "iframe{display:block;width:100%;height:100%;border:0;border-radius:inherit}" +
  // Browsers paint a frame opaque if its colour scheme is not that of the page inside it.
  ":host([background=none i]) iframe{color-scheme:normal}" +
  "p{display:grid;place-items:center;box-sizing:border-box;height:100%;margin:0;padding:1em;" +
  "border:1px dashed;border-radius:inherit;text-align:center;overflow-wrap:anywhere}";

/** @typedef {{ method: string, params: unknown, resolve(result: unknown): void, reject(error: Error): void }} Call */

/**
 * The game's address, with an element's attributes in it.
 * @param {HTMLElement} element
 * @param {string} src
 */
function addressOf(element, src) {
  const url = new URL(src, document.baseURI);
  // URLSearchParams would escape the commas that part a list's items.
  let pairs = url.search.slice(1).split("&").filter(Boolean);
  for (const name of [...PARAMETERS, ...FRAGMENTS]) {
    const value = element.getAttribute(name) === "" ? BARE[name] : element.getAttribute(name);
    if (!value) continue;
    if (FRAGMENTS.includes(name)) url.hash = `${name}=${value}`;
    else {
      pairs = pairs.filter((pair) => pair.split("=")[0] !== name);
      pairs.push(`${name}=${value.split(",").map(encodeURIComponent)}`);
    }
  }
  url.search = pairs.join("&");
  return url.href;
}

/** @param {string} [home] The game's address, for elements that have no `src`. */
export function defineElement(home) {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class CrosstailGame extends HTMLElement {
    static observedAttributes = ["src", "sandbox", "loading", ...PARAMETERS, ...FRAGMENTS];

    #frame = document.createElement("iframe");
    #notice = document.createElement("p");
    /** The calls that have no reply yet, by id. @type {Map<number, Call>} */
    #calls = new Map();
    #lastId = 0;
    #isLoaded = false;
    /** Why there is no game, if there is none. */
    #failure = "";
    #timer = 0;
    /** What the host has subscribed to, in its own words, to be asked for again after a reload. @type {Map<string, unknown>} */
    #subscriptions = new Map();

    constructor() {
      super();
      // A constructed sheet needs no leave from the host's content security policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#notice);
      this.#notice.setAttribute("role", "alert");
      const allow = "fullscreen *; gamepad *; clipboard-write *; screen-wake-lock *";
      Object.assign(this.#frame, { title: "Crosstail", name: TAG, allow });
      this.#frame.onload = () => this.#greet();
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#unload();
      this.#rejectCalls("the game was removed");
    }

    attributeChangedCallback() {
      if (this.#frame.isConnected || this.#failure) this.#load();
    }

    #load() {
      const src = this.getAttribute("src") || home;
      // Many hosts answer a wrong address with their own app, which must not go on nesting itself.
      if (!src || window.name === TAG) return this.#fail("there is no game to load");
      let address;
      try {
        address = addressOf(this, src);
      } catch {
        this.#unload();
        return this.#fail(`${src} is not an address`);
      }
      this.#frame.loading = this.getAttribute("loading") === "lazy" ? "lazy" : "eager";
      const isSandboxed = this.hasAttribute("sandbox");
      const isSame =
        this.#frame.src === address && this.#frame.hasAttribute("sandbox") === isSandboxed;
      if (this.#frame.isConnected && isSame) return;
      // Putting the frame in anew always loads it, and adds nothing to the host's history.
      this.#unload();
      this.#frame.src = address;
      if (isSandboxed) this.#frame.sandbox = "allow-scripts";
      else this.#frame.removeAttribute("sandbox");
      this.shadowRoot?.append(this.#frame);
    }

    #unload() {
      this.#isLoaded = false;
      this.#frame.remove();
      this.#showFailure("");
    }

    #greet() {
      this.#isLoaded = true;
      this.#post(0, "subscribe", { events: EVENTS });
      for (const params of this.#subscriptions.values()) this.#post(-1, "subscribe", params);
      for (const [id, { method, params }] of this.#calls) this.#post(id, method, params);
      const giveUp = () => this.#fail(`no game answers at ${this.#frame.src}`);
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(giveUp, PATIENCE);
    }

    /** @param {string} cause */
    #fail(cause) {
      const message = `${cause}: set src on <${TAG}> to the address of the game's index.html`;
      this.#showFailure(message);
      this.#rejectCalls(message);
      // An element that fails as it is made has no listeners yet.
      setTimeout(() => this.#failure && this.dispatchEvent(new ErrorEvent("error", { message })));
    }

    /** The frame is only hidden, in case it holds the game on a very slow device. @param {string} message */
    #showFailure(message) {
      clearTimeout(this.#timer);
      this.#failure = message;
      this.#notice.textContent = message && `Crosstail: ${message}.`;
      this.#notice.hidden = !message;
      this.#frame.hidden = !!message;
    }

    /** @param {string} message */
    #rejectCalls(message) {
      for (const { reject } of this.#calls.values()) reject(new Error(message));
      this.#calls.clear();
    }

    /** A sandboxed game has no origin to name. @type {(id: number, method: string, params: unknown) => void} */
    #post(id, method, params) {
      this.#frame.contentWindow?.postMessage({ crosstail: 1, id, method, params }, "*");
    }

    /** @param {MessageEvent} message */
    #hear = ({ source, data }) => {
      if (source !== this.#frame.contentWindow || data?.crosstail !== 1) return;
      const call = this.#calls.get(data.id);
      this.#calls.delete(data.id);
      if (data.event) this.dispatchEvent(new CustomEvent(data.event, { detail: data.data }));
      else if (data.id === 0) {
        this.#showFailure("");
        const message = data.error;
        this.dispatchEvent(message ? new ErrorEvent("error", { message }) : new Event("ready"));
      } else if ("error" in data) call?.reject(new Error(data.error));
      else if (call) {
        if (call.method === "subscribe")
          this.#subscriptions.set(JSON.stringify(call.params), call.params);
        call.resolve(data.result);
      }
    };

    /** @type {(method: string, params?: unknown) => Promise<unknown>} */
    request(method, params) {
      return new Promise((resolve, reject) => {
        if (this.#failure) throw new Error(this.#failure);
        // A value that cannot be sent is refused now, and not when the queue is sent.
        const call = { method, params: structuredClone(params), resolve, reject };
        this.#calls.set(++this.#lastId, call);
        if (this.#isLoaded) this.#post(this.#lastId, method, params);
      });
    }

    /** Some browsers let a frame take the keys only once its host has offered them. @param {FocusOptions} [options] */
    focus(options) {
      this.#frame.focus(options);
      return this.request("focus");
    }

    /** @returns {() => Promise<unknown>} */
    get replay() {
      return () => this.request("replay");
    }

    /** React and Vue set a property in place of an attribute that has the same name. @param {unknown} text */
    set replay(text) {
      if (text) this.setAttribute("replay", `${text}`);
      else this.removeAttribute("replay");
    }

    ping = () => this.request("ping");
    state = () => this.request("state");
    start = (options = {}) => this.request("start", options);
    pause = () => this.request("pause");
    resume = () => this.request("resume");
    ready = () => this.request("ready");
    step = (ticks = 1) => this.request("step", { ticks });
    /** @type {(events: string[]) => Promise<unknown>} */
    subscribe = (events) => this.request("subscribe", { events });
    /** @type {(seat: number, direction: string) => Promise<unknown>} */
    turn = (seat, direction) => this.request("turn", { seat, direction });
    /** @type {(seat: number, name: string) => Promise<unknown>} */
    set_pilot = (seat, name) => this.request("set_pilot", { seat, name });
  }

  customElements.define(TAG, CrosstailGame);
}
