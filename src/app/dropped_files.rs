//! Tells what went wrong in a drop of several files, each of which clears the last one's notices.

use super::notice::{Notice, Notices};
use super::profile::StorageFault;

const MOST_NAMED: usize = 4;

/// What has come of the files of this drop so far.
#[derive(Default)]
pub struct DroppedFiles {
    /// Each by its name, with its reason.
    refused: Vec<(String, Notice)>,
    fault: Option<StorageFault>,
    ghosts_given_up: usize,
}

impl DroppedFiles {
    /// A file has just been opened, or refused.
    pub fn note(&mut self, name: String, is_last: bool, notices: &mut Notices) {
        self.refused.extend(notices.take_replies().pop().map(|reason| (name, reason)));
        for notice in std::mem::take(&mut notices.0) {
            match notice {
                Notice::Storage { fault } => self.fault = Some(fault),
                Notice::GhostsGivenUp { count } => self.ghosts_given_up += count,
                other => notices.add(other),
            }
        }
        if is_last {
            std::mem::take(self).tell(notices);
        }
    }

    fn tell(self, notices: &mut Notices) {
        let Self { refused: mut files, fault, ghosts_given_up: count } = self;
        if count > 0 {
            notices.add(Notice::GhostsGivenUp { count });
        }
        if let Some(fault) = fault {
            notices.add(Notice::Storage { fault });
        }
        if !files.is_empty() {
            let more = files.len().saturating_sub(MOST_NAMED);
            files.truncate(MOST_NAMED);
            notices.add(Notice::FilesRefused { files, more });
        }
    }
}
