//! Reloads, broken lines, wrong clocks and wrong hashes.

use crosstail::internal::app::{Mode, Screen};
use crosstail::internal::engine::Command::Turn;
use crosstail::internal::net::{Client, Notice, Order, Refusal, SEAT_KEPT, Status};
use crosstail::{Direction, Game, Pilot};
use serde_json::Value as Json;

use crate::sim::{CODE, Network, commands_of};

fn pilot_of(network: &Network, seat: usize) -> Pilot {
    network.pages[0].scene().pilots()[seat]
}

fn new_client() -> Box<Client> {
    Client::new(Mode::Duel.options(false), 1, "", 0.0).unwrap()
}

fn are_in_step(network: &Network) -> bool {
    network.pages[0].tick().abs_diff(network.pages[1].tick()) <= 1
}

#[test]
fn a_reload_gets_its_own_seat_back_and_leaves_no_ghost() {
    let mut network = Network::playing("walls=wrap", 3);
    network.pages[1].press(Direction::Left);
    network.run(1000.0);
    network.pages[1].reload(&mut network.chance);
    network.run_until(|it| pilot_of(it, 1) == Pilot::Careful);
    network.run_until(|it| pilot_of(it, 1) == Pilot::Human);
    network.settle();
    assert_eq!(network.pages[1].client().seat(), Some(1));
    assert_eq!(network.pages[0].client().lobby().members.len(), 3);

    // The new page's commands must not be taken for repeats of the old one's.
    let page = &mut network.pages[1];
    let (tick, turn) = (page.tick(), page.client().forecast().final_heading(1).clockwise());
    page.press(turn);
    network.run(1000.0);
    let commands = commands_of(&network.pages[0].tab.replay(), 1);
    assert_eq!(commands.last(), Some(&(tick + 1, Turn(turn))));
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_does_not_fight_for_it() {
    let mut network = Network::lobby("", 2);
    network.join(CODE, &network.pages[1].token.clone());
    network.run(20_000.0);
    assert_eq!(network.pages[1].client().refusal(), Some(Refusal::Replaced));
    assert_eq!(network.pages[2].client().seat(), Some(1));
    assert_eq!(network.pages[2].client().status(), Status::Open);
}

#[test]
fn a_line_that_dies_in_silence_freezes_one_board_and_comes_back() {
    let mut network = Network::playing("walls=wrap", 2);
    network.pages[1].cut(false, &mut network.chance);
    network.run(2000.0);
    let (frozen_at, running_at) = (network.pages[1].tick(), network.pages[0].tick());
    assert_eq!(network.pages[1].see("/banner"), "stalled");
    assert_eq!(pilot_of(&network, 1), Pilot::Careful);
    network.run(1000.0);
    assert_eq!((network.pages[1].tick(), network.pages[0].tick()), (frozen_at, running_at + 8));

    network.run_until(|it| pilot_of(it, 1) == Pilot::Human);
    assert_eq!(network.pages[1].see("/banner"), Json::Null);
    assert!(are_in_step(&network));
}

#[test]
fn a_turn_that_was_lost_with_its_connection_is_sent_again_while_its_tick_is_open() {
    let mut network = Network::lobby("walls=wrap", 2);
    network.ready_all();
    network.run_until_all(Screen::Ready);
    network.pages[1].cut(true, &mut network.chance);
    network.run_until(|it| it.pages[1].client().status() == Status::Reconnecting);
    assert_eq!(network.pages[1].client_mut().steer(Turn(Direction::Left)), Some(1));
    network.run(3000.0);
    let commands = commands_of(&network.pages[0].tab.replay(), 1);
    assert_eq!(commands, [(1, Turn(Direction::Left))]);
}

#[test]
fn a_page_that_cannot_get_back_says_so() {
    let mut network = Network::playing("walls=wrap", 2);
    network.pages[1].is_offline = true;
    network.pages[1].cut(true, &mut network.chance);
    network.run(SEAT_KEPT as f64 - 1000.0);
    assert_eq!(network.pages[1].see("/status"), "reconnecting");
    assert_eq!(network.pages[1].see("/banner"), "reconnecting");
    network.run(6000.0);
    assert_eq!(network.pages[1].see("/refusal"), "lost");
    assert!(!network.pages[1].scene().is_moving());
}

#[test]
fn a_server_that_refuses_or_never_answers_is_unreachable() {
    for does_refuse in [true, false] {
        let mut client = new_client();
        let mut tries = 0;
        for now in (0..40).map(|poll| f64::from(poll) * 250.0) {
            client.poll(now);
            let has_dialled = client.take_orders().contains(&Order::Open("rooms/new".into()));
            tries += u32::from(has_dialled);
            if has_dialled && does_refuse {
                client.closed(now);
            }
        }
        assert_eq!(client.refusal(), Some(Refusal::Unreachable));
        assert_eq!(tries, if does_refuse { 4 } else { 1 });
    }
}

#[test]
fn a_notice_that_cannot_be_read_means_another_version() {
    let mut client = new_client();
    client.receive(&[99], 0.0);
    assert_eq!(client.refusal(), Some(Refusal::Version));
}

#[test]
fn a_snapshot_that_changes_the_board_in_mid_round_is_a_new_round() {
    let mut network = Network::playing("", 2);
    let (page, mut bytes) = (&mut network.pages[0], Vec::new());
    page.tab.session.take_dirty();
    let replay = Game::new("players=4&width=99".parse().unwrap()).unwrap().replay();
    Notice::Snapshot { round: 1, start: 0, replay }.encode(&mut bytes);
    page.receive(&bytes);
    assert_eq!((page.state().width, page.tab.session.take_dirty()), (99, None));
}

#[test]
fn a_wrong_hash_is_never_shown_and_is_mended_by_a_snapshot() {
    let mut network = Network::playing("walls=wrap", 2);
    let page = &mut network.pages[1];
    let (mut forged, before) = (Vec::new(), page.state());
    let commands = [Some(Turn(Direction::Left)), None, None, None];
    Notice::Tick { commands, hash: 0 }.encode(&mut forged);
    page.receive(&forged);
    assert_eq!(page.state(), before);

    network.run(1000.0);
    assert_eq!(network.counts.resyncs, 1);
    assert!(are_in_step(&network));
    assert_eq!(network.pages[1].state().snakes[0].heading, before.snakes[0].heading);
}

#[test]
fn the_ping_is_shown_and_a_clock_that_has_slept_is_set_right() {
    let mut network = Network::playing("walls=wrap", 2);
    assert!((130..=170).contains(&network.pages[1].see("/ping").as_u64().unwrap()));
    network.run(3000.0);
    network.pages[1].clock_offset += 3000.0;
    network.run(2500.0);
    assert!(are_in_step(&network));
    assert_eq!(network.pages[1].see("/banner"), Json::Null);
}
