//! The menu: a stack of pages, and what they wait for.

mod paging;
mod rules_form;
mod view;

pub use paging::{Paging, ROWS_ON_A_PAGE, Row};
pub use rules_form::{RuleEdit, RulesForm, Summary};
pub use view::MenuView;

use serde::Deserialize;
use ts_rs::TS;

use super::activities::daily::Calendar;
use super::share::Sent;
use super::{Asker, Env, Navigator, Transition};
use crate::error::Error;
use crate::named::named_enum;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuAction {
    Open(Page),
    /// Returns to the page before, or closes the menu.
    Back,
    Close,
    /// Says yes to the question that the menu asks.
    Confirm,
    /// Turns the calendar by so many months.
    TurnCalendar(i32),
    /// Shows another page of a long list, from 0.
    TurnList(usize),
}

pub fn act(action: MenuAction, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    let transition = match action {
        MenuAction::Open(page) => Transition::Open(page),
        MenuAction::Back => Transition::Back,
        MenuAction::Close => Transition::CloseMenu,
        MenuAction::Confirm => return navigator.confirm(env),
        MenuAction::TurnList(page) => {
            *navigator.task_mut() = Task::List(page);
            return Ok(());
        }
        MenuAction::TurnCalendar(months) => {
            if let Task::Calendar(calendar) = navigator.task_mut() {
                calendar.turn(months, env);
            }
            return Ok(());
        }
    };
    navigator.go(transition, Asker::Player, env)
}

named_enum! {
    pub enum Page {
        Home = "home",
        More = "more",
        /// Solo's speed, size and edges.
        Solo = "solo",
        Hats = "hats",
        Campaign = "campaign",
        Ladder = "ladder",
        Calendar = "calendar",
        Friends = "friends",
        Custom = "custom",
        /// The drafts and the received levels.
        Levels = "levels",
        /// The maps and levels that a draft can start from.
        LevelStart = "level-start",
        /// The draft's links, and where else it can go.
        LevelShare = "level-share",
        /// The draft as text, and a box for another.
        LevelText = "level-text",
        /// The unfinished games.
        Waiting = "waiting",
        Scores = "scores",
        /// The player's groups, and the boards that friends are on.
        Leaderboards = "leaderboards",
        Group = "group",
        /// One game's leaderboard.
        Board = "board",
        /// A box for a replay or a link.
        Replays = "replays",
        /// The link of the run or replay on show.
        Share = "share",
        Embed = "embed",
        Settings = "settings",
        /// Each seat's keys and colour.
        Seats = "seats",
        RoomRules = "room-rules",
        Name = "name",
        /// Asks before a seat in a room is given up.
        LeaveRoom = "leave-room",
    }
}

/// What the page on top is in the middle of. It ends when another page comes on.
#[derive(Default)]
pub enum Task {
    #[default]
    None,
    /// It waits for the key that is to take this place among the steering keys.
    Key {
        slot: usize,
        was_refused: bool,
    },
    Calendar(Calendar),
    /// This page of its list is on show.
    List(usize),
    Share(Box<Sent>),
    /// It asks whether to make this transition.
    Question(Box<Transition>),
}

/// The open pages. Only the navigator changes them.
#[derive(Default)]
pub struct Menu {
    pages: Vec<Page>,
    /// The first step in the profile's history that was made on the page on top.
    first_step: usize,
    pub task: Task,
}

impl Menu {
    pub fn page(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn first_step(&self) -> usize {
        self.first_step
    }

    pub fn list_page(&self) -> usize {
        if let Task::List(page) = self.task { page } else { 0 }
    }

    /// Opens a page on top, or returns to it if it is open already.
    pub fn open(&mut self, page: Page, env: &mut Env) {
        self.pages.truncate(self.pages.iter().position(|&open| open == page).unwrap_or(usize::MAX));
        self.pages.push(page);
        self.begin_page(env);
    }

    pub fn back(&mut self, env: &mut Env) {
        self.pages.pop();
        self.begin_page(env);
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Asks before a transition that would cost the player their seat in a room.
    pub fn ask(&mut self, transition: Transition, env: &mut Env) {
        self.open(Page::LeaveRoom, env);
        self.task = Task::Question(transition.into());
    }

    pub fn take_question(&mut self) -> Option<Transition> {
        if let Task::Question(it) = std::mem::take(&mut self.task) { Some(*it) } else { None }
    }

    /// A notice belongs to the page on which it came.
    fn begin_page(&mut self, env: &mut Env) {
        env.notices.clear();
        self.first_step = env.store.history().next_number();
        self.task = match self.page() {
            Some(Page::Calendar) => Task::Calendar(Calendar::new(env)),
            _ => Task::None,
        };
    }
}
