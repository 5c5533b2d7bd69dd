//! What each page of the menu shows.

use serde::Serialize;
use ts_rs::TS;

use super::progress::{self, Best, Calendar, LevelView, Progress, RivalView};
use super::{RulesForm, ShareView, Title};
use crate::named::named_enum;
use crate::paint::Clash;
use crate::paint::PageColours;
use crate::pilot::Pilot;
use crate::play::editor::{LevelShare, LevelsView};
use crate::play::embed::EmbedView;
use crate::play::input::has_second_use;
use crate::play::menu::Task;
use crate::play::profile::{Save, Settings, StorageFault};
use crate::play::stages::Shown;
use crate::play::{Page, Screen, Session, Stage};

/// The first page lists so many of the games that wait.
const WAITING_AT_HOME: usize = 2;

/// The page of the menu that is on top.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MenuView {
    page: Page,
    /// The number of open pages.
    depth: usize,
    /// False on a game portal, whose copy is not the player's to put on other sites.
    can_embed: bool,
    content: PageView,
}

named_enum! {
    /// How the first page leads back to what it covers.
    enum WayBack {
        /// A paused game goes on.
        Resume = "resume",
        /// A match or a replay is shown again.
        Game = "game",
        /// A room is shown again, or left.
        Room = "room",
        /// The editor is shown again.
        Editor = "editor",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum PageView {
    Home {
        way_back: Option<WayBack>,
        waiting: Vec<WaitingGame>,
        more_waiting: usize,
        progress: Progress,
    },
    More,
    Campaign {
        levels: Vec<LevelView>,
        /// The colours of each world's pictures.
        worlds: Vec<PageColours>,
    },
    Ladder {
        rivals: Vec<RivalView>,
        pilots: [Pilot; 4],
    },
    Calendar {
        calendar: Calendar,
    },
    Friends,
    Custom {
        form: RulesForm,
    },
    Levels {
        levels: LevelsView,
        /// Whether the game on show has a map that the editor can start from.
        can_edit: bool,
    },
    LevelStart {
        levels: LevelsView,
    },
    LevelShare {
        share: LevelShare,
    },
    LevelText {
        share: Option<LevelShare>,
    },
    Waiting {
        games: Vec<WaitingGame>,
    },
    Scores {
        lengths: Vec<Best>,
        times: Vec<Best>,
    },
    Replays,
    Share {
        share: ShareView,
    },
    Embed {
        embed: EmbedView,
    },
    Settings {
        fault: Option<StorageFault>,
        pilots: [Pilot; 4],
    },
    Seats {
        seats: SeatsView,
    },
    RoomRules {
        form: Option<RulesForm>,
    },
    Name,
    LeaveRoom,
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct WaitingGame {
    key: String,
    title: Title,
    /// For one player.
    length: u32,
    /// By seat, for a match.
    wins: Vec<u32>,
    is_discarded: bool,
}

/// The seats' keys and colours.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct SeatsView {
    /// The place among the keys that waits for a new one.
    awaited: Option<usize>,
    /// Whether the last key pressed could not be taken.
    was_refused: bool,
    /// For each key, whether it means something else too.
    is_doubled: Vec<bool>,
    clashes: Vec<Clash>,
}

impl Session {
    pub(super) fn menu_view(&self) -> Option<MenuView> {
        let (page, profile, context) = (self.menu.page()?, self.store.profile(), self.context());
        let content = match page {
            Page::Home => PageView::Home {
                way_back: self.way_back(),
                waiting: self.waiting_views(WAITING_AT_HOME),
                more_waiting: self.listed_games().len().saturating_sub(WAITING_AT_HOME),
                progress: Progress::of(profile, context),
            },
            Page::More => PageView::More,
            Page::Campaign => PageView::Campaign {
                levels: progress::levels(profile),
                worlds: progress::world_colours(&self.style()),
            },
            Page::Ladder => {
                PageView::Ladder { rivals: progress::rivals(profile), pilots: Settings::PILOTS }
            }
            Page::Calendar => {
                let month = self.menu.month().unwrap_or(context.today);
                PageView::Calendar { calendar: Calendar::of(profile, context.today, month) }
            }
            Page::Friends => PageView::Friends,
            Page::Custom => {
                let setup = self.custom_game();
                let rounds = setup.rounds.unwrap_or(self.settings.rounds);
                PageView::Custom { form: RulesForm::new(&setup.options, rounds, false) }
            }
            Page::Levels => {
                PageView::Levels { levels: self.my_levels(), can_edit: self.can_edit_shown() }
            }
            Page::LevelStart => PageView::LevelStart { levels: LevelsView::starters() },
            Page::LevelShare => PageView::LevelShare { share: self.level_share() },
            Page::LevelText => {
                PageView::LevelText { share: self.editor().map(|_| self.level_share()) }
            }
            Page::Waiting => PageView::Waiting { games: self.waiting_views(usize::MAX) },
            Page::Scores => PageView::Scores {
                lengths: progress::best_lengths(profile, context),
                times: progress::best_times(profile, context),
            },
            Page::Replays => PageView::Replays,
            Page::Share => PageView::Share { share: self.share_view() },
            Page::Embed => PageView::Embed { embed: self.embed_view() },
            Page::Settings => {
                PageView::Settings { fault: self.store.fault(), pilots: Settings::PILOTS }
            }
            Page::Seats => PageView::Seats { seats: self.seats_view() },
            Page::RoomRules => {
                let client = self.room().map(|room| &room.client);
                let form = client
                    .map(|it| RulesForm::new(it.proposed_options(), it.proposed_rounds(), true));
                PageView::RoomRules { form }
            }
            Page::Name => PageView::Name,
            Page::LeaveRoom => PageView::LeaveRoom,
        };
        Some(MenuView { page, depth: self.menu.depth(), can_embed: !self.is_portal, content })
    }

    fn way_back(&self) -> Option<WayBack> {
        match self.stages.shown() {
            _ if self.room().is_some() => Some(WayBack::Room),
            _ if self.stages.is_drawing() => Some(WayBack::Editor),
            // Resuming a show of pilots would pass over the player's own game.
            Shown::Table(table) if table.is_watched() && !self.listed_games().is_empty() => None,
            Shown::Table(table) if table.screen() == Screen::Paused => Some(WayBack::Resume),
            Shown::Table(table) if !table.is_in_match() => None,
            _ => Some(WayBack::Game),
        }
    }

    fn waiting_views(&self, most: usize) -> Vec<WaitingGame> {
        let view = |(key, save): (&str, &Save)| {
            let setup = save.setup(self.context());
            let players = setup.as_ref().map_or(1, |setup| setup.options.players.into());
            WaitingGame {
                key: key.into(),
                title: setup.as_ref().map_or(Title::Custom, Title::of),
                length: save.length,
                wins: if players > 1 { save.wins[..players].into() } else { Vec::new() },
                is_discarded: self.store.profile().save(key).is_none(),
            }
        };
        self.listed_games().into_iter().take(most).map(view).collect()
    }

    fn seats_view(&self) -> SeatsView {
        let keys = &self.settings.keys;
        let (awaited, was_refused) = match self.menu.task {
            Task::Key { slot, was_refused } => (Some(slot), was_refused),
            _ => (None, false),
        };
        let is_doubled = keys.iter().map(|code| has_second_use(code, keys)).collect();
        SeatsView { awaited, was_refused, is_doubled, clashes: self.palette().clashes() }
    }
}
