//! One game with bots in it: whom it waits for, what they see, and how it ends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::film::Film;
use crate::engine::{Board, Cause, Dice, Direction, Outcome};
use crate::error::Error;
use crate::game::{Game, bot_view};
use crate::named::{Named, named_enum};
use crate::options::Options;
use crate::pilot::Pilot;
use crate::replay::{Playback, Recording};
use crate::scoring::has_won;

/// Any game stops here.
pub const MOST_TICKS: u32 = 100_000;
/// A lone game stops after this many ticks for each cell without a meal.
const HUNGRY_TICKS_PER_CELL: usize = 4;
/// The first of the seed's streams that feed the bots' `Math.random`, one for each seat.
const RANDOM_STREAM: u64 = 16;
/// The most characters that are kept of what a bot threw or answered.
const MOST_DETAIL: usize = 300;

named_enum! {
    /// What a bot did wrong.
    pub enum Fault {
        /// Its module has a syntax error, or threw while it loaded.
        DidNotLoad = "did-not-load",
        NoMove = "no-move",
        Threw = "threw",
        WrongAnswer = "wrong-answer",
        TooSlow = "too-slow",
        /// It took the sandbox down, most likely by using up the memory.
        Crashed = "crashed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Forfeit {
    pub fault: Fault,
    /// The error's message, or the wrong answer.
    pub detail: String,
    /// The line of the bot's code, from 1.
    pub line: Option<u32>,
}

named_enum! {
    /// What ended a game.
    pub enum Stop {
        Rules = "rules",
        Forfeit = "forfeit",
        Hunger = "hunger",
        TickLimit = "tick-limit",
    }
}

named_enum! {
    #[derive(PartialOrd, Ord)]
    pub enum Verdict {
        Lost = "lost",
        Draw = "draw",
        Won = "won",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ending {
    pub stop: Stop,
    pub tick: u32,
    pub seats: Vec<SeatEnding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SeatEnding {
    pub verdict: Verdict,
    pub length: u32,
    pub eaten: u32,
    pub cause: Option<Cause>,
    pub forfeit: Option<Forfeit>,
}

/// All that is kept of a game that has ended. A tournament's are stored in this shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub replay: String,
    pub ending: Ending,
}

pub struct Match {
    game: Game,
    film: Film,
    /// By seat.
    forfeits: Vec<Option<Forfeit>>,
    ending: Option<Ending>,
    /// If the game is played again only to hear its bots' logs: how it went, and its ending.
    script: Option<(Film, Ending)>,
    /// By seat, how much rubble was in the last terrain that it was given.
    rubble_seen: Vec<Option<usize>>,
}

impl Match {
    pub fn new(options: Options) -> Result<Self, Error> {
        let game = Game::new(options)?;
        let film = Film::new(Playback::start(game.recording())?.world().clone());
        let seats = game.pilots().len();
        let (forfeits, rubble_seen) = (vec![None; seats], vec![None; seats]);
        Ok(Self { game, film, forfeits, ending: None, script: None, rubble_seen })
    }

    /// The same game once more. Its bots are asked as before, but whatever they answer, it goes and
    /// ends as it did. So a replay agrees with the table even if a bot looks at the clock.
    pub fn again(Played { replay, ending }: &Played) -> Result<Self, Error> {
        let recording = &Recording::from_text(replay)?;
        let again = Self::new(recording.options().clone())?;
        let (mut film, mut playback) = (again.film.clone(), Playback::start(recording)?);
        while let Some(report) = playback.step(recording) {
            film.push(report.commands);
        }
        Ok(Self { script: Some((film, ending.clone())), ..again })
    }

    /// The seats whose bots must answer before the next tick.
    pub fn asked(&self) -> impl Iterator<Item = usize> {
        let is_asked = |&seat: &usize| {
            self.ending.is_none()
                && self.game.pilots()[seat] == Pilot::Bot
                && self.board().is_playing(seat)
        };
        (0..self.forfeits.len()).filter(is_asked)
    }

    /// The options that a bot may know, as JSON.
    pub fn rules(&self) -> String {
        json(&bot_view::rules(self.game.recording()))
    }

    /// What a seat sees now, as JSON, which crosses to a worker faster than objects do.
    pub fn moment(&self, seat: usize) -> String {
        json(&bot_view::Moment::new(self.board(), self.game.recording(), seat))
    }

    /// The terrain, unless the seat has been given it as it is now.
    pub fn new_terrain(&mut self, seat: usize) -> Option<Vec<i16>> {
        let rubble = self.board().rubble().len();
        (self.rubble_seen[seat].replace(rubble) != Some(rubble))
            .then(|| bot_view::terrain(self.board()))
    }

    /// The seed of a bot's `Math.random`, which follows from the game's but is not it.
    pub fn random_seed(&self, seat: usize) -> u32 {
        let mut dice = Dice::new(self.game.recording().seed(), RANDOM_STREAM + seat as u64);
        dice.below(1 << 31) as u32
    }

    /// Takes a bot's answer. A turn that the rules refuse is ignored.
    pub fn answer(&mut self, seat: usize, answer: &str) {
        let turn = Direction::VALUES.iter().find(|direction| direction.name() == answer);
        match turn {
            _ if self.script.is_some() => {}
            Some(&direction) => _ = self.game.turn(seat, direction),
            None if answer == "reverse" => _ = self.game.reverse(seat),
            None => {
                let detail = json(&answer);
                self.forfeit(seat, Forfeit { fault: Fault::WrongAnswer, detail, line: None });
            }
        }
    }

    pub fn forfeit(&mut self, seat: usize, forfeit: Forfeit) {
        let detail = forfeit.detail.chars().take(MOST_DETAIL).collect();
        self.forfeits[seat] = Some(Forfeit { detail, ..forfeit });
    }

    /// Steers the snake of the person who plays, if one does.
    pub fn press(&mut self, direction: Direction) {
        if let Some(seat) = self.game.pilots().iter().position(|&pilot| pilot == Pilot::Human) {
            let is_back = direction == self.game.world().final_heading(seat).opposite();
            _ = if is_back { self.game.reverse(seat) } else { self.game.turn(seat, direction) };
        }
    }

    /// Plays a tick with the answers so far, and tells whether the game goes on.
    pub fn advance(&mut self) -> bool {
        if self.ending.is_some() {
            return false;
        }
        if let Some((film, ending)) = &self.script {
            let Some(commands) = film.commands_at(self.film.ticks()) else {
                self.ending = Some(ending.clone());
                return false;
            };
            for (seat, command) in commands.into_iter().enumerate() {
                _ = command.map(|command| self.game.command(seat, command));
            }
        } else if self.forfeits.iter().any(Option::is_some) {
            self.end(Stop::Forfeit);
            return false;
        }
        self.film.push(self.game.play_tick().commands);
        let board = self.board();
        let most_hungry = HUNGRY_TICKS_PER_CELL * board.arena().area();
        if board.outcome().is_some() {
            self.end(Stop::Rules);
        } else if board.rules().is_solo() && board.hungry_ticks() as usize >= most_hungry {
            self.end(Stop::Hunger);
        } else if board.tick() >= MOST_TICKS {
            self.end(Stop::TickLimit);
        }
        self.ending.is_none()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn played(&self) -> Option<Played> {
        Some(Played { ending: self.ending.clone()?, replay: self.recording().to_text() })
    }

    pub fn recording(&self) -> &Recording {
        self.game.recording()
    }

    pub(super) fn film(&self) -> &Film {
        &self.film
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn end(&mut self, stop: Stop) {
        let seats = self.board().snakes().iter().enumerate().map(|(seat, snake)| SeatEnding {
            verdict: self.verdict(stop, seat),
            length: snake.length() as u32,
            eaten: snake.eaten(),
            cause: snake.cause(),
            forfeit: self.forfeits[seat].clone(),
        });
        let ending = Ending { stop, tick: self.board().tick(), seats: seats.collect() };
        self.ending = Some(self.script.take().map_or(ending, |(_, recorded)| recorded));
    }

    fn verdict(&self, stop: Stop, seat: usize) -> Verdict {
        let (board, rules) = (self.board(), self.board().rules());
        let forfeiters = || (0..rules.players()).filter(|&it| self.forfeits[it].is_some());
        let is_own_forfeit = forfeiters().any(|other| !rules.are_rivals(seat, other));
        let is_their_forfeit = forfeiters().any(|other| rules.are_rivals(seat, other));
        let snake = &board.snakes()[seat];
        let lived_to_the_end = snake.last_tick() == board.tick();
        match stop {
            Stop::Rules if has_won(board, seat) => Verdict::Won,
            Stop::Rules if board.outcome() == Some(Outcome::Draw) && lived_to_the_end => {
                Verdict::Draw
            }
            Stop::Forfeit if is_own_forfeit && is_their_forfeit => Verdict::Draw,
            Stop::Forfeit if is_their_forfeit && snake.is_alive() => Verdict::Won,
            Stop::TickLimit if !rules.is_solo() && snake.is_alive() => Verdict::Draw,
            _ => Verdict::Lost,
        }
    }
}

fn json(value: &impl Serialize) -> String {
    // Only a key that is not text could fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}
