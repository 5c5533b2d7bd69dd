//! The page's one export. Something goes in, and then [`App::update`] says what is new.
//!
//! Nothing here calls the page's scripts but the storage, which calls nothing.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::convert::{from_file, from_js, to_js};
use super::storage::PageStorage;
use crate::app::profile::Switch;
use crate::app::{Effect, Reply, Scene, Session, Slice, Time, View};
use crate::paint::{Painter, Palette, Picture, Space};

/// The ms of a frame that ticks may take. The rest is for painting, and for the page.
const TICK_BUDGET: f64 = 8.0;

#[wasm_bindgen]
pub struct App {
    session: Session,
    board: Painter<Canvas>,
    lesson: Painter<Canvas>,
    /// The editor's, once the page has given it a canvas.
    drawing: Option<Painter<Canvas>>,
    /// The colours that the painters have, and whether they draw grid lines.
    look: Option<(Palette, bool)>,
    /// The view that the page has.
    view: Option<View>,
}

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(
        visit: &JsValue,
        window: &JsValue,
        storage: PageStorage,
        board: CanvasRenderingContext2d,
        lesson: CanvasRenderingContext2d,
    ) -> Result<App, JsValue> {
        Ok(Self {
            session: Session::new(&typed(visit)?, typed(window)?, Box::new(storage), time())?,
            board: Painter::new(Canvas::new(board)?).in_slices(),
            lesson: Painter::new(Canvas::new(lesson)?),
            drawing: None,
            look: None,
            view: None,
        })
    }

    /// The code of the language that the profile or the address asks for, or `auto`.
    pub fn language(&self) -> String {
        self.session.settings().lang.clone()
    }

    /// The hats and the rivals' colours, for portraits.
    pub fn gallery(&self) -> JsValue {
        to_js(&Session::gallery())
    }

    /// Goes on with the opening's game, given what its `handover` returned.
    /// After a reload that may be another release's, which is dropped if it cannot be read.
    pub fn take_over(&mut self, handover: &[u8]) {
        if let Ok(handover) = postcard::from_bytes(handover) {
            self.session.take_over(&handover, time());
        }
    }

    pub fn act(&mut self, action: &JsValue) -> Result<(), JsValue> {
        self.session.act(typed(action)?, time());
        Ok(())
    }

    /// A host's request gives `{result}` or `{error}`, and any other message gives nothing.
    pub fn answer(&mut self, message: &JsValue) -> JsValue {
        let answer = self.session.answer(&from_js(message), time());
        to_js(
            &answer.map(|answer| {
                answer.map_or_else(|it| Answer::Error(it.to_string()), Answer::Result)
            }),
        )
    }

    pub fn import(&mut self, file: &JsValue, number: u32, count: u32) {
        self.session.import(&from_file(file), Slice { number, count }, time());
    }

    pub fn receive_reply(&mut self, id: u32, status: u32, body: &JsValue) {
        self.session.receive_reply(id, status, &from_js(body), time());
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.session.receive(bytes, time());
    }

    /// Plays the ticks that are due, paints, and tells whether another frame is needed.
    pub fn frame(&mut self, now: f64) -> bool {
        // The first tick of a frame is always played, however slow the machine.
        let deadline = Cell::new(None);
        let is_spent = || {
            let now = performance_now();
            let end = deadline.get().unwrap_or(now + TICK_BUDGET);
            deadline.set(Some(end));
            now > end
        };
        self.session.advance(Time { now, ..time() }, &is_spent);
        self.paint();
        // The board is not painted beneath the editor, so it cannot catch up there.
        let is_editing = self.session.editor().is_some();
        let shown = if is_editing { self.drawing.as_ref() } else { Some(&self.board) };
        self.session.is_moving() || shown.is_some_and(Painter::is_behind)
    }

    /// Gives the boards their room in CSS pixels. It paints at once, as the old picture would not
    /// fit the new layout for even a frame.
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        let space = Space { width, height, pixel_ratio };
        self.board.set_space(space);
        self.lesson.set_space(lesson_space(space));
        self.paint();
    }

    /// Gives the editor's board its canvas, and its room in CSS pixels.
    pub fn place_drawing(
        &mut self,
        context: CanvasRenderingContext2d,
        width: f64,
        height: f64,
        pixel_ratio: f64,
    ) -> Result<(), JsValue> {
        let painter = self.drawing.insert(Painter::new(Canvas::new(context)?).in_slices());
        painter.set_space(Space { width, height, pixel_ratio });
        self.look = None;
        self.paint();
        Ok(())
    }

    /// The view if it is not the last one, and the effects; null if there is neither.
    pub fn update(&mut self) -> JsValue {
        let (view, effects) = (self.session.view(), self.session.take_effects());
        let is_new = self.view.as_ref() != Some(&view);
        let view = Some(&*self.view.insert(view)).filter(|_| is_new);
        if view.is_none() && effects.is_empty() {
            JsValue::NULL
        } else {
            to_js(&Update { view, effects })
        }
    }

    fn paint(&mut self) {
        let (palette, has_grid) =
            (self.session.palette(), self.session.settings().grid == Switch::On);
        if self
            .look
            .as_ref()
            .is_none_or(|(last, had_grid)| (last, *had_grid) != (palette, has_grid))
        {
            self.board.set_palette(palette, has_grid);
            self.lesson.set_palette(palette, has_grid);
            self.drawing.iter_mut().for_each(|drawing| drawing.set_palette(palette, true));
            self.look = Some((palette.clone(), has_grid));
        }
        if let Some(editor) = self.session.editor() {
            let Some(drawing) = &mut self.drawing else { return };
            drawing.set_orientation(self.session.orientation());
            return drawing.paint_drawing(editor.map(), editor.shaded());
        }
        self.board.set_orientation(self.session.orientation());
        self.board.set_hats(self.session.hats());
        for painter in [&mut self.board, &mut self.lesson] {
            painter.set_reduced_motion(self.session.window().prefers_reduced_motion);
        }
        let changed = self.session.take_dirty();
        if changed.is_none() {
            self.board.invalidate();
        }
        self.board.paint(&self.session.picture(), &changed.unwrap_or_default());
        if let Some(lesson) = self.session.lesson_mut() {
            let changed = lesson.take_dirty();
            let picture = Picture { board: lesson.board(), pose: lesson.pose(), ghost: None };
            self.lesson.paint(&picture, &changed);
        }
    }
}

#[derive(Serialize)]
struct Update<'a> {
    view: Option<&'a View>,
    effects: Vec<Effect>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Answer {
    Result(Reply),
    Error(String),
}

/// What the lesson's card leaves for its board. On a low screen it shows fewer words.
fn lesson_space(stage: Space) -> Space {
    let words = if stage.height < 380.0 { 132.0 } else { 310.0 };
    Space { width: (stage.width - 62.0).min(470.0), height: stage.height - words, ..stage }
}

/// Reads what the page's own scripts have sent, which `tsc` has checked against the same types.
fn typed<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    from_js(value).read().ok_or_else(|| "the page sent something that Rust does not know".into())
}

fn time() -> Time {
    let unix = js_sys::Date::now();
    let zone = -60_000.0 * js_sys::Date::new(&unix.into()).get_timezone_offset();
    Time { now: performance_now(), unix, zone }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}
