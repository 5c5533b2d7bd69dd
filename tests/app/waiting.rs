//! An unfinished game waits, whatever else is played here or in another tab.

use crosstail::internal::app::{
    Action, MenuAction, NextStep, Page, ReplayAction, SavesAction, Screen,
};
use crosstail::{Direction, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::player::ENDLESS;
use crate::viewer::replay;

/// A tab at the plain address, with a paused game that nothing ends.
fn paused(browser: &Browser, length: usize) -> Tab {
    let mut tab = browser.open("");
    tab.choose(json!({"query": ENDLESS}));
    tab.resume();
    tab.eat_by_hand(length);
    tab.pause();
    tab
}

/// A tab whose match stands at 0 to 2.
fn behind() -> Tab {
    let mut tab = Browser::taught().open("");
    tab.choose_mode("duel");
    tab.play_round(&[0]);
    assert_eq!(tab.play_round(&[0]), json!([0, 2]));
    tab
}

#[test]
fn another_game_in_a_second_tab_leaves_the_first_tabs_game_alone() {
    for has_last_word in [true, false] {
        let browser = Browser::taught();
        let mut first = paused(&browser, 5);
        let state = first.state();
        let mut second = browser.open("");
        second.choose_mode("classic");
        second.resume();
        second.run(2000.0);
        second.close();
        if has_last_word {
            first.reload()
        } else {
            first.recover()
        }
        assert_eq!((first.screen(), first.state()), (Screen::Paused, state));
        assert_eq!(first.waiting()[0]["title"]["mode"], "classic");
    }
}

#[test]
fn two_tabs_that_play_on_from_one_save_each_keep_their_own() {
    let browser = Browser::taught();
    let mut tabs = [paused(&browser, 4), browser.open("")];
    for (tab, length) in tabs.iter_mut().zip([5, 7]) {
        tab.resume();
        tab.eat_by_hand(length);
        tab.pause();
    }
    tabs.iter_mut().for_each(Tab::reload);
    assert_eq!((tabs.each_ref().map(Tab::length), browser.saves().len()), ([5, 7], 2));
}

#[test]
fn an_idle_tab_keeps_its_game_without_hiding_the_progress_of_another() {
    let browser = Browser::taught();
    let mut idle = paused(&browser, 4);
    let mut busy = browser.open("");
    busy.resume();
    busy.eat_by_hand(7);
    busy.close();
    browser.wait(5000.0);
    idle.change_window(|it| it.is_hidden = true);
    idle.reload();
    assert_eq!(idle.length(), 4);
    idle.close();
    assert_eq!(browser.open("").length(), 7);
}

#[test]
fn a_game_or_a_match_waits_beneath_whatever_is_played_instead() {
    let detours: [fn(&mut Tab); 6] = [
        |tab| {
            tab.act(Action::OpenText(replay(20)));
            tab.act(ReplayAction::Seek(10));
            tab.act(ReplayAction::PlayFromHere);
        },
        |tab| tab.act(Action::OpenText(format!("#race={}", replay(20)))),
        |tab| tab.choose_mode("watch"),
        |tab| ["KeyE", "Digit3"].into_iter().for_each(|code| tab.press(code)),
        |tab| _ = tab.ask("start", json!({"mode": "solo"})).unwrap(),
        |tab| tab.choose(json!({"level": 2})),
    ];
    for (number, detour) in detours.into_iter().enumerate() {
        for mut tab in [paused(&Browser::taught(), 5), behind()] {
            let before = (tab.state(), tab.wins());
            detour(&mut tab);
            assert_ne!(tab.state(), before.0, "detour {number}");
            tab.resume();
            tab.run(300.0);
            tab.resume_waiting(0);
            assert_eq!((tab.state(), tab.wins()), before, "detour {number}");
        }
    }
}

#[test]
fn playing_on_from_a_games_own_replay_leaves_that_game_its_score() {
    let mut tab = paused(&Browser::taught(), 5);
    tab.act(Action::OpenText(tab.replay()));
    tab.act(ReplayAction::Seek(u32::MAX));
    tab.act(ReplayAction::PlayFromHere);
    assert_eq!(tab.game("score"), Json::Null);
    tab.resume_waiting(0);
    assert_eq!(tab.game("score/counted"), 5);
}

#[test]
fn a_match_that_is_played_on_from_a_replay_has_the_usual_rounds() {
    let mut tab = behind();
    tab.act(Action::Next(NextStep::Replay));
    tab.act(ReplayAction::Seek(1));
    tab.act(ReplayAction::PlayFromHere);
    for wins in [[0, 1], [0, 2], [0, 3], [0, 1]] {
        assert_eq!((tab.play_round(&[0]), tab.see("/board/rounds")), (json!(wins), json!(3)));
    }
}

#[test]
fn over_the_autopilot_the_menu_and_a_reload_lead_back_to_the_players_game() {
    let mut tab = paused(&Browser::taught(), 5);
    let state = tab.state();
    tab.choose_mode("watch");
    tab.run(1000.0);
    let home = tab.page(Page::Home);
    assert_eq!([&home["wayBack"], &home["waiting"][0]["length"]], [&Json::Null, &json!(5)]);
    tab.reload();
    assert_eq!(tab.state(), state);
}

#[test]
fn a_game_taken_over_from_the_autopilot_is_saved_even_if_it_is_handed_back() {
    let take_by_key = |tab: &mut Tab, _| tab.press("KeyQ");
    let take_by_host = |tab: &mut Tab, name| {
        tab.ask("set_pilot", json!({"seat": 0, "name": name})).unwrap();
    };
    for hand_to in [take_by_key, take_by_host] {
        let mut tab = Tab::open("");
        tab.choose_mode("watch");
        tab.run(1000.0);
        hand_to(&mut tab, "human");
        tab.resume();
        tab.eat_by_hand(tab.length() + 1);
        for name in ["greedy", "human"] {
            tab.pause();
            let state = tab.state();
            tab.reload();
            assert_eq!(tab.state(), state);
            hand_to(&mut tab, name);
            tab.resume();
            tab.run(300.0);
        }
    }
}

#[test]
fn a_result_outlasts_a_turn_of_the_phone_and_the_next_game_suits_it() {
    let mut tab = Browser::phone().open("");
    tab.play_like(Pilot::Greedy, |tab| tab.length() == 5);
    tab.run_to(Screen::Over);
    let before = (tab.replay(), tab.game("result"), tab.game("score/best"));
    tab.change_window(|it| (it.width, it.height) = (it.height, it.width));
    assert_eq!((tab.replay(), tab.game("result"), tab.game("score/best")), before);
    tab.proceed();
    assert_eq!((tab.rules().width, tab.game("score/best")), (20, before.2));
}

#[test]
fn a_page_that_fails_comes_back_from_a_save_of_the_last_second() {
    let mut tab = Tab::playing(&format!("{ENDLESS}&speed=100"));
    tab.run(7770.0);
    tab.recover();
    assert_eq!(tab.screen(), Screen::Paused);
    assert!((67..=77).contains(&tab.tick()), "{}", tab.tick());
    assert_eq!(tab.browser.saves().len(), 1);
}

#[test]
fn a_result_from_a_link_leads_back_to_the_game_that_was_left_last() {
    let browser = Browser::taught();
    let mut tab = paused(&browser, 5);
    let state = tab.state();
    tab.choose_mode("classic");
    tab.resume();
    tab.run(2000.0);
    tab.resume_waiting(0);
    browser.wait(5000.0);
    tab.navigate(&format!("#race={}", Tab::open("mode=solo").replay()));
    tab.key(0, Direction::Down);
    tab.run_to(Screen::Over);
    assert!(tab.next_steps().contains(&"return".into()));
    tab.act(Action::Next(NextStep::Return));
    assert_eq!((tab.state(), tab.fragment()), (state, ""));
}

#[test]
fn only_the_players_word_throws_a_game_away() {
    let mut tab = paused(&Browser::taught(), 4);
    tab.press("KeyR");
    assert_eq!(tab.length(), 4, "only a timed game has that key");
    tab.choose_mode("race");
    tab.resume();
    tab.run(300.0);
    assert_eq!(tab.browser.saves().len(), 2);
    tab.press("KeyR");
    let key = tab.waiting()[0]["key"].as_str().unwrap().into();
    tab.act(SavesAction::Discard(key));
    assert_eq!(tab.browser.saves(), [Json::Null; 0]);
}

#[test]
fn a_game_that_is_thrown_away_keeps_its_place_and_can_be_brought_back() {
    let mut tab = paused(&Browser::taught(), 4);
    for mode in ["classic", "solo"] {
        tab.choose_mode(mode);
        tab.resume();
        tab.run(300.0);
    }
    tab.act(MenuAction::Open(Page::Home));
    let (mut rows, saves) = (tab.see("/menu/content/waiting"), tab.browser.saves());
    let key = rows[0]["key"].as_str().unwrap().to_owned();
    tab.act(SavesAction::Discard(key));
    rows[0]["undo"] = json!(0);
    assert_eq!((tab.see("/menu/content/waiting"), tab.browser.saves().len()), (rows.clone(), 2));
    tab.undo(&rows[0]);
    assert_eq!(tab.browser.saves(), saves);
}

#[test]
fn any_number_of_games_wait() {
    let mut tab = Browser::taught().open("");
    for seed in 0..303 {
        tab.choose(json!({"query": format!("mode=classic&seed={seed}")}));
        tab.resume();
        tab.run_until(|tab| tab.tick() > 0);
    }
    tab.reload();
    assert_eq!(tab.page(Page::Waiting)["paging"], json!({"page": 0, "pages": 31, "total": 302}));
    tab.act(MenuAction::Open(Page::Waiting));
    tab.act(MenuAction::TurnList(30));
    assert_eq!(tab.see("/menu/content/games").as_array().unwrap().len(), 2);
}

#[test]
fn tabs_that_run_at_once_each_keep_one_save() {
    let browser = Browser::taught();
    let mut tabs = [(); 2].map(|()| browser.open(""));
    for (seed, tab) in tabs.iter_mut().enumerate() {
        tab.choose(json!({"query": format!("mode=invincible&seed={seed}")}));
        tab.resume();
        tab.press("KeyQ");
    }
    let mut editor = drawing(&browser, STRAIGHT);
    for x in 0..8 {
        tabs.iter_mut().for_each(|tab| tab.run(1500.0));
        editor.dab(x, 5);
    }
    assert_eq!(browser.saves().len(), 2);
    assert_eq!(browser.open("").cards("/rows"), json!([editor.rows().replace('/', "\n")]));
}

#[test]
fn a_host_that_starts_game_after_game_never_crowds_out_the_players() {
    let browser = Browser::taught();
    paused(&browser, 4).close();
    let mut frame = browser.open("mode=classic");
    for seed in 0..110 {
        browser.wait(1000.0);
        frame.ask("start", json!({"seed": seed})).unwrap();
        (0..3).for_each(|_| frame.frame(100.0));
    }
    assert_eq!((browser.saves().len(), browser.open("").length()), (3, 4));
}

#[test]
fn a_game_begun_after_a_link_waits_at_every_address_but_an_embeds() {
    let browser = Browser::taught();
    let mut linked = browser.open("mode=classic&map=warp&title=Hi");
    linked.choose(json!({"level": 1}));
    linked.resume();
    linked.run(300.0);
    let state = linked.state();
    linked.close();
    let mut show = browser.playing("mode=duel&pilots=careful,careful");
    show.run(300.0);
    show.close();
    assert_eq!(browser.clone().framed().open("").waiting().len(), 0);

    let mut tab = browser.open("");
    assert_eq!((tab.tick(), tab.waiting().len()), (0, 1));
    tab.resume_waiting(0);
    assert_eq!((tab.state(), tab.waiting().len()), (state.clone(), 0));
    assert_eq!((browser.open("").state(), browser.saves().len()), (state, 2));
}

#[test]
fn a_game_that_another_tab_has_moved_to_its_address_waits_once() {
    let browser = Browser::taught();
    let mut first = browser.playing("mode=classic");
    first.run(300.0);
    first.pause();
    let mut second = browser.open("");
    second.resume_waiting(0);
    first.act(Action::Refresh);
    first.choose_mode("race");
    assert_eq!(browser.saves().len(), 1);
}
