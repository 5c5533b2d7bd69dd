//! The page's exports that need no running game: reading addresses, rules and stored data.

use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::error::Error;
use crate::options::Mode;
use crate::play::{Address, Setup, profile};
use crate::value::{ToValue, Value};

#[wasm_bindgen]
pub fn read_address(parameters: &JsValue, mode: &JsValue, upright: bool) -> Result<JsValue, Error> {
    let address = Address::read(&from_js(parameters), from_js(mode).choice("mode")?, upright);
    Ok(to_js(&Value::map(&[
        ("query", &address.setup.as_ref().map(Setup::to_query)),
        ("saveKey", &address.save_key()),
        ("settings", &address.settings),
        ("errors", &address.errors),
    ])))
}

#[wasm_bindgen]
pub fn read_setup(request: &JsValue, upright: bool) -> Result<JsValue, Error> {
    let setup = Setup::strict(&from_js(request), Mode::Solo, upright)?;
    Ok(to_js(&Value::map(&[
        ("query", &setup.to_query()),
        ("options", &setup.options.to_map()),
        ("scoreKey", &setup.score_key()),
    ])))
}

/// The profile, or the name of its fault.
#[wasm_bindgen]
pub fn read_profile(stored: &JsValue) -> JsValue {
    let profile =
        if stored.is_undefined() { Ok(profile::empty()) } else { profile::read(&from_js(stored)) };
    to_js(&profile.unwrap_or_else(|fault| fault.to_value()))
}

#[wasm_bindgen]
pub fn merge_profile(profile: &JsValue, change: &JsValue) -> JsValue {
    to_js(&profile::merge(&from_js(profile), &from_js(change)))
}
