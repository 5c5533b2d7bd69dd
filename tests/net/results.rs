//! Whose a result is, its replays, and the end of a round that only pilots still play.

use crosstail::internal::app::{RoomAction, Screen};
use crosstail::{Direction, Game};
use serde_json::json;

use crate::sim::{CODE, Line, Network};

/// A duel with one spectator, in which seat 1 has won `wins` rounds and the last is on show.
fn duel(first_to: u32, wins: u32) -> Network {
    let mut network = Network::new(1, Line::STEADY, "", first_to);
    (0..2).for_each(|_| network.join(CODE, ""));
    network.pages[1].rename("Ada");
    network.ready_all();
    for _ in 0..wins {
        network.run_until_all(Screen::Playing);
        network.pages[0].press(Direction::Left);
        network.run_until_all(Screen::Over);
    }
    network
}

#[test]
fn a_won_match_stays_the_winners_when_another_takes_the_seat() {
    let mut network = duel(1, 1);
    network.pages[1].leave();
    network.run(5000.0);
    assert_eq!(network.pages[2].client().seat(), Some(1));
    assert_eq!(network.pages[2].client().played_seat(), None);

    network.pages[2].act(RoomAction::Sit(None));
    network.settle();
    network.pages[0].act(RoomAction::Sit(Some(1)));
    network.settle();
    let loser = network.pages[0].client();
    assert_eq!((loser.seat(), loser.played_seat()), (Some(1), Some(0)));
    assert!(loser.lobby().tally().is_won_by(1));
    assert_eq!(loser.lobby().players[1].as_ref().unwrap().name, "Ada");

    // Each screen names the winner, and tells neither the loser nor the watcher that they won.
    for (page, own_seats) in [(0, [true, false]), (2, [false, false])] {
        let see = |pointer| network.pages[page].tab.see(&format!("/board{pointer}"));
        assert_eq!((see("/ending/winners"), see("/seats/1/name")), (json!([1]), json!("Ada")));
        assert_eq!([see("/seats/0/isYou"), see("/seats/1/isYou")], own_seats);
    }
    assert_eq!(network.pages[0].see("/lobby/members/0/wins"), 0);
}

#[test]
fn a_newcomer_inherits_no_wins_and_a_reload_loses_none() {
    let mut network = duel(3, 2);
    network.pages[1].reload(&mut network.chance);
    network.run_until_all(Screen::Playing);
    assert_eq!(network.pages[0].client().lobby().wins, [0, 2, 0, 0]);

    network.pages[1].leave();
    network.settle();
    let newcomer = network.pages[2].client();
    assert_eq!((newcomer.played_seat(), newcomer.lobby().wins), (Some(1), [0; 4]));
}

#[test]
fn a_reloader_and_a_latecomer_have_every_round_in_order() {
    let mut network = duel(3, 3);
    network.pages[1].reload(&mut network.chance);
    network.join(CODE, "");
    network.run(4000.0);
    for page in &network.pages {
        assert_eq!(page.client().replays().len(), 3);
        assert!(page.client().replays().iter().eq(network.rounds.values()));
    }
    network.ready_all();
    network.run_until_all(Screen::Ready);
    assert!(network.pages.iter().all(|page| page.client().replays().is_empty()));
}

#[test]
fn a_replay_has_the_players_names_whatever_is_in_them() {
    let mut network = Network::lobby("players=4&names=,,,Rex&pilots=human,human,human,novice", 3);
    let names = ["a,b&c=%20+", "\u{feff}🐍\u{200d} \u{a0}蛇", ""];
    for (page, name) in network.pages.iter_mut().zip(names) {
        page.rename(name);
    }
    network.ready_all();
    network.run_until(|it| !it.pages[2].client().replays().is_empty());
    let game = Game::from_replay(&network.pages[2].client().replays()[0], None).unwrap();
    assert_eq!(game.options().names.unwrap(), [names[0], names[1], "", "Rex"]);
}

#[test]
fn once_all_people_have_crashed_the_pilots_are_played_out_quickly() {
    let mut network = Network::playing("mode=teams&pilots=human,careful,human,careful", 2);
    network.pages[0].press(Direction::Left);
    network.run_until(|it| !it.pages[0].state().snakes[0].alive);
    assert!(!network.pages[0].client().forecast().is_fast_forward());
    network.run_until(|it| !it.pages[0].state().snakes[2].alive);
    let (crashed_at, tick) = (network.now, network.pages[0].tick());
    network.run(500.0);
    assert!(network.pages[0].tick() <= tick + 8, "the crash stays on show for a moment");
    network.run_until(|it| it.pages[0].see("/banner") == "fastForward");
    let cues = network.pages[0].witness.cues;

    network.run_until_all(Screen::Over);
    let (ticks, ms) = (network.pages[0].tick() - tick, network.now - crashed_at);
    assert!(ticks > 500 && ms < 2000.0 + f64::from(ticks), "{ticks} ticks took {ms} ms");
    assert!(network.pages[0].witness.cues <= cues + 2, "only the win is heard");
    assert_eq!(network.counts.resyncs, 0);
    assert_eq!(network.pages[1].client().forecast().recording().to_text(), network.rounds[&1]);
}

#[test]
fn a_game_of_pilots_alone_keeps_its_pace() {
    let mut network = Network::lobby("pilots=careful,careful", 1);
    network.pages[0].act(RoomAction::Start);
    network.run(10_000.0);
    assert!((60..70).contains(&network.pages[0].tick()));
}

#[test]
fn a_win_is_a_persons_on_every_screen_even_while_a_pilot_stands_in() {
    let mut network = Network::playing("players=3&pilots=human,human,greedy", 2);
    network.pages[1].set_hidden(true);
    network.run(1000.0);
    for page in &network.pages {
        let see = |seat, field| page.tab.see(&format!("/board/seats/{seat}/{field}"));
        assert_eq!(see(1, "pilot"), "careful");
        assert_eq!([0, 1, 2].map(|seat| see(seat, "isPerson")), [true, true, false]);
    }
}
