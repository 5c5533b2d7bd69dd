//! All that the page shows round the board, as plain data. `www/js/types.d.ts` is made from it.
//!
//! Whatever changes with every tick is left out unless it is on show, so that most frames have the
//! same view as the last, and cost the page nothing.

mod board;
mod menu;
mod progress;
mod rules;
mod share;
mod table;

pub use super::title::{Title, Words};
pub use board::BoardView;
pub use menu::MenuView;
pub use rules::{RulesForm, Summary};
pub use share::{LONGEST_FRAGMENT, ShareView};
pub use table::TableView;

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::editor::EditorView;
use super::lesson::LessonStep;
use super::online::RoomView;
use super::profile::{Settings, Theme};
use super::stages::{Purpose, Replay, Shown};
use super::{Action, Device, Episode, Notice, Screen, Session, Stage};
use crate::levels::campaign;
use crate::net::Status;
use crate::paint::{PageColours, Style};

/// The page at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The screen of the stage on show, which a menu may cover.
    screen: Screen,
    stage: StageView,
    board: BoardView,
    /// 3, 2 or 1, and 0 outside a countdown.
    countdown: u32,
    lesson: Option<LessonStep>,
    menu: Option<MenuView>,
    notices: Vec<Notice>,

    colours: PageColours,
    settings: Rc<Settings>,
    device: Device,

    /// Whether snakes are moving, or are about to.
    is_running: bool,
    /// Whether the address allows only its own game.
    is_locked: bool,
    /// Whether the host's page shows through.
    is_transparent: bool,
    /// Whether this is a frame that keys do not reach.
    is_idle: bool,
    /// Whether a person has a snake that moves, or is about to.
    is_steered: bool,
    /// Whether a finger steers, where it would otherwise scroll a host.
    holds_touch: bool,
    /// Whether a room wants to be polled.
    is_online: bool,
}

/// What kind of stage is on show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum StageView {
    Table { table: TableView },
    Replay { replay: ReplayView },
    Room { room: RoomView },
    Editor { editor: EditorView },
}

/// A replay on show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ReplayView {
    title: String,
    /// The tick on show, or the one that is being looked for.
    position: u32,
    ticks: u32,
    pace: f64,
    can_play_on: bool,
    can_close: bool,
}

impl Session {
    /// What to show. While a game runs, its cost grows with neither the snakes nor the board.
    pub fn view(&self) -> View {
        let stage = self.stage();
        View {
            screen: self.screen_beneath(),
            stage: match self.stages.shown() {
                _ if self.stages.is_drawing() => StageView::Editor { editor: self.editor_view() },
                Shown::Table(table) => StageView::Table { table: self.table_view(table) },
                Shown::Replay(replay) => StageView::Replay { replay: self.replay_view(replay) },
                Shown::Room(room) => StageView::Room { room: RoomView::of(room) },
            },
            board: self.board_view(),
            countdown: stage.countdown(),
            lesson: self.lesson.as_ref().map(|lesson| LessonStep::at(lesson.board().tick())),
            menu: self.menu_view(),
            notices: self.notices.0.clone(),
            colours: self.page_colours.clone(),
            settings: self.settings.clone(),
            device: self.device,
            is_running: stage.is_running(),
            is_locked: self.address.is_locked,
            is_transparent: self.address.brand.is_transparent,
            is_idle: self.is_idle(),
            is_steered: self.is_steered(),
            holds_touch: self.holds_touch(),
            is_online: self.room().is_some_and(|room| room.client.status() != Status::Closed),
        }
    }

    /// What the colours of the page and the board follow from.
    pub(super) fn style(&self) -> Style {
        let brand = self.address.brand;
        Style {
            dark: self.is_dark(self.settings.theme),
            high_contrast: self.surroundings.prefers_contrast,
            world: match self.stages.table().and_then(|table| table.setup().episode) {
                Some(Episode::Level(number)) => Some(campaign::world(number)),
                _ => None,
            },
            seats: self.settings.seat_colours(),
            accent: brand.accent,
            board: brand.board,
            background: brand.background,
        }
    }

    /// Whether a theme comes out dark on this system.
    pub(super) fn is_dark(&self, theme: Theme) -> bool {
        theme == Theme::Dark || theme == Theme::Auto && self.surroundings.prefers_dark
    }

    fn replay_view(&self, Replay { viewer, purpose }: &Replay) -> ReplayView {
        let is_open =
            viewer.board().outcome().is_none() && !matches!(purpose, Purpose::Restore(..));
        ReplayView {
            title: viewer.recording().options().title.clone(),
            position: viewer.position(),
            ticks: viewer.recording().ticks(),
            pace: viewer.pace(),
            can_play_on: is_open && self.allows(&Action::PlayFromHere),
            can_close: self.allows(&Action::CloseReplay),
        }
    }
}
