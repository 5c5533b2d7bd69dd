//! Words for the player that belong to no screen.

use serde::Serialize;
use ts_rs::TS;

use super::leaderboards::Failure;
use super::profile::StorageFault;
use crate::engine::MapFault;
use crate::error::{Conflict, Error, ErrorCode, Expected};
use crate::named::named_enum;

const MOST_NOTICES: usize = 3;

named_enum! {
    pub enum Message {
        Copied = "copied",
        /// The clipboard was refused, and the text is selected.
        CopyByHand = "copy-by-hand",
        FileUnreadable = "file-unreadable",
        /// A file is a picture, or text in an encoding other than Unicode's.
        FileNotText = "file-not-text",
        /// An exported profile was opened as a level.
        NotALevel = "not-a-level",
        ProfileTooLarge = "profile-too-large",
        ReplayTooLarge = "replay-too-large",
        NothingPasted = "nothing-pasted",
        /// The address's `server` is no address.
        BadServer = "bad-server",
        /// An invitation to a group has come to a copy of the game that has no server.
        NoGroups = "no-groups",
        /// A frame cannot tell whether its sandbox has dropped a download.
        MaybeNoFile = "maybe-no-file",
        /// A text was empty, or a link to something other than a level.
        NoLevelPasted = "no-level-pasted",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    Message {
        message: Message,
    },
    Errors {
        errors: Vec<ErrorView>,
    },
    /// A level's file was refused at a line, counted from 1.
    BadLine {
        line: usize,
        error: ErrorView,
    },
    /// Changes are not being stored.
    Storage {
        fault: StorageFault,
    },
    /// A group's server has not done what the player asked for.
    Group {
        failure: Failure,
    },
    ImportRefused {
        fault: StorageFault,
    },
    /// Of several dropped files, the first that were refused, each with its name and its reason.
    FilesRefused {
        files: Vec<(String, Notice)>,
        /// How many more there were.
        more: usize,
    },
    /// So many ghosts were removed, to make room for something else.
    GhostsGivenUp {
        count: usize,
    },
    /// So many slices of a large file have been taken in.
    Importing {
        done: u32,
        total: u32,
    },
    Imported {
        /// The names of the first entries that could not be read.
        skipped: Vec<String>,
        /// How many more there were.
        more: usize,
        /// The step that takes it back, if it changed anything.
        undo: Option<usize>,
    },
    Restored {
        undo: Option<usize>,
    },
}

/// An error without its English, for the page to put into words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ErrorView {
    code: ErrorCode,
    option: String,
    expected: Option<Expected>,
    /// The limits or the choices that go with `expected`.
    details: Vec<String>,
    conflict: Option<Conflict>,
    /// For a map, what is wrong with it, and where, from 1.
    fault: Option<MapFault>,
    row: Option<u8>,
    column: Option<u8>,
}

impl From<&Error> for ErrorView {
    fn from(error: &Error) -> Self {
        Self {
            code: error.code(),
            option: error.option().into(),
            expected: error.expected(),
            details: error.details().into(),
            conflict: error.conflict(),
            fault: error.fault(),
            row: error.row(),
            column: error.column(),
        }
    }
}

impl Notice {
    pub fn errors(errors: &[Error]) -> Self {
        Self::Errors { errors: errors.iter().map(ErrorView::from).collect() }
    }

    fn is_reply(&self) -> bool {
        matches!(
            self,
            Self::Message { .. }
                | Self::Errors { .. }
                | Self::BadLine { .. }
                | Self::ImportRefused { .. }
                | Self::FilesRefused { .. }
        )
    }
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        Self::errors(&[error])
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Self {
        Self::Message { message }
    }
}

/// The notices on show, oldest first. They stay until they are closed, or the player moves on.
#[derive(Clone, Debug, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    /// Shows a notice, in place of any earlier one of its kind.
    pub fn add(&mut self, notice: Notice) {
        self.0.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&notice));
        if self.0.len() == MOST_NOTICES {
            self.0.remove(0);
        }
        self.0.push(notice);
    }

    /// Shows a notice, in place of all others.
    pub fn replace(&mut self, notice: Notice) {
        self.0 = vec![notice];
    }

    /// Removes what answered the player's last request.
    pub fn take_replies(&mut self) -> Vec<Notice> {
        self.0.extract_if(.., |notice| notice.is_reply()).collect()
    }

    pub fn dismiss(&mut self, place: usize) {
        if place < self.0.len() {
            self.0.remove(place);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
