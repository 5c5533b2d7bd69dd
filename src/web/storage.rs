//! The browser's storage, which `www/js/platform/storage.js` provides.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::app::profile::Storage;
use crate::value::Value;

#[wasm_bindgen]
extern "C" {
    pub type PageStorage;

    /// It throws if storage is blocked.
    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_json(storage: &PageStorage, key: &str) -> Result<JsValue, JsValue>;
    /// Keys and fields, by turns.
    #[wasm_bindgen(method, js_name = scan)]
    fn scan_json(storage: &PageStorage, prefix: &str, field: &str) -> Array;
    #[wasm_bindgen(method, js_name = write)]
    fn write_json(storage: &PageStorage, key: &str, value: JsValue) -> Option<usize>;
    #[wasm_bindgen(method, js_name = setAside)]
    fn move_aside(storage: &PageStorage);
    #[wasm_bindgen(method, js_name = readTab)]
    fn read_tab_json(storage: &PageStorage) -> JsValue;
    #[wasm_bindgen(method, js_name = writeTab)]
    fn write_tab_json(storage: &PageStorage, value: JsValue);
}

impl Storage for PageStorage {
    fn read(&self, key: &str) -> Option<Value> {
        self.read_json(key).ok().map(|value| from_js(&value))
    }

    fn scan(&self, prefix: &str, field: &str) -> Vec<(String, Value)> {
        let found = self.scan_json(prefix, field);
        let pair = |at: u32| Some((found.get(at).as_string()?, from_js(&found.get(at + 1))));
        (0..found.length()).step_by(2).filter_map(pair).collect()
    }

    fn write(&self, key: &str, value: &Value) -> Result<(), usize> {
        self.write_json(key, to_js(value)).map_or(Ok(()), Err)
    }

    fn set_aside(&self) {
        self.move_aside();
    }

    fn read_tab(&self) -> Value {
        from_js(&self.read_tab_json())
    }

    fn write_tab(&self, value: &Value) {
        self.write_tab_json(to_js(value));
    }
}
