//! What each page of the menu shows.

use serde::Serialize;
use ts_rs::TS;

use super::{Page, Paging, RulesForm, Task};
use crate::app::activities::{Progress, campaign, daily, free_play, ladder};
use crate::app::colours::Colours;
use crate::app::editor::{self, LevelCard, LevelShare, LevelsView};
use crate::app::embed::{EmbedDialog, EmbedView};
use crate::app::leaderboards::view::{LeaderboardsView, ListView};
use crate::app::profile::{Settings, StorageFault, Sweep};
use crate::app::rewards::{self, Prize};
use crate::app::saves::{self, WaitingGame};
use crate::app::settings::{self, SeatsView};
use crate::app::share::{Sent, ShareView};
use crate::app::{Env, Navigator, Scene, Screen, Shown};
use crate::named::named_enum;
use crate::paint::PageColours;
use crate::pilot::Pilot;

/// The page of the menu that is on top.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MenuView {
    page: Page,
    depth: usize,
    /// False on a game portal, whose copy is not the player's to put on other sites.
    can_embed: bool,
    content: PageView,
}

named_enum! {
    /// How the first page leads back to what it covers.
    enum WayBack {
        Resume = "resume",
        /// A match or a replay is shown again.
        Game = "game",
        /// A room is shown again, or left.
        Room = "room",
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
        suggests_export: bool,
    },
    More,
    Solo,
    Hats {
        prizes: Vec<Prize>,
    },
    Campaign {
        levels: Vec<campaign::LevelView>,
        worlds: Vec<PageColours>,
        prizes: Vec<Prize>,
    },
    Ladder {
        rivals: Vec<ladder::RivalView>,
    },
    Calendar {
        calendar: daily::CalendarView,
    },
    Friends,
    Custom {
        form: RulesForm,
    },
    Levels {
        levels: LevelsView,
        can_edit: bool,
    },
    LevelStart {
        cards: Vec<LevelCard>,
    },
    LevelShare {
        share: LevelShare,
    },
    LevelText {
        share: Option<LevelShare>,
    },
    Waiting {
        games: Vec<WaitingGame>,
        paging: Paging,
    },
    Scores {
        bests: Vec<free_play::Best>,
        paging: Paging,
    },
    Leaderboards {
        overview: LeaderboardsView,
    },
    Group {
        list: ListView,
    },
    Board {
        list: ListView,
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
        undoable: Option<(Sweep, usize)>,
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

impl MenuView {
    pub fn new(
        navigator: &Navigator,
        env: &Env,
        colours: &Colours,
        embed: &EmbedDialog,
    ) -> Option<Self> {
        let (menu, store, editor) = (navigator.menu(), &env.store, &navigator.editor);
        let page = menu.page()?;
        let content = match page {
            Page::Home => {
                let (waiting, more_waiting) = saves::at_home(navigator, env);
                let way_back = way_back(navigator, !waiting.is_empty());
                PageView::Home {
                    way_back,
                    waiting,
                    more_waiting,
                    progress: Progress::new(env),
                    suggests_export: settings::suggests_export(env),
                }
            }
            Page::More => PageView::More,
            Page::Solo => PageView::Solo,
            Page::Hats => PageView::Hats { prizes: rewards::prizes(store) },
            Page::Campaign => PageView::Campaign {
                levels: campaign::levels(store),
                worlds: campaign::world_colours(colours.style()),
                prizes: rewards::prizes(store),
            },
            Page::Ladder => PageView::Ladder { rivals: ladder::rivals(store) },
            Page::Calendar => {
                let calendar =
                    if let Task::Calendar(it) = menu.task { it } else { daily::Calendar::new(env) };
                PageView::Calendar { calendar: calendar.view(env) }
            }
            Page::Friends => PageView::Friends,
            Page::Custom => {
                let setup = free_play::custom_game(env);
                let rounds = setup.rounds.unwrap_or(env.settings.rounds);
                PageView::Custom { form: RulesForm::new(&setup.options, rounds, false) }
            }
            Page::Levels => PageView::Levels {
                levels: LevelsView::new(navigator, env),
                can_edit: editor::can_edit_shown(navigator),
            },
            Page::LevelStart => PageView::LevelStart { cards: LevelCard::starters() },
            Page::LevelShare => PageView::LevelShare { share: LevelShare::new(editor, env) },
            Page::LevelText => PageView::LevelText {
                share: navigator.is_editing().then(|| LevelShare::new(editor, env)),
            },
            Page::Waiting => {
                let (games, paging) = saves::page(navigator, env);
                PageView::Waiting { games, paging }
            }
            Page::Scores => {
                let (bests, paging) = free_play::bests(menu.list_page(), env);
                PageView::Scores { bests, paging }
            }
            Page::Leaderboards => {
                PageView::Leaderboards { overview: LeaderboardsView::new(navigator, env) }
            }
            Page::Group => PageView::Group { list: ListView::of_group(navigator, env) },
            Page::Board => PageView::Board { list: ListView::of_board(navigator, env) },
            Page::Replays => PageView::Replays,
            Page::Share => PageView::Share {
                share: match &menu.task {
                    Task::Share(sent) => sent.view(env),
                    _ => Sent::of_shown(navigator, env).view(env),
                },
            },
            Page::Embed => PageView::Embed { embed: embed.view(navigator, env, colours) },
            Page::Settings => PageView::Settings {
                fault: env.store.fault(),
                pilots: Settings::PILOTS,
                undoable: settings::undoable(env),
            },
            Page::Seats => PageView::Seats { seats: SeatsView::new(&menu.task, env, colours) },
            Page::RoomRules => {
                PageView::RoomRules { form: navigator.room().map(|room| room.rules_form()) }
            }
            Page::Name => PageView::Name,
            Page::LeaveRoom => PageView::LeaveRoom,
        };
        Some(Self { page, depth: menu.pages.len(), can_embed: !env.is_portal, content })
    }
}

fn way_back(navigator: &Navigator, has_saves: bool) -> Option<WayBack> {
    let game = navigator.game();
    match navigator.shown() {
        _ if navigator.room().is_some() => Some(WayBack::Room),
        Shown::Editor => Some(WayBack::Editor),
        // Resuming a show of pilots would pass over the player's own game.
        Shown::Game if game.is_watched() && has_saves => None,
        Shown::Game if game.screen() == Screen::Paused => Some(WayBack::Resume),
        Shown::Game if !game.is_in_match() => None,
        _ => Some(WayBack::Game),
    }
}
