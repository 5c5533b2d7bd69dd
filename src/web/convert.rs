//! Carries values and errors between Rust and JavaScript.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::value::{ToValue, Value};

/// Both are well above any real input, and stop one that is cyclic or vast.
const DEEPEST: u32 = 8;
const MOST_PARTS: u32 = 500_000;

// Unlike those of js-sys, these catch what a revoked proxy throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;
}

/// A copy of any JavaScript value. An entry that is `undefined` counts as left out.
pub fn from_js(value: &JsValue) -> Value {
    read(value, DEEPEST, &mut { MOST_PARTS }).unwrap_or(Value::Unreadable)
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
        return Some(Value::Map(entries));
    }
    // The keys of a list skip its holes, and closing those up would change who gets what.
    let length = Reflect::get(value, &JsValue::from_str("length")).ok()?.as_f64()?;
    (length == items.len() as f64).then_some(Value::List(items))
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null | Value::Unreadable => JsValue::NULL,
        Value::Bool(flag) => JsValue::from_bool(*flag),
        Value::Number(number) => JsValue::from_f64(*number),
        Value::Text(text) => JsValue::from_str(text),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Map(entries) => assign(Object::new().into(), entries),
    }
}

fn assign(object: JsValue, entries: &[(String, Value)]) -> JsValue {
    // Assigning to `__proto__` would change the object's kind, and not add an entry.
    for (key, value) in entries.iter().filter(|(key, _)| key != "__proto__") {
        // Nothing makes a fresh object refuse.
        let _ = Reflect::set(&object, &JsValue::from_str(key), &to_js(value));
    }
    object
}

impl From<Error> for JsValue {
    /// An `Error` that also carries `code`, `option` and `accepts`.
    fn from(error: Error) -> Self {
        assign(js_sys::Error::new(&error.message()).into(), error.to_value().entries())
    }
}
