// Made from the Rust types by `UPDATE=1 cargo test --test page_types`. None of it is public.

/**
 * Something that the player or the browser has done.
 */
export type Action = { "window": WindowState } | { "navigate": string } | "refresh" | "unload" | "proceed" | "toggle" | "autopilot" | { "pace": number } | { "play": Choice } | { "next": NextStep } | { "editRule": RuleEdit } | { "openText": string } | { "openFile": string } | { "endFile": [string, boolean] } | "endLesson" | "repeatLesson" | { "notify": Message } | { "dismiss": number } | { "undo": number } | { "sendBest": string } | { "input": Input } | { "menu": MenuAction } | { "replay": ReplayAction } | { "saves": SavesAction } | { "settings": SettingsAction } | { "embed": EmbedEdit } | { "leaderboard": LeaderboardAction } | { "room": RoomAction } | { "editor": EditorAction };

/**
 * Why the board of a match does not do what its player expects.
 */
export type Banner = "reconnecting" | "stalled" | "standIn" | "fastForward" | "onlyPilots";

export type Best = { title: Title, summary: Summary | null,
/**
 * What plays those rules again; null if nothing does.
 */
query: string | null,
/**
 * Cells, or ms.
 */
value: number, isTime: boolean, isEased: boolean,
/**
 * The key with which the run is sent, while it is kept.
 */
send: string | null, };

export type BoardRow = { board: string, title: Title, players: number, };

export type BoardView = { columns: number, rows: number, isSolid: boolean,
/**
 * Whether the opposite direction swaps head and tail.
 */
canReverse: boolean,
/**
 * The campaign's world that the page round the board shows, unless that page is an owner's.
 */
scenery: number | null,
/**
 * The beans that win; 0 if none do.
 */
goal: number,
/**
 * The wins that take the match.
 */
rounds: number, seats: Array<SeatView>,
/**
 * The seats that the halves of the screen steer, while a finger is the input.
 */
touchSeats: Array<number>, ending: Ending | null,
/**
 * Who is where, while the game is held.
 */
locators: Array<Locator>,
/**
 * Where snakes died, once the game is over.
 */
impacts: Array<[number, number]>, plan: Array<[number, number]>, card: CardPlace, };

/**
 * What a run achieved.
 */
export type Boast = { title: Title, run: RunResult,
/**
 * The beans that it had to eat; 0 if there was no goal.
 */
goal: number, medal: Medal | null,
/**
 * For a daily challenge, the days in a row.
 */
streak: number, hasSameBeans: boolean,
/**
 * The friend's run that it answers.
 */
answers: ChallengeView | null, };

export type CalendarView = { days: Array<DayView>, streak: number, hasEarlier: boolean, hasLater: boolean, };

export type CampaignProgress = { nextLevel: number, levels: number, cleared: number, };

export type Caption = {
/**
 * For a built-in level, the key of its phrase in the page's catalogues.
 */
phrase: string | null,
/**
 * For any other, what its file says.
 */
text: string,
/**
 * The file's translations, each after its language tag.
 */
translations: Array<[string, string]>, };

/**
 * Where on the stage a card hides least.
 */
export type CardPlace = "high" | "middle" | "low";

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

export type ChallengeView = {
/**
 * Text from a stranger, or a blank.
 */
name: string, run: RunResult, hasSameBeans: boolean,
/**
 * Once the game is over, unless a pilot has helped.
 */
verdict: Verdict | null, };

export type ChatReport = {
/**
 * How many links there were, and how many of their runs are on a board.
 */
links: number, added: number,
/**
 * The first of the others.
 */
faults: Array<LinkFault>, };

export type Choice = { "mode": Mode } | { "level": number } | { "day": number } | { "rung": number } | { "opponent": Pilot } | "custom" | { "query": string };

/**
 * A seat's colour is hard to tell from something else.
 */
export type Clash = {
/**
 * Whose colour.
 */
seat: number,
/**
 * The other seat; none for the board.
 */
rival: number | null, };

export type ClockView = {
/**
 * In ms, as are the others.
 */
time: number,
/**
 * The best before this run.
 */
best: number | null,
/**
 * How far behind the ghost or the best each split was. Ahead is negative.
 */
gaps: Array<number>,
/**
 * Whether the last of them is fresh.
 */
isAtSplit: boolean, };

/**
 * An sRGB colour, as `0xRRGGBB`. It is displayed and serialised as `#rrggbb`.
 */
export type Colour = string;

/**
 * How an option that is right in itself does not fit the others.
 */
export type Conflict = "teams" | "one-team" | "pilots" | "names" | "collisions" | "position";

/**
 * A way to set an option, with its present value.
 */
export type Control = { "kind": "choice", choices: Array<string>, value: string, } | { "kind": "range", least: number, most: number, value: number, } | { "kind": "seats", teams: Array<number>, pilots: Array<Pilot>, rivals: number, } | { "kind": "speed", value: number | null, least: number, most: number, ramp: boolean, } | { "kind": "map", value: string | null, choices: Array<string>, };

export type Cue = { kind: CueKind,
/**
 * Whose colour and voice it has.
 */
seat: number, at: [number, number], to: [number, number],
/**
 * The beans eaten so far, or the cells that a rival gains.
 */
count: number, };

/**
 * A short sound or animation.
 */
export type CueKind = "beat" | "start" | "eat" | "feed" | "bean-moved" | "portal" | "crossing" | "rubble" | "death" | "win" | "loss" | "best" | "gold" | "beaten" | "finale";

export type DailyProgress = { today: string, medal: Medal | null, streak: number, };

export type DayView = {
/**
 * Counted from 1970.
 */
number: number, medal: Medal | null, isToday: boolean, isFuture: boolean, };

/**
 * A kind of input. Each comes in several, numbered from 0.
 */
export type Device = "keys" | "gamepad" | "touch";

/**
 * A way to move, as seen on the screen.
 */
export type Direction = "up" | "right" | "down" | "left";

export type EditorAction = { "do": EditorCommand } | { "point": [number, number] } | { "step": Direction } | { "take": Pen } | { "editRule": RuleEdit } | { "open": string } | { "paste": string } | { "level": [LevelCommand, string] };

export type EditorCommand = "new" | "edit-shown" | "close" | "press" | "press-eraser" | "erase" | "lift" | "cancel" | "undo" | "redo" | "clear" | "redeal" | "try" | "try-pilot" | "custom" | "room";

/**
 * The editor on show. Its places, sides and mirror are as they lie on the screen.
 */
export type EditorView = { title: Caption, typedTitle: string, columns: number, rows: number,
/**
 * The fewest and the most cells along a side.
 */
sides: [number, number], isSolid: boolean, pen: Pen, cursor: Cell,
/**
 * What is drawn there, as its character in a map's text.
 */
letter: string, isOnBody: boolean,
/**
 * Whether no bean will fall there.
 */
isShaded: boolean, hasShade: boolean, isPenDown: boolean, isOutOfPortals: boolean, faults: Array<Flaw>, canUndo: boolean, canRedo: boolean,
/**
 * The rules' form, without the map.
 */
fields: Array<Field>,
/**
 * Whether its beans are placed, and not dealt.
 */
placesBeans: boolean,
/**
 * Whether it is shared with a run.
 */
isRace: boolean,
/**
 * The ms of the author's run.
 */
proof: number | null,
/**
 * Why it lasts only for this visit.
 */
fault: StorageFault | null,
/**
 * Whether a gamepad works the buttons, and not the pen.
 */
isOnButtons: boolean, map: string, };

export type Effect = { "kind": "cue",
/**
 * Its places are as the board lies on the screen.
 */
cue: Cue, } | { "kind": "lessonCue", cue: Cue, } | { "kind": "keepKey" } | { "kind": "takeFocus" } | { "kind": "moveFocus", direction: Direction, } | { "kind": "pressFocused" } | { "kind": "focusNext" } | { "kind": "timeHold", isDown: boolean, } | { "kind": "tell", message: object, } | { "kind": "setFragment",
/**
 * With its `#`, or a blank.
 */
fragment: string,
/**
 * The ID of the stored draft that it stands for, which the next [`Visit`](super::Visit) has.
 */
draft: string | null, } | { "kind": "export", name: string, version: number,
/**
 * By key. Null leaves a record out.
 */
changes: [string, unknown][],
/**
 * False if what is stored is not this release's to read, so that the file begins empty.
 */
isUsable: boolean, } | { "kind": "share", share: ShareView, } | { "kind": "fetch", request: Request, } | { "kind": "socket", order: SocketOrder, };

/**
 * Whether the snippet has a leaderboard.
 */
export type EmbedBoard = "off" | "making" | "on";

/**
 * One change in the dialog. A colour is hex digits, or a blank for the theme's own.
 */
export type EmbedEdit = { "accent": string } | { "board": string } | { "background": string } | { "theme": Theme } | { "locked": boolean } | { "rounds": number };

/**
 * The dialog's form, and the address that it gives.
 */
export type EmbedView = {
/**
 * Without its `?`.
 */
query: string,
/**
 * With its `#`, or a blank.
 */
fragment: string, accent: Swatch, board: Swatch, background: Swatch, isTransparent: boolean, theme: Theme, isLocked: boolean,
/**
 * Null unless it is a match.
 */
rounds: number | null,
/**
 * Null unless it can have a leaderboard.
 */
boardChoice: EmbedBoard | null, };

export type Ending = { outcome: Outcome, winners: Array<number>,
/**
 * Whether it took a match of several rounds.
 */
isMatch: boolean, isByGoal: boolean, };

export type EntryView = { id: string, rank: number,
/**
 * Text from a stranger, or a blank.
 */
name: string,
/**
 * In ms, on a board of times.
 */
time: number | null, length: number | null, isYou: boolean, hasReplay: boolean, };

/**
 * Why an input was refused.
 */
export type ErrorCode = "unknown-option" | "bad-value" | "replay-damaged" | "replay-cut-short" | "replay-too-new" | "replay-too-long";

/**
 * An error without its English, for the page to put into words.
 */
export type ErrorView = { code: ErrorCode, option: string, expected: Expected | null,
/**
 * The limits or the choices that go with `expected`.
 */
details: Array<string>, conflict: Conflict | null,
/**
 * For a map, what is wrong with it, and where, from 1.
 */
fault: MapFault | null, row: number | null, column: number | null, };

/**
 * What an input should have been. The page has a sentence for each in every language, and
 * fills it with the error's [`Error::details`].
 */
export type Expected = "whole" | "one-of" | "text" | "speed" | "teams" | "pilots" | "names" | "position" | "for-one-player" | "not-online" | "with-mode" | "date" | "colour" | "colour-or-none" | "colours" | "room-code" | "group-code" | "lone-run" | "shorter-run" | "smaller-file" | "file-line" | "once" | "one-map" | "both-medals" | "threshold";

export type Failure = "unreachable" | "busy" | "full" | "gone" | "removed" | "other-game" | "refused";

/**
 * What earns a hat.
 */
export type Feat = { "kind": "rival", rung: number, pilot: Pilot, } | { "kind": "world", world: number, } | { "kind": "streak", days: number, };

/**
 * One row of the form.
 */
export type Field = {
/**
 * The option that it sets.
 */
name: OptionName,
/**
 * How it is set.
 */
control: Control, };

/**
 * One fault of a map, and where it is.
 */
export type Flaw = {
/**
 * What is wrong.
 */
fault: MapFault,
/**
 * None for a fault of the whole map.
 */
cell: Cell | null, };

/**
 * Why a person's game earns nothing.
 */
export type Forfeit = "pilot" | "replay" | "altered";

export type FreePlayProgress = { soloBest: number,
/**
 * In ms.
 */
raceBest: number | null, };

export type GameView = { title: Title, hint: Caption | null, medals: Medals | null,
/**
 * For a game that keeps a best length.
 */
score: ScoreView | null,
/**
 * For a game against the clock.
 */
clock: ClockView | null,
/**
 * The friend's run that it is played against.
 */
challenge: ChallengeView | null,
/**
 * While no person has a seat.
 */
show: ShowView | null, result: ResultView | null,
/**
 * While it waits, the key with which the player's best run is sent.
 */
send: string | null,
/**
 * The way of steering that the hints describe.
 */
steering: Steering, isWaiting: boolean,
/**
 * Whether a pilot has played for the person, so that it earns nothing more.
 */
isAssisted: boolean,
/**
 * Whether every person has crashed, and pilots play the round out.
 */
isPlayingOut: boolean,
/**
 * Whether it is a test of the editor's draft.
 */
isDraft: boolean,
/**
 * Whether it is Solo as the player has tuned it, and has not begun or is over.
 */
canTune: boolean,
/**
 * The rung of the rival who is one press away, before and after a lone game of free play.
 */
duel: number | null,
/**
 * Whether it is a daily challenge, and starting again would bring a new day's.
 */
isOutdated: boolean, canRestart: boolean, canCallAutopilot: boolean, };

/**
 * One gamepad, as the browser reports it.
 */
export type Gamepad = {
/**
 * The browser's number for it.
 */
index: number,
/**
 * Whether its buttons are in the standard layout.
 */
isStandard: boolean,
/**
 * The numbers of the buttons that are down.
 */
pressed: Array<number>,
/**
 * Each from -1 to 1.
 */
axes: Array<number>, };

/**
 * One of `rank` and `failure` is set.
 */
export type GroupRank = {
/**
 * A blank for the site's group.
 */
title: string, rank: number | null, failure: Failure | null, };

/**
 * A group, and the player's part in it.
 */
export type GroupRow = { url: string,
/**
 * A blank until the server has told it.
 */
title: string,
/**
 * The player's name there; a blank unless they have joined.
 */
name: string, isOwner: boolean,
/**
 * Whether the Embed dialog made it, so that it may take only one game.
 */
isFromEmbed: boolean,
/**
 * Whether they joined on another site, so that what they play here is not posted.
 */
isForSite: boolean,
/**
 * Why nothing is posted any more.
 */
failure: Failure | null,
/**
 * How many runs wait to be posted.
 */
unsent: number, };

/**
 * A rival's hat, or a reward.
 */
export type Hat = "chef" | "party" | "toadstool" | "crown" | "fedora" | "propeller" | "bow" | "wizard" | "straw" | "pirate" | "saucer" | "top" | "miner" | "flame";

export type Input = { "key": KeyPress } | { "gamepads": Array<Gamepad> } | "touch" | { "swipe": Swipe } | { "pad": Swipe } | "tap" | { "click": [number, number] } | { "side": Side } | "hold";

export type KeyPress = { code: string, isRepeat: boolean,
/**
 * Whether Control, Alt or Meta is down, which makes it the browser's.
 */
isChord: boolean, };

export type LadderProgress = { nextRung: number, rivals: number, beaten: number, };

export type LeaderboardAction = "openOwn" | { "openBoard": string } | { "openGroup": string } | { "choose": string } | "play" | { "watch": string } | { "race": string } | { "paste": string } | { "make": string } | { "embed": string } | { "join": string } | "postBest" | { "ask": [Removal, string] } | { "answer": boolean } | "retry";

/**
 * The player's groups, and the boards that friends are on.
 */
export type LeaderboardsView = { groups: Array<GroupRow>,
/**
 * False without a server.
 */
canMake: boolean, isMaking: boolean, boards: Array<BoardRow>, paging: Paging,
/**
 * What came of the last paste.
 */
chat: ChatReport | null, };

export type LessonStep = "eat" | "move" | "cross" | "crash";

/**
 * A level in a list.
 */
export type LevelCard = {
/**
 * Its ID in My levels, or else the text that opens it.
 */
key: string, title: Caption,
/**
 * The map's text.
 */
rows: string, isReceived: boolean,
/**
 * Once it has been deleted, the step that brings it back.
 */
undo: number | null,
/**
 * Why it lasts only for this visit.
 */
fault: StorageFault | null,
/**
 * The player's fastest clearing and the sender's, in ms.
 */
best: number | null, toBeat: number | null,
/**
 * Whether there is a run of the player's to send.
 */
canSend: boolean, };

export type LevelCommand = "play" | "edit" | "delete" | "send";

/**
 * The ways in which a draft can leave the editor.
 */
export type LevelShare = {
/**
 * The first of the faults that keep it from being played.
 */
fault: Flaw | null, isRace: boolean,
/**
 * The ms of the author's run.
 */
time: number | null,
/**
 * With that run.
 */
race: Link | null, freePlay: Link, map: string, file: string, };

export type LevelView = { number: number, world: number,
/**
 * Its map's text.
 */
rows: string, medal: Medal | null,
/**
 * The best, in ms.
 */
time: number | null,
/**
 * Whether that is an eased run's, as there is no other.
 */
isEased: boolean,
/**
 * The key with which its best run is sent, while that is kept.
 */
send: string | null, isOpen: boolean, isNext: boolean, isDuel: boolean, };

export type LevelsView = { cards: Array<LevelCard>, paging: Paging, };

/**
 * A link that is ready for a chat.
 */
export type Link = {
/**
 * What follows the page's own address, from the `?` or `#`.
 */
tail: string,
/**
 * Whether that is short enough to be sent as a link, and not as a file.
 */
fits: boolean, };

export type LinkFault = {
/**
 * From 1.
 */
line: number,
/**
 * How that line begins, which in most chats says who wrote it.
 */
quote: string, problem: LinkProblem, };

export type LinkProblem = "damaged" | "unranked" | "unread" | "own";

/**
 * A group's own page, or one board.
 */
export type ListView = {
/**
 * Null on the friends' board.
 */
group: GroupRow | null, isLoading: boolean,
/**
 * Why the list could not be fetched.
 */
failure: Failure | null, paging: Paging,
/**
 * The removal that waits for a yes, with the name of its entry.
 */
question: [Removal, string] | null,
/**
 * A group's boards.
 */
boards: Array<BoardRow>,
/**
 * The open board's game, and its entries.
 */
title: Title | null, entries: Array<EntryView>,
/**
 * The groups whose board can be shown instead. There are none under `menu=off`.
 */
others: Array<GroupRow>, canPlay: boolean, canPostBest: boolean, };

/**
 * The player's own changes show at once, before the room has answered them.
 */
export type LobbyView = { isHost: boolean, isReady: boolean, canStart: boolean,
/**
 * In the order of joining.
 */
members: Array<MemberView>,
/**
 * Who plays each seat when no person does; `human` for a free one.
 */
pilots: Array<Pilot>,
/**
 * Text from a stranger, or a blank.
 */
title: string, summary: Summary, map: string | null,
/**
 * The wins that take a match.
 */
rounds: number,
/**
 * The paces that the host can choose from; none unless the game is a duel.
 */
paces: Array<Mode>, pace: Mode | null,
/**
 * How many rounds can be watched again.
 */
replays: number, };

/**
 * A ring round a head, and the room for a tag beside it.
 */
export type Locator = { seat: number, at: [number, number], heading: Direction,
/**
 * The cells that are free on the tag's side: to the right, or to the left if negative.
 */
room: number, };

export type Lookout = {
/**
 * As it lies on the screen.
 */
heading: Direction,
/**
 * Ahead, to the left and to the right.
 */
sightlines: [Sightline, Sightline, Sightline], bean: NearestBean | null, };

/**
 * A map, with what its picture needs.
 */
export type MapChoice = {
/**
 * What the option `map` takes for it.
 */
code: string,
/**
 * Null unless it is built in.
 */
name: string | null,
/**
 * Its text.
 */
rows: string, };

/**
 * What is wrong with a map.
 */
export type MapFault = "unreadable" | "strange-character" | "ragged-row" | "size" | "portal-twin" | "portals-touch" | "crossings-touch" | "no-start" | "too-many-starts" | "too-few-starts" | "no-room" | "unreachable" | "no-ground" | "beans-for-one" | "with-position";

/**
 * What a win is judged by. Less is better.
 */
export type Measure = "time" | "conceded";

/**
 * The prize for a win.
 */
export type Medal = "bronze" | "silver" | "gold";

/**
 * The results that earn more than bronze.
 */
export type Medals = {
/**
 * What the two numbers count.
 */
measure: Measure,
/**
 * The most that earns silver.
 */
silver: number,
/**
 * The most that earns gold.
 */
gold: number, };

export type MemberView = { id: number, name: string, seat: number | null,
/**
 * The rounds that they won in the latest match, from whichever seat.
 */
wins: number, isYou: boolean, isHost: boolean, isReady: boolean, isConnected: boolean, };

export type MenuAction = { "open": Page } | "back" | "close" | "confirm" | { "turnCalendar": number } | { "turnList": number };

/**
 * The page of the menu that is on top.
 */
export type MenuView = { page: Page, depth: number,
/**
 * False on a game portal, whose copy is not the player's to put on other sites.
 */
canEmbed: boolean, content: PageView, };

export type Message = "copied" | "copy-by-hand" | "file-unreadable" | "file-not-text" | "not-a-level" | "profile-too-large" | "replay-too-large" | "nothing-pasted" | "bad-server" | "no-groups" | "maybe-no-file" | "no-level-pasted";

/**
 * The symmetry that strokes keep.
 */
export type Mirror = "off" | "sides" | "ends" | "quarters" | "turn";

/**
 * A preset, which any option can override.
 */
export type Mode = "solo" | "classic" | "invincible" | "duel" | "teams" | "watch" | "blitz" | "melee" | "race" | "daily" | "campaign";

/**
 * The bean with the shortest way to it.
 */
export type NearestBean = {
/**
 * In cells from the head. Behind and to the left are negative.
 */
ahead: number, right: number,
/**
 * Where that way begins.
 */
way: Side, };

export type NextStep = "again" | "restart" | "new-beans" | "next-level" | "next-rival" | "replay" | "challenge" | "calendar" | "campaign" | "ladder" | "return" | "edit" | "share-level";

export type Notice = { "kind": "message", message: Message, } | { "kind": "errors", errors: Array<ErrorView>, } | { "kind": "badLine", line: number, error: ErrorView, } | { "kind": "storage", fault: StorageFault, } | { "kind": "group", failure: Failure, } | { "kind": "importRefused", fault: StorageFault, } | { "kind": "filesRefused", files: Array<[string, Notice]>,
/**
 * How many more there were.
 */
more: number, } | { "kind": "ghostsGivenUp", count: number, } | { "kind": "importing", done: number, total: number, } | { "kind": "imported",
/**
 * The names of the first entries that could not be read.
 */
skipped: Array<string>,
/**
 * How many more there were.
 */
more: number,
/**
 * The step that takes it back, if it changed anything.
 */
undo: number | null, } | { "kind": "restored", undo: number | null, };

export type Obstacle = "wall" | "body" | "nothing";

/**
 * Which option.
 */
export type OptionName = "players" | "teams" | "map" | "width" | "height" | "walls" | "collisions" | "reverse" | "beans" | "food" | "grows" | "growth" | "goal" | "rubble" | "deal" | "names" | "title" | "speed" | "seed" | "pilots" | "position";

/**
 * How a game ended.
 */
export type Outcome = "won" | "lost" | "draw";

/**
 * How fast a local game's clock runs while a person plays. All but the first ease the run.
 */
export type Pace = "normal" | "slower" | "slowest" | "press";

export type Page = "home" | "more" | "solo" | "hats" | "campaign" | "ladder" | "calendar" | "friends" | "custom" | "levels" | "level-start" | "level-share" | "level-text" | "waiting" | "scores" | "leaderboards" | "group" | "board" | "replays" | "share" | "embed" | "settings" | "seats" | "room-rules" | "name" | "leave-room";

/**
 * What the page sets as CSS variables.
 */
export type PageColours = {
/**
 * Whether the page came out dark, whatever the theme says.
 */
dark: boolean,
/**
 * Behind everything.
 */
page: Colour,
/**
 * Cards and dialogs.
 */
panel: Colour,
/**
 * Buttons and fields.
 */
raised: Colour,
/**
 * Borders.
 */
line: Colour,
/**
 * Text. This and the next three are legible on `page`, `panel` and `raised`.
 */
ink: Colour,
/**
 * Lesser text.
 */
soft: Colour,
/**
 * What is chosen or comes first, as text or as a fill.
 */
accent: Colour,
/**
 * Text that warns.
 */
warning: Colour,
/**
 * Text on `accent`.
 */
onAccent: Colour,
/**
 * The board. The colours from here on are legible on it.
 */
board: Colour,
/**
 * Walls, and the board's edge.
 */
wall: Colour,
/**
 * A lone player's bean.
 */
bean: Colour,
/**
 * Each pair of portals.
 */
portals: [Colour, Colour, Colour, Colour, Colour, Colour, Colour, Colour, Colour],
/**
 * Each seat's snake.
 */
seats: [Colour, Colour, Colour, Colour],
/**
 * The lighter tone of its back, which portraits have.
 */
skins: [Colour, Colour, Colour, Colour],
/**
 * A marking on a seat's colour.
 */
onSeat: Colour, };

export type PageView = { "kind": "home", wayBack: WayBack | null, waiting: Array<WaitingGame>, moreWaiting: number, progress: Progress, suggestsExport: boolean, } | { "kind": "more" } | { "kind": "solo" } | { "kind": "hats", prizes: Array<Prize>, } | { "kind": "campaign", levels: Array<LevelView>, worlds: Array<PageColours>, prizes: Array<Prize>, } | { "kind": "ladder", rivals: Array<RivalView>, } | { "kind": "calendar", calendar: CalendarView, } | { "kind": "friends" } | { "kind": "custom", form: RulesForm, } | { "kind": "levels", levels: LevelsView, canEdit: boolean, } | { "kind": "level-start", cards: Array<LevelCard>, } | { "kind": "level-share", share: LevelShare, } | { "kind": "level-text", share: LevelShare | null, } | { "kind": "waiting", games: Array<WaitingGame>, paging: Paging, } | { "kind": "scores", bests: Array<Best>, paging: Paging, } | { "kind": "leaderboards", overview: LeaderboardsView, } | { "kind": "group", list: ListView, } | { "kind": "board", list: ListView, } | { "kind": "replays" } | { "kind": "share", share: ShareView, } | { "kind": "embed", embed: EmbedView, } | { "kind": "settings", fault: StorageFault | null, pilots: [Pilot, Pilot, Pilot, Pilot], undoable: [Sweep, number] | null, } | { "kind": "seats", seats: SeatsView, } | { "kind": "room-rules", form: RulesForm | null, } | { "kind": "name" } | { "kind": "leave-room" };

/**
 * Which part of a list is on show.
 */
export type Paging = {
/**
 * From 0.
 */
page: number, pages: number,
/**
 * The rows on all pages together.
 */
total: number, };

/**
 * All that decides what a stroke does.
 */
export type Pen = {
/**
 * What it draws.
 */
tool: Tool,
/**
 * In which shape.
 */
shape: Shape,
/**
 * Where else.
 */
mirror: Mirror, };

/**
 * Who steers a seat.
 */
export type Pilot = "human" | "novice" | "greedy" | "careful" | "expert" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5" | "rival6" | "rival7" | "rival8" | "bot";

export type Prize = { hat: Hat, feat: Feat, isEarned: boolean, };

/**
 * What each main way in says of itself on the menu's first page.
 */
export type Progress = { freePlay: FreePlayProgress, campaign: CampaignProgress, ladder: LadderProgress, daily: DailyProgress, };

/**
 * Why a page is not in a room.
 */
export type Refusal = "version" | "unreachable" | "lost" | "gone" | "full" | "removed" | "replaced" | "idle" | "closing" | "busy" | "quota" | "guesses" | "origin" | "flood" | "malformed" | "heavy";

export type Removal = "friend" | "player" | "board" | "group" | "membership";

export type ReplayAction = { "seek": number } | { "step": number } | "playFromHere" | "close";

export type ReplayView = { title: string,
/**
 * The tick on show, or the one that is being looked for.
 */
position: number, ticks: number, pace: number, canPlayOn: boolean, canClose: boolean, };

export type Request = {
/**
 * Its reply comes back under this.
 */
id: number, method: string,
/**
 * The URL of the group, or that under which groups are made.
 */
url: string,
/**
 * What follows that.
 */
path: string,
/**
 * For the `Authorization` header, or a blank.
 */
secret: string, body: object | null, };

export type ResultView = { medal: Medal | null,
/**
 * What the medals measure, in this game.
 */
measured: number | null, isBestTime: boolean, forfeit: Forfeit | null, isEased: boolean,
/**
 * For a daily challenge, the days in a row.
 */
streak: number | null,
/**
 * Whether the match has a further round.
 */
hasNextRound: boolean,
/**
 * Why what the game has earned lasts only for this visit.
 */
fault: StorageFault | null, nextRival: Pilot | null, nextSteps: Array<NextStep>, };

/**
 * What the result card of a local game celebrates, and what it holds out.
 */
export type RewardView = { triumph: Triumph | null,
/**
 * The hat that the game has earned, or else the next to earn.
 */
prize: Prize | null, };

export type RivalView = { pilot: Pilot,
/**
 * The text of the map that it plays on.
 */
rows: string | null, wins: number, losses: number, isOpen: boolean, isNext: boolean, };

/**
 * Something that concerns a room. Outside one, only the first three do anything.
 */
export type RoomAction = "create" | { "find": string } | { "join": [string, string, Array<string>] } | "leave" | "retry" | "opened" | "closed" | "poll" | { "ready": boolean } | { "sit": number | null } | { "editRule": RuleEdit } | { "pace": Mode } | { "preset": Mode } | "start" | "stop" | "introduce" | { "remove": number } | { "replay": number };

export type RoomView = { status: Status,
/**
 * Why the page is not in the room.
 */
refusal: Refusal | null, canRetry: boolean,
/**
 * Why it has not got in yet, while it keeps trying for the sake of its seat.
 */
setback: Refusal | null, canStop: boolean,
/**
 * The player's name, while the server has not been told it.
 */
withheldName: string | null,
/**
 * The room's, or the one that was typed. Blank while a new room has none.
 */
code: string,
/**
 * This page's seat; null for a spectator.
 */
seat: number | null,
/**
 * The round trip in ms.
 */
ping: number | null, banner: Banner | null,
/**
 * Between matches.
 */
lobby: LobbyView | null, };

/**
 * A new value for one field of the form.
 */
export type RuleEdit = {
/**
 * An option, or `rounds`.
 */
name: string,
/**
 * As an address would spell it.
 */
value: string, };

/**
 * The form of a custom game or a room.
 */
export type RulesForm = { fields: Array<Field>,
/**
 * The wins that take a match; null for one player.
 */
rounds: number | null, maps: Array<MapChoice>, };

/**
 * How a run ended.
 */
export type RunResult = {
/**
 * The ms in which it reached its goal, if it did.
 */
time: number | null,
/**
 * Its last length.
 */
length: number,
/**
 * The beans that it ate.
 */
eaten: number,
/**
 * Whether a pilot steered for any tick.
 */
isAssisted: boolean,
/**
 * Whether it was slowed, stepped or played on from a replay.
 */
isEased: boolean, };

/**
 * Each names an unfinished game by its ID.
 */
export type SavesAction = { "resume": string } | { "discard": string };

export type SceneView = { "kind": "game", game: GameView, } | { "kind": "replay", replay: ReplayView, } | { "kind": "room", room: RoomView, } | { "kind": "editor", editor: EditorView, };

export type ScoreView = {
/**
 * The length that counts.
 */
counted: number, best: number, isRecord: boolean, };

export type Screen = "ready" | "playing" | "paused" | "over" | "menu" | "replay" | "lobby" | "editor";

export type SeatView = {
/**
 * Text from a stranger, or a blank.
 */
name: string, pilot: Pilot,
/**
 * Whether it goes by a player's number if it has no name, and not by its pilot.
 */
isPerson: boolean,
/**
 * The rung of the rival whose seat it is.
 */
rival: number | null, hat: Hat | null,
/**
 * Null when each plays alone.
 */
team: number | null, length: number, eaten: number, wins: number, cause: Cause | null,
/**
 * Whether it is steered from this page.
 */
isHere: boolean,
/**
 * Whether it is the only one that is.
 */
isYou: boolean, };

export type SeatsView = {
/**
 * The place among the keys that waits for a new one.
 */
awaited: number | null,
/**
 * Whether the last key pressed could not be taken.
 */
wasRefused: boolean,
/**
 * For each key, whether it means something else too.
 */
isDoubled: Array<boolean>, clashes: Array<Clash>, };

/**
 * One setting with a value.
 */
export type Setting = { "theme": Theme } | { "lang": string } | { "sound": Switch } | { "volume": number } | { "vibration": Switch } | { "grid": Switch } | { "pad": Switch } | { "steering": Steering } | { "pace": Pace } | { "path": Switch } | { "lesson": Switch } | { "autopilot": Pilot } | { "rival": Pilot } | { "rounds": number } | { "colors": Array<string> } | { "keys": Array<string> } | { "hat": Hat | null } | { "solo_speed": SoloSpeed } | { "solo_size": SoloSize } | { "solo_walls": Walls } | { "name": string };

/**
 * Every setting's value.
 */
export type Settings = { theme: Theme,
/**
 * A language's code, or `auto` for the browser's.
 */
lang: string, sound: Switch,
/**
 * In percent.
 */
volume: number,
/**
 * Whether a phone buzzes at a meal and a crash.
 */
vibration: Switch, grid: Switch,
/**
 * Whether there are buttons to steer with.
 */
pad: Switch, steering: Steering, pace: Pace,
/**
 * Whether the autopilot's plan is drawn.
 */
path: Switch,
/**
 * Whether the next duel begins with the lesson.
 */
lesson: Switch,
/**
 * Who flies for the player.
 */
autopilot: Pilot,
/**
 * Nothing uses it. It is declared so that a profile of version 1 imports without a complaint.
 */
rival: Pilot,
/**
 * The wins that take a match.
 */
rounds: number,
/**
 * By seat. A blank keeps the theme's colour.
 */
colors: Array<string>,
/**
 * Up, left, down and right for each seat, as `event.code`.
 */
keys: Array<string>,
/**
 * It is worn only once it is earned.
 */
hat: Hat | null, solo_speed: SoloSpeed, solo_size: SoloSize, solo_walls: Walls,
/**
 * What friends see.
 */
name: string, };

export type SettingsAction = { "choose": Setting } | { "tuneSolo": Setting } | { "awaitKey": number } | "restoreDefaults" | "restoreSeats" | "export" | "exportLater" | "setAside";

/**
 * Which cells a stroke of walls, floor or beans covers.
 */
export type Shape = "free" | "line" | "frame" | "block";

/**
 * A link, and what to say with it.
 */
export type ShareView = { link: Link,
/**
 * A replay's file holds this bare text, which the library opens too. Null for a challenge.
 */
replay: string | null,
/**
 * Null for a replay.
 */
challenge: Boast | null, };

export type ShowView = { pace: number, steps: number,
/**
 * How much of the ground the first snake covers.
 */
percent: number,
/**
 * Whether the next game starts by itself, after a pause.
 */
repeats: boolean, };

/**
 * A way as the snake sees it.
 */
export type Side = "ahead" | "left" | "right" | "behind";

/**
 * What a snake would meet if it kept going one way.
 */
export type Sightline = { side: Side, obstacle: Obstacle,
/**
 * 1 if it is in the very next cell.
 */
steps: number, };

/**
 * What the page's one WebSocket should do.
 */
export type SocketOrder = { "join": string } | { "open": string } | { "send": Array<number> } | "close" | { "keep": [string, string] } | { "farewell": [string, Array<number>] };

export type SoloSize = "small" | "medium" | "large";

export type SoloSpeed = "slow" | "normal" | "fast";

/**
 * Where the player stands on the board of a game that waits or is over.
 */
export type StandingView = {
/**
 * Their rank among friends, and how many those are with them.
 */
amongFriends: [number, number] | null, groups: Array<GroupRank>,
/**
 * Whether the run can go on the site's board, once they give a name.
 */
canJoin: boolean,
/**
 * Whether the result leads to the board even with no rank to show: without a menu it is the
 * only way there, and a member may want to post a private run.
 */
hasLink: boolean,
/**
 * Whether a group would have got the run, had it been played at full pace.
 */
isTooEased: boolean, };

/**
 * How a client stands with its room.
 */
export type Status = "connecting" | "open" | "reconnecting" | "closed";

export type Steering = "directions" | "turns" | "switch";

/**
 * What is wrong with storage.
 */
export type StorageFault = "blocked" | "full" | "damaged" | "newer";

export type Summary = { width: number, height: number, walls: Walls,
/**
 * The ms of a tick; null for the ramp.
 */
interval: number | null,
/**
 * A built-in map's name, or a blank for another map.
 */
map: string | null,
/**
 * The name and value of every other rule that is not at its default.
 */
others: Array<[string, string]>, };

/**
 * What a colour's picker shows.
 */
export type Swatch = { colour: Colour,
/**
 * False while it is the theme's own.
 */
isChosen: boolean,
/**
 * What was typed, if it is no colour; otherwise a blank.
 */
refused: string, };

/**
 * A step that may change any record, and so has no row in a list to undo it from.
 */
export type Sweep = "imported" | "restored";

/**
 * A direction from one half of the screen.
 */
export type Swipe = {
/**
 * 0 for the left or upper half, and 1 for the other.
 */
half: number,
/**
 * As seen on the screen.
 */
direction: Direction, };

export type Switch = "on" | "off";

export type Theme = "light" | "dark" | "auto";

export type Title = { "kind": "mode", mode: Mode, } | { "kind": "custom" } | { "kind": "level", number: number, } | { "kind": "day", date: string, } | { "kind": "rival", pilot: Pilot, } | { "kind": "given", text: string, };

/**
 * What is drawn.
 */
export type Tool = "wall" | "eraser" | "bean" | "start" | "portal" | "crossing";

export type Triumph = { "kind": "finale", stars: number, most: number, } | { "kind": "rival", pilot: Pilot, } | { "kind": "gold" } | { "kind": "best" };

/**
 * How the player's run compares with the friend's.
 */
export type Verdict = "ahead" | "level" | "behind";

export type View = {
/**
 * The screen of the scene on show, which a menu may cover.
 */
screen: Screen, scene: SceneView, board: BoardView,
/**
 * 3, 2 or 1, and 0 outside a countdown.
 */
countdown: number, reward: RewardView | null,
/**
 * What the player's own snake wears.
 */
hat: Hat | null, lesson: LessonStep | null,
/**
 * What a screen reader says of the board.
 */
lookout: Lookout | null, standing: StandingView | null, menu: MenuView | null, notices: Array<Notice>, colours: PageColours, settings: Settings, device: Device,
/**
 * Whether snakes are moving, or are about to.
 */
isRunning: boolean,
/**
 * Whether the address allows only its own game.
 */
isLocked: boolean,
/**
 * Whether the parent page shows through.
 */
isTransparent: boolean,
/**
 * Whether this is a frame that keys do not reach.
 */
isIdle: boolean,
/**
 * Whether a person has a snake that moves, or is about to.
 */
isSteered: boolean,
/**
 * Whether a finger steers, where it would otherwise scroll the parent page.
 */
holdsTouch: boolean,
/**
 * Whether a room wants to be polled.
 */
isOnline: boolean, };

/**
 * What stays the same for the whole visit.
 */
export type Visit = {
/**
 * The address's query, with its escapes.
 */
query: string,
/**
 * What follows the address's `#`.
 */
fragment: string, isFramed: boolean,
/**
 * Whether the file is the one for game portals.
 */
isPortal: boolean, canShare: boolean,
/**
 * Where the page's server makes groups, if it has them.
 */
groupsUrl: string | null,
/**
 * The codes of the languages that the page has words for.
 */
languages: Array<string>,
/**
 * Whether the game has opened this entry of the browser's history before.
 */
isReload: boolean,
/**
 * The ID of the draft that the address stood for when the page was left.
 */
draft: string | null,
/**
 * A random number, from which every game's seed follows.
 */
seed: number, };

export type WaitingGame = { key: string, title: Title,
/**
 * For one player.
 */
length: number,
/**
 * By seat, for a match.
 */
wins: Array<number>,
/**
 * Once it has been thrown away, the step that brings it back.
 */
undo: number | null, };

/**
 * What the board's edge does.
 */
export type Walls = "wrap" | "solid";

/**
 * How the first page leads back to what it covers.
 */
export type WayBack = "resume" | "game" | "room" | "editor";

/**
 * What the browser reports whenever it changes.
 */
export type WindowState = {
/**
 * In CSS pixels.
 */
width: number, height: number,
/**
 * Whether a finger is the main pointer.
 */
isHandheld: boolean, prefersDark: boolean, prefersContrast: boolean, prefersReducedMotion: boolean,
/**
 * Whether keys reach the page.
 */
hasFocus: boolean, isHidden: boolean,
/**
 * False for a frame that its parent page has scrolled away.
 */
isInView: boolean,
/**
 * False too for one of which only an edge shows.
 */
isMostlyInView: boolean, };
