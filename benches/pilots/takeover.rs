//! How often the expert fills a board that `careful` has begun.

use crosstail::{Outcome, Pilot};

use crate::new_game;

const BOARDS: [(usize, usize, &str); 3] = [(9, 9, "solid"), (20, 16, "solid"), (24, 18, "wrap")];

/// How full the board is at the handover, in percent.
const FILLS: [usize; 4] = [10, 30, 50, 70];

pub fn print(games: u32) {
    println!("Boards filled by the expert, of those in {games} that careful lived to hand over\n");
    println!("| Board |{}", FILLS.map(|fill| format!(" At {fill}% |")).concat());
    println!("|---|{}", "---|".repeat(FILLS.len()));
    for (width, height, walls) in BOARDS {
        let query = format!("width={width}&height={height}&walls={walls}&pilots=careful");
        print!("| {width}×{height} {walls} |");
        for fill in FILLS {
            let length = width * height * fill / 100;
            let results: Vec<_> = (0..games).filter_map(|it| fills(&query, it, length)).collect();
            print!(" {} of {} |", results.iter().filter(|&&filled| filled).count(), results.len());
        }
        println!();
    }
}

/// Whether the expert fills the board; none if `careful` dies before it has this length.
fn fills(query: &str, number: u32, length: usize) -> Option<bool> {
    let mut game = new_game(query, number);
    while game.state().snakes[0].cells.len() < length {
        game.tick().then_some(())?;
    }
    game.set_pilot(0, Pilot::Expert).expect("seat 0 exists");
    while game.tick() {}
    Some(game.state().outcome == Some(Outcome::Won))
}
