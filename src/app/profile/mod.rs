//! All that the page stores. `docs/formats.md` describes the format.
//!
//! Each thing is a [`Record`] under a key of its own. Writing one costs what that one takes, one
//! that is damaged or does not fit harms no other, and two tabs rarely touch the same key.

mod bot;
mod device;
mod document;
mod ghosts;
mod history;
mod leaderboards;
mod level;
mod migration;
mod outbox;
mod record;
mod results;
mod save;
mod settings;
mod storage;
mod store;
mod version_1;

pub use bot::StoredBot;
pub use device::Device;
pub use document::Document;
pub use ghosts::{BestRun, ghost_key};
pub use history::Sweep;
pub use leaderboards::{BoardRun, Membership, UnsentRun};
pub use level::{Proof, StoredLevel};
pub use record::{Field, Record};
pub use results::{Achievement, EASED, Score, key_for_run};
pub use save::Save;
pub use settings::{Setting, Settings, Switch, Theme};
pub use storage::{Storage, StorageFault};
pub use store::{Report, Store, highest_first};

use self::record::Kind;

pub const VERSION: u32 = 2;

/// The kinds of record that a file carries. When storage is short of room, the earlier kinds
/// are written first.
const KINDS: [Kind; 10] = [
    Kind::of::<Setting>(),
    Kind::of::<Membership>(),
    Kind::of::<Score>(),
    Kind::of::<Achievement>(),
    Kind::of::<StoredLevel>(),
    Kind::of::<StoredBot>(),
    Kind::of::<Save>(),
    Kind::of::<UnsentRun>(),
    Kind::of::<BoardRun>(),
    Kind::of::<BestRun>(),
];
