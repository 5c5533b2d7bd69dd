//! All that the page shows round the board, as plain data. `www/js/types.d.ts` is made from it.
//!
//! Whatever changes with every tick is left out unless it is on show, so that most frames have the
//! same view as the last, and cost the page nothing.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::access::Lookout;
use super::board_view::BoardView;
use super::colours::Colours;
use super::editor::EditorView;
use super::embed::EmbedDialog;
use super::leaderboards::view::StandingView;
use super::local::{GameView, Lesson, LessonStep};
use super::menu::MenuView;
use super::online::RoomView;
use super::profile::Settings;
use super::replay::ReplayView;
use super::rewards::{RewardView, Rewards};
use super::{Device, Env, Navigator, Notice, Screen, Shown, input};
use crate::net::Status;
use crate::paint::{Hat, PageColours};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The screen of the scene on show, which a menu may cover.
    screen: Screen,
    scene: SceneView,
    board: BoardView,
    /// 3, 2 or 1, and 0 outside a countdown.
    countdown: u32,
    reward: Option<RewardView>,
    /// What the player's own snake wears.
    hat: Option<Hat>,
    lesson: Option<LessonStep>,
    /// What a screen reader says of the board.
    lookout: Option<Lookout>,
    standing: Option<StandingView>,
    menu: Option<MenuView>,
    notices: Vec<Notice>,

    colours: PageColours,
    settings: Rc<Settings>,
    device: Device,

    /// Whether snakes are moving, or are about to.
    is_running: bool,
    /// Whether the address allows only its own game.
    is_locked: bool,
    /// Whether the parent page shows through.
    is_transparent: bool,
    /// Whether this is a frame that keys do not reach.
    is_idle: bool,
    /// Whether a person has a snake that moves, or is about to.
    is_steered: bool,
    /// Whether a finger steers, where it would otherwise scroll the parent page.
    holds_touch: bool,
    /// Whether a room wants to be polled.
    is_online: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum SceneView {
    Game { game: GameView },
    Replay { replay: ReplayView },
    Room { room: RoomView },
    Editor { editor: EditorView },
}

impl View {
    pub fn new(
        navigator: &Navigator,
        env: &Env,
        lesson: &Lesson,
        colours: &Colours,
        embed: &EmbedDialog,
        rewards: &Rewards,
    ) -> Self {
        let replay = |viewer| SceneView::Replay { replay: ReplayView::new(viewer, navigator, env) };
        Self {
            screen: navigator.screen_beneath_menu(),
            scene: match navigator.shown() {
                Shown::Game => SceneView::Game { game: GameView::new(navigator, env) },
                Shown::Editor => {
                    SceneView::Editor { editor: EditorView::new(&navigator.editor, env) }
                }
                Shown::Loading(loading) => replay(&loading.viewer),
                Shown::Replay(shown, _) => replay(&shown.viewer),
                Shown::Room(room) => SceneView::Room { room: RoomView::of(room, env) },
            },
            board: BoardView::new(navigator, env, rewards.hats(navigator.scene(), env)),
            countdown: navigator.scene().countdown(),
            reward: rewards.view(navigator, env),
            hat: rewards.worn(env),
            lesson: lesson.step(),
            lookout: Lookout::of_shown(navigator, env),
            standing: StandingView::new(navigator, env),
            menu: MenuView::new(navigator, env, colours, embed),
            notices: env.notices.0.clone(),
            colours: colours.page().clone(),
            settings: env.settings.clone(),
            device: env.device,
            is_running: navigator.scene().is_running(),
            is_locked: env.address.is_locked,
            is_transparent: env.address.brand.is_transparent,
            is_idle: env.is_idle(),
            is_steered: navigator.is_steered(),
            holds_touch: input::holds_touch(navigator, env),
            is_online: navigator.room().is_some_and(|room| room.client.status() != Status::Closed),
        }
    }
}
