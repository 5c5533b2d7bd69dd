//! The slope of the duel ladder.

use crosstail::internal::levels::ladder;
use crosstail::{Options, Pilot};

use crate::FIRST_SEED;
use crate::rounds::{Player, blitz, rival, tally};
use crate::stand_ins::{CASUAL, CIRCLING, REGULAR, STRONG};

pub fn print(rounds: u32) {
    println!("Percent of {rounds} rounds won, the seats taken in turn\n");
    println!(
        "| Rival | Board | Beats the one below | Circling | Casual | Regular | Strong | Round |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for rung in 0..Pilot::RIVALS.len() {
        print_row(rung, &blitz(), rounds);
    }
    for rung in (0..Pilot::RIVALS.len()).filter(|&rung| ladder::options(rung).map.is_some()) {
        print_row(rung, &ladder::options(rung), rounds);
    }
}

fn print_row(rung: usize, board: &Options, rounds: u32) {
    let play = |player, other| tally(board, [player, other], FIRST_SEED..FIRST_SEED + rounds);
    let name = board.map.as_ref().and_then(|map| map.name()).unwrap_or("plain");
    let over_below = rung.checked_sub(1).map(|below| play(rival(rung), rival(below)).wins);
    print!("| {} | {name} | {} |", rung + 1, over_below.map_or(String::new(), |it| it.to_string()));
    for skill in [CIRCLING, CASUAL, REGULAR, STRONG] {
        print!(" {} |", play(Player::StandIn(skill), rival(rung)).wins);
    }
    println!(" {} s |", play(rival(rung), rival(rung)).median_seconds);
}
