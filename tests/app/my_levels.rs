//! The drafts and the received levels in the profile.

use crosstail::Pilot;
use crosstail::internal::app::EditorAction::{Level, Open, Paste, Point};
use crosstail::internal::app::EditorCommand::{EditShown, New, Press, Undo};
use crosstail::internal::app::LevelCommand::{self, Delete, Edit, Play, Send};
use crosstail::internal::app::{Action, MenuAction, NextStep, Page, Screen};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::player::profile;

const FIXTURE: &str = include_str!("../fixtures/my-levels-1.json");

impl Tab {
    /// One field of each card.
    pub fn cards(&mut self, field: &str) -> Json {
        let cards = self.peek(Page::Levels, "levels/cards");
        cards.as_array().unwrap().iter().map(|card| card.pointer(field).cloned().unwrap()).collect()
    }

    pub fn act_on_card(&mut self, command: LevelCommand, place: usize) {
        let key = self.cards("/key")[place].as_str().unwrap().into();
        self.edit(Level(command, key));
    }
}

pub fn link_of(title: &str) -> String {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.set_rule("title", title);
    author.prove();
    author.race_link().unwrap()
}

/// A link as a mail filter hands it on.
fn wrapped(link: &str) -> String {
    let escaped = percent_encoding::utf8_percent_encode(link, percent_encoding::NON_ALPHANUMERIC);
    format!("https://mail.example/?url={escaped}&data=05%7C02")
}

/// A cleared draft, an unfinished one, and a friend's level.
pub fn three_levels() -> Browser {
    let browser = Browser::new();
    let mut tab = drawing(&browser, STRAIGHT);
    tab.set_rule("title", "小蛇: 100%");
    tab.prove();
    browser.wait(1000.0);
    drawing(&browser, "1......./......../...##.../......../.....+../........");
    browser.wait(1000.0);
    browser.open(&link_of("From a friend"));
    browser
}

#[test]
fn the_levels_of_profile_1_open_whole() {
    let fixture: Json = serde_json::from_str(FIXTURE).unwrap();
    let mut tab = Browser::with(&fixture).open("");
    assert_eq!(tab.cards("/title/text"), json!(["From a friend", "", "小蛇: 100%"]));
    assert_eq!(
        (tab.cards("/best"), tab.cards("/toBeat")),
        (json!([null, null, 375]), json!([375, null, null]))
    );
    tab.act_on_card(Edit, 1);
    assert_eq!(tab.rows(), "1......./......../...##.../......../.....+../........");
    tab.act_on_card(Edit, 2);
    assert!(tab.race_link().is_some());
    tab.act_on_card(Play, 0);
    assert_eq!(tab.game("challenge/run/time"), 375);
}

#[test]
fn a_reload_in_mid_stroke_loses_only_that_stroke() {
    for is_blocked in [false, true] {
        let browser = Browser::new();
        browser.storage().is_blocked.set(is_blocked);
        let mut tab = drawing(&browser, STRAIGHT);
        tab.dab(0, 5);
        let rows = tab.rows();
        tab.edit(Point(3, 3));
        tab.command(Press);
        tab.recover();
        assert_eq!(tab.rows(), rows);
        tab.dab(1, 5);
        assert_eq!(tab.cards("/undo"), json!([null]));
    }
}

#[test]
fn two_tabs_on_one_draft_both_keep_their_work() {
    let browser = Browser::new();
    let mut one = drawing(&browser, STRAIGHT);
    let mut other = browser.open(one.fragment());
    one.set_rule("title", "One");
    browser.wait(1000.0);
    other.set_rule("title", "Other");
    assert_eq!(browser.open("").cards("/title/text"), json!(["Other", "One"]));
}

#[test]
fn a_deleted_level_keeps_its_place_and_comes_back_whole() {
    let browser = three_levels();
    let (mut tab, before) = (browser.open(""), browser.stored()["levels"].take());
    tab.act_on_card(Delete, 1);
    assert_eq!(tab.cards("/undo"), json!([null, 0, null]));
    assert_eq!(browser.stored()["levels"].as_object().unwrap().len(), 2);
    tab.act(Action::Undo(0));
    assert_eq!(browser.stored()["levels"], before);
}

#[test]
fn a_received_level_shows_the_best_time_and_stays_when_a_copy_is_edited() {
    let mut tab = Tab::open(&link_of("Gift"));
    tab.finish_like(Pilot::Expert);
    assert_eq!(tab.cards("/best"), json!([375]));
    tab.act_on_card(Edit, 0);
    assert_eq!(tab.race_link(), None);
    tab.browser.wait(1000.0);
    tab.dab(0, 5);
    assert_eq!(tab.cards("/isReceived"), json!([false, true]));
}

#[test]
fn a_challenge_on_one_of_the_games_own_levels_is_not_kept() {
    for address in ["level=1", "mode=daily", "mode=race&map=ring"] {
        let mut friend = Tab::open(&format!("#race={}", Tab::open(address).replay()));
        assert_eq!(friend.cards("/key"), json!([]), "{address}");
    }
}

#[test]
fn any_number_of_levels_are_kept() {
    let level = |number: u32| {
        (
            format!("old:{number}"),
            json!({"file": "map: ring", "received": number.is_multiple_of(2)}),
        )
    };
    let levels: serde_json::Map<_, _> = (0..400).map(level).collect();
    let mut tab = Browser::with(&profile(json!({"levels": levels}))).open(&link_of("Newest"));
    tab.command(New);
    tab.set_rule("title", "One more");
    assert_eq!(tab.browser.open("").peek(Page::Levels, "levels/paging/total"), 402);
    assert_eq!(tab.export()["levels"].as_object().unwrap().len(), 402);
}

#[test]
fn opening_pasting_or_copying_a_level_never_changes_another() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.edit(Paste(STRAIGHT.replacen('.', "#", 1))),
        |tab| tab.edit(Paste(STRAIGHT.into())),
        |tab| tab.edit(Open("warp".into())),
        |tab| {
            let link = tab.race_link().unwrap();
            let mut friend = Tab::open(&link);
            friend.finish_like(Pilot::Expert);
            tab.navigate(&format!("#race={}", friend.replay()));
            tab.command(EditShown);
        },
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let mut tab = drawing(&Browser::new(), STRAIGHT);
        tab.prove();
        let (key, before) = (tab.cards("/key")[0].take(), tab.browser.stored()["levels"].take());
        way(&mut tab);
        tab.dab(1, 5);
        let (key, after) = (key.as_str().unwrap(), tab.browser.stored()["levels"].take());
        assert_eq!((after.as_object().unwrap().len(), &after[key]), (2, &before[key]), "{number}");
    }
}

#[test]
fn a_draft_that_is_opened_by_its_own_address_stays_one_level() {
    let browser = Browser::new();
    let address = drawing(&browser, STRAIGHT).fragment().to_owned();
    browser.open(&address).prove();
    let mut tab = browser.open(&address);
    tab.dab(0, 5);
    assert_eq!(tab.cards("/rows"), json!([tab.rows().replace('/', "\n")]));
}

#[test]
fn an_unchanged_copy_stays_a_copy_though_its_address_is_the_originals() {
    let ways: [fn(&mut Tab, &str); 3] = [
        |tab, _| tab.reload(),
        |tab, address| ["", address].into_iter().for_each(|it| tab.navigate(it)),
        |tab, address| {
            tab.command(New);
            tab.act(Action::OpenText(address.into()));
        },
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let mut tab = drawing(&Browser::new(), STRAIGHT);
        let address = tab.fragment().to_owned();
        tab.edit(Paste(STRAIGHT.into()));
        way(&mut tab, &address);
        tab.dab(0, 5);
        assert_eq!(tab.cards("/isReceived"), json!([false, false]), "{number}");
    }
}

#[test]
fn a_pasted_link_for_free_play_is_received_and_a_change_makes_a_copy() {
    let tail = drawing(&Browser::new(), STRAIGHT).peek(Page::LevelShare, "share/freePlay/tail");
    let tail = tail.as_str().unwrap();
    let mut tab = Tab::open("");
    tab.edit(Paste(format!("Try https://example.test/{tail}.")));
    tab.reload();
    assert_eq!(tab.cards("/isReceived"), json!([true]));
    assert_eq!(tab.browser.open(&tail[1..]).cards("/isReceived"), json!([true]));
    tab.browser.wait(1000.0);
    tab.dab(0, 5);
    assert_eq!(tab.cards("/isReceived"), json!([false, true]));
}

#[test]
fn starting_twice_from_one_map_makes_two_levels() {
    let mut tab = Tab::open("#edit");
    for x in [3, 4] {
        tab.edit(Open("warp".into()));
        tab.dab(x, 3);
    }
    assert_eq!(tab.cards("/isReceived"), json!([false, false]));
}

#[test]
fn an_edit_keeps_the_run_of_the_earlier_version_through_a_reload() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.prove();
    let link = tab.race_link();
    tab.dab(0, 5);
    tab.reload();
    assert_eq!(tab.race_link(), None);
    tab.edit(Point(0, 5));
    tab.press("Delete");
    assert_eq!(tab.race_link(), link);
}

#[test]
fn a_reload_on_a_stale_address_opens_the_stored_draft() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    (0..3).for_each(|x| tab.dab(x, 5));
    let stale = tab.fragment().to_owned();
    (0..2).for_each(|_| tab.command(Undo));
    let rows = tab.rows();
    tab.browser.visit.fragment = stale;
    tab.reload();
    assert_eq!((tab.rows(), tab.cards("/isReceived")), (rows, json!([false])));
}

#[test]
fn a_level_that_is_deleted_while_on_show_stays_gone() {
    for mut tab in [drawing(&Browser::new(), STRAIGHT), Tab::open(&link_of("Gift"))] {
        tab.act_on_card(Delete, 0);
        tab.reload();
        assert_eq!(tab.cards("/key"), json!([]));
    }
}

#[test]
fn every_kind_of_link_to_a_made_level_is_kept() {
    let mut duel =
        drawing(&Browser::new(), "......../..>...../......../......../.....<../........");
    let mut solo = drawing(&Browser::new(), STRAIGHT);
    let mut titled = Tab::open("#edit=warp");
    titled.set_rule("title", "My warp");
    titled.set_rule("goal", "1");
    titled.prove();
    let free_play = |tab: &mut Tab| {
        let tail = tab.peek(Page::LevelShare, "share/freePlay/tail");
        tail.as_str().unwrap().trim_start_matches('?').to_owned()
    };
    for link in [free_play(&mut duel), free_play(&mut solo), titled.race_link().unwrap()] {
        let mut friend = Tab::open(&link);
        friend.browser.open(&link);
        assert_eq!(friend.cards("/isReceived"), json!([true]), "{link}");
    }
}

#[test]
fn a_friends_link_is_received_whether_or_not_the_editor_is_open() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.browser.wait(1000.0);
    tab.edit(Paste(format!("https://example.test/{}", link_of("Gift"))));
    assert_eq!((tab.screen(), tab.game("challenge/run/time")), (Screen::Ready, json!(375)));
    assert_eq!(tab.cards("/isReceived"), json!([true, false]));
}

#[test]
fn a_received_level_keeps_its_senders_run_beside_the_players_own() {
    let mut tab = Tab::open(&link_of("Gift"));
    let level =
        |tab: &Tab| tab.browser.stored()["levels"].as_object().unwrap().values().next().cloned();
    let sent = level(&tab).unwrap()["sent"].take();
    tab.finish_like(Pilot::Expert);
    tab.run(500.0);
    tab.act(Action::Next(NextStep::Challenge));
    let answer = tab.see("/menu/content/share/link/tail");
    tab.navigate(answer.as_str().unwrap());
    assert_eq!((level(&tab).unwrap()["sent"].take(), tab.cards("/best")), (sent, json!([375])));

    tab.reload();
    tab.act_on_card(Send, 0);
    assert_eq!(tab.see("/menu/content/share/link/tail"), answer);
}

#[test]
fn a_draft_that_only_the_address_held_outlasts_another_level() {
    let browser = Browser::new();
    browser.storage().is_blocked.set(true);
    let mut tab = drawing(&browser, STRAIGHT);
    tab.reload();
    tab.command(New);
    tab.act_on_card(Edit, 0);
    assert_eq!(tab.rows(), STRAIGHT);
}

#[test]
fn an_export_carries_the_levels_and_importing_twice_makes_no_doubles() {
    let browser = three_levels();
    let file = browser.open("").export();
    let mut tab = Tab::open("");
    for _ in 0..2 {
        tab.import(&file);
        tab.act(MenuAction::Close);
        assert_eq!(tab.browser.stored()["levels"], browser.stored()["levels"]);
    }
}

#[test]
fn choosing_the_level_that_has_just_been_finished_plays_it_again() {
    let mut tab = Tab::open(&link_of("Gift"));
    tab.finish_like(Pilot::Expert);
    tab.act_on_card(Play, 0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Ready, 0));
}

#[test]
fn a_reload_finds_a_draft_in_the_address_once_storage_has_been_cleared() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.browser.storage().texts.take();
    tab.reload();
    assert_eq!((tab.rows().as_str(), tab.cards("/isReceived")), (STRAIGHT, json!([false])));
}

#[test]
fn a_level_that_was_named_after_its_clearing_is_sent_with_its_title() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.prove();
    tab.set_rule("title", "Castle");
    tab.act_on_card(Send, 0);
    assert_eq!(tab.see("/menu/content/share/challenge/title/text"), "Castle");
}

#[test]
fn every_level_in_a_pasted_chat_is_kept() {
    let wrapped = link_of("Moat").replace('#', "%23").replace('=', "%3D");
    let chat = format!("{}\nhttps://mail.example/?url={wrapped}", link_of("Castle"));
    for action in [Action::OpenText(chat.clone()), Action::Editor(Paste(chat))] {
        let mut tab = Tab::open("#edit");
        tab.act(action);
        assert_eq!(tab.see("/menu/content/overview/chat/added"), 2);
        assert_eq!(tab.cards("/isReceived"), json!([true, true]));
    }
}

#[test]
fn a_draft_that_is_opened_by_its_address_keeps_its_hint() {
    let browser = Browser::new();
    let file = format!("hint: Go right.\n{}", STRAIGHT.replace('/', "\n"));
    let mut tab = browser.open(drawing(&browser, &file).fragment());
    tab.dab(0, 5);
    assert_eq!(tab.cards("/isReceived"), json!([false]));
    assert!(browser.stored()["levels"].to_string().contains("Go right."));
}

#[test]
fn links_to_free_play_are_kept_whatever_other_links_they_are_pasted_with() {
    let [lake, wood] = ["Lake", "Wood"].map(|title| {
        let mut author = drawing(&Browser::new(), STRAIGHT);
        author.set_rule("title", title);
        let tail = author.peek(Page::LevelShare, "share/freePlay/tail");
        format!("https://example.test/{}.", tail.as_str().unwrap())
    });
    let links = [lake, wood, link_of("Castle"), link_of("Moat")];
    for count in 2..=links.len() {
        let mut tab = Tab::open("#edit");
        tab.edit(Paste(links[..count].join("\n")));
        assert_eq!(tab.cards("/isReceived"), json!(vec![true; count]));
    }
    let [lake, wood] = [&links[0], &links[1]].map(|link| link.trim_end_matches('.'));
    for message in [
        format!("试试{lake}，还有{wood}。"),
        format!("Ann,{lake},{wood}"),
        format!("[{lake}]({lake}) [{wood}]({wood})"),
        format!("{}\n{}", wrapped(lake), wrapped(wood)),
    ] {
        let mut tab = Tab::open("#edit");
        tab.edit(Paste(message.clone()));
        assert_eq!(tab.notice_kinds(), json!([]), "{message}");
        assert_eq!(tab.cards("/isReceived"), json!([true, true]), "{message}");
    }
}

#[test]
fn undoing_an_import_leaves_a_clearing_that_its_faster_one_hid() {
    let browser = Browser::new();
    let mut tab = drawing(&browser, STRAIGHT);
    let mut elsewhere = Browser::new().open("");
    elsewhere.import(&browser.stored());
    elsewhere.act_on_card(Edit, 0);
    elsewhere.prove();
    tab.import(&elsewhere.browser.stored());
    tab.act_on_card(Edit, 0);
    tab.prove();
    tab.act(Action::Undo(0));
    assert_eq!(browser.open("").cards("/canSend"), json!([true]));
}

#[test]
fn a_drop_of_several_files_names_those_that_were_refused() {
    let mut tab = Tab::open("");
    let good = STRAIGHT.replace('/', "\n");
    let bad = format!("goal: many\n{good}");
    for (place, text) in [&bad, &bad, &bad, &bad, &bad, &good].into_iter().enumerate() {
        tab.act(Action::OpenFile(text.clone()));
        tab.act(Action::EndFile(format!("{place}.txt"), *text == good));
    }
    assert_eq!((tab.screen(), tab.notice_kinds()), (Screen::Editor, json!(["filesRefused"])));
    let last_named = tab.see("/notices/0/files/3");
    assert_eq!((&last_named[0], &last_named[1]["line"]), (&json!("3.txt"), &json!(1)));
    assert_eq!(tab.see("/notices/0/more"), 1);

    tab.act(Action::OpenFile(good));
    tab.act(Action::EndFile("good.txt".into(), true));
    assert_eq!(tab.notice_kinds(), json!([]));
}

#[test]
fn a_link_opens_as_mail_shows_it() {
    let race = format!("https://example.test/{}", link_of("Castle"));
    let mut tab = Tab::open("");
    tab.act(Action::OpenText(format!("{race} <{}>", wrapped(&race))));
    assert_eq!((tab.screen(), tab.game("challenge/run/time")), (Screen::Ready, json!(375)));

    let author = drawing(&Browser::new(), STRAIGHT);
    let draft = format!("https://example.test/?server=https://rooms.test/{}", author.fragment());
    for message in [
        wrapped(&draft),
        format!("[{draft}]({draft})"),
        format!("Play https://example.test/?mode=daily and mend {draft}"),
    ] {
        for action in [Action::OpenText(message.clone()), Action::Editor(Paste(message.clone()))] {
            let mut tab = Tab::open("");
            tab.act(action);
            assert_eq!(tab.fragment(), author.fragment(), "{message}");
        }
    }
}

#[test]
fn a_link_to_free_play_opens_where_a_replay_was_asked_for() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    let tail = author.peek(Page::LevelShare, "share/freePlay/tail");
    let mut tab = Tab::open("");
    tab.act(Action::OpenText(format!("https://example.test/{}", tail.as_str().unwrap())));
    assert_eq!((tab.rows(), tab.notice_kinds()), (author.rows(), json!([])));
}

#[test]
fn the_editor_forgets_a_run_whose_import_is_undone() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    let mut elsewhere = Browser::new().open("");
    elsewhere.import(&tab.browser.stored());
    elsewhere.act_on_card(Edit, 0);
    elsewhere.prove();
    tab.import(&elsewhere.browser.stored());
    tab.act_on_card(Edit, 0);
    assert!(tab.race_link().is_some());
    tab.act(Action::Undo(0));
    assert_eq!(tab.race_link(), None);
}

#[test]
fn the_editor_lets_go_of_a_level_whose_import_is_undone() {
    let mut tab = Tab::open("");
    tab.import(&drawing(&Browser::new(), STRAIGHT).browser.stored());
    tab.act_on_card(Edit, 0);
    tab.act(Action::Undo(0));
    tab.reload();
    assert_eq!((tab.fragment(), &tab.browser.stored()["levels"]), ("#edit", &Json::Null));
}

#[test]
fn a_test_run_ends_when_its_draft_is_taken_away() {
    for is_undone in [true, false] {
        let mut tab = Tab::open("");
        tab.import(&drawing(&Browser::new(), STRAIGHT).browser.stored());
        tab.act_on_card(Play, 0);
        match is_undone {
            true => tab.act(Action::Undo(0)),
            false => tab.act_on_card(Delete, 0),
        }
        assert_eq!(tab.fragment(), "");
    }
}

#[test]
fn opening_a_level_does_not_make_its_imported_run_the_players_own() {
    let link = link_of("Castle");
    let mut elsewhere = Tab::open(&link);
    elsewhere.finish_like(Pilot::Expert);
    let mut tab = Tab::open(&link);
    tab.import(&elsewhere.browser.stored());
    tab.act_on_card(Play, 0);
    assert_eq!(tab.cards("/canSend"), json!([true]));
    tab.act(Action::Undo(0));
    assert_eq!((tab.cards("/canSend"), tab.cards("/toBeat")), (json!([false]), json!([375])));
}

#[test]
fn a_level_that_is_pasted_after_an_import_outlasts_its_undo() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.prove();
    for text in [author.race_link().unwrap(), author.fragment().into()] {
        let mut tab = Tab::open("");
        tab.import(&author.browser.stored());
        tab.edit(Paste(text));
        tab.act(Action::Undo(0));
        assert_eq!((tab.cards("/canSend"), tab.race_link()), (json!([false]), None));
    }
}

#[test]
fn a_link_that_found_no_room_is_kept_at_a_reload_and_then_stays_deleted() {
    let browser = Browser::taught();
    browser.storage().leave_room(0);
    let mut tab = browser.open(&link_of("Castle"));
    browser.storage().leave_room(100_000);
    tab.reload();
    assert_eq!(tab.cards("/title/text"), json!(["Castle"]));
    assert_eq!(tab.peek(Page::Leaderboards, "overview/boards/0/players"), 1);
    tab.act_on_card(Delete, 0);
    tab.reload();
    assert_eq!(tab.cards("/key"), json!([]));
}

#[test]
fn a_link_brings_its_level_back_while_its_game_goes_on() {
    let link = link_of("Castle");
    let mut tab = Tab::open(&link);
    tab.act_on_card(Delete, 0);
    tab.act(Action::OpenText(link));
    assert_eq!(tab.cards("/undo"), json!([null]));
}

#[test]
fn a_level_that_waited_for_room_and_was_deleted_stays_so() {
    let browser = Browser::taught();
    browser.storage().leave_room(0);
    let mut tab = browser.open(&link_of("Castle"));
    browser.storage().leave_room(100_000);
    tab.act_on_card(Delete, 0);
    tab.reload();
    assert_eq!(tab.cards("/key"), json!([]));
}

#[test]
fn clearing_a_pasted_twin_of_an_imported_draft_outlasts_the_undo() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.prove();
    let mut tab = Tab::open("");
    tab.import(&author.browser.stored());
    tab.edit(Paste(author.fragment().into()));
    tab.prove();
    tab.act(Action::Undo(0));
    assert_eq!((tab.cards("/best"), tab.race_link()), (json!([375]), author.race_link()));
}

#[test]
fn an_import_prefers_the_run_of_a_levels_latest_version_to_a_faster_one() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.prove();
    author.set_rule("speed", "200");
    let mut behind = Tab::open("");
    behind.import(&author.export());
    author.prove();
    let best = author.cards("/best");
    assert!(best[0].as_u64() > Some(375));
    let files = [author.export(), behind.export()];
    for (mut tab, file) in [behind, author].into_iter().zip(files) {
        tab.import(&file);
        assert_eq!((&tab.cards("/best"), tab.cards("/canSend")), (&best, json!([true])));
    }
}

#[test]
fn a_challenge_is_kept_whichever_link_stands_before_it() {
    let race = link_of("Castle");
    for first in ["#group=A7K2M9QX4TBD", "#room=ABCDEF", &race.replace("race", "replay")] {
        let message =
            format!("see https://example.test/{first} now\nor https://example.test/{race}");
        for action in [Action::OpenText(message.clone()), Action::Editor(Paste(message.clone()))] {
            let mut tab = Tab::open("");
            tab.act(action);
            assert_eq!(tab.cards("/toBeat"), json!([375]), "{first}");
        }
    }
    let mut tab = Tab::open("");
    tab.edit(Paste(format!("#room=ABCDEF and {race}")));
    assert_eq!((tab.fragment(), tab.notice_kinds()), (&*race, json!([])));
}

#[test]
fn a_challenge_that_is_pasted_after_a_draft_is_kept() {
    let author = drawing(&Browser::new(), STRAIGHT);
    let mut tab = Tab::open("");
    tab.edit(Paste(format!("{} {}", author.fragment(), link_of("Castle"))));
    assert_eq!(tab.fragment(), author.fragment());
    assert_eq!(tab.cards("/isReceived"), json!([false, true]));
}
