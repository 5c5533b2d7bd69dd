//! The opening's canvas, in the window's theme and the right way up.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::app::{WindowState, has_looked_away};
use crate::engine::Board;
use crate::paint::{Orientation, Painter, Palette, Picture, Pose, Space, Style};
use crate::web::canvas::Canvas;

// Reading the fields one by one keeps the page's general reader of values out of this build.
#[wasm_bindgen]
extern "C" {
    /// A [`WindowState`] as JavaScript has it.
    pub type PageWindow;
    #[wasm_bindgen(method, getter)]
    fn width(this: &PageWindow) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &PageWindow) -> f64;
    #[wasm_bindgen(method, getter = isHandheld)]
    fn is_handheld(this: &PageWindow) -> bool;
    #[wasm_bindgen(method, getter = prefersDark)]
    fn prefers_dark(this: &PageWindow) -> bool;
    #[wasm_bindgen(method, getter = prefersContrast)]
    fn prefers_contrast(this: &PageWindow) -> bool;
    #[wasm_bindgen(method, getter = prefersReducedMotion)]
    fn prefers_reduced_motion(this: &PageWindow) -> bool;
    #[wasm_bindgen(method, getter = hasFocus)]
    fn has_focus(this: &PageWindow) -> bool;
    #[wasm_bindgen(method, getter = isHidden)]
    fn is_hidden(this: &PageWindow) -> bool;
}

impl From<&PageWindow> for WindowState {
    fn from(window: &PageWindow) -> Self {
        Self {
            width: window.width(),
            height: window.height(),
            is_handheld: window.is_handheld(),
            prefers_dark: window.prefers_dark(),
            prefers_contrast: window.prefers_contrast(),
            prefers_reduced_motion: window.prefers_reduced_motion(),
            has_focus: window.has_focus(),
            is_hidden: window.is_hidden(),
            ..Self::default()
        }
    }
}

pub struct Display {
    painter: Painter<Canvas>,
    window: WindowState,
}

impl Display {
    pub fn new(context: CanvasRenderingContext2d, window: WindowState) -> Result<Self, JsValue> {
        let mut display = Self { painter: Painter::new(Canvas::new(context)?), window };
        display.set_colours();
        Ok(display)
    }

    fn set_colours(&mut self) {
        let (dark, high_contrast) = (self.window.prefers_dark, self.window.prefers_contrast);
        let palette = Palette::new(&Style { dark, high_contrast, ..Style::default() });
        self.painter.set_palette(&palette, false);
        self.painter.set_reduced_motion(self.window.prefers_reduced_motion);
    }

    pub fn window(&self) -> WindowState {
        self.window
    }

    pub fn orientation(&self, board: &Board) -> Orientation {
        self.window.orientation(board.arena())
    }

    /// Takes in a changed window, and tells whether the player has lost sight of the board.
    pub fn follow_window(&mut self, window: WindowState, board: &Board) -> bool {
        let before = std::mem::replace(&mut self.window, window);
        self.set_colours();
        has_looked_away(before, window)
            || self.orientation(board) != before.orientation(board.arena())
    }

    pub fn resize(&mut self, space: Space) {
        self.painter.set_space(space);
    }

    pub fn paint(&mut self, board: &Board, pose: Pose, cells: &[u32]) {
        let cells: Vec<_> = cells.iter().map(|&index| board.arena().cell(index as usize)).collect();
        self.painter.set_orientation(self.orientation(board));
        self.painter.paint(&Picture { board, pose, ghost: None }, &cells);
    }
}
