//! What the game's own page makes of the pilot `bot`.

use crosstail::Pilot;
use crosstail::internal::app::ReplayAction;
use crosstail::internal::net::check_rules;
use serde_json::json;

use crate::browser::Tab;
use crate::{circle, finish, start};

#[test]
fn addresses_messages_and_rooms_refuse_it() {
    let mut tab = Tab::open("mode=duel&pilots=human,bot");
    assert_eq!(tab.state().snakes[1].pilot, Pilot::Human);
    assert_eq!(tab.ask("start", json!({"pilots": ["bot"]})).unwrap_err().option(), "pilots");
    let refusal = tab.ask("set_pilot", json!({"seat": 0, "name": "bot"})).unwrap_err();
    assert!(refusal.option() == "name" && !refusal.accepts().contains("bot"));
    let rules = "players=2&speed=100&pilots=human,bot".parse().unwrap();
    assert_eq!(check_rules(&rules).unwrap_err().option(), "pilots");
}

#[test]
fn a_pilot_takes_a_bots_seat_when_its_replay_is_played_on() {
    let mut game = start("players=2&pilots=bot,bot&seed=1");
    finish(&mut game, |_, tick| if tick < 9 { circle(tick) } else { "?" });
    let mut tab = Tab::open(&format!("#replay={}", game.recording().to_text()));
    tab.act(ReplayAction::Seek(4));
    tab.run(50.0);
    tab.act(ReplayAction::PlayFromHere);
    let pilots: Vec<_> = tab.state().snakes.iter().map(|snake| snake.pilot).collect();
    assert_eq!(pilots, [Pilot::Human, Pilot::Careful]);
}
