//! Seats, names, rules and the host.

use crosstail::Pilot;
use crosstail::internal::app::{MenuAction, Mode, Page, RoomAction, Screen};
use crosstail::internal::net::{Refusal, Request, check_rules};
use serde_json::{Value as Json, json};

use crate::browser::Tab;
use crate::sim::{CODE, LIMITS, Network};

fn seats(network: &Network) -> Vec<Option<usize>> {
    network.pages.iter().map(|page| page.client().seat()).collect()
}

/// One field of each member, as a page sees them.
fn members(network: &Network, page: usize, field: &str) -> Json {
    network.pages[page]
        .see("/lobby/members")
        .as_array()
        .unwrap()
        .iter()
        .map(|member| member[field].clone())
        .collect()
}

#[test]
fn the_first_to_come_sit_and_the_rest_watch_until_the_room_is_full() {
    let mut network = Network::lobby("pilots=human,human", LIMITS.members + 1);
    assert_eq!(seats(&network)[..3], [Some(0), Some(1), None]);
    assert_eq!(network.pages[LIMITS.members].see("/refusal"), "full");

    let state = network.pages[1].tab.ask("state", Json::Null).unwrap();
    assert_eq!(state["screen"], "lobby");
    assert_eq!(state["room"], json!({"code": CODE, "seat": 1}));
    assert_eq!(network.pages[2].tab.ask("state", Json::Null).unwrap()["room"]["seat"], Json::Null);
}

#[test]
fn everyone_sees_the_hat_that_a_member_wears() {
    let mut network = Network::lobby("", 3);
    let file =
        json!({"crosstail": 2, "settings": {"hat": "chef"}, "results": {"rival1": {"wins": 1}}});
    network.pages[1].tab.import(&file);
    assert_eq!(network.pages[1].tab.see("/board/seats/1/hat"), "chef", "before the room answers");
    network.run(1000.0);
    for page in &network.pages {
        let hats = [0, 1].map(|seat| page.tab.see(&format!("/board/seats/{seat}/hat")));
        assert_eq!(hats, [Json::Null, json!("chef")]);
    }
}

#[test]
fn a_code_in_lower_case_with_spaces_joins_and_a_wrong_one_is_gone() {
    let mut network = Network::lobby("", 1);
    for typed in [" a10c defg ", "A10CDEFH", "what?"] {
        network.join(typed, "");
    }
    let refusals: Vec<_> = network.pages.iter().map(|page| page.client().refusal()).collect();
    assert_eq!(refusals, [None, None, Some(Refusal::Gone), Some(Refusal::Gone)]);
    assert!(network.pages[2].tab.ask("ready", Json::Null).is_err());
}

#[test]
fn rules_that_cannot_be_played_online_are_refused_by_name() {
    let map = "....../..>.../....../....../....../......";
    for (name, value, option) in [
        ("speed", "ramp", "speed"),
        ("players", "1", "players"),
        ("map", map, "players"),
        ("width", "5", "width"),
    ] {
        let page = &mut Network::lobby("", 1).pages[0];
        page.edit_rule(name, value);
        assert_eq!(page.tab.see("/notices/0/errors/0/option"), option);
        assert_eq!(page.client().proposed_options(), page.client().options());
    }
    for (query, option) in [("speed=ramp", "speed"), ("mode=solo", "players"), ("width=5", "width")]
    {
        let tab = Tab::open(&format!("{query}#room=new"));
        assert_eq!(tab.see("/notices/0/errors/0/option"), option);
        assert_eq!(tab.session.room().unwrap().client.options().players, 2);
    }
    let snakes = [[[1, 1], [1, 2]], [[3, 1], [3, 2]]];
    let placed = json!({"players": 2, "speed": 99, "position": {"snakes": snakes, "beans": [[5, 5], [6, 6]]}});
    let mut tab = Tab::open("");
    tab.ask("start", placed).unwrap();
    let refusal = check_rules(tab.session.scene().recording().options()).unwrap_err();
    assert_eq!(refusal.option(), "position");
}

#[test]
fn a_name_is_one_short_line() {
    let mut network = Network::lobby("", 3);
    network.pages[2].rename(&"x".repeat(5000));
    network.pages[0].rename("  <b>Zoë\u{202e}\n</b> ");
    network.pages[1].rename(&"蛇".repeat(50));
    network.settle();
    assert_eq!(members(&network, 0, "name"), json!(["<b>Zoë</b>", "蛇".repeat(20), ""]));
}

#[test]
fn a_seat_that_is_left_goes_to_a_spectator_but_a_taken_one_cannot_be_had() {
    let mut network = Network::lobby("", 3);
    network.pages[2].act(RoomAction::Sit(Some(0)));
    network.pages[1].act(RoomAction::Sit(Some(3)));
    network.settle();
    assert_eq!(seats(&network), [Some(0), Some(1), None]);
    network.pages[0].act(RoomAction::Sit(None));
    network.settle();
    assert_eq!(seats(&network), [None, Some(1), Some(0)]);
}

#[test]
fn new_rules_reseat_everyone_and_make_them_unready() {
    let mut network = Network::lobby("", 3);
    network.pages[1].act(RoomAction::Ready(true));
    network.settle();
    network.pages[0].act(RoomAction::Preset(Mode::Teams));
    network.pages[0].edit_rule("pilots", "human,expert,human,human");
    network.settle();
    assert_eq!(seats(&network), [Some(0), Some(3), Some(2)]);
    assert_eq!(members(&network, 2, "isReady"), json!([false, false, false]));
    assert_eq!(network.pages[2].state().width, 32);
    assert_eq!(network.pages[2].client().options().teams, Some(vec![0, 0, 1, 1]));
}

#[test]
fn only_the_host_sets_rules_starts_or_removes() {
    let mut network = Network::lobby("", 2);
    let before = network.pages[0].client().lobby().clone();
    let guest = &mut network.pages[1];
    assert_eq!(guest.see("/lobby/canStart"), false);
    guest.edit_rule("width", "10");
    guest.edit_rule("rounds", "5");
    guest.act(RoomAction::Start);
    guest.act(RoomAction::Remove(before.host));
    network.settle();
    assert_eq!(*network.pages[0].client().lobby(), before);
    assert_eq!(network.pages[0].state().width, 24);

    network.pages[0].act(RoomAction::Remove(before.members[1].id));
    network.settle();
    assert_eq!(network.pages[1].client().refusal(), Some(Refusal::Removed));
    assert_eq!(members(&network, 0, "name"), json!(["Host"]));
}

#[test]
fn the_host_starts_without_an_idler_who_can_still_take_over() {
    let mut network = Network::lobby("players=3&walls=wrap", 2);
    network.pages[0].act(RoomAction::Start);
    network.run_until_all(Screen::Playing);
    let pilots = |it: &Network| it.pages[0].scene().pilots();
    assert_eq!(pilots(&network), [Pilot::Human, Pilot::Careful, Pilot::Careful]);

    let heading = network.pages[1].client().forecast().final_heading(1);
    network.pages[1].press(heading.clockwise());
    network.run(1000.0);
    assert_eq!(pilots(&network), [Pilot::Human, Pilot::Human, Pilot::Careful]);
}

#[test]
fn an_idle_host_cannot_keep_the_others_waiting() {
    let mut network = Network::lobby("", 2);
    network.pages[1].act(RoomAction::Ready(true));
    network.run(29_000.0);
    assert_eq!(network.pages[1].see("/lobby/canStart"), false);
    network.run(3000.0);
    assert_eq!(network.pages[1].see("/lobby/canStart"), true);
    network.pages[1].act(RoomAction::Start);
    network.run_until_all(Screen::Playing);
}

#[test]
fn the_role_passes_on_when_the_host_leaves_and_the_room_ends_with_its_last_member() {
    let mut network = Network::lobby("", 2);
    network.pages[0].tab.ask("start", json!({"mode": "classic"})).unwrap();
    network.settle();
    assert_eq!(network.pages[0].tab.see("/scene/kind"), "game");
    assert_eq!(network.pages[1].see("/lobby/isHost"), true);
    assert_eq!(members(&network, 1, "id"), json!([2]));

    network.pages[1].leave();
    network.settle();
    assert!(network.room.unwrap().is_closed());
}

#[test]
fn a_host_whose_connection_is_down_loses_first_the_role_and_then_the_seat() {
    let mut network = Network::lobby("", 3);
    network.pages[0].is_offline = true;
    network.pages[0].cut(true, &mut network.chance);
    network.run(5000.0);
    assert_eq!(members(&network, 1, "isConnected"), json!([false, true, true]));
    assert_eq!(network.pages[1].client().lobby().host, 1);
    network.run(10_000.0);
    assert_eq!(network.pages[1].client().lobby().host, 2);
    assert_eq!(members(&network, 1, "seat"), json!([0, 1, null]));
    network.run(110_000.0);
    assert_eq!(members(&network, 1, "seat"), json!([1, 0]));
}

#[test]
fn pings_do_not_keep_an_idle_room_open() {
    let mut network = Network::lobby("", 1);
    network.pages[0].set_hidden(true);
    network.run(LIMITS.idle as f64 - 10_000.0);
    network.pages[0].act(RoomAction::Ready(false));
    network.run(LIMITS.idle as f64 - 10_000.0);
    assert_eq!(network.pages[0].client().refusal(), None);
    network.run(20_000.0);
    assert_eq!(network.pages[0].client().refusal(), Some(Refusal::Idle));
}

#[test]
fn two_quick_changes_to_the_rules_both_hold() {
    let mut network = Network::lobby("", 2);
    network.pages[0].line.round_trip = 300.0;
    for (name, value) in [("width", "30"), ("reverse", "true"), ("height", "9")] {
        network.pages[0].edit_rule(name, value);
        network.run(250.0);
    }
    network.settle();
    let options = network.pages[1].client().options();
    assert_eq!((options.width, options.reverse, options.height), (30, true, 9));
    assert_eq!(network.pages[0].client().proposed_options(), options);
}

#[test]
fn a_key_held_on_a_slider_sends_few_changes_and_a_start_comes_after_the_last() {
    let mut network = Network::lobby("", 2);
    let before = network.requests;
    for width in 8..=128 {
        network.pages[0].edit_rule("width", &width.to_string());
        network.run(5.0);
    }
    network.pages[0].act(RoomAction::Start);
    network.run_until_all(Screen::Ready);
    assert!(network.requests - before < 25, "{} requests", network.requests - before);
    assert_eq!(network.pages[1].state().width, 128);
}

#[test]
fn a_change_that_the_room_ignores_is_not_shown_for_long() {
    let mut network = Network::lobby("", 3);
    network.pages[2].request(&Request::Rounds(5));
    network.pages[2].act(RoomAction::Ready(true));
    network.settle();
    let spectator = network.pages[2].client();
    assert_eq!((spectator.proposed_rounds(), spectator.is_ready()), (1, false));
}

#[test]
fn any_direction_takes_the_snake_from_the_stand_in() {
    for quarter_turns in 0..4 {
        let mut network = Network::lobby("walls=wrap", 2);
        network.pages[0].act(RoomAction::Start);
        network.run_until_all(Screen::Playing);
        assert_eq!(network.pages[1].see("/banner"), "standIn");
        let heading = network.pages[1].client().forecast().final_heading(1);
        network.pages[1].press((0..quarter_turns).fold(heading, |it, _| it.clockwise()));
        network.run(1000.0);
        assert_eq!(network.pages[0].state().snakes[1].pilot, Pilot::Human);
        assert_eq!(network.pages[1].see("/banner"), Json::Null);
    }
}

#[test]
fn one_press_changes_the_pace_and_keeps_the_map() {
    let mut network = Network::lobby("map=pillars", 2);
    assert_eq!(network.pages[0].see("/lobby/pace"), "duel");
    network.pages[0].act(RoomAction::Pace(Mode::Blitz));
    assert_eq!(network.pages[0].see("/lobby/pace"), "blitz");
    network.settle();
    assert_eq!(network.pages[1].client().options().growth, 5);
    assert_eq!(network.pages[1].see("/lobby/summary/map"), "pillars");

    network.pages[0].act(RoomAction::Preset(Mode::Melee));
    network.settle();
    assert_eq!(network.pages[1].see("/lobby/paces"), json!([]));
    assert_eq!(network.pages[1].see("/lobby/pilots"), json!(vec!["human"; 4]));
}

#[test]
fn a_preset_keeps_the_rooms_title_but_not_a_maps() {
    for (query, title) in [("title=Cup", "Cup"), ("title=Pillars&map=pillars", "")] {
        let mut network = Network::lobby(query, 2);
        network.pages[0].act(RoomAction::Preset(Mode::Melee));
        network.settle();
        assert_eq!(network.pages[1].see("/lobby/title"), title);
    }
}

#[test]
fn the_largest_map_reaches_everyone_and_is_played() {
    let mut rows = vec![".".repeat(128); 128];
    rows.iter_mut().step_by(4).for_each(|row| *row = "#...".repeat(32));
    rows[2].replace_range(5..6, ">");
    rows[126].replace_range(120..121, "<");
    let mut network = Network::lobby("", 2);
    network.pages[0].edit_rule("map", &rows.join("/"));
    network.settle();
    let shown = network.pages[1].see("/lobby/map");
    assert!(shown.as_str().unwrap().lines().eq(&rows));
    network.ready_all();
    network.run_until_all(Screen::Over);
    assert_eq!(network.pages[1].tab.replay(), network.rounds[&1]);
}

#[test]
fn the_form_of_the_rules_closes_for_a_host_who_is_one_no_longer() {
    let mut network = Network::lobby("", 2);
    network.pages[0].tab.act(MenuAction::Open(Page::RoomRules));
    network.pages[0].is_offline = true;
    network.pages[0].cut(true, &mut network.chance);
    network.run(15_000.0);
    assert_eq!(network.pages[0].tab.screen(), Screen::Menu);
    network.pages[0].is_offline = false;
    network.run(2000.0);
    assert_eq!(network.pages[0].tab.screen(), Screen::Lobby);
}

#[test]
fn a_member_with_no_name_goes_by_their_seats_as_in_the_game() {
    let network = Network::lobby("names=Al,Bo", 3);
    assert_eq!(members(&network, 2, "name"), json!(["Host", "Bo", ""]));
    assert_eq!(network.pages[2].scene().names(), ["Host", "Bo"]);
}

#[test]
fn without_a_menu_the_host_keeps_the_addresss_rules() {
    let mut network = Network::lobby("mode=duel&menu=off", 1);
    let host = &mut network.pages[0];
    let rules = host.client().options().clone();
    host.act(RoomAction::Pace(Mode::Blitz));
    host.act(RoomAction::Preset(Mode::Melee));
    host.edit_rule("width", "30");
    host.tab.act(MenuAction::Open(Page::RoomRules));
    network.settle();
    let host = &network.pages[0];
    assert_eq!((host.client().options(), host.tab.screen()), (&rules, Screen::Lobby));
}

#[test]
fn a_drawn_map_outlives_any_change_of_the_rules() {
    let for_two = format!("..>.../..>.../{}", "....../".repeat(4));
    let mut network = Network::lobby(&format!("title=Castle&map={for_two}"), 2);
    let drawn = network.pages[1].client().options().clone();
    network.pages[0].edit_rule("players", "3");
    assert_eq!(network.pages[0].tab.see("/notices/0/errors/0/fault"), "too-few-starts");

    network.pages[0].act(RoomAction::Preset(Mode::Duel));
    network.settle();
    assert_eq!(network.pages[1].see("/lobby/map"), Json::Null);
    let form = json!(network.pages[0].tab.session.room().unwrap().rules_form());
    network.pages[0].edit_rule("map", form["maps"][0]["code"].as_str().unwrap());
    network.settle();
    let options = network.pages[1].client().options();
    assert_eq!((&options.map, &*options.title), (&drawn.map, "Castle"));
}

#[test]
fn a_server_that_the_address_names_gets_the_stored_name_only_at_a_press() {
    for press in [RoomAction::Introduce, RoomAction::Ready(true)] {
        let mut network = Network::lobby("players=3", 1);
        network.visit_as(&format!("#room={CODE}"), "Ada");
        network.visit_as(&format!("?server=example.com#room={CODE}"), "Bo");
        network.pages[2].tab.ask("ready", json!({})).unwrap();
        network.settle();
        assert_eq!(members(&network, 0, "name"), json!(["Host", "Ada", ""]));
        assert_eq!(network.pages[2].see("/withheldName"), "Bo");

        network.pages[2].act(press);
        network.settle();
        assert_eq!(members(&network, 0, "name"), json!(["Host", "Ada", "Bo"]));
        assert_eq!(network.pages[2].see("/withheldName"), Json::Null);
    }
}
