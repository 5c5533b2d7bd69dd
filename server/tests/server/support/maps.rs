//! The rules that cost a server most to read.

use crosstail::internal::engine::Dice;
use crosstail::internal::options::escape;

/// A map of 128 by 128 that is mostly noise, so that its code is as long as a code gets.
pub fn noisy_map(seed: u32) -> String {
    let mut dice = Dice::new(seed, 0);
    let row = |y| -> String {
        let cell = |x: usize| match (x, y) {
            (3, 0) | (3, 1) => '>',
            (_, 0..3) => '.',
            _ if (x + y).is_multiple_of(2) => ['.', '#', '+'][dice.below(3)],
            _ => ['.', '#'][dice.below(2)],
        };
        (0..128).map(cell).collect()
    };
    escape(&(0..128).map(row).collect::<Vec<_>>().join("/"))
}

/// A duel on that map, as a page would send it.
pub fn noisy_rules(seed: u32) -> String {
    let query = format!("players=2&speed=1000&walls=solid&map={}", noisy_map(seed));
    query.parse::<crosstail::Options>().unwrap().to_string()
}
