//! `Game` for JavaScript; `www/library/crosstail.d.ts` types and documents it.
//!
//! Arguments arrive untyped, because wasm-bindgen would silently turn a wrong one into a number.

use js_sys::Int16Array;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::engine::Cell;
use crate::error::Error;
use crate::game::{self, bot_view};
use crate::options::Options;
use crate::scoring::read_preset;

#[wasm_bindgen]
pub fn preset(request: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&read_preset(&from_js(request))?))
}

#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Game, Error> {
        let options = Options::read(Options::entries(&from_js(options))?)?;
        game::Game::new(options).map(Self)
    }

    pub fn from_replay(text: &JsValue, tick: &JsValue) -> Result<Game, Error> {
        let text = text.as_string().ok_or_else(|| Error::bad_value("replay", "text"))?;
        let tick = Some(from_js(tick)).filter(|tick| !tick.is_null());
        let tick = tick.map(|tick| tick.within("tick", 0, u32::MAX)).transpose()?;
        game::Game::from_replay(&text, tick).map(Self)
    }

    pub fn turn(&mut self, seat: &JsValue, direction: &JsValue) -> Result<bool, Error> {
        self.0.turn(self.seat(seat)?, from_js(direction).choice("direction")?)
    }

    pub fn reverse(&mut self, seat: &JsValue) -> Result<bool, Error> {
        self.0.reverse(self.seat(seat)?)
    }

    pub fn tick(&mut self) -> bool {
        self.0.tick()
    }

    pub fn dirty_cells(&mut self) -> Vec<u32> {
        let arena = self.0.board().arena();
        self.0.dirty_cells().into_iter().map(|cell| arena.index(cell) as u32).collect()
    }

    pub fn occupants(&self, cell: &JsValue) -> Result<u8, Error> {
        Ok(self.0.occupants(self.cell(cell)?)?.bits())
    }

    pub fn tile(&self, cell: &JsValue) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.tile(self.cell(cell)?)?))
    }

    pub fn next_cell(&self, cell: &JsValue, direction: &JsValue) -> Result<JsValue, Error> {
        let next = self.0.next_cell(self.cell(cell)?, from_js(direction).choice("direction")?)?;
        Ok(to_js(&next.map(|cell| self.0.board().arena().index(cell))))
    }

    pub fn set_pilot(&mut self, seat: &JsValue, name: &JsValue) -> Result<(), Error> {
        self.0.set_pilot(self.seat(seat)?, from_js(name).choice("pilot")?)
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    pub fn options(&self) -> JsValue {
        to_js(&self.0.options())
    }

    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    pub fn replay(&self) -> String {
        self.0.replay()
    }

    /// For `www/library/bot-view.js`, which takes it off the class.
    pub fn bot_tables(&self, seat: &JsValue) -> Result<Vec<JsValue>, Error> {
        let (board, recording) = (self.0.board(), self.0.recording());
        Ok(vec![
            to_js(&bot_view::Moment::new(board, recording, self.seat(seat)?)),
            to_js(&bot_view::rules(recording)),
            Int16Array::from(&bot_view::terrain(board)[..]).into(),
        ])
    }

    fn cell(&self, cell: &JsValue) -> Result<Cell, Error> {
        let arena = self.0.board().arena();
        Ok(arena.cell(from_js(cell).within("cell", 0, arena.area() as u32 - 1)? as usize))
    }

    fn seat(&self, seat: &JsValue) -> Result<usize, Error> {
        let last = self.0.pilots().len() as u32 - 1;
        Ok(from_js(seat).within("seat", 0, last)? as usize)
    }
}
