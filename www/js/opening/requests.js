// What a player asks of the opening that only the full page can do. It is done once that is here.

/** @typedef {{ code: string } | { name: string }} Request A key, or a button by its name. */

/** @param {Element} button */
export const nameOfButton = (button) =>
  button.getAttribute("aria-label") ?? `${button.textContent}`;

/** @param {string} name */
export const buttonNamed = (name) =>
  [...document.querySelectorAll("button")].find((button) => nameOfButton(button) === name);

/** Presses the key or the button again. @param {Request} request */
export function repeat(request) {
  if ("name" in request) buttonNamed(request.name)?.click();
  else document.body.dispatchEvent(new KeyboardEvent("keydown", { ...request, bubbles: true }));
}
