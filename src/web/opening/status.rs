//! What the screen round the opening's board depends on.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::Opening;
use crate::app::Sight;
use crate::named::Named;

pub fn sight(game: &Opening) -> Sight<'_> {
    Sight {
        board: game.world.board(),
        pose: game.clock.pose(&game.world),
        screen: game.clock.screen(),
        is_running: game.clock.is_running(),
        humans: &[0],
        orientation: game.display.orientation(game.world.board()),
        window: game.display.window(),
    }
}

/// A `Status`, as `www/js/opening/wasm.d.ts` describes it.
#[wasm_bindgen]
pub fn status(game: &Opening) -> JsValue {
    let sight = sight(game);
    let (board, snake) = (sight.board, &sight.board.snakes()[0]);
    let [x, y] = if snake.is_alive() { sight.head(snake) } else { sight.impact(0) };
    let status = JsValue::from(Object::new());
    // Nothing makes a fresh object refuse.
    let set = |key: &str, value: JsValue| _ = Reflect::set(&status, &key.into(), &value);
    set("screen", sight.screen.name().into());
    set("heading", sight.orientation.direction(snake.heading()).name().into());
    set("cause", snake.cause().map_or("", Named::name).into());
    set("card", sight.card().name().into());
    let numbers = [
        ("countdown", game.clock.countdown(board).into()),
        ("tick", board.tick().into()),
        ("length", snake.length() as f64),
        ("eaten", snake.eaten().into()),
        ("columns", sight.size().0.into()),
        ("rows", sight.size().1.into()),
        ("x", x),
        ("y", y),
    ];
    numbers.into_iter().for_each(|(key, number)| set(key, number.into()));
    status
}
