//! Replays and challenges, from a link or a paste, and what the address then says.

use crosstail::internal::app::profile::Setting;
use crosstail::internal::app::{
    Action, MenuAction, Message, NextStep, Page, ReplayAction, RuleEdit, Screen, SettingsAction,
};
use crosstail::{Blueprint, Game, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::races::{RACE, finished};
use crate::viewer::replay;

/// Presses Challenge, and returns what is sent.
fn share(tab: &mut Tab, name: &str) -> Json {
    tab.act(SettingsAction::Choose(Setting::Name(name.into())));
    tab.act(Action::Next(NextStep::Challenge));
    tab.take("share").pop().unwrap()["share"].take()
}

fn link(tab: &mut Tab, name: &str) -> String {
    share(tab, name)["link"]["tail"].as_str().unwrap().into()
}

#[test]
fn each_paste_takes_the_place_of_the_last_one_and_its_error() {
    let mut tab = Tab::open("");
    tab.act(Action::OpenText(" \n".into()));
    assert_eq!(tab.see("/notices"), json!([{"kind": "message", "message": "nothing-pasted"}]));
    for ticks in [10, 20] {
        tab.act(Action::OpenText(replay(ticks)[..20].into()));
        assert_eq!(tab.errors(), ["replay"]);
        tab.act(Action::OpenText(replay(ticks)));
        assert_eq!(tab.see("/notices"), json!([]));
    }
    tab.reload();
    assert_eq!(tab.replay(), replay(20));
    tab.act(ReplayAction::Close);
    tab.reload();
    assert_eq!((tab.screen(), tab.fragment()), (Screen::Ready, ""));
}

#[test]
fn a_link_opens_the_same_however_it_was_sent() {
    let fragment = link(&mut finished(&Browser::new(), RACE, Pilot::Careful), "Ann");
    let clean = format!("https://example.org/snake/?lang=zh{fragment}");
    let (start, end) = clean.split_at(70);
    let escaped = clean.replace('#', "%23").replace('=', "%3D").replace('?', "%3F");
    for text in [
        clean.clone(),
        fragment.clone(),
        format!("\u{feff}  {clean}\r\n"),
        format!("Beat me! #race #1: <{clean}>. #snake"),
        format!("来比比吧：{clean}。"),
        format!("[my run]({clean})"),
        format!("Ann: {clean}\nBo: https://example.org/snake/#replay={}", replay(10)),
        format!("> {start}\r\n> {end}"),
        clean.replace("#race", "#RACE"),
        format!("https://filter.example/?url={escaped}&data=05%7C"),
    ] {
        let mut tab = Tab::open("");
        tab.act(Action::OpenText(text.clone()));
        assert_eq!((tab.fragment(), tab.screen()), (&*fragment, Screen::Ready), "{text}");
    }
}

#[test]
fn a_friend_sees_the_name_and_the_result_and_sends_an_answer() {
    let mut sender = finished(&Browser::new(), RACE, Pilot::Expert);
    let (time, seed) = (sender.state().time, sender.state().seed);
    let mut friend = Tab::open(&link(&mut sender, " Ann\0 "));
    let run =
        json!({"time": time, "length": 28, "eaten": 25, "isAssisted": false, "isEased": false});
    let challenge = json!({"name": "Ann", "run": run, "hasSameBeans": true, "verdict": null});
    assert_eq!(friend.game("challenge"), challenge);
    assert_eq!((friend.rules(), friend.state().seed), (sender.rules(), seed));

    friend.play_like(Pilot::Careful, |tab| tab.length() == 10);
    friend.reload();
    assert_eq!((friend.length(), friend.game("challenge")), (10, challenge));
    assert_eq!(friend.host_state()["ghost"]["tick"], friend.tick());
    friend.finish_like(Pilot::Careful);
    let verdict = if friend.state().time < time { "ahead" } else { "behind" };
    assert_eq!(friend.game("challenge/verdict"), verdict);

    sender.navigate(&link(&mut friend, "Bo"));
    assert_eq!(sender.game("challenge/name"), "Bo");
    assert_eq!(sender.game("challenge/run/time"), friend.state().time);
}

#[test]
fn a_challenge_can_be_tried_again_and_left_by_the_back_button() {
    let fragment = link(&mut finished(&Browser::new(), RACE, Pilot::Careful), "Ann");
    let mut tab = Tab::playing(&fragment);
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("challenge/verdict"), "behind");
    tab.press("KeyR");
    tab.finish_like(Pilot::Careful);
    assert_eq!((tab.game("challenge/verdict"), tab.fragment()), (json!("level"), &*fragment));
    tab.navigate("");
    assert_eq!((tab.game("title/mode"), tab.game("challenge")), (json!("solo"), Json::Null));
}

#[test]
fn the_link_of_a_race_of_400_ticks_has_at_most_300_characters_with_any_name() {
    // A turn at every tick, a large seed and the widest characters each take the most bytes.
    let mut tab = Tab::playing("mode=race&seed=4294967295");
    tab.circle(|tab| tab.tick() == 400);
    let link = link(&mut tab, &"🐍".repeat(20));
    assert!(link.len() - 1 <= 300, "{}", link.len());
    assert_eq!(Tab::open(&link).game("challenge/name"), "🐍".repeat(20));
}

#[test]
fn a_run_that_a_pilot_had_a_hand_in_says_so_to_both() {
    let mut tab = Tab::playing(RACE);
    tab.press("KeyQ");
    tab.run(300.0);
    tab.press("KeyQ");
    tab.finish_like(Pilot::Careful);
    let share = share(&mut tab, "");
    let mut friend = Tab::open(share["link"]["tail"].as_str().unwrap());
    assert_eq!(share["challenge"]["run"]["isAssisted"], true);
    assert_eq!(friend.game("challenge/run"), share["challenge"]["run"]);
    assert_eq!(friend.host_state()["snakes"][0]["pilot"], "human");
}

#[test]
fn solo_shares_a_length_and_promises_no_beans() {
    let mut tab = Tab::open("mode=solo&seed=1");
    tab.play_like(Pilot::Greedy, |tab| tab.length() == 6);
    tab.run_to(Screen::Over);
    let challenge = Tab::open(&link(&mut tab, "")).game("challenge");
    assert_eq!(
        [&challenge["run"]["length"], &challenge["run"]["time"]],
        [&json!(tab.length()), &Json::Null]
    );
    assert_eq!(challenge["hasSameBeans"], false);
}

#[test]
fn a_challenge_that_is_altered_cut_or_for_several_is_refused_and_the_page_plays() {
    let good = link(&mut finished(&Browser::new(), RACE, Pilot::Careful), "Ann");
    let altered =
        format!("{}{}{}", &good[..30], if &good[30..31] == "A" { "B" } else { "A" }, &good[31..]);
    let duel = format!("#race={}", Tab::open("mode=duel").replay());
    for (fragment, code) in
        [(&*altered, "replay-damaged"), (&good[..40], "replay-cut-short"), (&duel, "bad-value")]
    {
        let tab = Tab::open(fragment);
        assert_eq!(tab.see("/notices/0/errors/0/code"), code);
        assert_eq!((tab.game("title/mode"), tab.screen()), (json!("solo"), Screen::Ready));
    }
}

#[test]
fn a_link_to_a_level_or_a_day_earns_what_that_does() {
    for (address, key) in [("level=1", "level:1"), ("mode=daily", "day:2026-12-01")] {
        let mut sender = finished(&Browser::new(), address, Pilot::Careful);
        let mut friend = Tab::open(&link(&mut sender, "Ann"));
        friend.play_like(Pilot::Careful, |tab| tab.tick() == 20);
        friend.reload();
        friend.finish_like(Pilot::Careful);
        assert_eq!(friend.game("title"), sender.game("title"));
        assert!(friend.browser.stored()["results"][key]["medal"].is_string());
        assert_eq!(friend.browser.stored()["results"], sender.browser.stored()["results"]);
        assert_eq!(friend.next_steps(), ["restart", "replay", "challenge"]);
    }
}

#[test]
fn a_link_names_each_lone_level_but_none_with_a_rule_changed() {
    let title = |address: &str| {
        Tab::open(&format!("#race={}", Tab::open(address).replay())).game("title/number")
    };
    for number in (1..=40).filter(|number| number % 8 != 0) {
        assert_eq!(title(&format!("level={number}")), number);
    }
    let slower = Tab::open("level=1&speed=300").replay();
    assert_eq!(Tab::open(&format!("#race={slower}")).game("title/kind"), "given");
}

#[test]
fn a_pilot_wins_no_challenge_for_the_player() {
    let mut tab = Tab::open(&format!("#race={}", Tab::open(RACE).replay()));
    tab.press("KeyQ");
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("challenge/verdict"), Json::Null);
}

#[test]
fn a_link_opens_the_same_with_the_end_of_a_sentence_stuck_to_it() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    let free_play = |tab: &mut Tab| {
        tab.peek(Page::LevelShare, "share/freePlay/tail").as_str().unwrap().to_owned()
    };
    let mut links =
        vec![free_play(&mut author), author.fragment().into(), "?level=3".into(), "#edit".into()];
    author.set_rule("title", "Go!");
    author.set_rule("speed", "ramp");
    author.prove();
    links.extend([free_play(&mut author), author.race_link().unwrap()]);
    for link in links {
        let opened = |text: &str| {
            let tab = Tab::open(text);
            (tab.see("/notices"), tab.rules(), tab.session.editor().map(|it| it.draft().clone()))
        };
        for ending in [")", ".", ").", "%29", "!%22", "%E3%80%82%E5%BF%AB%E6%9D%A5"] {
            assert_eq!(opened(&format!("{link}{ending}")), opened(&link), "{link}{ending}");
        }
        if link.starts_with('?') {
            assert_eq!(opened(&link.replace('&', "&amp;")), opened(&link));
        }
    }
    assert_eq!(Tab::open("speed=1.5").errors(), ["speed"]);
}

#[test]
fn a_long_link_has_no_run_that_a_chat_would_break() {
    let mut tab = Tab::playing("mode=classic&seed=1");
    tab.circle(|tab| tab.tick() == 3000);
    tab.act(MenuAction::Open(Page::Share));
    let link = tab.see("/menu/content/share/link/tail").as_str().unwrap().to_owned();
    let longest = |text: &str| text.split('-').map(str::len).max().unwrap();
    assert!(longest(&tab.replay()) > 301 && longest(&link) <= 250, "{link}");
    assert_eq!(Game::from_replay(&link, None).unwrap().replay(), tab.replay());

    let stripes = vec!["#.".repeat(32); 64].join("/").parse::<Blueprint>().unwrap();
    let tail =
        drawing(&Browser::new(), &stripes.code()).peek(Page::LevelShare, "share/freePlay/tail");
    let (_, code) = tail.as_str().unwrap().split_once("map=").unwrap();
    assert!(longest(code) <= 250);
    assert_eq!(code.split('&').next().unwrap().parse(), Ok(stripes));
}

#[test]
fn an_answer_says_who_won() {
    let mut friend = Tab::open(&link(&mut finished(&Browser::new(), RACE, Pilot::Careful), "Ann"));
    friend.finish_like(Pilot::Careful);
    assert_eq!(share(&mut friend, "Bo")["challenge"]["answers"]["verdict"], "level");
}

#[test]
fn a_share_sheet_waits_for_a_name_and_leaves_the_page_with_copy_beneath() {
    let mut browser = Browser::new();
    browser.visit.can_share = true;
    let mut tab = finished(&browser, RACE, Pilot::Careful);
    for (name, sheets) in [("", 0), ("Ann", 1)] {
        tab.act(SettingsAction::Choose(Setting::Name(name.into())));
        tab.act(Action::Next(NextStep::Challenge));
        assert_eq!(
            (tab.take("share").len(), tab.see("/menu/content/kind")),
            (sheets, json!("share"))
        );
    }
}

#[test]
fn a_reply_goes_when_the_player_asks_for_something_else() {
    let rule = |name: &str, value: &str| {
        Action::EditRule(RuleEdit { name: name.into(), value: value.into() })
    };
    let mut tab = Tab::open("");
    for (request, next) in [
        (
            Action::Notify(Message::Copied),
            Action::Settings(SettingsAction::Choose(Setting::Name("Ann".into()))),
        ),
        (rule("width", "1"), rule("width", "10")),
    ] {
        tab.act(request);
        assert_eq!(tab.notice_kinds().as_array().unwrap().len(), 1);
        tab.act(next);
        assert_eq!(tab.notice_kinds(), json!([]));
    }
    tab.import(&json!([]));
    tab.act(Action::Notify(Message::ProfileTooLarge));
    assert_eq!(tab.notice_kinds(), json!(["message"]));
}
