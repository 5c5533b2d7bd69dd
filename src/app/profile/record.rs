//! What it takes to be stored: a kind, a shape, and a way to merge two records of one key.

use std::rc::Rc;

use super::KINDS;
use crate::named::Named;
use crate::value::Value;

/// One stored thing. Its key is its kind, a colon and an ID.
pub trait Record: Sized {
    const KIND: &str;

    /// None if this release does not understand the value.
    fn read(id: &str, value: &Value) -> Option<Self>;
    fn write(&self) -> Value;

    /// The record that stands for both this one and the `stored` one of the same ID. None if they
    /// are two things, which then both stay.
    fn merge(self, stored: Self) -> Option<Self>;
}

pub(super) fn key_of<R: Record>(id: &str) -> String {
    format!("{}:{id}", R::KIND)
}

/// A kind of record, for code that handles every kind alike.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    name: &'static str,
    /// Reads a value, and merges it with the stored one if that can be read.
    pub merge: fn(id: &str, value: &Value, stored: &Value) -> Merged,
}

pub(super) enum Merged {
    One(Value),
    Two,
    Unreadable,
}

impl Kind {
    pub const fn of<R: Record>() -> Self {
        let merge = |id: &str, value: &Value, stored: &Value| match (
            R::read(id, value),
            R::read(id, stored),
        ) {
            (None, _) => Merged::Unreadable,
            (Some(new), None) => Merged::One(new.write()),
            (Some(new), Some(stored)) => {
                new.merge(stored).map_or(Merged::Two, |it| Merged::One(it.write()))
            }
        };
        Self { name: R::KIND, merge }
    }

    /// Where a value goes, and what is stored there once it is merged in. If its key holds another
    /// thing, it takes that key with as many `+` as lead to a free one, or to its own twin.
    pub fn place(key: &str, value: &Value, stored: &dyn Fn(&str) -> Rc<Value>) -> (String, Value) {
        let forks = std::iter::successors(Some(key.trim_end_matches('+').to_owned()), |it| {
            Some(format!("{it}+"))
        });
        let merge_at = |key: String| match Self::of_key(&key)
            .map(|(_, kind, id)| (kind.merge)(id, value, &stored(&key)))
        {
            Some(Merged::One(merged)) => Some((key, merged)),
            Some(Merged::Two) => None,
            Some(Merged::Unreadable) | None => Some((key, value.clone())),
        };
        std::iter::once(key.to_owned())
            .chain(forks)
            .find_map(merge_at)
            .unwrap_or((key.into(), value.clone()))
    }

    /// A key's kind with its place among the kinds, and the key's ID.
    pub fn of_key(key: &str) -> Option<(usize, Self, &str)> {
        let (name, id) = key.split_once(':')?;
        let place = KINDS.iter().position(|kind| kind.name == name)?;
        Some((place, KINDS[place], id))
    }
}

/// A value that a record can hold.
pub trait Field: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn to_value(&self) -> Value;
}

impl Field for bool {
    fn from_value(value: &Value) -> Option<Self> {
        value.flag()
    }

    fn to_value(&self) -> Value {
        Value::Bool(*self)
    }
}

impl Field for u32 {
    fn from_value(value: &Value) -> Option<Self> {
        value.whole()
    }

    fn to_value(&self) -> Value {
        Value::Number((*self).into())
    }
}

impl Field for String {
    fn from_value(value: &Value) -> Option<Self> {
        value.text().map(Self::from)
    }

    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl<T: Named> Field for T {
    fn from_value(value: &Value) -> Option<Self> {
        T::named(value.text()?)
    }

    fn to_value(&self) -> Value {
        Value::Text(self.name().into())
    }
}

impl<T: Field> Field for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        T::from_value(value).map(Some)
    }

    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }
}

impl<T: Field> Field for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        value.items()?.iter().map(T::from_value).collect()
    }

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }
}

/// Declares a struct that is stored as an object. A field at its default is left out, and one that
/// cannot be read makes the whole unreadable, so that it never passes for a default.
macro_rules! stored_struct {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $kind:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct $name { $($(#[$doc])* pub $field: $kind,)+ }

        impl $crate::app::profile::Field for $name {
            fn from_value(value: &$crate::value::Value) -> Option<Self> {
                use $crate::value::Value;
                let Value::Map(_) = value else { return None };
                Some(Self {$($field: match value.get(stringify!($field)) {
                    Value::Null => Default::default(),
                    field => $crate::app::profile::Field::from_value(field)?,
                },)+})
            }

            fn to_value(&self) -> $crate::value::Value {
                let mut entries = Vec::new();
                $(if self.$field != <$kind>::default() {
                    entries.push((stringify!($field).into(), self.$field.to_value()));
                })+
                $crate::value::Value::Map(entries)
            }
        }
    };
}
pub(crate) use stored_struct;
