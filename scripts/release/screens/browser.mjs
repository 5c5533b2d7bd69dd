// Just enough of a browser for the page's modules to load in Node and describe a screen.

/**
 * @typedef {object} Setting
 * @property {boolean} isPortal
 * @property {boolean} canFullScreen
 * @property {boolean} isUpright
 * @property {boolean} prefersDark
 * @property {boolean} prefersContrast
 */

const nothing = () => undefined;

/** A canvas's context, on which every call does nothing. @type {any} */
export const blankContext = new Proxy(nothing, {
  get: () => blankContext,
  apply: () => blankContext,
});

/** It has the fields of a description, so the few real elements of a page pass for those. */
class Element {
  /** @type {Record<string, string>} */
  attributes = {};
  /** @type {never[]} */
  children = [];
  childNodes = this.children;

  /** @param {string} tag */
  constructor(tag) {
    this.tag = tag;
  }

  /** @type {(name: string, value: string) => void} */
  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  getContext = () => blankContext;
  addEventListener = nothing;
  append = nothing;
}

/** Its items are its own properties, as in a browser. */
class Storage {
  get length() {
    return Object.keys(this).length;
  }
  /** @param {number} index */
  key(index) {
    return Object.keys(this)[index] ?? null;
  }
  /** @param {string} key */
  getItem(key) {
    return Reflect.get(this, key) ?? null;
  }
  /** @type {(key: string, value: string) => void} */
  setItem(key, value) {
    Reflect.set(this, key, value);
  }
  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/**
 * The globals of a first visit to the plain address. Any other that Node lacks is a function that
 * does nothing and has no properties, so only what a screen depends on needs listing.
 * @param {Setting} setting
 */
export const globalsOf = (setting) =>
  new Proxy(listedGlobals(setting), {
    has: (listed, name) => name in listed || !(name in globalThis),
    get: (listed, name) => Reflect.get(listed, name) ?? nothing,
  });

/** @param {Setting} setting */
function listedGlobals(setting) {
  const { isPortal, canFullScreen, isUpright, prefersDark, prefersContrast } = setting;
  const window = {};
  return {
    window,
    parent: isPortal ? {} : window,
    Element,
    MouseEvent: class {},
    document: {
      documentElement: { dataset: isPortal ? { standalone: "" } : {} },
      body: new Element("body"),
      fullscreenEnabled: canFullScreen,
      hidden: false,
      hasFocus: () => true,
      addEventListener: nothing,
      createElementNS: (/** @type {unknown} */ _, /** @type {string} */ tag) => new Element(tag),
      querySelectorAll: () => [],
      getElementById: () => new Element("div"),
      // The logo asks for the icon's address, which the opening fills in.
      querySelector: () => ({ getAttribute: () => "{icon}" }),
    },
    location: new URL("https://example.com/"),
    navigator: { languages: [] },
    innerWidth: isUpright ? 720 : 1280,
    innerHeight: isUpright ? 1280 : 720,
    matchMedia: (/** @type {string} */ query) => ({
      matches: /dark/.test(query) ? prefersDark : /contrast/.test(query) && prefersContrast,
      addEventListener: nothing,
    }),
    localStorage: new Storage(),
    sessionStorage: new Storage(),
  };
}
