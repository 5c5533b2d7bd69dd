// The types of <crosstail-game>, which embed.js defines.

import type {
  Cause,
  Cell,
  Direction,
  Options,
  Outcome,
  PilotName,
  PresetRequest,
  State,
} from "./crosstail.js";

export type Language = "en" | "zh" | "es" | "pt" | "fr" | "de" | "ja" | "ar";

export type Mode = NonNullable<PresetRequest["mode"]>;

export interface Match {
  /** The wins that take the match. */
  rounds: number;
  /** By seat. */
  wins: number[];
  /** The team that has taken the match. */
  winner: number | null;
}

/** How a game stands, for a host that keeps scores. */
export interface Result {
  /** It is null for a game from a link. */
  mode: Mode | null;
  /** The length that counts for a best, or null where none does. Races compare `time`. */
  score: number | null;
  /** Whether a pilot has had a person's seat. */
  assisted: boolean;
  /** Whether the run was slowed, stepped or played on from a replay. `score` is then null. */
  eased: boolean;
  /** A daily challenge's date, such as `2026-12-01`. */
  day: string | null;
  match: Match;
}

export interface PageState extends State, Result {
  /** A countdown is `ready`. */
  screen: "ready" | "playing" | "paused" | "over" | "menu" | "replay" | "lobby" | "editor";
  /** The run that is being raced. */
  ghost: { tick: number; cells: Cell[] } | null;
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

export interface OverDetail extends GameDetail, Result {
  outcome: Outcome;
  winner: number | null;
  /** By seat. */
  lengths: number[];
  /** The ms of game time played. */
  time: number;
  /** The whole game, as text for `#replay=` or `Game.from_replay`. */
  replay: string;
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

/** The element's events: the game's, then `ready` once it has loaded, or `error` if it cannot. */
export type Events = { [Name in keyof Details]: CustomEvent<Details[Name]> } & {
  ready: Event;
  error: ErrorEvent;
};

export interface StartOptions extends Options {
  mode?: Mode;
  /** With `daily`: a day up to today, such as `2026-12-01`. */
  day?: string;
  /** With `campaign`: a level, from 1. */
  level?: number;
  /** The wins that take a match, 1 to 9. */
  rounds?: number;
}

/**
 * The game in a frame. Calls wait until it has loaded, which the `ready` event also tells.
 * A call that the game refuses rejects with an `Error` that says why, as all do if there is no game.
 */
export type CrosstailGameElement = {
  ping(): Promise<true>;
  state(): Promise<PageState>;
  /** Starts a new game at once. Without a `mode`, the options go over `solo`. */
  start(options?: StartOptions): Promise<true>;
  pause(): Promise<true>;
  resume(): Promise<true>;
  /** Plays from 1 to 1,000 ticks of a paused local game. */
  step(ticks?: number): Promise<PageState>;
  /** Gives the game the keys. */
  focus(options?: FocusOptions): Promise<true>;
  /** The game so far, as text for `#replay=` or `Game.from_replay`. */
  replay(): Promise<string>;
  /** Whether the turn was queued. */
  turn(seat: number, direction: Direction): Promise<boolean>;
  set_pilot(seat: number, name: Exclude<PilotName, "bot">): Promise<true>;
  /** Presses Ready in a lobby. */
  ready(): Promise<true>;
  subscribe(events: (keyof Details)[]): Promise<true>;
  /** Sends any message, by its method's name. */
  request(method: string, params?: unknown): Promise<unknown>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
} & HTMLElement;

type Count = number | `${number}`;
type Switch = "on" | "off";

/** The element's attributes. Lists take commas, and `width` and `height` count cells. */
export interface Attributes {
  /** The game's address. The default is the copy that came with the script. */
  src?: string;
  sandbox?: boolean | "";
  loading?: "lazy" | "eager";

  mode?: Mode;
  day?: string;
  level?: Count;
  rounds?: Count;
  players?: Count;
  teams?: string;
  width?: Count;
  height?: Count;
  walls?: "wrap" | "solid";
  collisions?: "own" | "all" | "none";
  reverse?: true | "true" | "false";
  speed?: "ramp" | Count;
  seed?: Count;
  pilots?: string;
  map?: string;
  beans?: Count;
  food?: "own" | "shared";
  grows?: "rivals" | "eater";
  growth?: Count;
  goal?: Count;
  rubble?: true | "true" | "false";
  deal?: "free" | "fixed";
  names?: string;

  menu?: Switch;
  standalone?: true | Switch;
  theme?: "light" | "dark" | "auto";
  lang?: Language | `${Language}-${string}`;
  sound?: Switch;
  colors?: string;
  accent?: string;
  board?: string;
  background?: string;
  server?: string;
  /** The code of a group, on whose leaderboard visitors can put their results. */
  group?: string;

  replay?: string;
  race?: string;
  room?: string;
}

/** React 19 listens for an element's own events through props such as `onover`. */
type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

type Ref =
  { current: CrosstailGameElement | null } | ((game: CrosstailGameElement | null) => void) | null;

/** React's types are not imported, as most hosts have none. A `div`'s props stand for HTML's. */
type ReactProps<Elements> = Attributes &
  Listeners & { ref?: Ref } & Omit<Elements["div" & keyof Elements], "ref">;

declare global {
  interface HTMLElementTagNameMap {
    "crosstail-game": CrosstailGameElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "crosstail-game": ReactProps<IntrinsicElements>;
    }
  }
}
