//! How many steps the expert takes to fill a board.

use crosstail::Outcome;

use crate::{mean, new_game, standard_deviation};

const BOARDS: [(u8, u8, &str); 5] =
    [(10, 10, "solid"), (30, 30, "solid"), (31, 31, "solid"), (48, 32, "solid"), (48, 32, "wrap")];

pub fn print(games: u32) {
    println!("Steps for the expert to fill the board, over {games} games\n");
    println!("| Board | Mean | Standard error | Deaths |\n|---|---|---|---|");
    for (width, height, walls) in BOARDS {
        let query = format!("width={width}&height={height}&walls={walls}&pilots=expert");
        let mut steps = Vec::new();
        for number in 0..games {
            let mut game = new_game(&query, number);
            while game.tick() {}
            let state = game.state();
            if state.outcome == Some(Outcome::Won) {
                steps.push(f64::from(state.tick));
            }
        }
        let error = standard_deviation(&steps) / (steps.len() as f64).sqrt();
        let deaths = games as usize - steps.len();
        println!("| {width}×{height} {walls} | {:.0} | {error:.0} | {deaths} |", mean(&steps));
    }
}
