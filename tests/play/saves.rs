//! A game in progress survives a reload.

use crosstail::internal::play::{Screen, Setup};
use crosstail::{Direction, ErrorCode, Game, Pilot};
use serde_json::{Value as Json, json};

use crate::json::{from_json, to_json};
use crate::matches::play_round;
use crate::page::{Page, setup};
use crate::scores::{ENDLESS, eat_by_hand};

fn save(page: &Page) -> Json {
    to_json(&page.session.save())
}

fn restored(save: &Json) -> Page {
    let mut page = Page::open("");
    page.session.restore(from_json(save)).unwrap();
    page
}

fn reloaded(page: &mut Page) -> Page {
    page.session.stage_mut().pause();
    let copy = restored(&save(page));
    // A game comes back with its last glide complete.
    let mut view = page.view();
    view["lag"] = json!(0);
    assert_eq!((copy.view(), copy.state()), (view, page.state()));
    assert_eq!(save(&copy), save(page));
    copy
}

#[test]
fn a_game_comes_back_paused_and_its_score_goes_on() {
    let mut page = Page::playing(ENDLESS);
    eat_by_hand(&mut page, 5);
    let mut page = reloaded(&mut page);
    assert_eq!(page.screen(), Screen::Paused);
    page.proceed();
    page.run_to(Screen::Playing);
    eat_by_hand(&mut page, 6);
    assert_eq!(page.view()["score"], 6);
}

#[test]
fn a_save_remembers_that_a_pilot_has_played() {
    let mut page = Page::playing(ENDLESS);
    eat_by_hand(&mut page, 4);
    for _ in 0..2 {
        page.session.table.toggle_autopilot(Pilot::Greedy).unwrap();
        page.run(300.0);
    }
    let mut page = reloaded(&mut page);
    page.session.stage_mut().resume();
    eat_by_hand(&mut page, 7);
    assert_eq!(page.view()["score"], 4);
}

#[test]
fn a_daily_challenge_stays_that_days() {
    let mut page = Page::with(Setup::daily(1e12), 1);
    page.key(0, Direction::Left);
    page.run(200.0);
    assert_eq!(reloaded(&mut page).view()["scoreKey"], "daily:11574");
}

#[test]
fn a_match_comes_back_between_its_rounds() {
    let mut page = Page::with(setup("mode=duel&seed=1"), 2);
    play_round(&mut page, &[0]);
    let mut page = reloaded(&mut page);
    assert_eq!(play_round(&mut page, &[0]), json!([0, 2, 0, 0]));
    assert_eq!(save(&page), Json::Null, "the match is decided");
}

#[test]
fn a_game_not_begun_over_or_only_watched_is_not_saved() {
    assert_eq!(save(&Page::open("mode=solo")), Json::Null);
    let mut page = Page::playing("mode=solo");
    page.run_to(Screen::Over);
    assert_eq!(save(&page), Json::Null);
    let mut page = Page::playing("mode=watch&pilots=greedy");
    page.run(500.0);
    assert_eq!(save(&page), Json::Null);
}

#[test]
fn a_long_save_arrives_over_several_frames_and_is_not_lost_meanwhile() {
    let mut game = Game::new("collisions=none&seed=1".parse().unwrap()).unwrap();
    (0..200_000).for_each(|_| assert!(game.tick()));
    let stored = json!({"replay": game.replay(), "query": ENDLESS, "score": 3});
    let mut page = restored(&stored);
    page.budget = 5;
    assert_eq!(save(&page), stored);
    assert!(page.run_until(|page| page.screen() == Screen::Paused) > 1);
    assert_eq!(page.state(), game.state());
}

#[test]
fn a_save_whose_replay_is_damaged_is_refused_and_changes_nothing() {
    let mut page = Page::playing("mode=duel");
    let before = page.view();
    let error = page.session.restore(from_json(&json!({"replay": "nonsense"}))).unwrap_err();
    assert_eq!((error.code(), page.view()), (ErrorCode::ReplayDamaged, before));
}

#[test]
fn a_save_that_has_only_its_replay_plays_on_without_a_score() {
    let mut page = Page::playing(ENDLESS);
    page.run(1000.0);
    let replay = save(&page)["replay"].take();
    for stored in [
        json!({"replay": replay}),
        json!({"replay": replay, "query": 7, "wins": "x", "rounds": 0, "score": -1}),
    ] {
        let copy = restored(&stored);
        assert_eq!((copy.state(), copy.view()["score"].take()), (page.state(), Json::Null));
        assert_eq!(copy.view()["options"]["collisions"], "none");
    }
}

#[test]
fn saves_of_format_1_still_open() {
    let saves = crate::profile::fixture()["saves"].take();
    let alone = restored(&saves[""]);
    let (view, snake) = (alone.view(), alone.state().snakes.remove(0));
    assert_eq!((alone.tick(), snake.length, snake.heading), (39, 5, Direction::Down));
    assert_eq!((&view["score"], &view["scoreKey"]), (&json!(5), &json!("rules:collisions=none")));
    assert_eq!(save(&alone), saves[""]);

    let duel = restored(&saves["mode=duel"]);
    assert_eq!((duel.screen(), duel.state().winner), (Screen::Over, Some(1)));
    assert_eq!((&duel.view()["wins"], &duel.view()["rounds"]), (&json!([0, 1, 0, 0]), &json!(3)));
}

#[test]
fn a_game_of_pilots_goes_on_unless_it_was_paused() {
    let mut page = Page::playing("mode=duel&pilots=careful,careful&seed=1");
    page.run(600.0);
    assert_eq!(restored(&save(&page)).session.screen(), Screen::Playing);
    assert_eq!(reloaded(&mut page).session.screen(), Screen::Paused);
}
