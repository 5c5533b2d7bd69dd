//! What the profile knows of this browser. A file never carries it.

use super::record::stored_struct;
use super::{Field, Record};
use crate::value::Value;

stored_struct! {
    pub struct Device {
        /// Counts are kept under this name, so that those of two devices add up.
        pub name: String,
        /// When the player last exported the profile or declined to, in seconds since 1970.
        pub reminded: u32,
    }
}

impl Record for Device {
    const KIND: &str = "device";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value)
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    fn merge(self, _: Self) -> Option<Self> {
        Some(self)
    }
}
