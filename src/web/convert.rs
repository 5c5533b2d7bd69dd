//! Carries values and errors between Rust and JavaScript.

use js_sys::{Array, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::value::Value;

/// Both are well above any real input, and stop one that is cyclic or vast.
const DEEPEST: u32 = 8;
const MOST_PARTS: u32 = 500_000;

/// The kinds of object whose keys are all that they hold, even if they have none.
const RECORDS: [&str; 3] = ["[object Object]", "[object Module]", "[object DOMStringMap]"];

// Unlike those of js-sys, these catch what a revoked proxy throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn kind_of(value: &JsValue) -> Result<String, JsValue>;
}

/// A copy of any JavaScript value. An entry that is `undefined` counts as left out.
pub fn from_js(value: &JsValue) -> Value {
    read(value, DEEPEST, &mut { MOST_PARTS }).unwrap_or(Value::Unreadable)
}

/// The same for what was parsed from a file, whose size has been checked and which has no cycle.
#[cfg(feature = "page")]
pub fn from_file(value: &JsValue) -> Value {
    read(value, DEEPEST, &mut { u32::MAX }).unwrap_or(Value::Unreadable)
}

fn read(value: &JsValue, depth: u32, parts: &mut u32) -> Option<Value> {
    *parts = parts.checked_sub(1)?;
    if let Some(number) = value.as_f64() {
        return Some(Value::Number(number));
    } else if let Some(text) = value.as_string() {
        return Some(Value::Text(text));
    } else if let Some(flag) = value.as_bool() {
        return Some(Value::Bool(flag));
    } else if !value.is_object() {
        return (value.is_null() || value.is_undefined()).then_some(Value::Null);
    }
    let (depth, is_list) = (depth.checked_sub(1)?, is_array(value).ok()?);
    let (mut items, mut entries) = (Vec::new(), Vec::new());
    for key in keys(value).ok()?.iter() {
        let part = Reflect::get(value, &key).ok().filter(|_| *parts > 0)?;
        let copy = read(&part, depth, parts).unwrap_or(Value::Unreadable);
        if is_list {
            items.push(copy);
        } else if !part.is_undefined() {
            entries.push((key.as_string()?, copy));
        }
    }
    if !is_list {
        // A `Map`, a `URLSearchParams` or a promise has no keys, and would pass for `{}`.
        let is_record = !entries.is_empty() || RECORDS.contains(&kind_of(value).ok()?.as_str());
        return is_record.then_some(Value::Map(entries));
    }
    // The keys of a list skip its holes, and closing those up would change who gets what.
    let length = Reflect::get(value, &JsValue::from_str("length")).ok()?.as_f64()?;
    (length == items.len() as f64).then_some(Value::List(items))
}

/// A value as plain data: objects and arrays, with `null` for whatever is missing.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    // Only a number beyond 2^53 or a key that is not text could fail, and there are none.
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    /// An `Error` that also carries `code`, `option` and `accepts`, and a map's `row` and `column`.
    fn from(error: Error) -> Self {
        let thrown = Self::from(js_sys::Error::new(&error.message()));
        // Nothing makes a fresh object refuse.
        let set = |key: &str, value: Self| _ = Reflect::set(&thrown, &key.into(), &value);
        set("code", to_js(&error.code()));
        set("option", error.option().into());
        set("accepts", error.accepts().into());
        if let Some((row, column)) = error.row().zip(error.column()) {
            set("row", row.into());
            set("column", column.into());
        }
        thrown
    }
}
