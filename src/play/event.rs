//! What the page and its host are told about.

use crate::engine::{Board, Report};
use crate::named::named_enum;
use crate::value::{ToValue, Value};

named_enum! {
    /// What happened.
    pub enum EventKind {
        /// A game began to move.
        Start = "start",
        /// A snake ate.
        Eat = "eat",
        /// A snake died.
        Death = "death",
        /// The game was held.
        Pause = "pause",
        /// It went on.
        Resume = "resume",
        /// It reached its outcome.
        Over = "over",
        /// A tick was played.
        Tick = "tick",
    }
}

/// Something that happened, with its details.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// A map that has at least `tick`.
    pub data: Value,
}

impl Event {
    /// An event that concerns the whole game.
    pub fn of_game(kind: EventKind, board: &Board) -> Self {
        let mut data = Value::map(&[("tick", &board.tick())]);
        if kind == EventKind::Over {
            let lengths: Vec<_> = board.snakes().iter().map(|snake| snake.length()).collect();
            data.set("outcome", board.outcome().to_value());
            data.set("winner", board.winner().to_value());
            data.set("lengths", lengths.to_value());
        }
        Self { kind, data }
    }

    /// An event that concerns one snake.
    pub fn of_snake(kind: EventKind, board: &Board, seat: usize) -> Self {
        let snake = &board.snakes()[seat];
        let data = Value::map(&[
            ("tick", &board.tick()),
            ("seat", &seat),
            ("cell", &snake.head()),
            ("length", &snake.length()),
            ("eaten", &snake.eaten()),
            ("cause", &snake.cause()),
        ]);
        Self { kind, data }
    }

    /// Adds the events of the tick that has just been played.
    pub fn narrate(board: &Board, report: &Report, events: &mut Vec<Self>) {
        events.push(Self::of_game(EventKind::Tick, board));
        for (kind, seats) in [(EventKind::Eat, report.ate), (EventKind::Death, report.died)] {
            for seat in (0..seats.len()).filter(|&seat| seats[seat]) {
                events.push(Self::of_snake(kind, board, seat));
            }
        }
        if board.outcome().is_some() {
            events.push(Self::of_game(EventKind::Over, board));
        }
    }
}
