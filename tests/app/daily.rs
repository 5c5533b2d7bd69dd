//! The daily challenge: its date, the streak, the calendar, and the plain kind that came before.

use crosstail::internal::app::{Action, MenuAction, NextStep, Page, Screen};
use crosstail::{Game, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, HOUR, Tab};
use crate::player::profile_1;
use crate::profile::fixture;
use crate::races::finished;

/// The day on which every browser starts, counted from 1970.
const TODAY: u32 = 20_788;

/// Clears the day at an address, and returns the streak on its card.
fn clear(browser: &Browser, address: &str) -> Json {
    let tab = finished(browser, address, Pilot::Careful);
    assert_ne!(tab.game("result/medal"), Json::Null, "{}", tab.game("title/date"));
    tab.game("result/streak")
}

fn streak(browser: &Browser) -> Json {
    browser.open("").progress()["daily"]["streak"].take()
}

#[test]
fn a_day_lasts_until_midnight_in_utc_and_is_the_same_for_everyone() {
    let day = |browser: Browser, hours: f64| {
        browser.wait(hours * HOUR);
        let tab = browser.open("mode=daily");
        (tab.game("title/date"), tab.replay())
    };
    let today = day(Browser::new(), -12.0);
    assert_eq!((&today.0, &day(Browser::phone(), 11.999)), (&json!("2026-12-01"), &today));
    let tomorrow = day(Browser::new(), 12.0);
    assert_eq!(tomorrow.0, "2026-12-02");
    assert_ne!(tomorrow.1, today.1);
}

#[test]
fn after_midnight_the_next_game_and_one_that_waits_are_the_new_days() {
    let browser = Browser::new();
    let (mut waiting, mut past) = (browser.open("mode=daily"), browser.open("day=2026-12-01"));
    let mut played = browser.open("");
    played.choose(json!({"day": TODAY}));
    played.finish_like(Pilot::Careful);
    assert_eq!(played.game("isOutdated"), false);
    browser.wait(12.0 * HOUR);
    played.act(Action::Refresh);
    past.act(Action::Refresh);
    assert_eq!([played.game("isOutdated"), past.game("isOutdated")], [true, false]);
    assert_eq!(played.game("title/date"), "2026-12-01");
    played.proceed();
    waiting.change_window(|it| it.has_focus = true);
    past.press("KeyR");
    let dates = [&played, &waiting, &past].map(|tab| tab.game("title/date"));
    assert_eq!(dates, ["2026-12-02", "2026-12-02", "2026-12-01"]);
}

#[test]
fn an_option_in_the_address_holds_after_midnight_even_if_yesterday_had_it_anyway() {
    let browser = Browser::new();
    let speed = |tab: &Tab| tab.state().interval;
    let usual = speed(&browser.open("mode=daily"));
    let mut tab = browser.open(&format!("mode=daily&speed={usual}"));
    browser.wait(24.0 * HOUR);
    tab.act(Action::Refresh);
    assert_ne!(speed(&browser.open("mode=daily")), usual);
    assert_eq!((tab.game("title/date"), speed(&tab)), (json!("2026-12-02"), usual));
}

#[test]
fn a_run_with_an_option_that_its_day_had_anyway_comes_back_after_midnight_and_keeps_it() {
    let browser = Browser::new();
    let usual = browser.open("mode=daily").state().interval;
    let mut tab = browser.open(&format!("mode=daily&speed={usual}&growth=lots"));
    tab.play_like(Pilot::Careful, |tab| tab.tick() == 30);
    browser.wait(24.0 * HOUR);
    tab.reload();
    assert_eq!((tab.game("title/date"), tab.tick()), (json!("2026-12-01"), 30));
    tab.press("KeyR");
    assert_eq!((tab.game("title/date"), tab.state().interval), (json!("2026-12-02"), usual));
}

#[test]
fn a_streak_counts_days_in_a_row_and_a_day_made_up_later_earns_only_its_medal() {
    let browser = Browser::new();
    assert_eq!([clear(&browser, "mode=daily"), clear(&browser, "mode=daily")], [1, 1]);
    browser.wait(24.0 * HOUR);
    assert_eq!([streak(&browser), clear(&browser, "mode=daily")], [1, 2]);
    browser.wait(48.0 * HOUR);
    assert_eq!([streak(&browser), clear(&browser, "day=2026-12-03")], [json!(0), json!(null)]);

    let calendar = browser.open("").page(Page::Calendar)["calendar"].take();
    let days = calendar["days"].as_array().unwrap();
    let count = |is_counted: fn(&&Json) -> bool| days.iter().filter(is_counted).count();
    assert_eq!((days.len(), &days[3]["isToday"]), (31, &json!(true)));
    assert_eq!(
        [count(|day| !day["medal"].is_null()), count(|day| day["isFuture"] == true)],
        [3, 27]
    );
}

#[test]
fn a_run_across_midnight_counts_for_its_day_unless_it_was_left_for_hours() {
    for (pause, streak) in [(0.0, Some(1)), (HOUR, None)] {
        let browser = Browser::new();
        browser.wait(12.0 * HOUR - 2000.0);
        let mut tab = browser.open("mode=daily");
        tab.play_like(Pilot::Careful, |tab| tab.tick() == 30);
        browser.wait(pause);
        tab.reload();
        tab.finish_like(Pilot::Careful);
        assert_eq!(
            (tab.game("title/date"), tab.game("result/streak")),
            (json!("2026-12-01"), json!(streak))
        );
        assert!(browser.stored()["results"]["day:2026-12-01"]["medal"].is_string());
    }
}

#[test]
fn what_is_shared_has_the_date_the_medal_and_the_streak() {
    let mut tab = finished(&Browser::new(), "mode=daily", Pilot::Careful);
    tab.act(Action::Next(NextStep::Challenge));
    let shared = tab.take("share")[0]["share"]["challenge"].take();
    assert_eq!([&shared["title"]["date"], &shared["streak"]], [&json!("2026-12-01"), &json!(1)]);
    assert_eq!(
        [&shared["medal"], &shared["run"]["time"]],
        [&tab.game("result/medal"), &json!(tab.state().time)]
    );
}

#[test]
fn a_pilot_another_seed_or_a_future_day_earns_nothing() {
    let browser = Browser::new();
    browser.open("mode=daily&pilots=careful").run_to(Screen::Over);
    finished(&browser, "mode=daily&seed=1", Pilot::Careful);
    assert_eq!(browser.open("day=2026-12-03").errors(), ["day"]);
    assert_eq!((streak(&browser), browser.stored().get("results")), (json!(0), None));
}

#[test]
fn the_calendar_turns_by_whole_months_and_never_past_todays() {
    let mut tab = Tab::open("");
    tab.act(MenuAction::Open(Page::Calendar));
    for (months, days, has_later) in
        [(1, 31, false), (-1, 30, true), (-9, 28, true), (10, 31, false)]
    {
        tab.act(MenuAction::TurnCalendar(months));
        let calendar = tab.see("/menu/content/calendar");
        assert_eq!(
            (calendar["days"].as_array().unwrap().len(), &calendar["hasLater"]),
            (days, &json!(has_later))
        );
    }
}

#[test]
fn an_open_calendar_keeps_its_month_when_a_new_one_begins() {
    let browser = Browser::new();
    browser.wait(30.0 * 24.0 * HOUR);
    let mut tab = browser.open("");
    tab.act(MenuAction::Open(Page::Calendar));
    browser.wait(24.0 * HOUR);
    tab.act(Action::Refresh);
    let calendar = tab.see("/menu/content/calendar");
    assert_eq!(
        (&calendar["days"][0]["number"], &calendar["hasLater"]),
        (&json!(TODAY), &json!(true))
    );
}

#[test]
fn the_scores_of_the_plain_kind_stay_readable_with_their_dates() {
    let mut stored = fixture();
    (0..365).for_each(|day| stored["scores"][format!("daily:{}", 20_000 + day)] = json!(50));
    let mut tab = Browser::with(&stored).open("mode=solo");
    tab.act(MenuAction::Open(Page::Scores));
    tab.act(MenuAction::TurnList(99));
    let lengths = tab.see("/menu/content/bests");
    let last = lengths.as_array().unwrap().last().unwrap();
    assert_eq!([&last["title"]["date"], &last["value"]], [&json!("2026-01-01"), &json!(23)]);
}

#[test]
fn a_saved_game_of_the_plain_kind_scores_for_its_day_and_leads_to_todays() {
    let rules = "width=17&height=17&walls=solid&speed=125&seed=20454";
    let mut game = Game::new(rules.parse().unwrap()).unwrap();
    game.tick();
    let save = json!({
        "replay": game.replay(), "query": "mode=solo&width=17&height=17&seed=20454", "day": 20454,
        "wins": [0, 0, 0, 0], "rounds": 1, "score": 3, "assisted": false, "running": false,
    });
    let mut tab = Browser::with(&profile_1(json!({"saves": {"": save}}))).open("");
    tab.play_like(Pilot::Greedy, |tab| tab.length() == 5);
    tab.reload();
    tab.resume();
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("title/date"), "2026-01-01");
    assert_eq!(tab.browser.stored()["scores"], json!({"daily:20454": tab.length()}));
    tab.proceed();
    assert_eq!(tab.game("title/date"), "2026-12-01");
}

#[test]
fn days_are_the_players_own() {
    let browser = Browser::taught();
    browser.shared.zone.set(-8.0 * HOUR);
    // In Los Angeles: 8:00, 8:00 the next day, and 19:00 the day after.
    for (hours, date, streak) in
        [(4.0, "2026-12-01", 1), (24.0, "2026-12-02", 2), (35.0, "2026-12-03", 3)]
    {
        browser.wait(hours * HOUR);
        let mut tab = browser.open("mode=daily");
        tab.finish_like(Pilot::Expert);
        assert_eq!(
            [tab.game("title/date"), tab.game("result/streak")],
            [json!(date), json!(streak)]
        );
    }
}

#[test]
fn a_day_that_has_begun_anywhere_can_be_played() {
    let mut east = Tab::open("day=2026-12-02");
    assert_eq!((east.errors().len(), Tab::open("day=2026-12-03").errors().len()), (0, 1));
    east.finish_like(Pilot::Expert);
    assert_eq!(Tab::open(&format!("#race={}", east.replay())).game("title/date"), "2026-12-02");
}

#[test]
fn an_old_day_neither_shows_nor_shares_the_streak() {
    let browser = Browser::taught();
    browser.open("mode=daily").finish_like(Pilot::Expert);
    let mut tab = browser.open("day=2026-11-20");
    tab.finish_like(Pilot::Expert);
    assert_eq!(
        [tab.game("result/streak"), tab.peek(Page::Share, "share/challenge/streak")],
        [json!(null), json!(0)]
    );
}
