// What the wasm exports, in src/web/app.rs. The data that crosses is typed in types.d.ts.

import type { Action, Effect, Hat, View, Visit, WindowState } from "../types.js";

/** What src/web/storage.rs calls. src/app/profile/storage.rs says what each method does. */
export interface PageStorage {
  read(key: string): unknown;
  scan(prefix: string, field: string): unknown[];
  write(key: string, value: unknown): number | undefined;
  setAside(): void;
  readTab(): unknown;
  writeTab(value: unknown): void;
}

/** What portraits are drawn from, as src/paint/gallery.rs describes it. */
export interface Gallery {
  hats: [Hat, { d: string; fill: string | null; stroke: string | null; width: number }[]][];
  rivals: [colour: string, Hat][];
}

export interface App {
  /** The language that the profile or the address asks for, or "auto". */
  language(): string;
  gallery(): Gallery;
  take_over(handover: Uint8Array): void;
  act(action: Action): void;
  /** Answers a host's message. Null if the message is not a request. */
  answer(message: unknown): { result: unknown } | { error: string } | null;
  import(slice: unknown, number: number, count: number): void;
  /** Hands over what a group's server has answered. The status is 0 if it has not. */
  receive_reply(id: number, status: number, body: unknown): void;
  receive(bytes: Uint8Array): void;
  /** Whether another frame is needed. */
  frame(now: number): boolean;
  resize(width: number, height: number, pixelRatio: number): void;
  place_drawing(
    context: CanvasRenderingContext2D,
    width: number,
    height: number,
    pixelRatio: number,
  ): void;
  /** The view and effects since the last update. The view is null if it has not changed. */
  update(): { view: View | null; effects: Effect[] } | null;
}

export interface Wasm {
  App: new (
    visit: Visit,
    surroundings: WindowState,
    storage: PageStorage,
    board: CanvasRenderingContext2D,
    lesson: CanvasRenderingContext2D,
  ) => App;
}
