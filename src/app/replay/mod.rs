//! A replay on show, and its controls.

mod viewer;

pub use viewer::Viewer;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::menu::Menu;
use super::{Env, Fragment, Navigator, Scene, Transition};
use crate::error::Error;
use crate::replay::Recording;

/// A longer replay is left out of the address, as browsers limit its length.
const LONGEST_IN_ADDRESS: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ReplayAction {
    Seek(u32),
    /// Goes so many ticks on or back.
    Step(i32),
    /// Makes its game, at the tick on show, the local game.
    PlayFromHere,
    Close,
}

pub struct Replay {
    pub viewer: Viewer,
    /// Its text, if it came as a link, so that a reload opens it again.
    link: Option<String>,
    /// The menu that comes back when it is closed.
    pub menu: Menu,
}

impl Replay {
    /// A game that was played here.
    pub fn of_game(recording: Recording) -> Result<Self, Error> {
        Ok(Self { viewer: Viewer::new(recording)?, link: None, menu: Menu::default() })
    }

    pub fn of_link(text: &str) -> Result<Self, Error> {
        let recording = Recording::from_text(text)?;
        let link = Some(recording.to_text()).filter(|text| text.len() <= LONGEST_IN_ADDRESS);
        Ok(Self { viewer: Viewer::new(recording)?, link, menu: Menu::default() })
    }

    pub fn fragment(&self) -> Option<Fragment> {
        self.link.clone().map(Fragment::Replay)
    }
}

pub fn act(action: ReplayAction, navigator: &mut Navigator) -> Option<Transition> {
    match (action, navigator.replay_mut().map(|replay| &mut replay.viewer)) {
        (ReplayAction::Close, _) => {
            return (navigator.screen_beneath_menu() == super::Screen::Replay)
                .then_some(Transition::CloseReplay);
        }
        (ReplayAction::PlayFromHere, Some(viewer))
            if !viewer.is_seeking() && viewer.board().outcome().is_none() =>
        {
            return Some(Transition::PlayOn);
        }
        (ReplayAction::Seek(tick), Some(viewer)) => viewer.seek(tick),
        (ReplayAction::Step(ticks), Some(viewer)) => {
            viewer.seek(viewer.position().saturating_add_signed(ticks))
        }
        _ => {}
    }
    None
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    title: String,
    /// The tick on show, or the one that is being looked for.
    position: u32,
    ticks: u32,
    pace: f64,
    can_play_on: bool,
    can_close: bool,
}

impl ReplayView {
    /// It also shows a saved game while that loads.
    pub fn new(viewer: &Viewer, navigator: &Navigator, env: &Env) -> Self {
        let is_open = viewer.board().outcome().is_none() && navigator.replay().is_some();
        Self {
            title: viewer.recording().options().title.clone(),
            position: viewer.position(),
            ticks: viewer.recording().ticks(),
            pace: viewer.pace(),
            can_play_on: is_open && navigator.allows(&Transition::PlayOn, env),
            can_close: navigator.allows(&Transition::CloseReplay, env),
        }
    }
}
