//! From Ready to the rematch, as a page and its host see it.

use crosstail::internal::app::{Action, MenuAction, Page, ReplayAction, RoomAction, Screen};
use crosstail::internal::net::Request;
use crosstail::{Direction, Game, Pilot};
use serde_json::{Value as Json, json};

use crate::sim::{CODE, Line, Network};

/// Seat 0 turns into the nearest wall, and loses the round.
fn throw_round(network: &mut Network) {
    network.run_until_all(Screen::Playing);
    network.pages[0].press(Direction::Left);
    network.run_until_all(Screen::Over);
}

fn open_replay() -> Action {
    Action::OpenText(Game::new("seed=1".parse().unwrap()).unwrap().replay())
}

#[test]
fn a_match_runs_round_after_round_and_then_offers_a_rematch() {
    let mut network = Network::new(1, Line::STEADY, "", 2);
    (0..2).for_each(|_| network.join(CODE, ""));
    network.pages[0].tab.ask("ready", Json::Null).unwrap();
    network.run(1000.0);
    assert_eq!(network.pages[0].tab.screen(), Screen::Lobby);
    network.pages[1].tab.press("Enter");
    network.run_until_all(Screen::Ready);
    assert_eq!(network.pages[2].tab.see("/countdown"), 3);

    throw_round(&mut network);
    assert_eq!(network.pages[2].tab.see("/board/ending/isMatch"), false);
    throw_round(&mut network);
    network.run_until_all(Screen::Lobby);
    for page in &network.pages {
        assert_eq!(page.scene().tally().wins, [0, 2, 0, 0]);
        assert_eq!(page.tab.see("/board/ending/isMatch"), true);
        let replays = page.client().replays();
        assert!(replays.iter().eq(network.rounds.values()));
        assert_eq!(Game::from_replay(&replays[1], None).unwrap().state(), page.state());
        assert_ne!(Game::from_replay(&replays[0], None).unwrap().state().seed, page.state().seed);
    }

    network.pages[2].act(RoomAction::Replay(0));
    assert_eq!(network.pages[2].tab.replay(), network.rounds[&1]);
    network.pages[2].tab.act(ReplayAction::Close);

    network.run(10_000.0);
    assert_eq!(network.rounds.len(), 2);
    network.ready_all();
    network.run_until_all(Screen::Ready);
    assert_eq!(network.pages[0].scene().tally().wins, [0; 4]);
    assert!(network.pages[0].client().replays().is_empty());
}

#[test]
fn each_event_is_told_once() {
    let mut network = Network::lobby("", 3);
    network.ready_all();
    throw_round(&mut network);
    network.run_until_all(Screen::Lobby);
    for page in &network.pages {
        assert_eq!(page.witness.events, ["start", "death", "over"]);
    }
}

#[test]
fn a_message_steers_only_the_pages_own_seat_and_cannot_pause() {
    let mut network = Network::playing("walls=wrap", 3);
    let turn = |seat| json!({"seat": seat, "direction": "left"});
    assert_eq!(network.pages[1].tab.ask("turn", turn(0)), Ok(json!(false)));
    assert_eq!(network.pages[2].tab.ask("turn", turn(0)), Ok(json!(false)));
    assert_eq!(network.pages[1].tab.ask("turn", turn(1)), Ok(json!(true)));
    assert!(network.pages[1].tab.ask("set_pilot", json!({"seat": 1, "name": "expert"})).is_err());
    network.pages[1].tab.ask("pause", Json::Null).unwrap();
    let before = network.pages[2].state();
    network.run(1000.0);
    let after = network.pages[1].state();
    assert!(after.tick >= before.tick + 7);
    assert_eq!(after.snakes[0].heading, before.snakes[0].heading);
    assert_eq!(after.snakes[1].heading, Direction::Left);
}

#[test]
fn a_pilot_plays_while_the_board_is_hidden_or_covered() {
    let mut network = Network::playing("mode=teams&walls=wrap", 4);
    network.pages[0].set_hidden(true);
    network.pages[1].tab.act(MenuAction::Open(Page::Home));
    network.pages[2].tab.act(open_replay());
    network.run(700.0);
    let pilots = |it: &Network| it.pages[3].scene().pilots();
    assert_eq!(pilots(&network), [Pilot::Careful, Pilot::Careful, Pilot::Careful, Pilot::Human]);
    assert_eq!(network.counts.missed_deadlines, 0);

    network.pages[0].set_hidden(false);
    network.pages[1].tab.act(MenuAction::Close);
    network.pages[2].tab.act(ReplayAction::Close);
    network.run(700.0);
    assert_eq!(pilots(&network), [Pilot::Human; 4]);
}

#[test]
fn a_new_round_closes_a_players_replay_but_not_a_spectators() {
    let mut network = Network::lobby("", 3);
    network.ready_all();
    network.pages[1..].iter_mut().for_each(|page| page.tab.act(open_replay()));
    network.run(1000.0);
    let screens: Vec<_> = network.pages.iter().map(|page| page.tab.screen()).collect();
    assert_eq!(screens, [Screen::Ready, Screen::Ready, Screen::Replay]);

    network.run_until(|it| it.pages[0].tab.screen() == Screen::Over);
    assert_eq!(network.pages[2].witness.cues, 0, "the room is not heard through the replay");
}

#[test]
fn a_new_round_is_not_covered_by_the_leaderboard_whose_run_was_watched() {
    let mut network = Network::lobby("", 2);
    network.ready_all();
    let tab = &mut network.pages[1].tab;
    tab.act(MenuAction::Open(Page::Board));
    tab.act(open_replay());
    network.run(1000.0);
    assert_eq!(network.pages[1].tab.screen(), Screen::Ready);
}

#[test]
fn a_room_of_pilots_waits_for_its_host_to_start() {
    let mut network = Network::lobby("pilots=greedy,novice&width=8&height=8", 1);
    network.ready_all();
    network.run(2000.0);
    assert_eq!(network.pages[0].tab.screen(), Screen::Lobby);
    network.pages[0].act(RoomAction::Start);
    network.run_until_all(Screen::Over);
    assert_eq!(network.pages[0].tab.replay(), network.rounds[&1]);
}

#[test]
fn the_host_can_end_a_match_that_only_pilots_play_and_no_other() {
    let stop = |network: &mut Network, page: usize| {
        network.pages[page].request(&Request::Stop);
        network.settle();
        network.pages[1].tab.screen()
    };
    assert_eq!(stop(&mut Network::playing("walls=wrap", 2), 0), Screen::Playing);

    let mut network = Network::lobby("walls=wrap", 2);
    network.pages.iter_mut().for_each(|page| page.act(RoomAction::Sit(None)));
    network.pages[0].act(RoomAction::Start);
    network.run_until_all(Screen::Playing);
    assert_eq!([0, 1].map(|page| network.pages[page].see("/canStop")), [true, false]);
    assert_eq!([1, 0].map(|page| stop(&mut network, page)), [Screen::Playing, Screen::Lobby]);
    let ticks = network.counts.ticks;
    network.run(5000.0);
    assert_eq!(network.counts.ticks, ticks);
}
