//! Tells what was refused in a drop of several files, each of which clears the last one's notices.

use super::notice::{Notice, Notices};

const MOST_NAMED: usize = 4;

/// The files of this drop that have been refused so far, each by its name and with its reason.
#[derive(Default)]
pub struct DroppedFiles(Vec<(String, Notice)>);

impl DroppedFiles {
    /// A file has just been opened, or refused.
    pub fn note(&mut self, name: String, is_last: bool, notices: &mut Notices) {
        self.0.extend(notices.take_replies().pop().map(|reason| (name, reason)));
        if is_last && !self.0.is_empty() {
            let mut files = std::mem::take(&mut self.0);
            let more = files.len().saturating_sub(MOST_NAMED);
            files.truncate(MOST_NAMED);
            notices.add(Notice::FilesRefused { files, more });
        }
    }
}
