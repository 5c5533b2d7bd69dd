//! The browser's storage, which `www/js/platform/storage.js` provides.

use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::app::profile::{Storage, StorageFault, Stored, Write};

#[wasm_bindgen]
extern "C" {
    pub type PageStorage;

    /// Whether the stored text differs from when it was last read or written.
    #[wasm_bindgen(method, catch, js_name = hasChanged)]
    fn has_changed(storage: &PageStorage) -> Result<bool, JsValue>;
    /// The text as JSON, and undefined if there is none.
    #[wasm_bindgen(method, catch)]
    fn parse(storage: &PageStorage) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(storage: &PageStorage, writes: JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = moveAside)]
    fn move_aside(storage: &PageStorage) -> Result<(), JsValue>;
}

impl Storage for PageStorage {
    fn read(&mut self) -> Result<Stored, StorageFault> {
        if !self.has_changed().map_err(|_| StorageFault::Blocked)? {
            return Ok(Stored::Unchanged);
        }
        let document = self.parse().map_err(|_| StorageFault::Damaged)?;
        Ok(if document.is_undefined() {
            Stored::Nothing
        } else {
            Stored::Document(from_js(&document))
        })
    }

    fn write(&mut self, writes: &[Write]) -> Result<(), StorageFault> {
        self.put(to_js(&writes)).map_err(|_| StorageFault::Full)
    }

    fn set_aside(&mut self) {
        // With no room for the copy, the data stays where it is, and so does the fault.
        _ = self.move_aside();
    }
}
