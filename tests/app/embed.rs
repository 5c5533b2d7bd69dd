//! The Embed dialog's address opens what is on show, as its owner has dressed it.

use crosstail::internal::app::profile::{Setting, Theme};
use crosstail::internal::app::{
    Action, Choice, EmbedEdit, MenuAction, Mode, NextStep, Page, Screen, SettingsAction,
};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, HOUR, Tab};

fn form(tab: &mut Tab) -> Json {
    tab.act(MenuAction::Open(Page::Embed));
    tab.see("/menu/content/embed")
}

fn address(tab: &mut Tab) -> String {
    let form = form(tab);
    [&form["query"], &form["fragment"]].map(|part| part.as_str().unwrap()).concat()
}

fn finished(address: &str) -> Tab {
    let mut tab = Tab::playing(address);
    tab.run_to(Screen::Over);
    tab
}

#[test]
fn a_strangers_frame_gets_the_game_on_show() {
    for query in [
        "mode=solo",
        "mode=watch&width=10",
        "mode=duel&rounds=5&pilots=human,rival2&names=A%2CB,%E8%9B%87&title=a%26b",
        "mode=melee&map=clover",
        "mode=race&seed=4",
        "mode=campaign",
        "level=9",
        "day=2026-11-30",
    ] {
        let mut tab = Tab::open(query);
        let guest = Browser::phone().framed().open(&address(&mut tab));
        assert_eq!(guest.rules(), tab.rules(), "{query}");
        assert_eq!(guest.game("title"), tab.game("title"), "{query}");
        assert_eq!(guest.see("/board/rounds"), tab.see("/board/rounds"), "{query}");
        assert_eq!(guest.see("/notices"), json!([]), "{query}");
    }
}

#[test]
fn todays_challenge_is_embedded_as_each_days_and_an_earlier_one_as_itself() {
    let browser = Browser::new();
    assert_eq!(address(&mut browser.open("mode=daily")), "mode=daily");
    assert_eq!(address(&mut browser.open("mode=daily&speed=333")), "mode=daily&speed=333");
    browser.wait(24.0 * HOUR);
    assert_eq!(address(&mut browser.open("day=2026-12-01")), "mode=daily&day=2026-12-01");
}

#[test]
fn a_replay_or_a_challenge_on_show_is_embedded_as_its_link() {
    let mut tab = finished("mode=solo&seed=1");
    let replay = tab.replay();
    tab.act(Action::Next(NextStep::Replay));
    assert_eq!(address(&mut tab), format!("#replay={replay}"));
    let race = format!("#race={replay}");
    assert_eq!(address(&mut Tab::open(&race)), race);
}

#[test]
fn the_editor_gives_its_level_to_play() {
    let guest = Browser::new().framed().open(&address(&mut Tab::open("#edit=clover")));
    assert_eq!(guest.screen(), Screen::Ready);
    assert!(!guest.session.scene().board().map().is_plain());
}

#[test]
fn the_form_begins_with_the_look_on_show() {
    let mut tab = Tab::open("mode=classic&accent=c00&background=none&colors=0c9&lang=zh");
    tab.act(SettingsAction::Choose(Setting::Theme(Theme::Light)));
    assert_eq!(
        address(&mut tab),
        "mode=classic&theme=light&accent=cc0000&background=none&colors=00cc99&lang=zh"
    );
    assert_eq!(
        form(&mut tab)["accent"],
        json!({"colour": "#cc0000", "isChosen": true, "refused": ""})
    );
    assert_eq!(form(&mut tab)["board"]["isChosen"], false);
}

#[test]
fn the_owners_choices_change_the_address_and_nothing_on_this_page() {
    let mut tab = Browser::taught().open("mode=duel&accent=c00");
    let before = (tab.see("/colours"), tab.see("/settings"), tab.browser.stored());
    for edit in [
        EmbedEdit::Accent(String::new()),
        EmbedEdit::Board(" #FFF0F6 ".into()),
        EmbedEdit::Background("none".into()),
        EmbedEdit::Background("123".into()),
        EmbedEdit::Theme(Theme::Light),
        EmbedEdit::Locked(true),
        EmbedEdit::Rounds(7),
    ] {
        tab.act(Action::Embed(edit));
    }
    let look = "menu=off&theme=light&board=fff0f6&background=112233";
    assert_eq!(address(&mut tab), format!("mode=duel&rounds=7&{look}"));
    assert_eq!((tab.see("/colours"), tab.see("/settings"), tab.browser.stored()), before);

    tab.act(Action::Play(Choice::Mode(Mode::Classic)));
    assert_eq!(address(&mut tab), format!("mode=classic&{look}"), "a lone snake has no rounds");
    assert_eq!(form(&mut tab)["rounds"], Json::Null);
}

#[test]
fn text_that_is_no_colour_is_pointed_out_and_leaves_no_colour_from_its_beginning() {
    let mut tab = Tab::open("mode=classic");
    for text in ["ff6", "ff614"] {
        tab.act(Action::Embed(EmbedEdit::Accent(text.into())));
    }
    assert_eq!(address(&mut tab), "mode=classic");
    assert_eq!(form(&mut tab)["accent"]["refused"], "ff614");
    tab.act(Action::Embed(EmbedEdit::Accent("ff6145".into())));
    assert_eq!(form(&mut tab)["accent"]["refused"], "");
}

#[test]
fn a_clear_background_is_taken_for_white_unless_the_owner_says_otherwise() {
    let is_dark = |address: &str| Browser::new().framed().open(address).see("/colours/dark");
    assert_eq!([is_dark("background=none"), is_dark("theme=dark&background=none")], [false, true]);

    let mut tab = Tab::open("mode=classic");
    tab.act(Action::Embed(EmbedEdit::Background("none".into())));
    assert_eq!(form(&mut tab)["theme"], "light");
    tab.act(Action::Embed(EmbedEdit::Theme(Theme::Auto)));
    assert_eq!(is_dark(&address(&mut tab)), true);
}

#[test]
fn a_room_is_embedded_as_a_new_one_with_its_rules() {
    let mut tab = Tab::open("mode=blitz&width=14&rounds=2#room=new");
    assert_eq!(address(&mut tab), "mode=duel&width=14&growth=5&rounds=2#room=new");
}
