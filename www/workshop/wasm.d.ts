// The exports of src/web/workshop.rs. The build points this module at what wasm-bindgen wrote.

import type { PageStorage } from "../js/core/wasm.js";
import type { PageColours, StorageFault } from "../js/types.js";
import type * as rust from "./types.js";

export function catalogue(game: rust.GameChoice): rust.Catalogue;
/** It throws a `BotError`. */
export function linkText(bot: rust.Bot): string;
export function botsIn(name: string, text: string): (rust.Bot | rust.BotError)[];

export class Shelf {
  constructor(storage: PageStorage);
  refresh(): void;
  entries(): rust.ShelfEntry[];
  get(id: string): rust.Bot | null;
  freeName(wanted: string): string;
  add(bot: rust.Bot): string;
  save(id: string, before: rust.Bot, after: rust.Bot): string;
  remove(id: string): void;
  faultOf(id: string): StorageFault | null;
  ghostsGivenUp(): number;
  /** The code in the game's settings, or `auto`. */
  language(): string;
  levels(): [id: string, title: string, file: string][];
}

export class Match {
  constructor(setup: rust.Setup);
  asked(): Uint32Array;
  rules(): string;
  moment(seat: number): string;
  newTerrain(seat: number): Int16Array | undefined;
  randomSeed(seat: number): number;
  answer(seat: number, answer: string): void;
  forfeit(seat: number, forfeit: rust.Forfeit): void;
  press(direction: rust.Direction): void;
  advance(): boolean;
  replay(): string;
  wayOut(seat: number): rust.WayOut | null;
  free(): void;
}

export class Series {
  static ofSeeds(setup: rust.Setup): Series;
  static ofRung(rung: number, name: string): Series | undefined;
  static ofTournament(setup: rust.Setup, bots: rust.Bot[]): Series;
  games(): number;
  start(game: number): Match;
  record(game: number, played: Match): void;
  unplayed(): Uint32Array;
  saved(game: number): string | undefined;
  restore(game: number, saved: string): void;
  score(): rust.Score;
  /** This and the rest are for a tournament. */
  seating(game: number): [number, number];
  table(): rust.Table;
  gamesOf(entrant: number): rust.Pairing[];
  csv(headings: string[]): string;
}

export class Roster {
  constructor(bots: rust.Bot[]);
  bots(): rust.Bot[];
  enter(bot: rust.Bot): rust.BotError | null;
}

export class Stage {
  constructor(context: CanvasRenderingContext2D, first: Match);
  open(played: Match): void;
  followLook(shelf: Shelf, prefersDark: boolean, highContrast: boolean): PageColours;
  resize(width: number, height: number, pixelRatio: number): void;
  seek(played: Match, tick: number): void;
  play(pace: number): void;
  frame(played: Match, elapsed: number): rust.ScreenView;
}
