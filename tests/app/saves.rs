//! A game in progress survives a reload.

use crosstail::internal::app::{Action, ReplayAction, Screen};
use crosstail::{Direction, Game};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, HOUR, Tab};
use crate::player::{ENDLESS, profile_1};
use crate::profile::fixture;

/// A new tab in a browser that has this save.
fn restored(save: &Json) -> Tab {
    Browser::with(&profile_1(json!({"saves": {"": save}}))).open("")
}

/// Pauses and reloads, which must change nothing that is shown or stored.
fn reload(tab: &mut Tab) {
    tab.pause();
    let seen = |tab: &Tab| {
        let mut view = tab.view();
        // A game comes back with its last glide complete.
        view["board"]["locators"].take();
        (view, tab.state(), tab.browser.saves())
    };
    let before = seen(tab);
    tab.reload();
    assert_eq!(seen(tab), before);
}

#[test]
fn a_game_comes_back_paused_and_its_score_goes_on() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(5);
    reload(&mut tab);
    assert_eq!(tab.screen(), Screen::Paused);
    tab.proceed();
    tab.run_to(Screen::Playing);
    tab.eat_by_hand(6);
    assert_eq!(tab.game("score/counted"), 6);
}

#[test]
fn a_save_remembers_that_a_pilot_has_played() {
    let mut tab = Tab::playing(ENDLESS);
    tab.eat_by_hand(4);
    for _ in 0..2 {
        tab.press("KeyQ");
        tab.run(300.0);
    }
    reload(&mut tab);
    tab.resume();
    tab.eat_by_hand(7);
    assert_eq!(tab.game("score/counted"), 4);
}

#[test]
fn a_daily_challenge_stays_that_days() {
    let mut tab = Tab::playing("mode=daily");
    tab.run(200.0);
    tab.browser.wait(24.0 * HOUR);
    reload(&mut tab);
    assert_eq!(tab.game("title/date"), "2026-12-01");
}

#[test]
fn a_match_comes_back_between_its_rounds() {
    let mut tab = Browser::taught().open("mode=duel&seed=1&rounds=2");
    tab.play_round(&[0]);
    reload(&mut tab);
    assert_eq!(tab.play_round(&[0]), json!([0, 2]));
    assert_eq!(tab.browser.saves(), [Json::Null; 0], "the match is decided");
}

#[test]
fn a_game_not_begun_over_or_only_watched_is_not_saved() {
    let browser = Browser::new();
    browser.open("mode=solo").close();
    let mut tab = browser.playing("mode=solo");
    tab.run_to(Screen::Over);
    tab.close();
    let mut tab = browser.playing("mode=watch&pilots=greedy");
    tab.run(500.0);
    tab.close();
    assert_eq!(browser.saves(), [Json::Null; 0]);
}

#[test]
fn a_long_save_arrives_over_several_frames_and_is_not_lost_meanwhile() {
    let mut game = Game::new("collisions=none&seed=1".parse().unwrap()).unwrap();
    (0..200_000).for_each(|_| assert!(game.tick()));
    let stored = json!({"replay": game.replay(), "query": ENDLESS, "score": 3});
    let mut tab = restored(&stored);
    tab.budget = 5;
    tab.frame(10.0);
    tab.act(ReplayAction::Seek(0));
    tab.reload();
    assert_eq!(
        (tab.browser.saves().len(), &tab.browser.saves()[0]["replay"]),
        (1, &stored["replay"])
    );
    assert!(tab.run_until(|tab| tab.screen() == Screen::Paused) > 1);
    assert_eq!(tab.state(), game.state());
}

#[test]
fn a_save_whose_replay_is_damaged_is_refused_and_kept_out_of_the_way() {
    let mut tab = restored(&json!({"replay": "nonsense"}));
    assert_eq!(tab.see("/notices/0/errors/0/code"), "replay-damaged");
    tab.act(Action::Dismiss(0));
    assert_eq!(tab.view(), Tab::open("").view());
    assert_eq!(tab.browser.saves()[0]["replay"], "nonsense");
    tab.reload();
    assert_eq!((tab.errors().len(), tab.browser.saves().len()), (0, 1));
}

#[test]
fn a_save_that_has_only_its_replay_plays_on_without_a_score() {
    let mut tab = Tab::playing(ENDLESS);
    tab.run(1000.0);
    let replay = tab.replay();
    for stored in [
        json!({"replay": replay}),
        json!({"replay": replay, "query": 7, "wins": "x", "rounds": 0, "score": -1}),
    ] {
        let copy = restored(&stored);
        assert_eq!((copy.state(), copy.game("score")), (tab.state(), Json::Null));
        assert_eq!(copy.game("title/mode"), "invincible");
    }
}

#[test]
fn saves_of_format_1_still_open() {
    let browser = Browser::with(&fixture());
    let mut alone = browser.open("");
    let snake = alone.state().snakes.remove(0);
    assert_eq!((alone.tick(), snake.length, snake.heading), (39, 5, Direction::Down));
    assert_eq!(alone.game("score/counted"), 5);
    alone.reload();
    assert_eq!((alone.tick(), alone.game("score/counted")), (39, json!(5)));
    assert_eq!(browser.stored()["scores"]["rules:collisions=none"], 5);

    let mut duel = browser.open("mode=duel");
    assert_eq!((duel.screen(), duel.state().winner), (Screen::Over, Some(1)));
    assert_eq!(duel.host_state()["match"], json!({"rounds": 3, "wins": [0, 1], "winner": null}));
}

#[test]
fn a_game_of_pilots_goes_on_unless_it_was_paused() {
    let mut tab = Tab::playing("mode=duel&pilots=careful,careful&seed=1");
    tab.run(600.0);
    tab.reload();
    assert_eq!((tab.screen(), tab.tick()), (Screen::Playing, 4));
    reload(&mut tab);
    assert_eq!(tab.screen(), Screen::Paused);
}
