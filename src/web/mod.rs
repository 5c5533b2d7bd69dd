//! All that touches the browser: the exports, the canvas and the storage.

#[cfg(feature = "page")]
mod app;
#[cfg(any(feature = "page", feature = "opening", feature = "workshop"))]
mod canvas;
#[cfg(any(feature = "page", feature = "library", feature = "workshop"))]
mod convert;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "opening")]
mod opening;
#[cfg(any(feature = "page", feature = "workshop"))]
mod storage;
#[cfg(feature = "workshop")]
mod workshop;

/// A panic is logged, and then thrown with its message, which a bare trap would not carry. The
/// opening does without, as its every byte delays the first game.
#[cfg(any(feature = "page", feature = "library"))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::throw_str(&panic.to_string());
    }));
}
