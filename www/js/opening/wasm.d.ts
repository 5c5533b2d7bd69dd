// What the opening's wasm exports, in src/web/opening.

import type { CardPlace, Cause, Direction, Screen, WindowState } from "../types.js";

export interface Opening {
  turn(arrow: Direction): void;
  elapse(now: number): void;
  tick(now: number): boolean;
  dirty_cells(): Uint32Array;
  paint(cells: Uint32Array): void;
  is_moving(): boolean;

  pause(): void;
  proceed(): void;
  resize(width: number, height: number, pixelRatio: number): void;
  follow_window(window: WindowState): void;
  handover(isTouch: boolean): Uint8Array;
}

/**
 * What a key, a click or a button asks for. Only the full page can do the last two: "leave" leads
 * away from the game, as the menu does, and "aside" does not, as with muting.
 */
export type Meaning = Direction | "pause" | "proceed" | "nothing" | "leave" | "aside";

/** Places and directions are as the board lies on the screen. */
export interface Status {
  screen: Screen;
  /** 3, 2 or 1, and 0 outside a countdown. */
  countdown: number;
  tick: number;
  length: number;
  eaten: number;
  heading: Direction;
  cause: Cause | "";
  card: CardPlace;
  columns: number;
  rows: number;
  /** Where the head is, or where it struck. */
  x: number;
  y: number;
}

export interface OpeningWasm {
  Opening: new (seed: number, window: WindowState, board: CanvasRenderingContext2D) => Opening;
  key_meaning(game: Opening, code: string, now: number): Meaning | undefined;
  click_meaning(game: Opening, x: number, y: number): Meaning;
  status(game: Opening): Status;
}
