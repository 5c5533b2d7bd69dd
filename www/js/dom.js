// Builds elements. Text is only ever appended as text, so no user's words can become markup.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, unknown>} Attributes */

export const root = document.documentElement;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [`${child}`] : [];
}

/**
 * @param {Element} element
 * @param {Children} children
 */
export const fill = (element, ...children) => element.replaceChildren(...flatten(children));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a handler. Null and undefined are left out.
 * @param {Children} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    // The content security policy allows styles as properties, and not as attributes.
    if (typeof value === "function" || name === "style") Object.assign(element, { [name]: value });
    else if (value != null) element.setAttribute(name, `${value}`);
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const h = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const svg = (tag, attributes, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} classes
 * @param {Children} children
 */
export const box = (classes, ...children) => h("div", { class: classes }, children);

/** @param {Children} children */
export const small = (...children) => h("small", {}, children);

/** @param {string} label */
export const kbd = (label) => h("kbd", {}, label);

/** The controls inside an element that can take the focus. @param {Element} element */
export const controlsIn = (element) => [
  .../** @type {NodeListOf<HTMLElement>} */ (
    element.querySelectorAll("button:enabled,input:enabled,textarea")
  ),
];

/**
 * Fills an element anew, keeping the focus on the control with the same words, or in the same place.
 * @param {Element} element
 * @param {Child} content
 */
export function refill(element, content) {
  // Putting the same nodes back would lose a click that is under way.
  if (flatten(content)[0] === element.firstChild) return;
  const { activeElement } = document;
  const before = controlsIn(element);
  const place = before.indexOf(/** @type {HTMLElement} */ (activeElement));
  fill(element, content);
  if (place < 0 || !document.hasFocus()) return;
  const controls = controlsIn(element);
  const twins = controls.filter(({ textContent }) => textContent === activeElement?.textContent);
  // When controls have come or gone, the same place may now hold one that leaves or destroys.
  const isPlaceSafe = twins.length > 0 || controls.length === before.length;
  const heir = isPlaceSafe ? controls[place] : element.querySelector("button");
  (twins.length === 1 ? twins[0] : heir)?.focus({ preventScroll: true });
}

/**
 * Makes a function that fills an element only when what it depends on has changed.
 * @param {Element} element
 * @returns {(dependencies: unknown, build: () => Child) => void}
 */
export function slot(element) {
  let shown = "";
  return (dependencies, build) => {
    const wanted = JSON.stringify([root.lang, root.dataset.device, dependencies]);
    if (wanted === shown) return;
    shown = wanted;
    refill(element, build());
  };
}
