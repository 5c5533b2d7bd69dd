//! Any query is refused or starts a game, and any address leads to a game that it can name again.
#![no_main]

use crosstail::Game;
use crosstail::internal::options::{Mode, query_entries};
use crosstail::internal::play::{Address, Setup};
use crosstail::internal::value::{ToValue, Value};

fn start(setup: Setup) -> String {
    let mut options = setup.options;
    options.seed.get_or_insert(0);
    Game::new(options).unwrap().replay()
}

libfuzzer_sys::fuzz_target!(|query: &str| {
    match query.parse() {
        Ok(options) => assert!(Game::new(options).is_ok()),
        Err(error) => assert!(error.to_string().starts_with(error.option())),
    }
    if let Some(setup) = Address::read(&Value::Map(query_entries(query)), Mode::Solo, true).setup {
        let again = Setup::strict(&setup.to_query().to_value(), Mode::Duel, false).unwrap();
        assert_eq!(start(again), start(setup));
    }
});
