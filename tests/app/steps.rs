//! The steps of a random sequence: whatever a player, a browser or a host can do outside a room.

use crosstail::Pilot;
use crosstail::internal::app::{
    Action, EditorAction, LevelCommand, MenuAction, NextStep, Page, SavesAction, Screen,
};
use crosstail::internal::value::Named;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value as Json, json};

use crate::browser::{HOUR, Tab, from_json};
use crate::editor::STRAIGHT;
use crate::my_levels::link_of;
use crate::profile::fixture;
use crate::releases::with_progress;

const KEYS: &[&str] = &[
    "KeyW",
    "KeyA",
    "KeyS",
    "KeyD",
    "ArrowLeft",
    "ArrowRight",
    "Space",
    "Enter",
    "Escape",
    "KeyP",
    "KeyQ",
    "KeyE",
    "KeyM",
    "KeyR",
    "KeyN",
    "Digit1",
    "Digit3",
];
const ADDRESSES: &[&str] = &["", "", "", "mode=duel&rounds=2", "mode=daily", "mode=watch", "#edit"];

#[derive(Clone, Debug)]
pub enum Step {
    /// An action, as the page spells it.
    Act(Json),
    Key(&'static str),
    Accept(NextStep),
    Open(Page),
    /// A host's method and its parameters.
    Ask(&'static str, Json),
    /// So many frames pass.
    Wait(u32),
    /// The game goes on, for so many ticks of good keys.
    Play(u32),
    /// The game at this place among those that wait is taken up, or thrown away.
    Resume(usize),
    Discard(usize),
    /// The game on show comes back as a link of this kind, or with none the Back button is pressed.
    Link(Option<&'static str>),
    /// A wall is drawn in this column, if the editor is on show.
    Draw(i32),
    /// A text is pasted into the editor, or a friend's level arrives.
    Paste(&'static str),
    Receive(&'static str),
    /// Something is done with the level at this place in My levels.
    Level(LevelCommand, usize),
    /// The Undo with this number is pressed.
    Undo(usize),
    /// One of the frozen profiles is imported.
    Import(usize),
    /// Storage has room for so many more characters, takes so many more writes, or is mended.
    Starve(usize),
    CutOff(usize),
    Mend,
    TurnPhone,
    Hide,
    Midnight,
    Reload,
    /// The page fails, and is loaded again.
    Fail,
    OpenTab(&'static str),
    SwitchTab,
    CloseTab,
}

impl Step {
    /// Whether it is the player's word to throw the run on show away.
    pub fn restarts(&self) -> bool {
        matches!(
            self,
            Self::Key("KeyR" | "KeyN") | Self::Accept(NextStep::Restart | NextStep::NewBeans)
        )
    }

    /// Returns the key of the save or the level that the player has thrown away, if any.
    pub fn take(&self, tab: &mut Tab) -> Option<String> {
        match *self {
            Self::Act(ref action) => tab.act(from_json(action).read::<Action>().unwrap()),
            Self::Key(code) => tab.press(code),
            Self::Accept(offer) => tab.act(Action::Next(offer)),
            Self::Open(page) => tab.act(MenuAction::Open(page)),
            Self::Ask(method, ref params) => _ = tab.ask(method, params.clone()),
            Self::Wait(frames) => (0..frames).for_each(|_| tab.frame(100.0)),
            Self::Play(ticks) => play(tab, ticks),
            Self::Resume(place) => {
                let key = waiting_key(tab, place)?;
                tab.act(SavesAction::Resume(key));
            }
            Self::Discard(place) => {
                let key = waiting_key(tab, place)?;
                tab.act(SavesAction::Discard(key.clone()));
                return Some(key);
            }
            Self::Link(kind) => {
                tab.navigate(&kind.map(|it| format!("#{it}={}", tab.replay())).unwrap_or_default());
            }
            Self::Draw(x) => tab.dab(x, 4),
            Self::Paste(text) => tab.edit(EditorAction::Paste(text.into())),
            Self::Receive(title) => tab.navigate(&link_of(title)),
            Self::Level(command, place) => {
                let key = tab.cards("/key").get(place)?.as_str()?.to_owned();
                tab.edit(EditorAction::Level(command, key.clone()));
                return (command == LevelCommand::Delete).then_some(key);
            }
            Self::Undo(number) => tab.act(Action::Undo(number)),
            Self::Import(number) => tab.import(&files()[number]),
            Self::Starve(room) => tab.browser.storage().leave_room(room),
            Self::CutOff(writes) => tab.browser.storage().writes_left.set(Some(writes)),
            Self::Mend => {
                tab.browser.storage().quota.take();
                tab.browser.storage().writes_left.take();
            }
            Self::TurnPhone => {
                tab.change_window(|it| (it.width, it.height) = (it.height, it.width))
            }
            Self::Hide => tab.change_window(|it| it.is_hidden = !it.is_hidden),
            Self::Midnight => tab.browser.wait(24.0 * HOUR),
            Self::Reload => tab.reload(),
            Self::Fail => tab.recover(),
            Self::OpenTab(_) | Self::SwitchTab | Self::CloseTab => {}
        }
        None
    }
}

pub fn files() -> [Json; 2] {
    let mut file = fixture();
    file["settings"]["keys"].take();
    [file, with_progress()]
}

fn waiting_key(tab: &mut Tab, place: usize) -> Option<String> {
    Some(tab.waiting().get(place)?["key"].as_str()?.into())
}

fn play(tab: &mut Tab, ticks: u32) {
    if matches!(tab.screen(), Screen::Ready | Screen::Playing | Screen::Paused) {
        let end = tab.tick() + ticks;
        tab.play_like(Pilot::Greedy, |tab| tab.tick() >= end);
    }
}

fn choices() -> Vec<Json> {
    let modes =
        ["solo", "invincible", "duel", "teams", "watch", "melee", "race", "daily", "campaign"];
    let others = [
        json!({"level": 8}),
        json!({"day": 20_000}),
        json!({"rung": 0}),
        json!({"opponent": "novice"}),
        json!("custom"),
        json!({"query": "mode=race&goal=2&seed=1"}),
    ];
    modes.into_iter().map(|mode| json!({"mode": mode})).chain(others).collect()
}

fn actions() -> Vec<Json> {
    let plain = ["refresh", "proceed", "endLesson"];
    let editor = ["new", "edit-shown", "close", "try", "try-pilot", "press", "lift", "custom"];
    let rules =
        [("players", "2"), ("players", "1"), ("rounds", "2"), ("goal", "3"), ("map", "ring")];
    let others = [
        json!({"pace": 8}),
        json!({"replay": {"seek": 3}}),
        json!({"replay": {"seek": 9999}}),
        json!({"replay": "playFromHere"}),
        json!({"replay": "close"}),
        json!({"input": {"click": [1, 1]}}),
        json!({"input": "tap"}),
        json!({"menu": "back"}),
        json!({"menu": "close"}),
        json!({"settings": "restoreDefaults"}),
    ];
    (plain.map(Json::from).into_iter())
        .chain(editor.map(|command| json!({"editor": {"do": command}})))
        .chain(rules.map(|(name, value)| json!({"editRule": {"name": name, "value": value}})))
        .chain(others)
        .collect()
}

fn requests() -> Vec<(&'static str, Json)> {
    vec![
        ("start", json!({"mode": "classic", "seed": 1})),
        ("start", json!({"mode": "duel", "pilots": "novice,novice"})),
        ("pause", Json::Null),
        ("resume", Json::Null),
        ("step", json!({"ticks": 3})),
        ("set_pilot", json!({"seat": 0, "name": "greedy"})),
        ("set_pilot", json!({"seat": 0, "name": "human"})),
    ]
}

pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    let accidents = vec![
        Step::Import(0),
        Step::Import(1),
        Step::TurnPhone,
        Step::Hide,
        Step::Midnight,
        Step::Fail,
        Step::CloseTab,
    ];
    let step = prop_oneof![
        8 => select(KEYS).prop_map(Step::Key),
        8 => select(actions()).prop_map(Step::Act),
        4 => select(choices()).prop_map(|choice| Step::Act(json!({"play": choice}))),
        3 => select(NextStep::VALUES).prop_map(Step::Accept),
        1 => select(Page::VALUES).prop_map(Step::Open),
        3 => select(requests()).prop_map(|(method, params)| Step::Ask(method, params)),
        5 => (1..40u32).prop_map(Step::Wait),
        8 => (1..60u32).prop_map(Step::Play),
        3 => (0..3usize).prop_map(Step::Resume),
        1 => (0..3usize).prop_map(Step::Discard),
        3 => select(&[Some("replay"), Some("race"), Some("edit"), None][..]).prop_map(Step::Link),
        5 => (0..8).prop_map(Step::Draw),
        2 => select(&[STRAIGHT, "ring"][..]).prop_map(Step::Paste),
        1 => select(&["One", "Two"][..]).prop_map(Step::Receive),
        3 => (select(LevelCommand::VALUES), 0..3usize).prop_map(|(what, place)| Step::Level(what, place)),
        1 => (0..3usize).prop_map(Step::Undo),
        1 => prop_oneof![(0..400usize).prop_map(Step::Starve), (0..4usize).prop_map(Step::CutOff)],
        3 => Just(Step::Mend),
        4 => select(accidents),
        4 => Just(Step::Reload),
        1 => select(ADDRESSES).prop_map(Step::OpenTab),
        3 => Just(Step::SwitchTab),
    ];
    proptest::collection::vec(step, 1..250)
}
