// A canvas with a Rust `App` that paints it, and a layer above it for effects.

import { box, h, root } from "./dom.js";
import { settings } from "./settings.js";
import { core } from "./wasm.js";

/** @import { Listener } from "./core.js" */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const isDark = () =>
  settings.theme === "auto" ? darkScheme.matches : settings.theme === "dark";

/** @param {Listener} listener */
export function createBoard(listener) {
  const canvas = h("canvas", { role: "img" });
  const effects = box("layer");
  const element = box("board", canvas, effects);
  effects.ariaHidden = "true";
  // This keeps the canvas off the GPU, where a cell painted alone can differ from a full repaint.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const app = new core.App(/** @type {CanvasRenderingContext2D} */ (context), (view, events) => {
    element.classList.toggle("solid", view.walls === "solid");
    element.style.setProperty("--columns", `${view.state.width}`);
    listener(view, events);
  });

  /** Takes on the theme and the colours of the settings. */
  function dress() {
    const look = app.set_look(isDark(), settings.grid === "on", settings.colors);
    for (const [seat, colour] of look.colors.entries()) {
      root.style.setProperty(`--seat${seat}`, colour);
    }
    return look;
  }

  return { app, canvas, effects, element, dress };
}
