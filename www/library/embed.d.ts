// The types of <crosstail-game>, which embed.js defines.

import type { Cause, Cell, Direction, Options, Outcome, PilotName, State } from "./crosstail.js";

export type Mode = "solo" | "classic" | "invincible" | "duel" | "teams" | "watch";

export interface PageState extends State {
  /** A countdown is `ready`. */
  screen: "ready" | "playing" | "paused" | "over" | "menu" | "replay" | "lobby";
  /** Only online. A spectator's seat is null. */
  room?: { code: string; seat: number | null };
}

export interface GameDetail {
  tick: number;
}

export interface SnakeDetail extends GameDetail {
  seat: number;
  /** Where its head is. */
  cell: Cell;
  length: number;
  eaten: number;
  cause: Cause | null;
}

export interface OverDetail extends GameDetail {
  outcome: Outcome;
  winner: number | null;
  /** By seat. */
  lengths: number[];
}

/** The `detail` of each event. `tick` comes only after `subscribe(["tick"])`. */
export interface Details {
  start: GameDetail;
  eat: SnakeDetail;
  death: SnakeDetail;
  pause: GameDetail;
  resume: GameDetail;
  over: OverDetail;
  tick: GameDetail;
}

/**
 * The game in a frame. Calls wait until it has loaded, which the `ready` event also tells.
 * A call that the game refuses rejects with an `Error` that says why.
 */
export type CrosstailGameElement = {
  ping(): Promise<true>;
  state(): Promise<PageState>;
  /** Starts a new game at once. Without a `mode`, the options go over `solo`. */
  start(options?: Options & { mode?: Mode }): Promise<true>;
  pause(): Promise<true>;
  resume(): Promise<true>;
  /** The game so far, as text for `#replay=` or `Game.from_replay`. */
  replay(): Promise<string>;
  /** Whether the turn was queued. */
  turn(seat: number, direction: Direction): Promise<boolean>;
  set_pilot(seat: number, name: PilotName): Promise<true>;
  /** Presses Ready in a lobby. */
  ready(): Promise<true>;
  subscribe(events: (keyof Details)[]): Promise<true>;
  /** Sends any message, by its method's name. */
  request(method: string, params?: unknown): Promise<unknown>;
  addEventListener<Name extends keyof Details>(
    name: Name,
    listener: (event: CustomEvent<Details[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "crosstail-game": CrosstailGameElement;
  }
}
