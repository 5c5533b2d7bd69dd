//! The daily challenge, which is made from the date alone.
//!
//! A day's game must never change, so this rests only on the frozen rules, and on no pilot or
//! built-in map. Every number and the order of every draw are frozen too: `tests/levels` pins them.

mod layout;
mod par;
mod themes;

use super::{Day, Level};
use crate::engine::{Deal, Dice, Speed};
use crate::options::Options;
use themes::THEMES;

/// Apart from the streams of a game, whose seed is the same number.
const STREAM: u64 = 0xda11;

/// The challenge of a day.
pub fn challenge(day: Day) -> Level {
    let theme = &THEMES[day.weekday()];
    let mut dice = Dice::new(day.number(), STREAM);
    let walls = pick(&mut dice, theme.walls);
    let mut options = Options {
        walls,
        speed: Speed::Fixed(pick(&mut dice, theme.speeds)),
        beans: pick(&mut dice, theme.beans),
        growth: pick(&mut dice, theme.growths),
        map: Some(layout::draw(&mut dice, theme, walls)),
        reverse: theme.reverse,
        deal: Deal::Fixed,
        seed: Some(day.number()),
        title: theme.title.into(),
        ..Options::default()
    };
    let least_ms = pick(&mut dice, &[29_000, 33_000, 37_000]);
    let mut par = par::of(&options, day.number(), least_ms);
    while par.is_crowded && options.growth > 1 {
        options.growth -= 1;
        par = par::of(&options, day.number(), least_ms);
    }
    options.goal = par.goal;
    Level { options, medals: Some(par.medals), ..Level::default() }
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}
