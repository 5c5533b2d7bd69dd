//! A pretend browser: tabs that share a storage and a calendar, each with a session in it.
//!
//! It does what `www/js` does round a session, and shows views and effects as the page gets them.
#![allow(dead_code, reason = "each suite uses a part of this")]

#[path = "json.rs"]
mod json;
#[path = "storage.rs"]
mod storage;

pub use json::from_json;
#[allow(unused_imports, reason = "each suite uses a part of this")]
pub use storage::{LocalStorage, TabStorage};

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crosstail::internal::app::{
    Action, Effect, Input, KeyPress, MenuAction, ReplayAction, SavesAction, Screen, Session,
    SettingsAction, Time, Visit, WindowState,
};
use crosstail::{Error, Game, State};
use serde_json::{Value as Json, json};

/// Noon UTC on 1 December 2026, when every browser starts.
pub const NOON: f64 = 1_796_126_400_000.0;
pub const HOUR: f64 = 3_600_000.0;

/// What the tabs of one browser have in common.
#[derive(Default)]
pub struct Shared {
    pub storage: Rc<LocalStorage>,
    /// The ms since 1970.
    pub unix: Cell<f64>,
    /// How far its time zone is ahead of UTC, in ms.
    pub zone: Cell<f64>,
    /// The seed of the next visit.
    pub seed: Cell<u32>,
}

/// Its fields say how the next tab opens. A clone shares the storage and the calendar.
#[derive(Clone)]
pub struct Browser {
    pub shared: Rc<Shared>,
    pub window: WindowState,
    pub visit: Visit,
    /// A tab's `sessionStorage`.
    memory: Rc<RefCell<Json>>,
}

impl Browser {
    /// A desktop browser that has never seen the game.
    pub fn new() -> Self {
        let shared = Rc::new(Shared { unix: NOON.into(), ..Shared::default() });
        let visit = Visit { languages: vec!["en".into(), "zh".into()], ..Visit::default() };
        Self { shared, window: WindowState::default(), visit, memory: Rc::default() }
    }

    /// The same on another device, whose random numbers differ.
    pub fn other(number: u32) -> Self {
        let browser = Self::new();
        browser.shared.seed.set(number * 1000);
        browser
    }

    /// An upright phone.
    pub fn phone() -> Self {
        let window =
            WindowState { width: 390.0, height: 844.0, is_handheld: true, ..Default::default() };
        Self { window, ..Self::new() }
    }

    /// A browser that has stored a profile, given as a file of any version would hold it.
    pub fn with(profile: &Json) -> Self {
        let browser = Self::new();
        browser.storage().fill(profile);
        browser
    }

    /// Its pages open in a frame that the reader has not turned to.
    pub fn framed(mut self) -> Self {
        (self.visit.is_framed, self.window.has_focus) = (true, false);
        self
    }

    /// Opens a new tab at an address such as `mode=duel#replay=…`.
    pub fn open(&self, address: &str) -> Tab {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let visit = Visit { query: query.into(), fragment: fragment.into(), ..self.visit.clone() };
        let visit = Visit { is_reload: false, draft: None, ..visit };
        Tab::load(Self { visit, memory: Rc::default(), ..self.clone() })
    }

    pub fn storage(&self) -> &LocalStorage {
        &self.shared.storage
    }

    /// What is stored, as a file would hold it; null if nothing is.
    pub fn stored(&self) -> Json {
        self.storage().document()
    }

    /// Moves the calendar on, while no frame is drawn.
    pub fn wait(&self, ms: f64) {
        self.shared.unix.set(self.shared.unix.get() + ms);
    }
}

/// Lets a test give a feature's action without its wrapping.
pub trait IntoAction {
    fn into_action(self) -> Action;
}

macro_rules! into_action {
    ($($kind:ty => $wrap:expr),+) => {$(
        impl IntoAction for $kind {
            fn into_action(self) -> Action {
                $wrap(self)
            }
        }
    )+};
}

into_action!(
    Action => Action::from,
    Input => Action::Input,
    MenuAction => Action::Menu,
    ReplayAction => Action::Replay,
    SavesAction => Action::Saves,
    SettingsAction => Action::Settings
);

pub struct Tab {
    pub session: Session,
    /// What a reload would open with.
    pub browser: Browser,
    /// The steady clock.
    pub now: f64,
    /// The ms between two frames.
    pub period: f64,
    /// How often a frame may ask whether it is spent, before it is.
    pub budget: u32,
    /// What the session has asked of the page.
    pub effects: Vec<Effect>,
}

impl Tab {
    /// A first visit to an address.
    pub fn open(address: &str) -> Self {
        Browser::new().open(address)
    }

    fn load(mut browser: Browser) -> Self {
        let shared = &browser.shared;
        browser.visit.seed = shared.seed.replace(shared.seed.get() + 1);
        let storage = Box::new(storage::TabStorage(shared.storage.clone(), browser.memory.clone()));
        let time = Time { now: 1234.5, unix: shared.unix.get(), zone: shared.zone.get() };
        let session = Session::new(&browser.visit, browser.window, storage, time).unwrap();
        let (now, effects) = (time.now, Vec::new());
        let mut tab = Self { session, browser, now, period: 10.0, budget: u32::MAX, effects };
        tab.collect_effects();
        tab
    }

    pub fn close(mut self) {
        self.act(Action::Unload);
    }

    pub fn reload(&mut self) {
        self.act(Action::Unload);
        self.recover();
    }

    /// Loads the page again after a failure, which left it no time for a last word.
    pub fn recover(&mut self) {
        let mut browser = self.browser.clone();
        browser.visit.is_reload = true;
        *self = Self { period: self.period, budget: self.budget, ..Self::load(browser) };
    }

    /// Calls the session with the time, as the page does.
    pub fn call<T>(&mut self, call: impl FnOnce(&mut Session, Time) -> T) -> T {
        let shared = &self.browser.shared;
        let time = Time { now: self.now, unix: shared.unix.get(), zone: shared.zone.get() };
        let result = call(&mut self.session, time);
        self.collect_effects();
        result
    }

    fn collect_effects(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::SetFragment { fragment, draft } => {
                    (self.browser.visit.fragment, self.browser.visit.draft) = (fragment, draft)
                }
                effect => self.effects.push(effect),
            }
        }
    }

    pub fn act(&mut self, action: impl IntoAction) {
        self.call(|session, time| session.act(action.into_action(), time));
    }

    /// Presses the key with this `event.code`.
    pub fn press(&mut self, code: &str) {
        self.act(Input::Key(KeyPress { code: code.into(), is_repeat: false, is_chord: false }));
    }

    /// What follows the address's `#`, with it.
    pub fn fragment(&self) -> &str {
        &self.browser.visit.fragment
    }

    /// Follows a link within the page, or the Back button.
    pub fn navigate(&mut self, fragment: &str) {
        (self.browser.visit.fragment, self.browser.visit.draft) = (fragment.into(), None);
        self.act(Action::Navigate(fragment.into()));
    }

    /// Changes the window, its focus or its visibility.
    pub fn change_window(&mut self, change: impl FnOnce(&mut WindowState)) {
        change(&mut self.browser.window);
        self.act(Action::Window(self.browser.window));
    }

    pub fn import(&mut self, file: &Json) {
        self.import_slice(file, 1, 1);
    }

    pub fn import_slice(&mut self, file: &Json, number: u32, count: u32) {
        let slice = crosstail::internal::app::Slice { number, count };
        self.call(|session, time| session.import(&from_json(file), slice, time));
    }

    /// The file that Export gives.
    pub fn export(&mut self) -> Json {
        self.act(SettingsAction::Export);
        self.take_file()
    }

    /// The last file that the page was asked to offer.
    pub fn take_file(&mut self) -> Json {
        let Some(Effect::Export { version, changes, is_usable, .. }) = self.effects.pop() else {
            panic!()
        };
        let mut records =
            if is_usable { self.browser.storage().records() } else { Default::default() };
        records.extend(changes.into_iter().map(|(key, value)| (key, json!(value))));
        storage::document(json!({"crosstail": version}), records)
    }

    /// Posts a message from the host. None if it is ignored.
    pub fn post(&mut self, message: &Json) -> Option<Result<Json, Error>> {
        let answer = self.call(|session, time| session.answer(&from_json(message), time))?;
        Some(answer.map(|reply| json!(reply)))
    }

    pub fn ask(&mut self, method: &str, params: Json) -> Result<Json, Error> {
        self.post(&json!({"crosstail": 1, "id": 1, "method": method, "params": params})).unwrap()
    }

    /// One frame, `ms` after the last.
    pub fn frame(&mut self, ms: f64) {
        self.now += ms;
        self.browser.wait(ms);
        let left = Cell::new(self.budget);
        let is_spent = || left.replace(left.get().saturating_sub(1)) == 0;
        self.call(|session, time| session.advance(time, &is_spent));
    }

    pub fn run(&mut self, ms: f64) {
        for _ in 0..(ms / self.period).round() as u32 {
            self.frame(self.period);
        }
    }

    /// Returns the number of frames that it took.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for frames in 0..100_000 {
            if is_done(self) {
                return frames;
            }
            self.frame(self.period);
        }
        panic!("it never happened: {}", self.view());
    }

    #[track_caller]
    pub fn run_to(&mut self, screen: Screen) {
        self.run_until(|tab| tab.screen() == screen);
    }

    pub fn view(&self) -> Json {
        json!(self.session.view())
    }

    /// The part of the view at a JSON pointer, such as `/scene/game/score`.
    #[track_caller]
    pub fn see(&self, pointer: &str) -> Json {
        let view = self.view();
        view.pointer(pointer).cloned().unwrap_or_else(|| panic!("no {pointer} in {view}"))
    }

    pub fn screen(&self) -> Screen {
        self.session.screen()
    }

    pub fn tick(&self) -> u32 {
        self.session.scene().board().tick()
    }

    /// The replay of the game on show.
    pub fn replay(&self) -> String {
        self.session.scene().recording().to_text()
    }

    /// The game on show, as its replay leads to it.
    pub fn state(&self) -> State {
        Game::from_replay(&self.replay(), Some(self.tick())).unwrap().state()
    }

    /// Takes the effects of one kind, such as `cue`, and drops the others.
    pub fn take(&mut self, kind: &str) -> Vec<Json> {
        self.effects.drain(..).map(|it| json!(it)).filter(|it| it["kind"] == kind).collect()
    }

    /// Takes the events that the host has been sent.
    pub fn events(&mut self) -> Vec<Json> {
        self.take("tell").into_iter().map(|mut effect| effect["message"].take()).collect()
    }
}
