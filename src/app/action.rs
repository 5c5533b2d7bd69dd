//! All that the page can tell the session.

use serde::Deserialize;
use ts_rs::TS;

use super::{
    Choice, EditorAction, EmbedEdit, Input, LeaderboardAction, MenuAction, Message, NextStep,
    ReplayAction, RoomAction, RuleEdit, SavesAction, SettingsAction, WindowState,
};
use crate::engine::Direction;

/// Something that the player or the browser has done.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// The window, its focus or the system's preferences have changed.
    Window(WindowState),
    /// What follows the address's `#` has changed.
    Navigate(String),
    /// Another tab may have written the profile, or the date may have changed.
    Refresh,
    Unload,

    /// Turns a seat's snake, in a direction as seen on the screen. Only [`Input`] leads to this.
    #[serde(skip)]
    Steer(usize, Direction),
    /// The same in a direction on the board, however that lies.
    #[serde(skip)]
    Turn(usize, Direction),
    /// Starts, resumes or plays again.
    Proceed,
    /// Pauses a game that runs, and otherwise proceeds.
    Toggle,
    /// Hands a lone snake to the autopilot, or takes it over.
    Autopilot,
    /// Has a replay or a game of pilots run so many times as fast.
    Pace(f64),
    /// Starts a game. An unfinished one is saved.
    Play(Choice),
    Next(NextStep),
    EditRule(RuleEdit),
    /// Opens a pasted replay or link, or the text of a replay's file.
    OpenText(String),
    /// Opens a file that was dropped on the page, be it a replay or a level.
    OpenFile(String),
    /// Names the one of several dropped files that has just had its turn, and whether it is the last.
    EndFile(String, bool),
    EndLesson,
    RepeatLesson,

    /// Has the player told of something that only the page knows.
    Notify(Message),
    /// Closes the notice at this place in the list.
    Dismiss(usize),
    /// Takes back a deletion, an import or restored defaults, by the step that the view names.
    Undo(usize),
    /// Sends a best run to a friend, by the key of its result.
    SendBest(String),

    Input(Input),
    Menu(MenuAction),
    Replay(ReplayAction),
    Saves(SavesAction),
    Settings(SettingsAction),
    Embed(EmbedEdit),
    Leaderboard(LeaderboardAction),
    Room(RoomAction),
    Editor(EditorAction),
}

impl Action {
    /// Whether the player asks for something, so that the answer to their last request is stale.
    pub fn is_request(&self) -> bool {
        use Action::{
            EditRule, Editor, Embed, Notify, OpenFile, OpenText, Room, SendBest, Settings,
        };
        // The page reports a bad `server=` by itself at the start, and must not clear other errors.
        *self != Notify(Message::BadServer)
            && matches!(
                self,
                EditRule(_)
                    | Embed(_)
                    | Notify(_)
                    | OpenFile(_)
                    | OpenText(_)
                    | SendBest(_)
                    | Settings(_)
                    | Editor(EditorAction::EditRule(_) | EditorAction::Level(..))
                    | Room(RoomAction::EditRule(_) | RoomAction::Find(_) | RoomAction::Create)
            )
    }
}
