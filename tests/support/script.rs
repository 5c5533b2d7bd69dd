//! Games written as one line of text for each seat, with one letter for each tick.

use crosstail::{Direction, Game};

pub const ARROWS: [(char, Direction); 4] =
    [('^', Direction::Up), ('>', Direction::Right), ('v', Direction::Down), ('<', Direction::Left)];

pub fn direction(arrow: char) -> Option<Direction> {
    ARROWS.iter().find(|(letter, _)| *letter == arrow).map(|&(_, direction)| direction)
}

/// An arrow turns, `R` reverses, and `.` goes straight. The longest line sets the number of ticks.
pub fn play(game: &mut Game, lines: &[&str]) {
    for tick in 0..lines.iter().map(|line| line.len()).max().unwrap() {
        for (seat, line) in lines.iter().enumerate() {
            let accepted = match line.as_bytes().get(tick).map_or('.', |&letter| letter.into()) {
                '.' => continue,
                'R' => game.reverse(seat),
                arrow => game.turn(seat, direction(arrow).unwrap()),
            };
            assert_eq!(accepted, Ok(true), "letter {tick} of seat {seat}");
        }
        game.tick();
    }
}
