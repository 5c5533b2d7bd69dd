//! Watches one screen, and afterwards holds what it saw against what the room decided.

use std::collections::BTreeMap;

use crosstail::internal::app::Session;
use crosstail::internal::engine::{Board, Command, Commands};
use crosstail::internal::replay::{Playback, Recording};
use crosstail::{Cause, Cell};

/// A key that was accepted, and the tick that it would have had offline.
struct Turn {
    seat: usize,
    tick: u32,
    command: Command,
}

/// What one screen showed of one round.
#[derive(Default)]
struct Sight {
    turns: Vec<Turn>,
    deaths: BTreeMap<usize, (Cause, Cell, u32)>,
    replay: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Turns for ticks that their snake lived to see, and those of them that kept their tick.
    pub turns: usize,
    pub kept: usize,
    /// Rounds whose end a page saw, and found to be the room's.
    pub ends: usize,
}

#[derive(Default)]
pub struct Witness {
    rounds: BTreeMap<u32, Sight>,
    /// The round and the tick last seen.
    last: (u32, u32),
    /// Every event so far, without its data.
    pub events: Vec<String>,
    /// How many sounds and animations there have been.
    pub cues: usize,
}

impl Witness {
    /// Checks what must hold whenever the screen can be painted.
    pub(super) fn look(&mut self, session: &Session) {
        let Some(room) = session.room() else { return };
        let forecast = room.client.forecast();
        let (round, shown) = (forecast.round(), forecast.shown());
        let sight = self.rounds.entry(round).or_default();
        for (seat, snake) in shown.snakes().iter().enumerate() {
            let death = snake.cause().map(|cause| (cause, snake.head(), snake.last_tick()));
            let seen = sight.deaths.get(&seat).copied();
            assert!(seen.is_none() || seen == death, "a death was taken back");
            sight.deaths.extend(death.map(|death| (seat, death)));
        }
        let confirmed = forecast.confirmed();
        assert!(
            shown.beans().iter().all(|it| confirmed.beans().dealt().contains(&it)),
            "a bean was guessed"
        );
        assert_eq!(shown.rubble(), confirmed.rubble(), "rubble was guessed");
        assert_eq!(shown.outcome(), confirmed.outcome(), "an end was guessed");
        if shown.outcome().is_none() {
            assert!(round != self.last.0 || shown.tick() >= self.last.1, "time ran backward");
        } else if sight.replay.is_none() {
            sight.replay = Some(forecast.recording().to_text());
        }
        self.last = (round, shown.tick());
    }

    pub(super) fn forget_the_board(&mut self) {
        self.last = (0, 0);
    }

    pub(super) fn note_turn(&mut self, session: &Session, seat: usize, command: Command) {
        let next = session.scene().board().tick() + 1;
        let turns = &mut self.rounds.entry(self.last.0).or_default().turns;
        if command == Command::Reverse {
            turns.retain(|turn| turn.tick < next);
        }
        let tick = turns.last().map_or(next, |last| next.max(last.tick + 1));
        turns.push(Turn { seat, tick, command });
    }

    /// Panics if the screen showed a death or an end that is not in the room's replays.
    pub fn testify(&self, replays: &BTreeMap<u32, String>, tally: &mut Tally) {
        for (round, replay) in replays {
            let Some(sight) = self.rounds.get(round) else { continue };
            let (commands, end) = play(replay);
            for (&seat, &death) in &sight.deaths {
                let snake = &end.snakes()[seat];
                assert_eq!(
                    Some(death),
                    snake.cause().map(|it| (it, snake.head(), snake.last_tick()))
                );
            }
            if let Some(seen) = &sight.replay {
                assert_eq!(seen, replay, "round {round} ended differently");
                tally.ends += 1;
            }
            for &Turn { seat, tick, command } in &sight.turns {
                if tick <= end.snakes()[seat].last_tick() {
                    tally.turns += 1;
                    tally.kept += usize::from(commands[tick as usize - 1][seat] == Some(command));
                }
            }
        }
    }
}

/// The commands that a seat played in a replay, each with its tick.
pub fn commands_of(replay: &str, seat: usize) -> Vec<(u32, Command)> {
    (1..).zip(play(replay).0).filter_map(|(tick, all)| Some((tick, all[seat]?))).collect()
}

fn play(replay: &str) -> (Vec<Commands>, Board) {
    let recording = Recording::from_text(replay).unwrap();
    let mut playback = Playback::start(&recording).unwrap();
    let commands = std::iter::from_fn(|| Some(playback.step(&recording)?.commands)).collect();
    (commands, playback.world().board().clone())
}
