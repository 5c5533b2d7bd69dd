//! A stand-in for a good player, for the tests of the game and of the server.

use crosstail::{Game, Options, Pilot};

/// A whole game, in which a person presses the keys that a pilot would.
pub fn played(options: Options) -> Game {
    let mut game = Game::new(options).unwrap();
    let mut pilot = game.clone();
    pilot.set_pilot(0, Pilot::Careful).unwrap();
    while game.state().outcome.is_none() {
        pilot.tick();
        game.turn(0, pilot.state().snakes[0].heading).unwrap();
        game.tick();
    }
    game
}
