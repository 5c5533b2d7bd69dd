//! There is always a way back to a seat that is held.

use crosstail::internal::app::RoomAction;
use crosstail::internal::net::{Client, Notice, Order, Refusal, Request, SEAT_KEPT, Status};

use crate::sim::{CODE, LIMITS, Network};

fn go_offline(network: &mut Network, page: usize) {
    network.pages[page].is_offline = true;
    network.pages[page].cut(true, &mut network.chance);
    network.run_until(|it| it.pages[page].client().status() == Status::Reconnecting);
}

fn come_back(network: &mut Network, page: usize) {
    network.pages[page].is_offline = false;
    network.run_until(|it| it.pages[page].client().status() == Status::Open);
    network.settle();
}

#[test]
fn a_page_keeps_trying_while_its_seat_is_held_even_after_a_reload() {
    for does_reload in [false, true] {
        let mut network = Network::lobby("", 3);
        go_offline(&mut network, 1);
        if does_reload {
            network.pages[1].reload(&mut network.chance);
        }
        network.run(SEAT_KEPT as f64 - 10_000.0);
        come_back(&mut network, 1);
        assert_eq!(network.pages[1].client().seat(), Some(1));
    }
}

#[test]
fn changes_made_while_reconnecting_are_applied_before_a_match_can_start() {
    let mut network = Network::lobby("", 2);
    network.pages[1].act(RoomAction::Ready(true));
    network.settle();
    go_offline(&mut network, 1);
    network.pages[0].act(RoomAction::Ready(true));
    network.pages[1].rename("Ada");
    assert!(network.pages[1].request(&Request::Ready(false)));
    let own = network.pages[1].see("/lobby/members/1");
    assert!(own["name"] == "Ada" && own["isReady"] == false, "{own}");
    come_back(&mut network, 1);
    network.run(2000.0);
    let lobby = network.pages[0].client().lobby();
    assert_eq!((&*lobby.members[1].name, lobby.members[1].is_ready), ("Ada", false));
    assert_eq!(lobby.matches, 0);
}

#[test]
fn a_change_that_was_lost_with_its_connection_is_sent_again() {
    let mut network = Network::lobby("", 2);
    network.pages[0].request(&Request::Rounds(7));
    network.run(10.0);
    network.pages[0].cut(false, &mut network.chance);
    network.run(8000.0);
    assert_eq!(network.pages[1].client().lobby().rounds, 7);
}

#[test]
fn a_closed_tabs_seat_comes_back_and_a_live_tabs_is_left_alone() {
    let mut network = Network::lobby("", 2);
    let token = network.pages[1].token.clone();
    network.pages[1].set_hidden(true);
    network.run(10_000.0);
    network.join_beside(&[&token]);
    network.settle();
    assert_eq!([1, 2].map(|page| network.pages[page].client().seat()), [Some(1), None]);

    go_offline(&mut network, 1);
    go_offline(&mut network, 2);
    network.join_beside(&[&network.pages[2].token.clone(), &token]);
    assert_eq!(network.pages[3].client().seat(), Some(1));
    assert_eq!(network.pages[3].client().lobby().members.len(), 3);
}

#[test]
fn so_does_the_seat_of_a_tab_whose_line_died_in_silence() {
    for (was_hidden, pages) in [(false, 2), (true, 2), (true, LIMITS.members)] {
        let mut network = Network::lobby("", pages);
        network.pages[1].set_hidden(was_hidden);
        network.settle();
        network.pages[1].is_offline = true;
        network.pages[1].cut(false, &mut network.chance);
        network.join_beside(&[&network.pages[1].token.clone()]);
        let back = network.pages[pages].client();
        assert_eq!((back.seat(), back.lobby().members.len()), (Some(1), pages));
    }
}

#[test]
fn a_page_that_was_kept_waiting_at_the_door_loses_no_change_and_can_start_a_match() {
    let mut network = Network::lobby("players=3", 2);
    network.join_beside(&[&network.pages[1].token.clone()]);
    network.ready_all();
    network.run(600.0);
    assert_eq!(network.pages[2].client().lobby().matches, 1);
}

#[test]
fn someone_who_was_removed_while_away_is_told_so_and_does_not_rejoin() {
    let ways_back: [fn(&mut Network); 3] = [
        |it| it.pages[1].is_offline = false,
        |it| {
            it.pages[1].is_offline = false;
            it.pages[1].reload(&mut it.chance);
        },
        |it| it.join_beside(&[&it.pages[1].token.clone()]),
    ];
    for come_back in ways_back {
        let mut network = Network::lobby("", 2);
        go_offline(&mut network, 1);
        network.pages[0].request(&Request::Remove(2));
        network.settle();
        come_back(&mut network);
        network.run(5000.0);
        assert_eq!(network.pages.last().unwrap().client().refusal(), Some(Refusal::Removed));
        assert_eq!(network.pages[0].client().lobby().members.len(), 1);

        // Whoever has been told may follow the invitation again.
        network.join_beside(&[&network.pages[1].token.clone()]);
        assert_eq!(network.pages.last().unwrap().client().seat(), Some(1));
    }
}

#[test]
fn nor_does_someone_whose_removal_was_lost_with_their_line() {
    let mut network = Network::lobby("", 2);
    network.pages[1].cut(false, &mut network.chance);
    network.pages[0].request(&Request::Remove(2));
    network.run(8000.0);
    assert_eq!(network.pages[1].client().refusal(), Some(Refusal::Removed));
}

#[test]
fn a_round_stands_still_while_nobody_is_there_and_then_goes_on_at_its_pace() {
    let mut network = Network::playing("walls=wrap", 2);
    (0..2).for_each(|page| go_offline(&mut network, page));
    network.settle();
    let ticks = network.counts.ticks;
    network.run(60_000.0);
    assert_eq!(network.counts.ticks, ticks);

    network.pages[1].is_offline = false;
    come_back(&mut network, 0);
    network.run(4000.0);
    let due = 4300 / u64::from(network.pages[0].state().interval);
    assert!((due - 5..due + 25).contains(&(network.counts.ticks - ticks)), "{:?}", network.counts);
    assert!(network.pages.iter().all(|page| page.client().is_running() && page.tick() > 20));
}

#[test]
fn a_dead_server_is_soon_said_to_be_so_even_to_someone_with_a_seat() {
    let mut network = Network::lobby("", 2);
    go_offline(&mut network, 1);
    network.pages[1].reload(&mut network.chance);
    network.run(3000.0);
    let state = |it: &Network| (it.pages[1].client().setback(), it.pages[1].client().refusal());
    assert_eq!(state(&network), (Some(Refusal::Unreachable), None));

    network.run(SEAT_KEPT as f64 + 5000.0);
    network.pages[1].act(RoomAction::Retry);
    assert_eq!(state(&network), (None, None));
    network.run(3000.0);
    assert_eq!(state(&network), (None, Some(Refusal::Unreachable)));
}

#[test]
fn a_full_room_can_be_tried_again_and_a_wrong_code_cannot() {
    let mut network = Network::lobby("", LIMITS.members + 1);
    network.pages[1].leave();
    network.settle();
    let page = &mut network.pages[LIMITS.members];
    assert!(page.client().can_retry());
    page.tab.press("Enter");
    network.run(1000.0);
    assert_eq!(network.pages[LIMITS.members].client().code(), Some(CODE));
    assert!(!network.pages[LIMITS.members].client().is_ready());

    network.join("A10CDEFH", "");
    assert!(!network.pages.last().unwrap().client().can_retry());
    assert_eq!(network.pages.last().unwrap().see("/code"), "A10CDEFH");
}

#[test]
fn a_busy_server_is_tried_again_unasked_by_someone_with_a_seat() {
    for (token, status) in [("secret", Status::Connecting), ("", Status::Closed)] {
        let mut client = Client::new("players=2&speed=99".parse().unwrap(), 1, "", 0.0).unwrap();
        client.join(CODE, token);
        client.poll(0.0);
        let mut busy = Vec::new();
        Notice::Refused(Refusal::Busy).encode(&mut busy);
        client.receive(&busy, 100.0);
        client.take_orders();
        client.poll(1000.0);
        let has_dialled = matches!(client.take_orders()[..], [Order::Open(_)]);
        assert_eq!((client.status(), has_dialled), (status, status == Status::Connecting));
    }
}
