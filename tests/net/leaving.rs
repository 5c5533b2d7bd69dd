//! A seat is given up only when its player has said so.

use crosstail::Direction;
use crosstail::internal::app::{
    Action, Choice, MenuAction, Mode, ReplayAction, RoomAction, Screen,
};
use crosstail::internal::net::{Request, Status};
use serde_json::Value as Json;

use crate::sim::{CODE, Network};

fn members(network: &Network) -> usize {
    network.pages[0].client().lobby().members.len()
}

/// A lobby after a match, in which the guest has the replay open.
fn reviewing() -> Network {
    let mut network = Network::playing("", 2);
    network.pages[0].press(Direction::Left);
    network.run_until_all(Screen::Lobby);
    network.pages[1].act(RoomAction::Replay(0));
    assert_eq!(network.pages[1].tab.screen(), Screen::Replay);
    network
}

#[test]
fn every_way_out_asks_first() {
    for action in [
        Action::Room(RoomAction::Leave),
        Action::Room(RoomAction::Create),
        Action::Room(RoomAction::Find("B10CDEFG".into())),
        Action::Navigate(String::new()),
        Action::OpenText("https://example.com/#room=B10CDEFG".into()),
        Action::Play(Choice::Mode(Mode::Solo)),
        Action::Replay(ReplayAction::PlayFromHere),
    ] {
        let mut network = reviewing();
        for (answer, left) in
            [(Action::Menu(MenuAction::Back), 2), (Action::Menu(MenuAction::Confirm), 1)]
        {
            network.pages[1].tab.act(action.clone());
            assert_eq!(network.pages[1].tab.see("/menu/page"), "leave-room", "{action:?}");
            network.pages[1].tab.act(answer);
            network.run(200.0);
            assert_eq!(members(&network), left, "{action:?}");
        }
    }
}

#[test]
fn ones_own_code_leads_back_to_the_lobby() {
    let mut network = reviewing();
    network.pages[1].act(RoomAction::Find(CODE.to_lowercase()));
    network.settle();
    assert_eq!((network.pages[1].tab.screen(), members(&network)), (Screen::Lobby, 2));
}

#[test]
fn a_way_out_that_leads_nowhere_costs_no_seat() {
    let mut network = Network::lobby("", 2);
    let guest = &mut network.pages[1];
    guest.act(RoomAction::Find("what?".into()));
    assert_eq!(guest.tab.see("/notices/0/errors/0/option"), "room");
    assert_eq!(guest.tab.see("/menu"), Json::Null);

    guest.tab.act(Action::Navigate("#race=broken".into()));
    guest.tab.act(MenuAction::Confirm);
    network.settle();
    assert_eq!((network.pages[1].client().status(), members(&network)), (Status::Open, 2));
}

#[test]
fn leaving_during_an_outage_frees_the_seat_once_the_line_is_back() {
    for is_noticed in [true, false] {
        let mut network = Network::lobby("", 3);
        network.pages[1].is_offline = true;
        network.pages[1].cut(is_noticed, &mut network.chance);
        network.settle();
        network.pages[1].leave();
        network.run(10_000.0);
        assert_eq!(members(&network), 3);
        network.pages[1].is_offline = false;
        network.run(4000.0);
        assert_eq!((members(&network), network.pages[2].client().seat()), (2, Some(1)));
    }
}

#[test]
fn a_late_farewell_does_not_unseat_someone_who_has_come_back() {
    let mut network = Network::lobby("", 2);
    network.pages[1].is_offline = true;
    network.pages[1].cut(true, &mut network.chance);
    network.pages[1].leave();
    network.join_beside(&[&network.pages[1].token.clone()]);
    network.pages[1].is_offline = false;
    network.run(10_000.0);
    assert_eq!((network.pages[2].client().status(), members(&network)), (Status::Open, 2));
}

#[test]
fn a_room_that_was_lost_is_made_again_with_its_rules() {
    let mut network = Network::lobby("players=3&width=30", 2);
    network.pages[0].request(&Request::Rounds(7));
    network.settle();
    network.pages[0].request(&Request::Remove(2));
    network.settle();
    network.pages[1].act(RoomAction::Create);
    let client = network.pages[1].client();
    assert_eq!((client.refusal(), client.options().players, client.options().width), (None, 3, 30));
    assert_eq!(client.proposed_rounds(), 7);
}
