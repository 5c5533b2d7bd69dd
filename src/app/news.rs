//! What happens in a game, as its parent page is told and as its players see and hear it.

use serde::Serialize;
use ts_rs::TS;

use super::{Effect, Env, Navigator};
use crate::engine::{Arena, Board, Cause, Cell, Direction, Grows, Report, Tile};
use crate::named::named_enum;
use crate::paint::Orientation;
use crate::scoring::has_won;

/// Above this pace, sounds and animations would run together.
const FASTEST_CUES: f64 = 4.0;
/// One frame can hold many ticks, whose cues would add up.
const MOST_CUES: usize = 12;

named_enum! {
    /// What the parent page can subscribe to.
    pub enum EventKind {
        Start = "start",
        Eat = "eat",
        Death = "death",
        Pause = "pause",
        Resume = "resume",
        Over = "over",
        Tick = "tick",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// The ticks that had been played.
    pub tick: u32,
    /// The snake that ate or died.
    pub snake: Option<SnakeNews>,
}

/// A snake, just after it ate or died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeNews {
    pub seat: usize,
    pub cell: Cell,
    pub length: usize,
    pub eaten: u32,
    pub cause: Option<Cause>,
}

named_enum! {
    /// A short sound or animation.
    pub enum CueKind {
        /// The countdown shows its next number.
        Beat = "beat",
        Start = "start",
        Eat = "eat",
        /// A meal lengthens the rival whose head is at the cue's end.
        Feed = "feed",
        /// A meal has moved a rival's bean here.
        BeanMoved = "bean-moved",
        /// A head goes into a portal, and comes out at the cue's end.
        Portal = "portal",
        Crossing = "crossing",
        Rubble = "rubble",
        Death = "death",
        Win = "win",
        /// Someone has won, and nobody at this page has.
        Loss = "loss",
        /// A best length or time is beaten.
        Best = "best",
        Gold = "gold",
        /// A rival of the ladder is beaten.
        Beaten = "beaten",
        /// The campaign's last level is cleared.
        Finale = "finale",
    }
}

/// A place on the board, in cells. Whole numbers are the centres of cells.
pub type Spot = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Cue {
    pub kind: CueKind,
    /// Whose colour and voice it has.
    pub seat: usize,
    pub at: Spot,
    pub to: Spot,
    /// The beans eaten so far, or the cells that a rival gains.
    pub count: u32,
}

impl Cue {
    pub fn new(kind: CueKind, seat: usize, at: Spot) -> Self {
        Self { kind, seat, at, to: at, count: 0 }
    }
}

/// The point that lies `ahead` cells from a cell's centre.
pub fn spot_ahead(cell: Cell, direction: Direction, ahead: f64) -> Spot {
    let ([x, y], (across, down)) = (spot(cell), direction.offset());
    [x + ahead * f64::from(across), y + ahead * f64::from(down)]
}

pub fn spot(cell: Cell) -> Spot {
    [cell.x.into(), cell.y.into()]
}

/// The edge of the cell that a dead snake was entering.
pub fn impact(board: &Board, seat: usize) -> Spot {
    let snake = &board.snakes()[seat];
    spot_ahead(snake.head(), snake.heading(), 0.6)
}

/// What has happened in a scene since it was last asked.
#[derive(Clone, Debug, Default)]
pub struct News {
    /// For the parent page.
    pub events: Vec<Event>,
    /// For the players.
    pub cues: Vec<Cue>,
}

impl News {
    pub fn append(&mut self, mut more: Self) {
        self.events.append(&mut more.events);
        self.cues.append(&mut more.cues);
    }

    pub fn of_game(&mut self, kind: EventKind, board: &Board) {
        self.events.push(Event { kind, tick: board.tick(), snake: None });
        if kind == EventKind::Start {
            self.cues.push(Cue::new(CueKind::Start, 0, Spot::default()));
        }
        if kind == EventKind::Over {
            let winner = (0..board.snakes().len()).find(|&seat| has_won(board, seat));
            self.cues.extend(winner.map(|seat| Cue::new(CueKind::Win, seat, Spot::default())));
        }
    }

    /// Tells that a snake has just eaten, and what that does to its rivals.
    pub fn of_meal(&mut self, board: &Board, seat: usize) {
        self.of_snake(EventKind::Eat, board, seat);
        let (rules, eater) = (board.rules(), &board.snakes()[seat]);
        let at = spot(eater.head());
        self.cues.push(Cue { count: eater.eaten(), ..Cue::new(CueKind::Eat, seat, at) });
        for (other, snake) in board.snakes().iter().enumerate().filter(|(_, it)| it.is_alive()) {
            if rules.grows == Grows::Rivals && rules.are_rivals(seat, other) {
                let (to, count) = (spot(snake.head()), rules.growth.into());
                self.cues.push(Cue { kind: CueKind::Feed, seat: other, at, to, count });
            }
        }
        for bean in board.beans().dealt() {
            if let Some(owner) = bean.seat.filter(|&owner| owner != seat) {
                self.cues.push(Cue::new(CueKind::BeanMoved, owner, spot(bean.cell)));
            }
        }
    }

    pub fn of_death(&mut self, board: &Board, seat: usize) {
        self.of_snake(EventKind::Death, board, seat);
        self.cues.push(Cue::new(CueKind::Death, seat, impact(board, seat)));
    }

    pub fn of_tick(&mut self, board: &Board, report: &Report) {
        self.of_game(EventKind::Tick, board);
        let seats = || 0..board.snakes().len();
        seats().filter(|&seat| report.ate[seat]).for_each(|seat| self.of_meal(board, seat));
        seats().filter(|&seat| report.died[seat]).for_each(|seat| self.of_death(board, seat));
        seats().for_each(|seat| self.of_passage(board, seat));
        for &cell in report.rubble.iter().flatten() {
            self.cues.push(Cue::new(CueKind::Rubble, 0, spot(cell)));
        }
        if board.outcome().is_some() {
            self.of_game(EventKind::Over, board);
        }
    }

    /// Tells if a snake's last step led through a portal, or onto a crossing.
    pub fn of_passage(&mut self, board: &Board, seat: usize) {
        let snake = &board.snakes()[seat];
        if !snake.is_alive() || board.map().is_plain() {
            return;
        }
        if let Some((exit, entry)) = board.map().passage(snake.head(), snake.heading().opposite()) {
            self.cues.push(Cue { to: spot(exit), ..Cue::new(CueKind::Portal, seat, spot(entry)) });
        }
        if board.tile(snake.head()) == Tile::Crossing {
            self.cues.push(Cue::new(CueKind::Crossing, seat, spot(snake.head())));
        }
    }

    fn of_snake(&mut self, kind: EventKind, board: &Board, seat: usize) {
        let snake = &board.snakes()[seat];
        let (cell, length) = (snake.head(), snake.length());
        let news = SnakeNews { seat, cell, length, eaten: snake.eaten(), cause: snake.cause() };
        self.events.push(Event { kind, tick: board.tick(), snake: Some(news) });
    }
}

/// Turns cues into effects for the page, and adds the beats of a countdown.
#[derive(Default)]
pub struct Announcer {
    last_countdown: u32,
}

impl Announcer {
    pub fn play(&mut self, mut cues: Vec<Cue>, navigator: &Navigator, env: &mut Env) {
        let countdown = navigator.scene().countdown();
        if std::mem::replace(&mut self.last_countdown, countdown) != countdown && countdown > 0 {
            cues.push(Cue::new(CueKind::Beat, 0, [0.0; 2]));
        }
        if navigator.scene().pace() > FASTEST_CUES {
            cues.retain(|cue| cue.kind == CueKind::Win);
        }
        for cue in cues.iter_mut().filter(|cue| cue.kind == CueKind::Win) {
            let (board, humans) = (navigator.scene().board(), navigator.scene().humans());
            if !humans.is_empty() && !humans.iter().any(|&seat| has_won(board, seat)) {
                cue.kind = CueKind::Loss;
            }
        }
        for cue in cues.into_iter().rev().take(MOST_CUES).rev() {
            let [at, to] = [cue.at, cue.to].map(|spot| on_screen(spot, navigator, env));
            env.effects.push(Effect::Cue { cue: Cue { at, to, ..cue } });
        }
    }
}

/// Where a place on the board lies on the screen, in cells.
pub fn on_screen(spot: Spot, navigator: &Navigator, env: &Env) -> Spot {
    oriented(spot, navigator.orientation(env), navigator.scene().board().arena())
}

/// The same, for any board.
pub fn oriented([x, y]: Spot, orientation: Orientation, arena: Arena) -> Spot {
    let origin = spot(orientation.cell(arena, Cell::new(0, 0)));
    let [right, down] =
        [Direction::Right, Direction::Down].map(|way| orientation.direction(way).offset());
    [
        origin[0] + x * f64::from(right.0) + y * f64::from(down.0),
        origin[1] + x * f64::from(right.1) + y * f64::from(down.1),
    ]
}
