//! What a player does in a tab, by the keys.

use crosstail::Direction::{self, Down, Left, Right, Up};
use crosstail::internal::app::{Action, MenuAction, Page, SavesAction, Screen};
use crosstail::{Game, Options, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};

/// A game that nothing ends.
pub const ENDLESS: &str = "mode=invincible&seed=1";

const KEYS: [[&str; 4]; 4] = [
    ["KeyW", "KeyA", "KeyS", "KeyD"],
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
    ["KeyI", "KeyJ", "KeyK", "KeyL"],
    ["KeyT", "KeyF", "KeyG", "KeyH"],
];

impl Browser {
    /// A browser whose player has seen the duel's lesson.
    pub fn taught() -> Self {
        Self::remembering(json!({"lesson": "off"}))
    }

    /// A browser that has stored these settings.
    pub fn remembering(settings: Json) -> Self {
        Self::with(&profile(json!({"settings": settings})))
    }

    /// The stored saves, without their keys.
    pub fn saves(&self) -> Vec<Json> {
        self.stored()["saves"].as_object().into_iter().flat_map(|it| it.values().cloned()).collect()
    }

    /// A game that is under way, with its first tick one interval ahead.
    pub fn playing(&self, address: &str) -> Tab {
        let mut tab = self.open(address);
        tab.resume();
        tab
    }
}

/// A profile with these parts, and otherwise empty.
pub fn profile(parts: Json) -> Json {
    let mut profile = json!({"crosstail": 2});
    profile.as_object_mut().unwrap().extend(parts.as_object().cloned().unwrap());
    profile
}

/// The same in version 1.
pub fn profile_1(parts: Json) -> Json {
    let mut old = profile(json!({"crosstail": 1, "settings": {}, "scores": {}, "saves": {}}));
    old.as_object_mut().unwrap().extend(parts.as_object().cloned().unwrap());
    old
}

/// A game's whole options, without its seed.
pub fn rules_of(game: &Game) -> Options {
    let mut options = game.options();
    options.seed = None;
    options
}

impl Tab {
    pub fn playing(address: &str) -> Self {
        Browser::taught().playing(address)
    }

    /// Goes on without a countdown, as a host can have it.
    pub fn resume(&mut self) {
        self.unpause();
        self.frame(0.0);
    }

    /// The same, before any frame can play a tick that is due.
    fn unpause(&mut self) {
        self.ask("resume", Json::Null).unwrap();
    }

    pub fn pause(&mut self) {
        self.ask("pause", Json::Null).unwrap();
    }

    /// Has the host hear of these events.
    pub fn subscribe(&mut self, events: &[&str]) {
        self.ask("subscribe", json!({"events": events})).unwrap();
    }

    pub fn event_names(&mut self) -> Vec<Json> {
        self.events().into_iter().map(|mut event| event["event"].take()).collect()
    }

    /// Presses a direction on a set of four keys.
    pub fn key(&mut self, set: usize, direction: Direction) {
        let place = [Up, Left, Down, Right].iter().position(|&it| it == direction);
        self.press(KEYS[set][place.unwrap()]);
    }

    /// Presses the main key, once the moment after a game has passed in which keys are ignored.
    pub fn proceed(&mut self) {
        if self.screen() == Screen::Over {
            self.run(500.0);
        }
        self.act(Action::Proceed);
    }

    pub fn headings(&self) -> Vec<Direction> {
        self.session.scene().board().snakes().iter().map(|snake| snake.heading()).collect()
    }

    pub fn length(&self) -> usize {
        self.session.scene().board().snakes()[0].length()
    }

    /// A part of the view of the local game, such as `score/best`.
    #[track_caller]
    pub fn game(&self, part: &str) -> Json {
        self.see(&format!("/scene/game/{part}"))
    }

    /// The options of the game on show, without its seed.
    pub fn rules(&self) -> Options {
        rules_of(&Game::from_replay(&self.replay(), Some(0)).unwrap())
    }

    pub fn setting(&self, name: &str) -> Json {
        self.see(&format!("/settings/{name}"))
    }

    /// Looks at a page of the menu, and closes it again.
    pub fn page(&mut self, page: Page) -> Json {
        self.act(MenuAction::Open(page));
        let content = self.see("/menu/content");
        self.act(MenuAction::Close);
        content
    }

    /// What the menu's first page says of the main ways in.
    pub fn progress(&mut self) -> Json {
        self.page(Page::Home)["progress"].take()
    }

    /// Chooses a game in the menu, such as `{"level": 2}`.
    pub fn choose(&mut self, choice: Json) {
        self.act(Action::Play(serde_json::from_value(choice).unwrap()));
    }

    pub fn choose_mode(&mut self, mode: &str) {
        self.choose(json!({"mode": mode}));
    }

    /// The unfinished games that the menu lists.
    pub fn waiting(&mut self) -> Vec<Json> {
        self.page(Page::Waiting)["games"].as_array().unwrap().clone()
    }

    /// Takes up the game at a place in that list.
    pub fn resume_waiting(&mut self, place: usize) {
        let key = self.waiting()[place]["key"].as_str().unwrap().into();
        self.act(SavesAction::Resume(key));
    }

    /// What the host is told of the game on show.
    pub fn host_state(&mut self) -> Json {
        self.ask("state", Json::Null).unwrap()
    }

    pub fn wins(&mut self) -> Json {
        self.host_state()["match"]["wins"].take()
    }

    /// Presses the Undo of the last notice.
    pub fn undo_notice(&mut self) {
        let notices = self.see("/notices");
        self.undo(notices.as_array().unwrap().last().unwrap());
    }

    /// Presses the Undo of a notice or a row.
    pub fn undo(&mut self, row: &Json) {
        self.act(Action::Undo(row["undo"].as_u64().unwrap() as usize));
    }

    /// The kinds of the notices on show.
    pub fn notice_kinds(&self) -> Json {
        self.see("/notices").as_array().unwrap().iter().map(|it| it["kind"].clone()).collect()
    }

    /// The `option` of each error on show.
    pub fn errors(&self) -> Vec<String> {
        let notices = self.see("/notices");
        let errors = notices.as_array().unwrap().iter().filter_map(|it| it["errors"].as_array());
        errors.flatten().map(|error| error["option"].as_str().unwrap().into()).collect()
    }

    /// Steers on a board without walls until the snake has `length` cells.
    pub fn eat_by_hand(&mut self, length: usize) {
        while self.length() < length {
            let (snake, tick) = (&self.session.scene().board().snakes()[0], self.tick());
            let is_in_column = snake.bean().unwrap().x == snake.head().x;
            self.key(0, if is_in_column { Down } else { Right });
            self.run_until(|tab| tab.tick() > tick);
        }
    }

    /// Presses the keys that a pilot would, until `is_done` or the end. The game sees only a person.
    pub fn play_like(&mut self, pilot: Pilot, is_done: impl Fn(&Self) -> bool) {
        let mut shadow = Game::from_replay(&self.replay(), None).unwrap();
        shadow.set_pilot(0, pilot).unwrap();
        self.unpause();
        while self.screen() == Screen::Playing && !is_done(self) {
            shadow.tick();
            self.steer_for_a_tick(shadow.state().snakes[0].heading);
        }
    }

    /// Turns at every tick, which keeps a short snake on the spot, until `is_done`.
    pub fn circle(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.unpause();
        while !is_done(self) {
            let round = [Up, Right, Down, Left, Up];
            let place = round.iter().position(|&it| it == self.headings()[0]).unwrap();
            self.steer_for_a_tick(round[place + 1]);
        }
    }

    /// Each frame is as long as the game can catch up, and no longer than a tick.
    fn steer_for_a_tick(&mut self, direction: Direction) {
        let (tick, interval) = (self.tick(), self.session.scene().board().interval());
        self.key(0, direction);
        while self.tick() == tick {
            assert_eq!(self.screen(), Screen::Playing);
            self.frame(f64::from(interval).min(100.0));
        }
    }

    /// The ways on that the result card offers.
    pub fn next_steps(&self) -> Vec<String> {
        serde_json::from_value(self.game("result/nextSteps")).unwrap()
    }

    /// Plays the round to its end, as well as a pilot would.
    pub fn finish_like(&mut self, pilot: Pilot) {
        self.play_like(pilot, |_| false);
    }

    /// Plays a round in which `losers` steer into the nearer side, and returns the wins.
    pub fn play_round(&mut self, losers: &[usize]) -> Json {
        self.proceed();
        let seats = self.headings().len();
        for &seat in losers {
            self.key(seat, if 2 * seat < seats { Left } else { Right });
        }
        self.run_to(Screen::Over);
        self.wins()
    }
}
