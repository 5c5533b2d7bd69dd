/**
 * The engine of Crosstail. It has no clock, draws nothing and touches no DOM.
 * Call {@link init} or {@link initSync} once before making a {@link Game}.
 */

/** A way to move, as seen on the screen. */
export type Direction = "up" | "down" | "left" | "right";
/**
 * Who steers a seat. The rivals play like people, and `rival1` is the weakest. `bot` is your own
 * program: its seat takes commands as a `human` one does, and counts as assisted.
 */
export type PilotName =
  | "human"
  | "novice"
  | "greedy"
  | "careful"
  | "expert"
  | `rival${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`
  | "bot";
/** What the board's edge does: `wrap` leads to the other edge, and `solid` kills. */
export type Walls = "wrap" | "solid";
/** Which bodies kill: a snake's `own`, `all` but its team-mates', or `none` (one player only). */
export type Collisions = "own" | "all" | "none";
/** Whose a bean is: one seat's `own`, or `shared` by whoever gets there. */
export type Food = "own" | "shared";
/** Who grows from a meal: the eater's `rivals`, or the `eater`. */
export type Grows = "rivals" | "eater";
/** How a bean's cell is drawn: among the `free` cells, or `fixed` whatever the route. */
export type Deal = "free" | "fixed";
/** What a cell is made of. Rubble is a `wall`. */
export type Tile = "floor" | "wall" | "portal" | "crossing";
/** How a game ended. Only a lone snake can have `lost`, and only several can `draw`. */
export type Outcome = "won" | "lost" | "draw";
/** What killed a snake. */
export type Cause = "wall" | "self" | "rival";
/** A place on the board. `[0, 0]` is the top left, and `y` grows downward. */
export type Cell = [x: number, y: number];

/** A start of one's own, with a snake and a bean for each seat. */
export interface Position {
  /** Each snake's cells, head first: two or more, each beside the last. */
  snakes: readonly (readonly Readonly<Cell>[])[];
  /** Each snake's bean, which must not lie under that snake. */
  beans: readonly Readonly<Cell>[];
}

/** What to play. An option that is `undefined` counts as left out. */
export interface Options {
  /** From 1 to 4; 1 by default. */
  players?: number | undefined;
  /** A number from 0 to 255 for each seat, making two teams or more. By default, the seat's. */
  teams?: readonly number[] | undefined;
  /**
   * A grid as text or as rows, a built-in map's name, or a code from {@link Game.options}. It
   * overrides the width and height. In a grid `.` is floor, `#` a wall, `+` a crossing, `*` a
   * placed bean, a digit one end of a portal, and `^`, `v`, `<` or `>` a start.
   */
  map?: string | readonly string[] | undefined;
  /** From 6 to 128; 48 by default. */
  width?: number | undefined;
  /** From 6 to 128; 32 by default. */
  height?: number | undefined;
  /** `wrap` by default. */
  walls?: Walls | undefined;
  /** `own` by default, so that snakes pass through each other. */
  collisions?: Collisions | undefined;
  /** Whether a snake may swap head and tail; not by default. */
  reverse?: boolean | undefined;
  /** Beans at once, for each snake or for the board: from 1 to 9; 1 by default. */
  beans?: number | undefined;
  /** `own` by default. */
  food?: Food | undefined;
  /** `rivals` by default. A lone snake grows by eating in any case. */
  grows?: Grows | undefined;
  /** Cells for each bean, from 1 to 9; 1 by default. */
  growth?: number | undefined;
  /** The beans that win, up to 9999; by default 0, for no goal. */
  goal?: number | undefined;
  /** Whether every second bean leaves a wall cell somewhere; not by default. */
  rubble?: boolean | undefined;
  /** `free` by default. */
  deal?: Deal | undefined;
  /** A name for each seat, of up to 20 code points. It is kept in the replay. */
  names?: readonly string[] | undefined;
  /** The game's title, of up to 40 code points. It is kept in the replay. */
  title?: string | undefined;
  /** From 10 to 1000 ms a tick. The default, `ramp`, is `max(10, 100 - length)` ms. */
  speed?: "ramp" | number | undefined;
  /** From 0 to 2^32 - 1; decides where beans and rubble fall. By default the system draws one. */
  seed?: number | undefined;
  /** Who steers each seat. By default, humans. */
  pilots?: readonly PilotName[] | undefined;
  /** A start of one's own, instead of the standard one. */
  position?: Position | undefined;
}

/** The options of a game that has started, with every default filled in. */
export interface WholeOptions extends Options {
  players: number;
  teams: number[];
  /** A built-in map's name, or a code that is safe in an address. Absent without a map. */
  map?: string;
  width: number;
  height: number;
  walls: Walls;
  collisions: Collisions;
  reverse: boolean;
  beans: number;
  food: Food;
  grows: Grows;
  growth: number;
  goal: number;
  rubble: boolean;
  deal: Deal;
  speed: "ramp" | number;
  seed: number;
  /** Who steered each seat at the start. */
  pilots: PilotName[];
}

/** A bean on the board. */
export interface Bean {
  cell: Cell;
  /** Whose it is; null if it is shared. */
  seat: number | null;
}

/** One seat of a {@link State}. */
export interface SnakeState {
  team: number;
  pilot: PilotName;
  /** Whether a pilot has had this seat for any tick so far. */
  assisted: boolean;
  alive: boolean;
  cause: Cause | null;
  /** The direction of its last move, fatal or not. */
  heading: Direction;
  length: number;
  /** The number of coming ticks in which it grows. */
  owed: number;
  /** The number of beans that it has eaten. */
  eaten: number;
  /** Head first. A dead snake has those from before its last move. */
  cells: Cell[];
  /** The oldest bean that it may eat. Null for a dead snake, and while there is none. */
  bean: Cell | null;
}

/** All that players can see of a game at one tick. It is a copy, and safe to keep or change. */
export interface State {
  /** The number of ticks played. */
  tick: number;
  width: number;
  height: number;
  /** The seed, given or drawn. */
  seed: number;
  /** How many ms the next tick should last. */
  interval: number;
  /** The ms of game time played: the sum of the ticks' intervals. */
  time: number;
  /** Whether the page slowed the run, stepped it, or played it on from a replay. */
  eased: boolean;
  outcome: Outcome | null;
  /** The winning team; always null for one player. */
  winner: number | null;
  /** By seat. */
  snakes: SnakeState[];
  /** Oldest first; placed ones in reading order. */
  beans: Bean[];
  /** Oldest first. */
  rubble: Cell[];
}

/** What a bot's `move` is given. Its functions also work when taken out of it. */
export interface BotView extends Omit<State, "seed"> {
  seat: number;
  /** The bot's own snake: `snakes[seat]`. */
  me: SnakeState;
  options: Omit<WholeOptions, "seed" | "pilots">;
  /** Where a step ends, through portals and wrapping edges; null at a wall. */
  next(cell: Readonly<Cell> | null, direction: Direction): Cell | null;
  /**
   * False for null, off the board, and on a wall, rubble, a portal or a body that would kill the
   * bot, tails included.
   */
  is_free(cell: Readonly<Cell> | null): boolean;
  /** Marks a cell for this tick in the workshop. Elsewhere it does nothing. */
  mark(cell: Readonly<Cell> | null, label?: string | number): void;
}

/** Why an input was refused. */
export type ErrorCode =
  | "unknown-option"
  | "bad-value"
  | "replay-damaged"
  | "replay-cut-short"
  | "replay-too-new"
  | "replay-too-long";

/** What a {@link Game} throws: a plain `Error` with more fields. The game stays usable. */
export interface CrosstailError extends Error {
  code: ErrorCode;
  /** The name of the option or argument. */
  option: string;
  /** What is accepted, in English. */
  accepts: string;
  /** For a fault at one place of a map, its row, from 1. */
  row?: number;
  /** For a fault at one place of a map, its column, from 1. */
  column?: number;
}

/**
 * A game. Seats count from 0.
 *
 * The same options, seed and commands give the same game on every platform and in every release.
 * A wrong option or argument throws a {@link CrosstailError}.
 */
export class Game {
  constructor(options?: Options);

  /**
   * The game of a replay after `tick` ticks, or at its last if `tick` is left out or later.
   * It can be played on.
   * @param text A replay or a link to one, however it was pasted.
   */
  static from_replay(text: string, tick?: number): Game;

  /**
   * Queues a turn, and tells whether it did. It is refused if it equals or opposes the heading
   * that the snake will have after its waiting commands, if three are waiting, if the snake is
   * dead, or if a pilot steers it.
   */
  turn(seat: number, direction: Direction): boolean;

  /**
   * Drops the waiting turns and queues a swap of head and tail, and tells whether it did. It is
   * refused without the option `reverse`, while another reversal waits, if the snake is dead, or
   * if a pilot steers it.
   */
  reverse(seat: number): boolean;

  /** Plays one tick, pilots included, and tells whether the game goes on. */
  tick(): boolean;

  /**
   * Every cell whose look has changed since the last call, as `y * width + x` and without
   * repeats; at first, all. After one tick with no death or reversal, at most 10 for each snake
   * if each has one bean. New rubble, and every bean that came or went, is among them.
   */
  dirty_cells(): Uint32Array;

  /**
   * A bit mask: bit n for the living snake in seat n, and bit 4 + n for its bean. A shared bean
   * sets the bean bit of every seat.
   * @param cell `y * width + x`
   */
  occupants(cell: number): number;

  /**
   * What a cell is made of.
   * @param cell `y * width + x`
   */
  tile(cell: number): Tile;

  /**
   * The cell where a step ends, through a portal or a wrapping edge; null at a wall.
   * @param cell `y * width + x`, as the result is
   */
  next_cell(cell: number, direction: Direction): number | null;

  /** Hands a seat to a pilot or back to `human`, and drops its waiting commands. */
  set_pilot(seat: number, name: PilotName): void;

  /** A copy of all that players can see. */
  state(): State;

  /** The whole options, such that `new Game(game.options())` starts the same game. */
  options(): WholeOptions;

  /** An independent copy that plays on as this game would, its pilots included. */
  clone(): Game;

  /** The game so far, as text that is safe in an address. */
  replay(): string;

  /** Releases the game's memory now, rather than when it is collected. Other calls then throw. */
  free(): void;
}

/** A game that the page offers by name. A `day` or a `level` implies its mode. */
export interface PresetRequest {
  mode?:
    | "solo"
    | "classic"
    | "invincible"
    | "duel"
    | "teams"
    | "watch"
    | "blitz"
    | "melee"
    | "race"
    | "daily"
    | "campaign"
    | undefined;
  /** A date such as `2026-12-01`. The daily needs it, since the library has no clock. */
  day?: string | undefined;
  /** A level of the campaign, from 1 to 40; 1 by default. */
  level?: number | undefined;
}

/**
 * The options of a mode, a day's challenge or a level, for `new Game`.
 * @throws {CrosstailError} If there is no such game.
 */
export function preset(request: PresetRequest): Options;

/**
 * What the bot in a seat sees of a game as it stands. It is a copy, which stays as it is when the
 * game goes on.
 */
export function bot_view(game: Game, seat: number): BotView;

/** The contents of `crosstail_bg.wasm`, as bytes or compiled. */
export type SyncInitInput = BufferSource | WebAssembly.Module;
/** The contents of `crosstail_bg.wasm`, or where to fetch them. */
export type InitInput = SyncInitInput | RequestInfo | URL | Response;

/** The running WebAssembly module. */
export interface InitOutput {
  readonly memory: WebAssembly.Memory;
}

/** Loads the engine from bytes at hand, as in Node. Later calls change nothing. */
export function initSync(source: { module: SyncInitInput }): InitOutput;

/** Loads the engine, by default from beside `crosstail.js`. Later calls change nothing. */
export default function init(source?: {
  module_or_path: InitInput | Promise<InitInput>;
}): Promise<InitOutput>;
