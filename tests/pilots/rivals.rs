//! The rivals and their ladder. The benchmark measures the same things over many more rounds.

use crosstail::internal::levels::ladder;
use crosstail::{Cell, Game, Pilot, SnakeState, State};

use crate::rounds::{Player, blitz, rival, tally};
use crate::stand_ins::{self, CASUAL, CIRCLING, STRONG};
use crate::{new_game, play};

const TOP: usize = Pilot::RIVALS.len() - 1;

#[test]
fn each_rung_is_a_blitz_duel_with_its_rival_and_the_upper_ones_have_maps() {
    for (rung, pilot) in Pilot::RIVALS.into_iter().enumerate() {
        let options = Game::new(ladder::options(rung)).unwrap().options();
        assert_eq!(options.pilots, Some(vec![Pilot::Human, pilot]));
        assert_eq!((options.growth, options.map.is_some()), (5, rung >= 4), "{pilot}");
    }
}

#[test]
fn each_rival_beats_the_one_below_but_not_always() {
    for rung in 1..=TOP {
        let round = tally(&ladder::options(rung), [rival(rung), rival(rung - 1)], 0..80);
        assert!((53..=82).contains(&round.wins), "rung {rung} wins {}%", round.wins);
        assert!((20..=90).contains(&round.median_seconds), "{} s", round.median_seconds);
    }
}

#[test]
fn eating_beats_the_first_rival_and_circling_does_not() {
    let wins = |skill| tally(&blitz(), [Player::StandIn(skill), rival(0)], 0..100).wins;
    let (casual, circling) = (wins(CASUAL), wins(CIRCLING));
    assert!(casual >= 65 && circling <= 10, "{casual}% by eating, and {circling}% by circling");
}

#[test]
fn the_last_rival_can_be_beaten() {
    let wins = tally(&ladder::options(TOP), [Player::StandIn(STRONG), rival(TOP)], 0..50).wins;
    assert!((15..=50).contains(&wins), "{wins}%");
}

#[test]
fn a_rival_does_not_crash_until_it_has_grown() {
    for (pilot, seed) in Pilot::RIVALS.into_iter().flat_map(|it| (0..10).map(move |n| (it, n))) {
        // Its own meals lengthen only the other snake, which steps round its beans.
        let mut options = blitz();
        (options.pilots, options.seed) = (Some(vec![Pilot::Human, pilot]), Some(seed));
        let state = stand_ins::play(options, &[CIRCLING], seed, 400).state();
        let SnakeState { alive, length, .. } = state.snakes[1];
        assert!(alive || length > 3, "{pilot}, seed {seed}");
    }
}

/// In how many of 100 ticks each rival, in seat 0 against `careful`, shows a habit.
fn habits(shows: fn(&State) -> bool) -> [usize; 8] {
    Pilot::RIVALS.map(|pilot| {
        let (mut shown, mut ticks) = (0, 0);
        for seed in 0..6 {
            let board = "players=2&width=24&height=18&walls=solid&growth=2";
            let mut game = new_game(&format!("{board}&pilots={pilot},careful&seed={seed}"));
            play(&mut game, 20);
            while game.tick() && game.state().tick < 300 {
                (shown, ticks) = (shown + usize::from(shows(&game.state())), ticks + 1);
            }
        }
        100 * shown / ticks
    })
}

#[test]
fn each_manner_shows() {
    let turns = habits(|state| {
        let cells = &state.snakes[0].cells;
        cells[0].x != cells[2].x && cells[0].y != cells[2].y
    });
    let by_wall = habits(|state| {
        let Cell { x, y } = state.snakes[0].cells[0];
        x == 0 || y == 0 || x + 1 == state.width || y + 1 == state.height
    });
    let on_other = habits(|state| state.snakes[1].cells.contains(&state.snakes[0].cells[0]));
    let by_itself = habits(|state| {
        let cells = &state.snakes[0].cells;
        cells[2..].iter().any(|it| it.x.abs_diff(cells[0].x) + it.y.abs_diff(cells[0].y) == 1)
    });
    let most = |shares: [usize; 8]| (0..8).max_by_key(|&rung| shares[rung]).unwrap();
    let least = |shares: [usize; 8]| (0..8).min_by_key(|&rung| shares[rung]).unwrap();
    assert_eq!(
        [most(turns), most(by_wall), least(turns), most(on_other), least(by_wall), most(by_itself)],
        [1, 2, 3, 4, 5, 6],
        "{turns:?} {by_wall:?} {on_other:?} {by_itself:?}"
    );
}
