//! The browser's storage, as the profile needs it.

use crate::named::named_enum;
use crate::value::Value;

named_enum! {
    /// What is wrong with storage.
    pub enum StorageFault {
        /// The browser allows none.
        Blocked = "blocked",
        Full = "full",
        /// A profile or a file cannot be read at all.
        Damaged = "damaged",
        /// A later release wrote it.
        Newer = "newer",
    }
}

/// JSON values under keys, shared by all tabs. The empty key holds the format's version.
///
/// No method may call the session.
pub trait Storage {
    /// Null if there is no value, and unreadable if it is no JSON. None if storage is blocked.
    fn read(&self, key: &str) -> Option<Value>;
    /// The keys that begin with `prefix`, without it, each with one field of its value. The whole
    /// value stands in where it is no object. This is much faster than reading each.
    fn scan(&self, prefix: &str, field: &str) -> Vec<(String, Value)>;
    /// Stores a value, or with null removes it. If there is no room, it tells how many characters
    /// the value would have added.
    fn write(&self, key: &str, value: &Value) -> Result<(), usize>;
    /// Moves the damaged value of the empty key to a key of its own, if there is room.
    fn set_aside(&self);

    /// What this tab alone remembers, through a reload.
    fn read_tab(&self) -> Value;
    fn write_tab(&self, value: &Value);
}
