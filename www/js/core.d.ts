// The types of what the Rust in src/web exports to the page. None of it is public.

import type { Direction, PilotName, State } from "../library/crosstail.js";
import type { RoomApp, RoomView as RoomPart, read_room_code } from "./room-core.js";

export type { Direction, PilotName, State };
export type Snake = State["snakes"][number];
export type Robot = Exclude<PilotName, "human">;
export type Point = [x: number, y: number];
export type Device = "keys" | "gamepad" | "touch";
export type Screen = "ready" | "playing" | "paused" | "over" | "menu" | "replay" | "lobby";

/** Every option but the position, with nothing left to its default. */
export interface Rules {
  players: number;
  teams: number[];
  width: number;
  height: number;
  walls: "wrap" | "solid";
  collisions: "own" | "all" | "none";
  reverse: boolean;
  speed: "ramp" | number;
  pilots: PilotName[];
  seed?: number;
}

/** `mode` and options, as a query or an object. */
export type Request = string | (Partial<Rules> & { mode?: string });

export interface BaseView {
  screen: Screen;
  /** The screen under the menu. */
  beneath: Screen;
  walls: Rules["walls"];
  /** The seats that are steered from this page. */
  humans: number[];
  /** Each snake's `cells` hold only its head. */
  state: State;
}

export interface TableView extends BaseView {
  stage: "table";
  /** While the game is held, how far the heads are drawn short of their cells, from 0 to 1. */
  lag: number;
  /** 3, 2, 1, or 0 outside a countdown. */
  countdown: number;
  mode: string;
  /** For a daily challenge, the days since 1970. */
  day: number | null;
  query: string;
  options: Rules;
  /** The rounds won, by seat. */
  wins: number[];
  rounds: number;
  decided: boolean;
  scoreKey: string | null;
  /** The length reached without a pilot; null in a game that sets no best score. */
  score: number | null;
  pace: number;
}

export interface ReplayView extends BaseView {
  stage: "replay";
  ticks: number;
  /** The tick that is being looked for. */
  target: number | null;
  playing: boolean;
  pace: number;
}

export type RoomView = BaseView & RoomPart;
export type View = TableView | ReplayView | RoomView;

export type GameEvent = { subscribed: boolean } & (
  | { event: "eat" | "death"; data: { seat: number; cell: Point; eaten: number } }
  | { event: "start" | "pause" | "resume" | "over" | "tick"; data: object }
);

/** What Rust throws, or lists, for a wrong input. */
export interface Refusal {
  code: string;
  option: string;
  accepts: string;
}

export type Switch = "on" | "off";

export interface Settings {
  theme: "auto" | "light" | "dark";
  lang: string;
  sound: Switch;
  grid: Switch;
  pad: Switch;
  /** Whether the autopilot's plan is drawn. */
  path: Switch;
  /** Whether the next duel begins with the lesson. */
  lesson: Switch;
  autopilot: Robot;
  rival: Robot;
  rounds: number;
  /** By seat; a blank keeps the theme's colour. */
  colors: string[];
  /** Up, left, down and right for each seat, as `event.code`. */
  keys: string[];
  /** The query of the game last chosen in the menu. */
  rules: string;
  /** The query of the custom game. */
  custom: string;
  name: string;
}

export interface Profile {
  crosstail: number;
  settings: Partial<Settings>;
  scores: Record<string, number>;
  saves: Record<string, object>;
}

/** A null removes its entry. */
export interface Change {
  settings?: { [Name in keyof Settings]?: Settings[Name] | null };
  scores?: Record<string, number>;
  saves?: Record<string, object | null>;
}

export interface Look {
  colors: string[];
  /** Colours that are hard to tell from a rival's or, with a null, from the board's. */
  clashes: { seat: number; rival: number | null }[];
}

export interface App extends RoomApp {
  /** Gives the board its room, in CSS pixels, and repaints all of it. */
  resize(width: number, height: number, pixelRatio: number): void;
  set_look(dark: boolean, hasGrid: boolean, colors: string[]): Look;
  /** Takes effect from the next match. */
  configure(rounds: number, upright: boolean): void;

  start(request: Request): void;
  start_daily(unixMs: number): void;
  press(device: Device, index: number, direction: Direction): void;
  /** Starts, resumes or plays again. */
  proceed(): void;
  pause(): void;
  /** Pauses a local game in which a human plays. */
  lose_attention(): void;
  /** Whether the game has only just ended, so that keys are ignored. */
  is_frozen(): boolean;
  set_menu(isOpen: boolean): void;
  toggle_autopilot(pilot: PilotName): void;
  set_pace(pace: number): void;
  plan(): Point[];

  replay(): string;
  open_replay(text: string): void;
  open_lesson(): void;
  close_replay(): void;
  seek(tick: number): void;
  play_from_here(): void;
  /** Null if there is nothing to come back to. */
  save(): object | null;
  restore(save: object): void;

  /** The result of a host's request; undefined for any other message. Throws if it is wrong. */
  answer(message: unknown): unknown;
  free(): void;
}

export type Listener = (view: View, events: GameEvent[]) => void;

export interface Core {
  /** The listener is called after any action or frame that changes the view or has events. */
  App: new (
    context: CanvasRenderingContext2D,
    listener: Listener,
  ) => App;
  /** `mode` is the preset if the address names none. `query` is null if it asks for no game. */
  read_address(
    parameters: Record<string, string>,
    mode: string,
    upright: boolean,
  ): { query: string | null; saveKey: string; settings: Partial<Settings>; errors: Refusal[] };
  read_setup(
    request: Request,
    upright: boolean,
  ): { query: string; options: Rules; scoreKey: string | null };
  /** Undefined gives the profile of a first visit. */
  read_profile(stored: unknown): Profile | "damaged" | "newer";
  merge_profile(profile: Profile, change: Change): Profile;
  read_room_code: typeof read_room_code;
}
