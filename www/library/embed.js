// Defines <crosstail-game>: the game in a frame, with promises and DOM events. See embed.d.ts.
// It works both as a classic script and as a module, so it has no import and no export.

(() => {
  const TAG = "crosstail-game";
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  const EVENTS = ["start", "eat", "death", "pause", "resume", "over"];
  const PARAMETERS =
    "mode players teams width height walls collisions reverse speed seed pilots theme lang sound colors server";
  const HASHES = ["replay", "room"];
  const ATTRIBUTES = ["src", ...PARAMETERS.split(" "), ...HASHES];

  // The game lies beside this script. A module has no `currentScript`, so its tag is looked for.
  const script =
    document.currentScript ?? document.querySelector('script[type=module][src*="embed.js"]');
  const home = /** @type {HTMLScriptElement | null} */ (script)?.src || document.baseURI;

  /** @typedef {{ method: string, params: unknown, resolve(result: unknown): void, reject(error: Error): void }} Call */

  class CrosstailGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #frame = document.createElement("iframe");
    /** The calls that have no reply yet, by id. @type {Map<number, Call>} */
    #calls = new Map();
    #lastId = 0;
    #isLoaded = false;
    #events = new Set(EVENTS);

    constructor() {
      super();
      // A constructed sheet needs no leave from the host's content security policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        ":host{display:block;max-width:640px;aspect-ratio:8/7;min-height:280px}:host([hidden]){display:none}" +
          "iframe{display:block;width:100%;height:100%;border:0;border-radius:inherit}",
      );
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      Object.assign(this.#frame, { title: "Crosstail", allow: "fullscreen *; gamepad *" });
      this.#frame.onload = () => {
        this.#isLoaded = true;
        this.#post(0, "subscribe", { events: [...this.#events] });
        for (const [id, { method, params }] of this.#calls) this.#post(id, method, params);
      };
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#isLoaded = false;
      this.#frame.remove();
      for (const { reject } of this.#calls.values()) reject(new Error("the game was removed"));
      this.#calls.clear();
    }

    attributeChangedCallback() {
      if (this.#frame.isConnected) this.#load();
    }

    #load() {
      const src = this.getAttribute("src");
      const url = src ? new URL(src, document.baseURI) : new URL("index.html", home);
      for (const name of ATTRIBUTES.slice(1)) {
        const value = this.getAttribute(name);
        if (value === null) continue;
        if (HASHES.includes(name)) url.hash = `${name}=${value}`;
        else url.searchParams.set(name, value || "true");
      }
      if (this.#frame.isConnected && this.#frame.src === url.href) return;
      this.#isLoaded = false;
      // Putting the frame in anew always loads it, and adds nothing to the host's history.
      this.#frame.remove();
      this.#frame.src = url.href;
      if (this.getAttribute("loading") === "lazy") this.#frame.loading = "lazy";
      if (this.hasAttribute("sandbox")) this.#frame.sandbox = "allow-scripts";
      this.shadowRoot?.append(this.#frame);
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
      else if (data.id === 0) this.dispatchEvent(new Event("ready"));
      else if ("error" in data) call?.reject(new Error(data.error));
      else call?.resolve(data.result);
    };

    /** @type {(method: string, params?: unknown) => Promise<unknown>} */
    request(method, params) {
      return new Promise((resolve, reject) => {
        // A value that cannot be sent is refused now, and not when the queue is sent.
        this.#calls.set(++this.#lastId, {
          method,
          params: structuredClone(params),
          resolve,
          reject,
        });
        if (this.#isLoaded) this.#post(this.#lastId, method, params);
      });
    }

    /** @param {string[]} events */
    async subscribe(events) {
      const result = await this.request("subscribe", { events });
      for (const event of events) this.#events.add(event);
      return result;
    }

    ping = () => this.request("ping");
    state = () => this.request("state");
    start = (options = {}) => this.request("start", options);
    pause = () => this.request("pause");
    resume = () => this.request("resume");
    replay = () => this.request("replay");
    ready = () => this.request("ready");
    /** @type {(seat: number, direction: string) => Promise<unknown>} */
    turn = (seat, direction) => this.request("turn", { seat, direction });
    /** @type {(seat: number, name: string) => Promise<unknown>} */
    set_pilot = (seat, name) => this.request("set_pilot", { seat, name });
  }

  customElements.define(TAG, CrosstailGame);
})();
