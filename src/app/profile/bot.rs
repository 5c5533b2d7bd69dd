//! A bot from the workshop, as it is stored. The game only carries it in Export and Import.

use super::record::stored_struct;
use super::{Field, Record};
use crate::value::Value;

stored_struct! {
    /// It keeps its ID through every edit.
    pub struct StoredBot {
        pub name: String,
        /// As it was typed.
        pub code: String,
        /// When it was last changed or received, in seconds since 1970.
        pub date: u32,
    }
}

impl Record for StoredBot {
    const KIND: &str = "bots";

    fn read(_: &str, value: &Value) -> Option<Self> {
        Self::from_value(value)
    }

    fn write(&self) -> Value {
        self.to_value()
    }

    /// Two versions of the code both stay, as either may be the one that its author wants.
    fn merge(self, stored: Self) -> Option<Self> {
        (self.code == stored.code).then_some(if self.date > stored.date { self } else { stored })
    }
}
