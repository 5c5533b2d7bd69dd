// A small virtual DOM: describe elements, then patch the page. An element is reused if its
// description keeps its place, so a drag, a scroll position, the focus and half-typed text survive
// any update. Text is only ever set as text, so no user's words can become markup.

/** @typedef {Record<string, unknown>} Attributes A function is a handler, `key` an identity, and `job` what a press does. */
/** @typedef {{ tag: string, attributes: Attributes, children: Children }} Description */
/** @typedef {Description | Element | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

export const root = document.documentElement;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, attributes?: Attributes, ...children: Children) => Description} */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * A `div`, whose first class is also its key.
 * @type {(classes: string, ...children: Children) => Description}
 */
export const box = (classes, ...children) =>
  h("div", { class: classes, key: classes.split(" ")[0] }, children);

/** @param {Children} children */
export const small = (...children) => h("small", {}, children);

/** @param {string} label */
export const kbd = (label) => h("kbd", { translate: "no" }, label);

/**
 * Where a child stands: its path in the nested lists, and how long each of those is.
 * @typedef {{ identity: string, lists: string }} Place
 */

/**
 * What each node was last made from.
 * @type {WeakMap<Node, Place & { attributes?: Attributes, text?: string }>}
 */
const made = new WeakMap();
/**
 * The children that each element was last given. A browser that translates the page puts nodes of
 * its own in place of the text, and they stay until that text changes.
 * @type {WeakMap<Element, Node[]>}
 */
const given = new WeakMap();

/** @param {Element} element */
export const jobOf = (element) => made.get(element)?.attributes?.job;

/**
 * The lengths of all the lists that an element is in. If they change, it may show another item.
 * @type {(element: Element | null) => string}
 */
export const listsAround = (element) =>
  element ? listsAround(element.parentElement) + (made.get(element)?.lists ?? "") : "";

/**
 * A child is identified by its path in the nested lists, so an optional one shifts no sibling.
 * @param {Child} child
 * @returns {[Place, Description | Element | string][]}
 */
function flatten(child, path = "", lists = "") {
  if (Array.isArray(child))
    return child.flatMap((it, index) =>
      flatten(it, `${path}.${index}`, `${lists}.${child.length}`),
    );
  if (!child && child !== 0) return [];
  if (typeof child !== "object") return [[{ identity: path, lists }, `${child}`]];
  if (child instanceof Element) return [[{ identity: path, lists }, child]];
  return [[{ identity: `${path} ${child.tag} ${child.attributes.key}`, lists }, child]];
}

/** A handler that happened to return false would cancel its event. @param {unknown} handler */
const asListener = (handler) =>
  handler instanceof Function ? (/** @type {Event} */ event) => void handler(event) : null;

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  const isAria = name.startsWith("aria-");
  if (name.startsWith("on")) Reflect.set(element, name, asListener(value));
  // The content security policy allows styles as properties, and not as attributes.
  else if (name === "style") Reflect.set(element, name, value ?? "");
  else if (value == null || (value === false && !isAria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isAria ? "" : `${value}`);
}

/** @type {(element: Element, before: Attributes, after: Attributes) => void} */
function setAttributes(element, before, after) {
  for (const name in { ...before, ...after }) {
    const isPlain = name !== "key" && name !== "job" && name !== "value";
    if (isPlain && before[name] !== after[name]) setAttribute(element, name, after[name]);
  }
  if (after.value === undefined) return;
  // Never overwrite a field that the player is typing in.
  const field = /** @type {HTMLInputElement} */ (element);
  const isTyped = field.matches(":read-write:focus");
  if (!isTyped && field.value !== `${after.value}`) field.value = `${after.value}`;
}

/**
 * @param {Element} parent
 * @param {Place} place
 * @param {Description | string} wanted
 * @param {Node} [node] The node to reuse.
 */
function update(parent, place, wanted, node) {
  if (typeof wanted === "string") {
    if (node && made.get(node)?.text === wanted) return node;
    const text = node?.parentNode === parent ? node : new Text();
    text.nodeValue = wanted;
    made.set(text, { ...place, text: wanted });
    return text;
  }
  const { tag, attributes, children } = wanted;
  const namespace = tag === "svg" ? SVG : parent.namespaceURI;
  const element = /** @type {Element} */ (node ?? document.createElementNS(namespace, tag));
  setAttributes(element, made.get(element)?.attributes ?? {}, attributes);
  made.set(element, { ...place, attributes });
  patch(element, children);
  return element;
}

/**
 * Makes an element's children match their descriptions. A real element among them is kept as it is.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const before = given.get(parent);
  const old = new Map(before?.map((node) => [made.get(node)?.identity, node]));
  const nodes = flatten(children).map(([place, wanted]) =>
    wanted instanceof Element ? wanted : update(parent, place, wanted, old.get(place.identity)),
  );
  given.set(parent, nodes);
  const isInPlace = (/** @type {Node} */ node, /** @type {number} */ index) =>
    node === before?.[index] && (node instanceof Text || parent.contains(node));
  if (nodes.length === before?.length && nodes.every(isInPlace)) return;
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Makes a real element, for the few that outlive a render. @param {Description} description */
export const create = (description) =>
  /** @type {HTMLElement} */ (update(root, { identity: "", lists: "" }, description));
