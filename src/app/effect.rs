//! What the session asks the page to do once. Whatever lasts is in the view instead.

use serde::Serialize;
use ts_rs::TS;

use super::Cue;
use super::embed::ParentEvent;
use super::leaderboards::Request;
use super::online::SocketOrder;
use super::share::ShareView;
use crate::engine::Direction;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Effect {
    /// Plays a sound and an animation over the board.
    Cue {
        /// Its places are as the board lies on the screen.
        cue: Cue,
    },
    /// Plays an animation over the lesson's board.
    LessonCue {
        cue: Cue,
    },
    /// Keeps the key that was just pressed from the browser.
    KeepKey,
    /// Gives the keys to the game.
    TakeFocus,
    /// Moves the focus to the nearest control that lies a certain way.
    MoveFocus {
        direction: Direction,
    },
    /// Presses the control that has the focus, or else proceeds.
    PressFocused,
    /// Moves the focus to the next button.
    FocusNext,
    /// A press that pauses if it is held has begun, or a gamepad's has ended. The page sees the
    /// end of any other by itself.
    TimeHold {
        is_down: bool,
    },
    Tell {
        #[ts(type = "object")]
        message: ParentEvent,
    },
    /// Changes what follows the address's `#`, so that a reload comes back to what is on show.
    SetFragment {
        /// With its `#`, or a blank.
        fragment: String,
        /// The ID of the stored draft that it stands for, which the next [`Visit`](super::Visit) has.
        draft: Option<String>,
    },
    /// Offers a file of the profile: what is stored, with these changes.
    Export {
        name: &'static str,
        version: u32,
        /// By key. Null leaves a record out.
        #[ts(type = "[string, unknown][]")]
        changes: Vec<(String, Value)>,
        /// False if what is stored is not this release's to read, so that the file begins empty.
        is_usable: bool,
    },
    /// Hands a link to the system's share sheet, or copies it if there is none.
    Share {
        share: ShareView,
    },
    /// Asks a group's server. The page hands the reply to the session.
    Fetch {
        request: Request,
    },
    Socket {
        order: SocketOrder,
    },
}
