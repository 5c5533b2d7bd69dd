//! Reads a [`Value`] into any type that serde can make.
//!
//! It has one way to give each kind of value, and an error without words. The linker can then drop
//! most of what serde derives, which is much of a page's download.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserialize, Deserializer, IntoDeserializer, Visitor};

use super::Value;

/// A value does not have the shape of its type.
#[derive(Debug, thiserror::Error)]
#[error("a value does not fit its type")]
pub struct Misfit;

impl serde::de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl Value {
    /// The value as a `T`; none if it has another shape.
    pub fn read<'a, T: Deserialize<'a>>(&'a self) -> Option<T> {
        T::deserialize(self).ok()
    }

    fn fields(
        &self,
    ) -> Result<MapDeserializer<'_, impl Iterator<Item = (&str, &Self)>, Misfit>, Misfit> {
        let Self::Map(entries) = self else { return Err(Misfit) };
        Ok(MapDeserializer::new(entries.iter().map(|(key, value)| (key.as_str(), value))))
    }
}

impl<'a> IntoDeserializer<'a, Misfit> for &'a Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Has each of the methods give its visitor one kind of value.
macro_rules! give {
    ($value:ident, $visitor:ident; $($($method:ident $(($($extra:ty),+))?)+ => $visit:expr;)+) => {$($(
        fn $method<V: Visitor<'a>>(self, $($(_: $extra,)+)? $visitor: V) -> Result<V::Value, Misfit> {
            let $value = self;
            $visit
        }
    )+)+};
}

impl<'a> Deserializer<'a> for &'a Value {
    type Error = Misfit;

    give! {
        value, visitor;
        deserialize_bool => visitor.visit_bool(value.flag().ok_or(Misfit)?);
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 =>
            visitor.visit_u32(value.whole().ok_or(Misfit)?);
        deserialize_i32 => visitor.visit_i32(value.number().ok_or(Misfit)? as i32);
        deserialize_f64 => visitor.visit_f64(value.number().ok_or(Misfit)?);
        deserialize_str deserialize_string => visitor.visit_str(value.text().ok_or(Misfit)?);
        deserialize_option =>
            if value.is_null() { visitor.visit_none() } else { visitor.visit_some(value) };
        deserialize_newtype_struct(&'static str) => visitor.visit_newtype_struct(value);
        deserialize_seq deserialize_tuple(usize) => match value {
            Value::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            _ => Err(Misfit),
        };
        deserialize_map deserialize_struct(&'static str, &'static [&'static str]) =>
            visitor.visit_map(value.fields()?);
        deserialize_enum(&'static str, &'static [&'static str]) => match value.text() {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(value.fields()?)),
        };
        deserialize_any deserialize_ignored_any => {
            _ = value;
            visitor.visit_unit()
        };
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i64 f32 char bytes byte_buf unit unit_struct tuple_struct identifier
    }
}
