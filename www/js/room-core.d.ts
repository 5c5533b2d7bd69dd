// What the page's scripts can ask of an online room. Rust holds the protocol, the timeouts and the
// retries; JavaScript carries bytes, keeps the seat's token, and draws the lobby from the view.

/**
 * The page's one WebSocket, which Rust drives. No method may throw or call the app at once: if
 * `new WebSocket` throws, report `closed` from a timer or a microtask.
 */
export interface RoomSocket {
  /**
   * Opens a binary WebSocket to `path` (`rooms/new` or `rooms/CODE`), relative to the server's
   * address. Its events go to `opened`, `room_received` and `closed`.
   */
  open(path: string): void;
  /** Sends one binary message. It is called only after `opened`. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
  /**
   * Closes the socket, if there is one, and reports no more of its events. It is always called
   * before the next `open`.
   */
  close(): void;
  /**
   * The room has let this page in. Put `#room=CODE` in the address, and keep the secret `token`
   * under that code in `sessionStorage`, where there is one, so that a reload finds its seat.
   */
  keep(code: string, token: string): void;
}

/** The room's part of `App`. Outside a room, only `set_socket` and `enter` do anything. */
export interface RoomApp {
  /** Call it once, before the first room. */
  set_socket(socket: RoomSocket): void;
  /** The socket has a message. */
  room_received(bytes: Uint8Array): void;

  /**
   * Opens a new room, whose match lasts the `rounds` given to `configure`. `rules` is a query or a
   * map of `mode` (`duel` unless given) and options.
   * @throws An option error: also for `speed=ramp`, one player, or a `position`.
   */
  room_act(action: "enter", wish: { rules: string | object | null; name: string }): void;
  /**
   * Joins a room. `token` is what `keep` was given for this code, or `""`. A text that is no code
   * ends in the refusal `gone`. Asking again after a refusal is "Try again".
   */
  room_act(action: "enter", wish: { code: string; name: string; token: string }): void;
  /** Gives up the seat, and returns to the local game. Starting a local game does so too. */
  room_act(action: "leave", nothing: null): void;

  /** The socket has opened, or has closed or failed. Rust decides when to open another. */
  room_act(action: "opened" | "closed", nothing: null): void;
  /**
   * Call it every 250 ms while in a room, and on `visibilitychange`, with `document.hidden`. It
   * sends pings, notices silence and retries. A pilot plays the seat while the page is hidden, and
   * while the menu or a replay covers the room. A new round closes both.
   */
  room_act(action: "poll", isHidden: boolean): void;

  /** Ready, or not after all. `proceed` and the `ready` message also say "ready". */
  room_act(action: "ready", isReady: boolean): void;
  /** Up to 20 characters are kept, and none of a text of more than 256 bytes. */
  room_act(action: "name", name: string): void;
  /** Between matches: moves to a free seat whose pilot is `human`, or with `null` only watches. */
  room_act(action: "sit", seat: number | null): void;
  /**
   * The host, between matches: replaces all the rules, as `enter` takes them, and so makes
   * everyone unready. Seats, teams and pilots are rules: `{...view.options, pilots: [...]}`.
   * @throws An option error.
   */
  room_act(action: "rules", rules: string | object): void;
  /** The host, between matches: the rounds that win a match, 1 to 9. */
  room_act(action: "rounds", rounds: number): void;
  /** With `canStart`: starts now. `careful` plays the empty seats, and those who are not ready. */
  room_act(action: "start", nothing: null): void;
  /** The host: sends a member away, by `id`. */
  room_act(action: "remove", id: number): void;
  /** Opens the replay of a finished round of the latest match, from 0 to `replays - 1`. */
  room_act(action: "replay", index: number): void;
}

/** The code in a text or a link, whatever its case and spaces; undefined if there is none. */
export function read_room_code(typed: string): string | undefined;

/** Why the page is not in the room. */
export type RoomRefusal =
  /** No server answered. */
  | "unreachable"
  /** The connection broke and did not come back within 15 s, as when the server has crashed. */
  | "lost"
  /** No room has this code, or no longer. */
  | "gone"
  /** The room has as many people as it takes. */
  | "full"
  /** The page and the server are different versions. */
  | "version"
  /** The host sent this player away. */
  | "removed"
  /** Another tab has taken this seat. */
  | "replaced"
  /** Nothing happened in the room for too long. */
  | "idle"
  /** The server is shutting down. */
  | "closing"
  /** The server has as many rooms or connections as it takes. */
  | "busy"
  /** This network address has too many rooms or connections. */
  | "quota"
  /** This network address has tried too many wrong codes; a minute's wait cures it. */
  | "guesses"
  /** The server does not take players from this site. */
  | "origin"
  /** The page sent too many messages. */
  | "flood"
  /** The page sent a message that was too long or made no sense. */
  | "malformed"
  /** The room's pilots took more than its share of the server's time. */
  | "heavy";

export type RoomPilot = "human" | "novice" | "greedy" | "careful" | "expert";

export interface RoomMember {
  id: number;
  /** Text from a stranger, possibly empty. Never put it in HTML. */
  name: string;
  /** Null for a spectator. */
  seat: number | null;
  ready: boolean;
  /** False while the room waits for them to come back. */
  connected: boolean;
}

/**
 * The view while a room is on show, beside `screen`, `beneath`, `walls`, `humans` and `state`.
 *
 * The room's screen is `paused` while `status` is `connecting` or `closed`; say that instead of
 * "Paused". Otherwise it is `lobby` until every seat whose pilot is `human` has a ready player, and
 * then `ready` (the countdown), `playing` and `over` for each round. Three seconds after a round,
 * the next begins by itself, or the lobby returns if the match is `decided`.
 *
 * A player who is not ready during a match keeps the seat, and takes it back from `careful` with a
 * direction or Ready. `state.snakes[seat].pilot` tells who steers just now.
 */
export interface RoomView {
  stage: "room";
  status: "connecting" | "open" | "reconnecting" | "closed";
  /** Set when `status` is `closed`. The room stays on show until `leave`. */
  refusal: RoomRefusal | null;
  /** Eight characters. Null until the server has let this page in. */
  code: string | null;
  /** This page's seat; null for a spectator. */
  seat: number | null;
  /** The `id` of this page's member, and of the host. Both are 0 until the first `open`. */
  me: number;
  host: number;
  /** In the order of joining. */
  members: RoomMember[];
  /** True in the lobby for the host, and for a ready player who has been kept waiting for 30 s. */
  canStart: boolean;
  /** The round trip in whole ms; null before the first. */
  ping: number | null;
  /** The board is frozen, because nothing has come from the server for a second. */
  stalled: boolean;
  /** The room's rules. In `pilots`, `human` is a seat for a person. */
  options: {
    players: number;
    teams: number[];
    width: number;
    height: number;
    walls: "wrap" | "solid";
    collisions: "own" | "all";
    reverse: boolean;
    speed: number;
    pilots: RoomPilot[];
    seed?: number;
  };
  /** As in a local game: 3, 2, 1, and otherwise 0. */
  countdown: number;
  /** As in a local game: each seat's rounds won, of the `rounds` that take the match. */
  wins: number[];
  rounds: number;
  decided: boolean;
  /** How many rounds `replay` has. */
  replays: number;
}
