// A small virtual DOM: describe elements, then patch the page. An element is reused if its
// description keeps its place, so a drag, a scroll position, the focus and half-typed text survive
// any update. Text is only ever set as text, so no user's words can become markup.

/** @typedef {Record<string, unknown>} Attributes A function is a handler, and `key` an identity. */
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
export const kbd = (label) => h("kbd", {}, label);

/**
 * What each node was last made from.
 * @type {WeakMap<Node, { identity: string, attributes: Attributes }>}
 */
const made = new WeakMap();

/**
 * A child is identified by its path in the nested lists, so an optional one shifts no sibling.
 * @param {Child} child
 * @param {string} place
 * @returns {[identity: string, Description | Element | string][]}
 */
function flatten(child, place) {
  if (Array.isArray(child)) return child.flatMap((it, index) => flatten(it, `${place}.${index}`));
  if (!child && child !== 0) return [];
  if (typeof child !== "object") return [[place, `${child}`]];
  if (child instanceof Element) return [[place, child]];
  return [[`${place} ${child.tag} ${child.attributes.key}`, child]];
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  const isAria = name.startsWith("aria-");
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  // The content security policy allows styles as properties, and not as attributes.
  else if (name === "style") Reflect.set(element, name, value ?? "");
  else if (value == null || (value === false && !isAria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isAria ? "" : `${value}`);
}

/** @type {(element: Element, before: Attributes, after: Attributes) => void} */
function setAttributes(element, before, after) {
  for (const name in { ...before, ...after }) {
    const isPlain = name !== "key" && name !== "value";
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
 * @param {string} identity
 * @param {Description | string} wanted
 * @param {Node} [node] The node to reuse.
 */
function update(parent, identity, wanted, node) {
  if (typeof wanted === "string") {
    node ??= new Text();
    if (node.nodeValue !== wanted) node.nodeValue = wanted;
    made.set(node, { identity, attributes: {} });
    return node;
  }
  const { tag, attributes, children } = wanted;
  const namespace = tag === "svg" ? SVG : parent.namespaceURI;
  const element = /** @type {Element} */ (node ?? document.createElementNS(namespace, tag));
  setAttributes(element, made.get(element)?.attributes ?? {}, attributes);
  made.set(element, { identity, attributes });
  patch(element, children);
  return element;
}

/**
 * Makes an element's children match their descriptions. A real element among them is kept as it is.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [made.get(node)?.identity, node]));
  const nodes = flatten(children, "").map(([identity, wanted]) =>
    wanted instanceof Element ? wanted : update(parent, identity, wanted, old.get(identity)),
  );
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
export const create = (description) => /** @type {HTMLElement} */ (update(root, "", description));
