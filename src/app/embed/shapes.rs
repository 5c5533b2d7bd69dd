//! The replies and events that the parent page receives. `www/library/embed.d.ts` promises these shapes.

use serde::Serialize;

use crate::app::{Event, EventKind, Navigator, Scene, Screen, Shown};
use crate::engine::{Cause, Cell, Outcome};
use crate::game::State;
use crate::scoring::Mode;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Flag(bool),
    Text(String),
    State(Box<PageState>),
}

/// The library's state, and what the page adds to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageState {
    #[serde(flatten)]
    game: State,
    screen: Screen,
    #[serde(flatten)]
    standing: Standing,
    ghost: Option<GhostState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<RoomState>,
}

/// What both `state` and `over` say of a game beyond its board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    mode: Option<Mode>,
    score: Option<u32>,
    assisted: bool,
    /// A daily challenge's date.
    day: Option<String>,
    r#match: Match,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Match {
    rounds: u32,
    wins: Vec<u32>,
    winner: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct GhostState {
    tick: u32,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct RoomState {
    code: String,
    seat: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ParentEvent {
    event: EventKind,
    data: Data,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Data {
    Game {
        tick: u32,
    },
    Snake {
        tick: u32,
        seat: usize,
        cell: Cell,
        length: usize,
        eaten: u32,
        cause: Option<Cause>,
    },
    Over {
        tick: u32,
        outcome: Option<Outcome>,
        winner: Option<u8>,
        lengths: Vec<usize>,
        #[serde(flatten)]
        standing: Standing,
        eased: bool,
        time: u64,
        replay: String,
    },
}

impl Reply {
    pub fn state(navigator: &Navigator) -> Self {
        let scene = navigator.scene();
        let ghost = navigator.ghost().map(|board| GhostState {
            tick: board.tick(),
            cells: board.snakes()[0].cells().collect(),
        });
        let client = navigator.room().map(|room| &room.client);
        let room =
            client.and_then(|it| Some(RoomState { code: it.code()?.into(), seat: it.seat() }));
        let game = scene.state();
        let (screen, standing) = (navigator.screen(), Standing::new(scene, navigator));
        Self::State(Box::new(PageState { game, screen, standing, ghost, room }))
    }
}

impl ParentEvent {
    pub fn new(Event { kind, tick, snake }: Event, navigator: &Navigator) -> Self {
        // A room plays on under a replay, so the scene on show may not be the one that has ended.
        let room = navigator.room().map(|room| room as &dyn Scene);
        let scene = room.unwrap_or(navigator.game());
        let board = scene.board();
        let data = match snake {
            Some(it) => {
                let (seat, cell, length, eaten) = (it.seat, it.cell, it.length, it.eaten);
                Data::Snake { tick, seat, cell, length, eaten, cause: it.cause }
            }
            None if kind == EventKind::Over => Data::Over {
                tick,
                outcome: board.outcome(),
                winner: board.winner(),
                lengths: board.snakes().iter().map(|snake| snake.length()).collect(),
                standing: Standing::new(scene, navigator),
                eased: scene.recording().is_eased(),
                time: board.time(),
                replay: scene.recording().to_text(),
            },
            None => Data::Game { tick },
        };
        Self { event: kind, data }
    }
}

impl Standing {
    fn new(scene: &dyn Scene, navigator: &Navigator) -> Self {
        // Beneath the editor, the state is that of the local game.
        let game =
            matches!(navigator.shown(), Shown::Game | Shown::Editor).then(|| navigator.game());
        let tally = scene.tally();
        let (recording, teams) = (scene.recording(), &scene.board().rules().teams);
        let assisted = recording.assisted_at(scene.board().tick());
        Self {
            mode: game.and_then(|game| game.setup().mode),
            score: game.and_then(|game| game.scorecard().score).filter(|_| !recording.is_eased()),
            day: game.and_then(|game| game.setup().activity.day).map(|day| day.to_string()),
            assisted: (0..teams.len()).any(|seat| assisted[seat] && recording.has_had_person(seat)),
            r#match: Match {
                rounds: tally.rounds,
                wins: tally.wins[..teams.len()].into(),
                winner: (0..teams.len())
                    .find(|&seat| tally.is_won_by(seat))
                    .map(|seat| teams[seat]),
            },
        }
    }
}
