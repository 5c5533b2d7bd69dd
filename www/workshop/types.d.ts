// Made from the Rust types by `UPDATE=1 cargo test --test page_types`. None of it is public.

export type Bot = { name: string,
/**
 * One JavaScript module.
 */
code: string, };

/**
 * Why a link or a file gave no bot.
 */
export type BotError = "not-a-bot" | "code-among-links" | "link-damaged" | "link-cut-short" | "link-too-new" | "too-large" | "too-many";

/**
 * What the page offers.
 */
export type Catalogue = { modes: Array<Mode>, levels: number, rivals: Array<Pilot>,
/**
 * The built-in maps on which the chosen game can be played.
 */
maps: Array<string>,
/**
 * The seat of seat 0's first opponent, if it has one.
 */
opponentSeat: number | null,
/**
 * The pilot that the game itself puts there.
 */
opponent: Pilot | null, seed: number, };

/**
 * What killed a snake.
 */
export type Cause = "wall" | "self" | "rival";

/**
 * A place on the board. `(0, 0)` is the top left, and `y` grows downward.
 *
 * It is serialised as `[x, y]`.
 */
export type Cell = [number, number];

/**
 * A way to move, as seen on the screen.
 */
export type Direction = "up" | "right" | "down" | "left";

export type Ending = { stop: Stop, tick: number, seats: Array<SeatEnding>, };

/**
 * What a bot did wrong.
 */
export type Fault = "did-not-load" | "no-move" | "threw" | "wrong-answer" | "too-slow" | "crashed";

export type Forfeit = { fault: Fault,
/**
 * The error's message, or the wrong answer.
 */
detail: string,
/**
 * The line of the bot's code, from 1.
 */
line: number | null, };

export type GameChoice = { "mode": [Mode, string | null] } | { "level": number } | { "file": string };

/**
 * The number that tells one game from another.
 */
export type Measure = "length" | "ticks" | "beans";

/**
 * A preset, which any option can override.
 */
export type Mode = "solo" | "classic" | "invincible" | "duel" | "teams" | "watch" | "blitz" | "melee" | "race" | "daily" | "campaign";

/**
 * One game, as one of its bots sees it.
 */
export type Pairing = { game: number, opponent: number, seat: number, verdict: Verdict, ticks: number, };

/**
 * Who steers a seat.
 */
export type Pilot = "human" | "novice" | "greedy" | "careful" | "expert" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5" | "rival6" | "rival7" | "rival8" | "bot";

/**
 * Who takes a seat.
 */
export type Player = { pilot: Pilot,
/**
 * Empty for a built-in pilot or a person.
 */
name: string, };

export type Score = { measure: Measure, games: number, played: number, wins: number,
/**
 * Whether it has won more than half of all the games.
 */
hasWonMost: boolean, forfeits: number,
/**
 * Each game's value, with the game's number.
 */
values: Array<[number, number]>,
/**
 * The least value, the lower quartile, the median, the upper quartile and the greatest.
 */
spread: [number, number, number, number, number] | null,
/**
 * The number of the worst game. A forfeit is worse than any other loss.
 */
worst: number | null, best: number | null, };

export type ScreenSeat = { name: string, pilot: Pilot, length: number, };

export type ScreenView = { tick: number,
/**
 * The ticks that have been played so far.
 */
ticks: number, isPlaying: boolean,
/**
 * Whether a tick is due that has not been played yet.
 */
isWaiting: boolean, columns: number, rows: number, isSolid: boolean, seed: number, seats: Array<ScreenSeat>, ending: Ending | null, };

export type SeatEnding = { verdict: Verdict, length: number, eaten: number, cause: Cause | null, forfeit: Forfeit | null, };

export type Setup = { game: GameChoice,
/**
 * By default a level's own, or else 1.
 */
seed: number | null,
/**
 * Seat 0, and perhaps its first opponent. The game fills the other seats.
 */
players: Array<Player>, };

export type ShelfEntry = { id: string, name: string, };

/**
 * One row of the table.
 */
export type Standing = {
/**
 * Bots with equal points share one.
 */
rank: number, entrant: number, name: string, points: number, wins: number, draws: number, losses: number,
/**
 * These count among the losses and draws too.
 */
forfeits: number,
/**
 * Why it forfeited the first of them.
 */
forfeit: Forfeit | null, };

/**
 * What ended a game.
 */
export type Stop = "rules" | "forfeit" | "hunger" | "tick-limit";

export type Table = { rows: Array<Standing>, };

export type Verdict = "lost" | "draw" | "won";

export type WayOut = { seat: number, tick: number,
/**
 * The move that it made, as a bot would answer it.
 */
played: Direction | 'reverse', better: Direction | 'reverse',
/**
 * The head, and the cell to which it went; none at a wall.
 */
mistake: [Cell, Cell | null],
/**
 * The head, and the first cells of the way out.
 */
path: Array<Cell>, };
