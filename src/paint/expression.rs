//! What a snake's face and belly show. It all follows from the board, so a replay, a room and a
//! game that is painted afresh look alike.

use super::look::{Face, Mood};
use crate::engine::{Board, Cell, Direction, Outcome, Snake};

/// The ticks from one flick of a tongue to the next, and how many a flick takes.
const FLICK_EVERY: u32 = 17;
const FLICK_TICKS: u32 = 2;
/// How far into its last move a head has closed its mouth on a bean.
pub const BITE: f64 = 0.8;
/// How many cells behind the head a meal is digested.
const DIGESTION: u32 = 10;

/// A seat's face, a `fraction` of the way through its last move. `gaze` is along the board.
pub fn face(board: &Board, seat: usize, gaze: Direction, fraction: f64) -> Face {
    let mood = mood(board, seat, gaze, fraction);
    let is_free = mood == Mood::Calm && gaze == board.snakes()[seat].heading();
    let tongue = match tongue_cell(board, seat) {
        Some(_) if is_free && board.tick() == 0 => 1.0,
        Some(_) if is_free => {
            let time = (f64::from(flick_tick(board, seat)) + fraction) / f64::from(FLICK_TICKS);
            4.0 * time * (1.0 - time)
        }
        _ => 0.0,
    };
    Face { gaze, mood, tongue }
}

fn mood(board: &Board, seat: usize, gaze: Direction, fraction: f64) -> Mood {
    let snake = &board.snakes()[seat];
    if !snake.is_alive() {
        return Mood::Crashed;
    }
    if snake.has_just_eaten() && fraction < BITE {
        return Mood::Gaping;
    }
    if board.outcome().is_some() {
        let has_lost = board.winner().is_some_and(|team| team != board.rules().teams[seat]);
        let has_won = board.outcome() == Some(Outcome::Won) && !has_lost;
        return if has_won { Mood::Pleased } else { Mood::Worried };
    }
    // Two quick keys make a snake look back along its neck, where it will not go.
    if gaze == snake.heading().opposite() {
        return Mood::Calm;
    }
    let mut cell = snake.head();
    for appetite in [Mood::Gaping, Mood::Eager] {
        match board.step(cell, gaze).filter(|&next| !is_deadly(board, seat, next)) {
            None => return Mood::Worried,
            Some(next) if board.occupants(next).has_bean(seat) => return appetite,
            Some(next) => cell = next,
        }
    }
    let is_chewing = bulge(board, snake).is_some_and(|(place, _)| place < 3);
    if snake.has_just_eaten() || is_chewing && board.rules().is_solo() {
        Mood::Pleased
    } else {
        Mood::Calm
    }
}

fn is_deadly(board: &Board, seat: usize, cell: Cell) -> bool {
    (0..board.snakes().len())
        .any(|other| board.occupants(cell).has_snake(other) && board.kills(seat, other, cell))
}

/// Snakes take turns to flick.
fn flick_tick(board: &Board, seat: usize) -> u32 {
    (board.tick() % FLICK_EVERY + 4 * seat as u32) % FLICK_EVERY
}

/// The empty cell before a snake's head, while its tongue may reach into that.
pub fn tongue_cell(board: &Board, seat: usize) -> Option<Cell> {
    let snake = &board.snakes()[seat];
    let is_due = board.tick() == 0 || flick_tick(board, seat) < FLICK_TICKS;
    let ahead = board.arena().step(snake.head(), snake.heading()).filter(|_| is_due)?;
    (board.is_ground(ahead) && board.occupants(ahead).is_free()).then_some(ahead)
}

/// Where a snake bulges, in cells from its head, and how much, up to 1. The last meal stays in
/// its cell as the body slides on. Among several snakes it shows in those that it lengthens.
pub fn bulge(board: &Board, snake: &Snake) -> Option<(usize, f64)> {
    // A crash crumples the neck.
    if !snake.is_alive() {
        return Some((1, 1.0));
    }
    let is_fed = if board.rules().is_solo() { snake.eaten() > 0 } else { snake.owed() > 0 };
    let age = board.hungry_ticks();
    (is_fed && age < DIGESTION).then(|| (age as usize, (f64::from(DIGESTION - age) / 4.0).min(1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::World;
    use crate::options::Options;

    fn world(first_row: &str, rules: &str) -> World {
        let rest = "/..............".repeat(4);
        let query = format!("map={first_row}{rest}/.............*&walls=solid&{rules}");
        query.parse::<Options>().unwrap().world(1).unwrap()
    }

    #[test]
    fn a_face_follows_a_meal_and_a_crash() {
        use Mood::*;
        let mut game = world("..>..*.......#", "");
        let moods = [(); 12].map(|()| {
            let mood = face(game.board(), 0, Direction::Right, 1.0).mood;
            game.tick();
            mood
        });
        let meal = [Calm, Eager, Gaping, Pleased, Pleased, Pleased];
        assert_eq!(moods, *[meal, [Calm, Calm, Calm, Worried, Worried, Crashed]].concat());
    }

    #[test]
    fn a_turn_away_from_a_wall_calms_the_face_before_the_body_turns() {
        let game = world("..>#..........", "");
        let mood = |gaze| face(game.board(), 0, gaze, 1.0).mood;
        assert_eq!([Direction::Right, Direction::Down].map(mood), [Mood::Worried, Mood::Calm]);
        assert_eq!(mood(Direction::Left), Mood::Calm, "a U-turn is no crash");
    }

    #[test]
    fn a_bulge_stays_where_the_bean_was_until_the_tail_has_passed() {
        let mut game = world("..>*..........", "growth=2");
        let cells = [(); 7].map(|()| {
            let snake = &game.board().snakes()[0];
            let cell = bulge(game.board(), snake).and_then(|(at, _)| snake.cells().nth(at));
            game.tick();
            cell.map(|cell| cell.x)
        });
        assert_eq!(cells, [None, Some(3), Some(3), Some(3), Some(3), Some(3), None]);
    }
}
