//! The exports of `bots.html`, which `www/workshop/wasm.d.ts` types.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::convert::to_js;
use super::storage::PageStorage;
use crate::link_text::with_separators;
use crate::paint::{Painter, Space};
use crate::workshop::{self, Bot, BotError, GameChoice, Score, Screen, Setup, WayOut};

/// What the page offers for a game.
#[wasm_bindgen]
pub fn catalogue(game: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&typed::<GameChoice>(game)?.catalogue()))
}

/// The text of a bot's link. It throws a `BotError`.
#[wasm_bindgen(js_name = linkText)]
pub fn link_text(bot: &JsValue) -> Result<String, JsValue> {
    typed::<Bot>(bot)?.to_text().map_err(|error| to_js(&error))
}

/// A bot or a `BotError` for each that a file or a paste holds.
#[wasm_bindgen(js_name = botsIn)]
pub fn bots_in(name: &str, text: &str) -> Vec<JsValue> {
    let either = |found: Result<Bot, BotError>| found.map_or_else(|it| to_js(&it), |it| to_js(&it));
    Bot::all_in(name, text).into_iter().map(either).collect()
}

#[wasm_bindgen]
pub struct Shelf(workshop::Shelf);

#[wasm_bindgen]
impl Shelf {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: PageStorage) -> Self {
        Self(workshop::Shelf::open(Box::new(storage)))
    }

    pub fn refresh(&mut self) {
        self.0.refresh();
    }

    pub fn entries(&self) -> JsValue {
        to_js(&self.0.entries())
    }

    pub fn get(&self, id: &str) -> JsValue {
        to_js(&self.0.get(id))
    }

    #[wasm_bindgen(js_name = freeName)]
    pub fn free_name(&self, wanted: &str) -> String {
        self.0.free_name(wanted)
    }

    pub fn add(&mut self, bot: &JsValue) -> Result<String, JsValue> {
        Ok(self.0.add(&typed(bot)?, seconds()))
    }

    pub fn save(&mut self, id: &str, before: &JsValue, after: &JsValue) -> Result<String, JsValue> {
        Ok(self.0.save(id, &typed(before)?, &typed(after)?, seconds()))
    }

    pub fn remove(&mut self, id: &str) {
        self.0.remove(id);
    }

    #[wasm_bindgen(js_name = faultOf)]
    pub fn fault_of(&self, id: &str) -> JsValue {
        to_js(&self.0.fault_of(id))
    }

    #[wasm_bindgen(js_name = ghostsGivenUp)]
    pub fn ghosts_given_up(&self) -> usize {
        self.0.ghosts_given_up
    }

    pub fn language(&self) -> String {
        self.0.language()
    }

    pub fn levels(&self) -> JsValue {
        to_js(&self.0.levels())
    }
}

#[wasm_bindgen]
pub struct Match(workshop::Match);

#[wasm_bindgen]
impl Match {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &JsValue) -> Result<Match, JsValue> {
        Ok(Self(workshop::Match::new(typed::<Setup>(setup)?.options()?)?))
    }

    pub fn asked(&self) -> Vec<usize> {
        self.0.asked().collect()
    }

    pub fn rules(&self) -> String {
        self.0.rules()
    }

    pub fn moment(&self, seat: usize) -> String {
        self.0.moment(seat)
    }

    #[wasm_bindgen(js_name = newTerrain)]
    pub fn new_terrain(&mut self, seat: usize) -> Option<Vec<i16>> {
        self.0.new_terrain(seat)
    }

    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed(&self, seat: usize) -> u32 {
        self.0.random_seed(seat)
    }

    pub fn answer(&mut self, seat: usize, answer: &str) {
        self.0.answer(seat, answer);
    }

    pub fn forfeit(&mut self, seat: usize, forfeit: &JsValue) -> Result<(), JsValue> {
        self.0.forfeit(seat, typed(forfeit)?);
        Ok(())
    }

    pub fn press(&mut self, direction: &JsValue) -> Result<(), JsValue> {
        self.0.press(typed(direction)?);
        Ok(())
    }

    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// For a link.
    pub fn replay(&self) -> String {
        with_separators(&self.0.recording().to_text())
    }

    #[wasm_bindgen(js_name = wayOut)]
    pub fn way_out(&self, seat: usize) -> JsValue {
        to_js(&WayOut::find(&self.0, seat))
    }
}

#[wasm_bindgen]
pub struct Series {
    series: workshop::Series,
    tournament: Option<workshop::Tournament>,
}

#[wasm_bindgen]
impl Series {
    #[wasm_bindgen(js_name = ofSeeds)]
    pub fn of_seeds(setup: &JsValue) -> Result<Series, JsValue> {
        Ok(Self { series: workshop::Series::of_seeds(&typed(setup)?)?, tournament: None })
    }

    #[wasm_bindgen(js_name = ofRung)]
    pub fn of_rung(rung: usize, name: &str) -> Option<Series> {
        Some(Self { series: workshop::Series::of_rung(rung, name)?, tournament: None })
    }

    #[wasm_bindgen(js_name = ofTournament)]
    pub fn of_tournament(setup: &JsValue, bots: &JsValue) -> Result<Series, JsValue> {
        let bots: Vec<Bot> = typed(bots)?;
        let (tournament, series) = workshop::Tournament::new(&typed(setup)?, &bots)?;
        Ok(Self { series, tournament: Some(tournament) })
    }

    pub fn games(&self) -> usize {
        self.series.games()
    }

    pub fn start(&self, game: usize) -> Result<Match, JsValue> {
        Ok(Match(self.series.start(game)?))
    }

    pub fn record(&mut self, game: usize, played: &Match) {
        self.series.record(game, &played.0);
    }

    pub fn unplayed(&self) -> Vec<usize> {
        self.series.unplayed()
    }

    pub fn saved(&self, game: usize) -> Option<String> {
        self.series.saved(game)
    }

    pub fn restore(&mut self, game: usize, saved: &str) {
        self.series.restore(game, saved);
    }

    pub fn score(&self) -> JsValue {
        to_js(&Score::of(&self.series))
    }

    pub fn seating(&self, game: usize) -> JsValue {
        to_js(&self.tournament.as_ref().map(|it| it.seating(game)))
    }

    pub fn table(&self) -> JsValue {
        to_js(&self.tournament.as_ref().map(|it| it.table(&self.series)))
    }

    #[wasm_bindgen(js_name = gamesOf)]
    pub fn games_of(&self, entrant: usize) -> JsValue {
        to_js(&self.tournament.as_ref().map(|it| it.games_of(entrant, &self.series)))
    }

    pub fn csv(&self, headings: Vec<String>) -> Option<String> {
        Some(self.tournament.as_ref()?.table(&self.series).to_csv(&headings))
    }
}

#[wasm_bindgen]
pub struct Roster(workshop::Roster);

#[wasm_bindgen]
impl Roster {
    #[wasm_bindgen(constructor)]
    pub fn new(bots: &JsValue) -> Result<Roster, JsValue> {
        Ok(Self(workshop::Roster::of(typed(bots)?)))
    }

    pub fn bots(&self) -> JsValue {
        to_js(self.0.bots())
    }

    /// Gives a `BotError`, or null.
    pub fn enter(&mut self, bot: &JsValue) -> Result<JsValue, JsValue> {
        let Bot { name, code } = typed(bot)?;
        Ok(to_js(&Bot::new(&name, &code).and_then(|bot| self.0.enter(bot)).err()))
    }
}

/// The canvas, and the place in the match that it shows.
#[wasm_bindgen]
pub struct Stage {
    painter: Painter<Canvas>,
    screen: Screen,
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(context: CanvasRenderingContext2d, first: &Match) -> Result<Stage, JsValue> {
        Ok(Self { painter: Painter::new(Canvas::new(context)?), screen: Screen::new(&first.0) })
    }

    /// Every later call must be given this match.
    pub fn open(&mut self, played: &Match) {
        self.screen = Screen::new(&played.0);
        self.painter.invalidate();
    }

    /// Takes the colours of the game's settings, and gives the page's.
    #[wasm_bindgen(js_name = followLook)]
    pub fn follow_look(
        &mut self,
        shelf: &Shelf,
        prefers_dark: bool,
        high_contrast: bool,
    ) -> JsValue {
        let (palette, has_grid) = shelf.0.look(prefers_dark, high_contrast);
        self.painter.set_palette(&palette, has_grid);
        to_js(&palette.page())
    }

    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        self.painter.set_space(Space { width, height, pixel_ratio });
    }

    pub fn seek(&mut self, played: &Match, tick: u32) {
        self.screen.seek(&played.0, tick);
    }

    pub fn play(&mut self, pace: f64) {
        (self.screen.is_playing, self.screen.pace) = (true, pace);
    }

    /// Lets some ms pass, paints, and gives a `ScreenView`.
    pub fn frame(&mut self, played: &Match, elapsed: f64) -> JsValue {
        self.screen.advance(&played.0, elapsed);
        let (picture, changed) = self.screen.take_picture();
        self.painter.paint(&picture, &changed);
        to_js(&self.screen.view(&played.0))
    }
}

/// Reads what the page's own scripts have sent, which `tsc` has checked against the same types.
fn typed<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(JsValue::from)
}

fn seconds() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}
