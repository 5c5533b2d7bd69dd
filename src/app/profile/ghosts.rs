//! The best runs. They are what the player can best spare when storage is full.

use super::record::{key_of, stored_struct};
use super::{Field, Record, Storage};
use crate::checksum::crc32;
use crate::options::Options;
use crate::value::Value;

stored_struct! {
    /// The fastest run on one deal of beans.
    pub struct BestRun {
        pub replay: String,
        /// Its game time, in ms.
        pub time: u32,
        /// When it was played, in seconds since 1970.
        pub date: u32,
        /// Whether it is of a campaign level, and so is given up last.
        pub lasts: bool,
    }
}

impl Record for BestRun {
    const KIND: &str = "ghosts";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value).filter(|run| !run.replay.is_empty())
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(if self.time < stored.time { self } else { stored })
    }
}

/// The ID of the best run of these rules and this seed.
pub fn ghost_key(options: &Options, seed: u32) -> String {
    format!("{:08x}:{seed}", crc32(options.rules_query().as_bytes()))
}

/// The stored ghosts' keys, each with the least room that it takes, in the order of giving up.
pub(super) fn most_spare_first(storage: &dyn Storage) -> Vec<(String, usize)> {
    let prefix = key_of::<BestRun>("");
    let [replays, dates, lasting] = ["replay", "date", "lasts"].map(|it| storage.scan(&prefix, it));
    let ghosts =
        replays.into_iter().zip(dates).zip(lasting).map(|(((id, replay), date), lasts)| {
            let key = prefix.clone() + &id;
            let size = key.len() + replay.text().map_or(0, str::len);
            (
                if lasts.1.flag() == Some(true) { 0 } else { !date.1.whole().unwrap_or_default() },
                (key, size),
            )
        });
    super::store::highest_first(ghosts.collect())
}
