//! The editor in a tab: its keys and addresses, test games, and the links that it makes.

use crosstail::Pilot;
use crosstail::internal::app::EditorAction::{self, Do, EditRule, Paste, Point, Take};
use crosstail::internal::app::EditorCommand::{self, Close, Custom, Lift, Press, Undo};
use crosstail::internal::app::{
    Action, Choice, Gamepad, Input, MenuAction, NextStep, Page, RuleEdit, Screen,
};
use crosstail::internal::editor::{Mirror, Pen, Tool};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::ENDLESS;

/// A level that is cleared by going straight on.
pub const STRAIGHT: &str = "......../..>.**../......../......../......../........";

impl Tab {
    pub fn edit(&mut self, action: EditorAction) {
        self.act(Action::Editor(action));
    }

    pub fn command(&mut self, command: EditorCommand) {
        self.edit(Do(command));
    }

    pub fn set_rule(&mut self, name: &str, value: &str) {
        self.edit(EditRule(RuleEdit { name: name.into(), value: value.into() }));
    }

    /// Taps a cell with the pen in hand.
    pub fn dab(&mut self, x: i32, y: i32) {
        self.edit(Point(x, y));
        self.command(Press);
        self.command(Lift);
    }

    pub fn rows(&self) -> String {
        self.session.editor().unwrap().map().to_string().replace('\n', "/")
    }

    /// Plays the draft as a person would, and returns to the editor.
    pub fn prove(&mut self) {
        self.press("KeyP");
        self.finish_like(Pilot::Expert);
        self.press("KeyP");
    }

    /// A part of what a page of the menu shows. The menu is closed again.
    pub fn peek(&mut self, page: Page, part: &str) -> Json {
        self.act(MenuAction::Open(page));
        let content = self.see(&format!("/menu/content/{part}"));
        self.act(MenuAction::Close);
        content
    }

    /// The link with the author's run, from its `#`.
    pub fn race_link(&mut self) -> Option<String> {
        self.peek(Page::LevelShare, "share/race")["tail"].as_str().map(String::from)
    }
}

pub fn drawing(browser: &Browser, rows: &str) -> Tab {
    let mut tab = browser.open("#edit");
    tab.edit(Paste(rows.into()));
    tab
}

#[test]
fn an_address_opens_the_editor_empty_or_on_a_map_or_a_replay() {
    let mut tab = Tab::open("#edit");
    assert_eq!((tab.host_state()["screen"].take(), tab.fragment()), (json!("editor"), "#edit"));
    assert_eq!(tab.browser.stored()["levels"], Json::Null);

    let game = Tab::open("mode=classic&map=pillars");
    let named = Tab::open("#edit=pillars");
    let code = named.session.editor().unwrap().map().code();
    for text in [code, game.replay()] {
        assert_eq!(Tab::open(&format!("#edit={text}")).rows(), named.rows());
    }
    assert_eq!(Tab::open("menu=off#edit").screen(), Screen::Ready);
}

#[test]
fn a_damaged_or_huge_link_is_refused_and_changes_nothing() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.prove();
    let (link, stored) = (tab.race_link().unwrap(), tab.browser.stored());
    let cut = &link[..link.len() - 9];
    for fragment in [
        cut.into(),
        cut.replace("race", "edit"),
        "#edit=m1AAz".into(),
        format!("#edit={}", "x".repeat(9_000_000)),
    ] {
        tab.navigate(&fragment);
        assert_eq!(tab.errors().len(), 1);
        assert_eq!((tab.rows().as_str(), &tab.browser.stored()), (STRAIGHT, &stored));
        tab.act(Action::Dismiss(0));
    }
}

#[test]
fn keys_alone_draw_and_erase() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Point(1, 3));
    for key in "KeyS KeyS Enter ArrowRight ArrowRight ArrowDown ArrowDown Enter Delete".split(' ') {
        tab.press(key);
    }
    assert_eq!(tab.rows(), "......../..>.**../......../.###..../.#.#..../.##.....");
    for key in "Digit6 ArrowRight Space Escape Space".split(' ') {
        tab.press(key);
    }
    tab.command(Lift);
    assert_eq!(
        (tab.see("/scene/editor/cursor"), tab.see("/scene/editor/letter")),
        (json!([4, 5]), json!("+"))
    );
}

/// Presses one button of a standard gamepad.
fn push(tab: &mut Tab, button: usize) {
    for pressed in [vec![], vec![button]] {
        let pad = Gamepad { index: 0, is_standard: true, pressed, axes: vec![] };
        tab.act(Input::Gamepads(vec![pad]));
    }
}

#[test]
fn a_gamepad_draws_and_one_button_plays_and_returns() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Point(0, 5));
    let [a, start, right] = [0, 9, 15];
    [a, right, a].into_iter().for_each(|button| push(&mut tab, button));
    assert!(tab.rows().ends_with("/##......"));
    push(&mut tab, start);
    assert_eq!(tab.game("isDraft"), true);
    push(&mut tab, start);
    assert_eq!(tab.screen(), Screen::Editor);
}

#[test]
fn a_gamepad_leaves_the_board_for_the_buttons_and_comes_back() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Point(0, 5));
    let [a, b, y, right] = [0, 1, 3, 15];
    [y, right, a].into_iter().for_each(|button| push(&mut tab, button));
    assert_eq!((tab.rows().as_str(), tab.take("pressFocused").len()), (STRAIGHT, 1));
    [b, a, a].into_iter().for_each(|button| push(&mut tab, button));
    assert!(tab.rows().ends_with("/#......."));
}

#[test]
fn one_key_plays_and_returns_with_the_history_intact() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.dab(0, 5);
    tab.press("KeyP");
    tab.resume();
    tab.run_until(|tab| tab.tick() == 1);
    tab.press("KeyP");
    tab.run(1000.0);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Editor, 1));
    tab.command(Undo);
    assert_eq!((tab.rows().as_str(), &tab.browser.stored()["saves"]), (STRAIGHT, &Json::Null));
}

#[test]
fn a_faulty_draft_is_not_played_and_the_cursor_goes_to_its_fault() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Take(Pen { tool: Tool::Portal, ..Pen::default() }));
    tab.dab(6, 4);
    tab.edit(Point(0, 0));
    tab.press("KeyP");
    assert_eq!(tab.see("/scene/editor/cursor"), json!([6, 4]));
    assert_eq!(tab.see("/notices/0/errors/0/fault"), "portal-twin");
}

#[test]
fn only_a_persons_clearing_of_this_very_level_can_be_shared() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.press("KeyQ");
    tab.run_to(Screen::Over);
    assert_eq!(tab.game("result/nextSteps"), json!(["restart", "edit"]));
    tab.press("KeyP");
    assert_eq!(tab.race_link(), None);

    tab.press("KeyP");
    tab.finish_like(Pilot::Expert);
    tab.proceed();
    assert_eq!(tab.see("/menu/content/share/time"), 375);
    let link = tab.race_link();

    tab.dab(0, 5);
    assert_eq!(tab.race_link(), None);
    tab.command(Undo);
    tab.set_rule("speed", "100");
    assert_eq!(tab.race_link(), None);
    tab.command(Undo);
    tab.reload();
    assert_eq!(tab.race_link(), link);
}

#[test]
fn a_friend_gets_the_title_the_ghost_and_the_time_and_can_edit_a_copy() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.prove();
    author.set_rule("title", "<b>Mine</b> & 50%");
    let mut friend = Tab::open(&author.race_link().unwrap());
    assert_eq!(friend.game("title/text"), "<b>Mine</b> & 50%");
    assert_eq!(friend.game("challenge/run/time"), 375);
    assert_eq!(friend.host_state()["ghost"]["tick"], 0);
    friend.finish_like(Pilot::Expert);
    friend.act(Action::Next(NextStep::Edit));
    assert_eq!(friend.session.editor().unwrap().draft(), author.session.editor().unwrap().draft());
}

#[test]
fn a_typical_level_with_its_run_fits_600_characters() {
    let mut tab = Tab::open("#edit=warp");
    tab.set_rule("goal", "50");
    tab.set_rule("title", "A title of an ordinary length");
    let map = tab.session.editor().unwrap().map();
    assert_eq!((map.width(), map.height()), (24, 18));
    tab.prove();
    let length = tab.race_link().unwrap().len() - "#".len();
    println!("{length} characters");
    assert!(length <= 600, "{length}");
}

#[test]
fn a_level_too_long_for_a_link_goes_as_a_file_that_opens_it() {
    let row = |first: &str| format!("{first:.<128}/");
    let mut author = drawing(&Browser::new(), &(row("..>*") + &row(&"#.".repeat(64)).repeat(127)));
    author.prove();
    assert_eq!(author.peek(Page::LevelShare, "share/race/fits"), false);
    let mut friend = Tab::open("");
    friend.edit(Paste(format!("https://example.com/{}", author.race_link().unwrap())));
    assert_eq!(friend.game("challenge/run/time"), 125);
}

#[test]
fn a_wide_draft_is_turned_on_an_upright_phone_and_drawn_as_it_is_seen() {
    let wide = format!("{:.<24}/", "..>") + &format!("{:.<24}/", "").repeat(5);
    let mut tab = drawing(&Browser::phone(), &wide);
    let shown = |tab: &Tab, part: &str| tab.see(&format!("/scene/editor/{part}"));
    assert_eq!((shown(&tab, "columns"), shown(&tab, "rows")), (json!(6), json!(24)));
    tab.edit(Point(5, 1));
    tab.press("ArrowDown");
    assert_eq!((shown(&tab, "cursor"), shown(&tab, "letter")), (json!([5, 2]), json!("v")));

    tab.edit(Take(Pen { mirror: Mirror::Sides, ..Pen::default() }));
    tab.dab(1, 7);
    tab.edit(Point(4, 7));
    assert_eq!((shown(&tab, "letter"), shown(&tab, "pen/mirror")), (json!("#"), json!("sides")));

    // The board keeps its way up while it is resized, but follows the phone.
    tab.set_rule("height", "8");
    assert_eq!((shown(&tab, "columns"), shown(&tab, "rows")), (json!(6), json!(8)));
    tab.change_window(|it| (it.width, it.height) = (it.height, it.width));
    assert_eq!((shown(&tab, "columns"), shown(&tab, "rows")), (json!(8), json!(6)));
}

#[test]
fn a_map_goes_to_free_play_a_frame_and_the_custom_game() {
    let mut tab = Tab::open("#edit=pillars");
    tab.dab(0, 0);
    let map = Some(tab.session.editor().unwrap().map().clone());
    let (link, embed) =
        (tab.peek(Page::LevelShare, "share/freePlay/tail"), tab.peek(Page::Embed, "embed/query"));
    tab.command(Custom);
    tab.act(Action::Play(Choice::Custom));
    for tab in [Tab::open(link.as_str().unwrap()), Tab::open(embed.as_str().unwrap()), tab] {
        let options = tab.session.scene().recording().options();
        assert_eq!((&options.map, options.goal, tab.screen()), (&map, 0, Screen::Ready));
    }
}

#[test]
fn a_saved_file_asks_the_authors_time_for_gold() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.set_rule("title", "Straight on");
    tab.prove();
    let head = "title: Straight on\nwalls: solid\ndeal: fixed\nspeed: 125\nseed: 1\nsilver: 1.5 s\ngold: 1 s";
    assert_eq!(
        tab.peek(Page::LevelText, "share/file"),
        format!("{head}\n\n{}\n", STRAIGHT.replace('/', "\n"))
    );
}

#[test]
fn a_link_is_found_in_the_words_round_it() {
    let mut author = drawing(&Browser::new(), STRAIGHT);
    author.prove();
    let free = author.peek(Page::LevelShare, "share/freePlay/tail");
    for tail in [author.race_link().unwrap().as_str(), free.as_str().unwrap(), author.fragment()] {
        for text in [
            format!("https://example.com/{tail}"),
            format!("Can you beat it?\nLook: https://example.com/{tail} Good luck!\n"),
            format!("Try mine (https://example.com/{tail})."),
        ] {
            let rows = drawing(&Browser::new(), &text).cards("/rows");
            assert_eq!(rows, json!([STRAIGHT.replace('/', "\n")]), "{text}");
        }
    }
}

#[test]
fn a_link_to_something_else_is_said_to_hold_no_level() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    for text in [" \n", "https://example.com/#edit", "\nJoin me: https://example.com/#room=AB"] {
        tab.edit(Paste(text.into()));
        assert_eq!(tab.see("/notices/0/message"), "no-level-pasted", "{text}");
    }
    assert_eq!(tab.rows(), STRAIGHT);
}

#[test]
fn a_refused_file_names_its_line() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Paste(format!("title: Why?\ngoal: many\n{STRAIGHT}")));
    assert_eq!(
        (tab.see("/notices/0/line"), tab.see("/notices/0/error/option")),
        (json!(2), json!("goal"))
    );
    assert_eq!(tab.rows(), STRAIGHT);
}

#[test]
fn the_game_that_was_left_waits_beneath_the_editor_and_its_tests() {
    let mut tab = Tab::playing(ENDLESS);
    tab.run_until(|tab| tab.tick() == 5);
    tab.command(EditorCommand::New);
    tab.edit(Paste(STRAIGHT.into()));
    tab.prove();
    tab.command(Close);
    tab.run_to(Screen::Paused);
    assert_eq!((tab.tick(), tab.fragment()), (5, ""));
}

#[test]
fn a_levels_title_does_not_pass_to_another_map_in_the_custom_game() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.set_rule("title", "Mine");
    tab.command(Custom);
    for (name, value, kind) in [("speed", "85", "given"), ("map", "ring", "custom")] {
        tab.act(Action::EditRule(RuleEdit { name: name.into(), value: value.into() }));
        tab.act(Action::Play(Choice::Custom));
        assert_eq!(tab.game("title/kind"), kind);
    }
}
