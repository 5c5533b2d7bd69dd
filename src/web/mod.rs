//! All that touches the browser: the exports, the painter and the animation-frame loop.

#[cfg(feature = "page")]
mod app;
#[cfg(feature = "page")]
mod canvas;
mod convert;
#[cfg(feature = "page")]
mod helpers;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "page")]
mod painter;
#[cfg(feature = "page")]
mod room;
#[cfg(feature = "page")]
mod runner;

/// Smaller to download than the standard allocator, and every call takes constant time.
#[cfg(feature = "page")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// The released page does without, and a panic there is a bare trap.
#[cfg(any(feature = "library", debug_assertions))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
