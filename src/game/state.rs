//! A game as plain data.

use crate::engine::{Board, Cause, Cell, Direction, Outcome};
use crate::pilot::Pilot;
use crate::value::{ToValue, Value};

/// All that players can see of a game at one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The number of ticks played.
    pub tick: u32,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The seed, given or drawn.
    pub seed: u32,
    /// How many ms the next tick should last.
    pub interval: u16,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// The winning team; always none for one player.
    pub winner: Option<u8>,
    /// The snakes, by seat.
    pub snakes: Vec<SnakeState>,
}

/// One seat of a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeState {
    /// Its team's number.
    pub team: u8,
    /// Who steers it.
    pub pilot: Pilot,
    /// Whether it lives.
    pub alive: bool,
    /// What killed it.
    pub cause: Option<Cause>,
    /// The direction of its last move, fatal or not.
    pub heading: Direction,
    /// Its number of cells.
    pub length: usize,
    /// The number of coming ticks in which it grows.
    pub owed: u32,
    /// The number of beans that it has eaten.
    pub eaten: u32,
    /// Its cells, head first. A dead snake has those from before its last move.
    pub cells: Vec<Cell>,
    /// Where its bean is.
    pub bean: Option<Cell>,
}

impl State {
    pub(crate) fn of(board: &Board, seed: u32, pilots: &[Pilot]) -> Self {
        let mut state = Self::outline(board, seed, pilots);
        for (state, snake) in state.snakes.iter_mut().zip(board.snakes()) {
            state.cells = snake.cells().collect();
        }
        state
    }

    /// The state with only the head among each snake's cells, whose cost does not grow with length.
    pub(crate) fn outline(board: &Board, seed: u32, pilots: &[Pilot]) -> Self {
        let snakes = board.snakes().iter().enumerate().map(|(seat, snake)| SnakeState {
            team: board.rules().teams[seat],
            pilot: pilots[seat],
            alive: snake.is_alive(),
            cause: snake.cause(),
            heading: snake.heading(),
            length: snake.length(),
            owed: snake.owed(),
            eaten: snake.eaten(),
            cells: vec![snake.head()],
            bean: snake.bean(),
        });
        Self {
            tick: board.tick(),
            width: board.arena().width,
            height: board.arena().height,
            seed,
            interval: board.interval(),
            outcome: board.outcome(),
            winner: board.winner(),
            snakes: snakes.collect(),
        }
    }
}

impl ToValue for State {
    fn to_value(&self) -> Value {
        Value::map(&[
            ("tick", &self.tick),
            ("width", &self.width),
            ("height", &self.height),
            ("seed", &self.seed),
            ("interval", &self.interval),
            ("outcome", &self.outcome),
            ("winner", &self.winner),
            ("snakes", &self.snakes),
        ])
    }
}

impl ToValue for SnakeState {
    fn to_value(&self) -> Value {
        Value::map(&[
            ("team", &self.team),
            ("pilot", &self.pilot),
            ("alive", &self.alive),
            ("cause", &self.cause),
            ("heading", &self.heading),
            ("length", &self.length),
            ("owed", &self.owed),
            ("eaten", &self.eaten),
            ("cells", &self.cells),
            ("bean", &self.bean),
        ])
    }
}

impl ToValue for Cell {
    fn to_value(&self) -> Value {
        Value::List(vec![self.x.to_value(), self.y.to_value()])
    }
}
