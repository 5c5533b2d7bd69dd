//! Loose input as JavaScript and addresses hold it, so that reading it needs no browser.

#[cfg(feature = "play")]
mod typed;

use crate::error::Error;
use crate::named::Named;

/// A JSON-like value.
#[derive(Clone, Debug)]
pub enum Value {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// Any number.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object's entries, in order.
    Map(Vec<(String, Value)>),
    /// Something that no reader accepts, such as a function.
    Unreadable,
}

/// The order of a map's entries makes no difference, as it makes none in JSON.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) | (Self::Unreadable, Self::Unreadable) => true,
            (Self::Bool(one), Self::Bool(two)) => one == two,
            (Self::Number(one), Self::Number(two)) => one == two,
            (Self::Text(one), Self::Text(two)) => one == two,
            (Self::List(one), Self::List(two)) => one == two,
            (Self::Map(one), Self::Map(two)) => {
                let is_in_both =
                    |((key, value), (beside, twin)): (&(String, Self), &(String, Self))| {
                        value == if key == beside { twin } else { other.get(key) }
                    };
                one.len() == two.len() && one.iter().zip(two).all(is_in_both)
            }
            _ => false,
        }
    }
}

impl Value {
    /// A map's entry; [`Value::Null`] if there is none.
    pub fn get(&self, key: &str) -> &Self {
        let entry = self.entries().iter().find(|(name, _)| name == key);
        entry.map_or(&Self::Null, |(_, value)| value)
    }

    /// A map's entries; none for anything else.
    pub fn entries(&self) -> &[(String, Self)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    /// Whether this is [`Value::Null`].
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// The text, if this is one.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, if this is one.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// A whole number, given as a number or in digits.
    pub fn whole(&self) -> Option<u32> {
        match *self {
            Self::Number(number) => Some(number as u32).filter(|&whole| f64::from(whole) == number),
            _ => self.text()?.trim().parse().ok(),
        }
    }

    /// A boolean, given as one or in letters.
    pub fn flag(&self) -> Option<bool> {
        match *self {
            Self::Bool(flag) => Some(flag),
            _ if self.is_word("true") => Some(true),
            _ => self.is_word("false").then_some(false),
        }
    }

    /// Whether this is `word`, whatever its letter case and surrounding spaces.
    pub fn is_word(&self, word: &str) -> bool {
        self.text().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    /// The items of a list, given as one or as text with commas.
    pub fn items(&self) -> Option<Vec<Self>> {
        match self {
            Self::List(items) => Some(items.clone()),
            _ => Some(self.text()?.split(',').map(|item| Self::Text(item.into())).collect()),
        }
    }

    /// A whole number within limits, or an error that names `option`.
    pub fn within(&self, option: &str, least: u32, most: u32) -> Result<u32, Error> {
        let whole = self.whole().filter(|whole| (least..=most).contains(whole));
        whole.ok_or_else(|| Error::not_in_range(option, least, most))
    }

    /// One of an enum's values, or an error that names `option`.
    pub fn choice<T: Named>(&self, option: &str) -> Result<T, Error> {
        self.text().and_then(T::named).ok_or_else(|| Error::not_one_of(option, T::NAMES))
    }
}

impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null | Self::Unreadable => serializer.serialize_none(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => match self.whole() {
                Some(whole) => serializer.serialize_u32(whole),
                None => serializer.serialize_f64(*number),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(entries) => {
                // In JavaScript, `__proto__` would change the object's kind, and not add an entry.
                let entries = entries.iter().filter(|(key, _)| key != "__proto__");
                serializer.collect_map(entries.map(|(key, value)| (key, value)))
            }
        }
    }
}
