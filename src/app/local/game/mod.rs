//! One round on this page, from waiting to over, and the match that it belongs to.

mod scene;

use super::{Clock, START_LENGTH, Scorecard, Targets};
use crate::app::access::Pace;
use crate::app::activities::challenge::Challenge;
use crate::app::profile::{Score, key_for_run};
use crate::app::{Env, EventKind, News, Scene, Screen, Setup};
use crate::contest::Tally;
use crate::engine::{Cell, Deal, Snake, World};
use crate::error::Error;
use crate::game::Game;
use crate::levels::Medal;
use crate::options::Options;
use crate::pilot::Pilot;
use crate::replay::Playback;
use crate::scoring::{Mode, RunResult, is_timed, places_beans};

/// As fast as the machine goes while the page stays responsive.
const TOP_PACE: f64 = 1000.0;
/// Once every person has crashed, the pace grows by a factor of e in this many ms.
const HURRY: f64 = 500.0;

pub struct LocalGame {
    setup: Setup,
    game: Game,
    /// Who is meant to steer each seat.
    seated: Vec<Pilot>,
    /// Where each head began.
    starts: Vec<Cell>,
    tally: Tally,
    scorecard: Scorecard,
    /// The last score that was given to the profile.
    stored_score: u32,
    clock: Clock,
    /// Whether it has come back from a save, and the parent page has yet to hear that it is paused.
    pub is_just_restored: bool,
    /// How many times as fast the game runs while no person plays.
    pace: f64,
    /// The player's pace setting, and at "At a press" the presses that have yet to move the snakes.
    persons_pace: Pace,
    presses: u32,
    news: News,
}

impl LocalGame {
    /// A round that waits for a direction, unless no person plays. Its seed is the setup's, or
    /// else `seed`, or else a random one.
    pub fn new(setup: Setup, seed: Option<u32>, env: &mut Env) -> Result<Self, Error> {
        let seed = setup.options.seed.or(seed).unwrap_or_else(|| env.random_number());
        let game = Game::new(Options { seed: Some(seed), ..setup.options.clone() })?;
        let is_aided = game.pilots()[0] != Pilot::Human;
        let length = game.board().snakes()[0].length() as u32;
        let scorecard = Scorecard {
            score: (setup.activity.score_key.is_some() && !is_aided).then_some(length),
            is_aided,
            targets: Targets::new(&setup, game.recording(), &env.store),
            ..Scorecard::default()
        };
        let tally = new_match(&setup, env);
        let mut round =
            Self { clock: Clock::default(), ..Self::paused(setup, game, tally, scorecard) };
        if !round.has_person() {
            round.resume();
        }
        Ok(round)
    }

    pub fn paused(setup: Setup, game: Game, tally: Tally, scorecard: Scorecard) -> Self {
        let board = game.board();
        let first = (board.tick() > 0).then(|| Playback::start(game.recording()).ok()).flatten();
        let first = first.as_ref().map_or(board, |playback| playback.world().board());
        Self {
            seated: setup.options.seat_pilots(),
            starts: first.snakes().iter().map(Snake::head).collect(),
            clock: Clock::paused(board),
            setup,
            game,
            tally,
            scorecard,
            stored_score: 0,
            is_just_restored: false,
            pace: 1.0,
            persons_pace: Pace::Normal,
            presses: 0,
            news: News::default(),
        }
    }

    /// Takes up a replay's game, paused, with a person in it. This round earns nothing.
    pub fn play_on(mut game: Game, env: &Env) -> Self {
        game.set_eased(true);
        let setup = Setup::of_played(&game);
        let tally = new_match(&setup, env);
        let mut round =
            Self::paused(setup, game, tally, Scorecard { is_aided: true, ..Scorecard::default() });
        if !round.has_person() {
            round.take_over(
                round.board().snakes().iter().position(Snake::is_alive).unwrap_or_default(),
            );
        }
        round
    }

    /// The match's next round, or a new game of the same kind, with its countdown begun.
    pub fn next_round(&self, env: &mut Env) -> Result<Self, Error> {
        let renewed = self.setup.activity.kind.renewed(&self.setup, env.context());
        let mut next = Self::new(renewed.unwrap_or_else(|| self.setup.clone()), None, env)?;
        if self.humans().is_empty() {
            next.pace = self.pace;
        }
        if self.has_next_round() {
            next.tally = self.tally;
            next.scorecard.is_aided |= self.scorecard.is_aided;
            if self.recording().is_eased() {
                next.ease(env);
            }
        }
        next.proceed();
        Ok(next)
    }

    /// The same game from its start, waiting for a direction.
    pub fn restarted(&self, new_beans: bool, env: &mut Env) -> Result<Self, Error> {
        match self.setup.activity.kind.renewed(&self.setup, env.context()) {
            Some(renewed) => Self::new(renewed, None, env),
            None if new_beans => Self::new(
                self.setup.with_options(Options { seed: None, ..self.setup.options.clone() }),
                None,
                env,
            ),
            None => Self::new(self.setup.clone(), Some(self.recording().seed()), env),
        }
    }

    /// Before the first move, reloads the rounds, the ghost and the bests. After it, only the best
    /// score.
    pub fn follow_profile(&mut self, env: &Env) {
        if self.is_waiting() {
            self.tally = new_match(&self.setup, env);
            self.scorecard.targets = Targets::new(&self.setup, self.recording(), &env.store);
        } else {
            self.scorecard.targets.best =
                Targets::best_score(&self.setup, self.recording(), &env.store);
        }
    }

    /// A best score is stored as it is reached, so that nothing can take it back.
    pub fn store_score(&mut self, env: &mut Env) {
        let is_earned =
            |score| score > START_LENGTH || self.board().tick() > 0 && !self.scorecard.is_aided;
        let score = self.scorecard.score.filter(|&it| it > self.stored_score && is_earned(it));
        if let Some((key, score)) = self.setup.activity.score_key.as_deref().zip(score) {
            self.stored_score = score;
            env.store.merge(&key_for_run(key, self.recording()), &Score(score));
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn scorecard(&self) -> &Scorecard {
        &self.scorecard
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.setup.activity.challenge.as_deref()
    }

    /// The cells that the first seat's pilot means to pass next.
    pub fn plan(&self) -> Vec<Cell> {
        self.game.plan(0)
    }

    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// Whether nobody has touched the round yet.
    pub fn is_waiting(&self) -> bool {
        self.clock.is_waiting()
    }

    /// Whether the game has only just ended.
    pub fn ignores_keys(&self, now: f64) -> bool {
        self.clock.ignores_keys(now)
    }

    /// Whether rounds have been won, and the match is not decided.
    pub fn is_in_match(&self) -> bool {
        self.tally.wins != [0; _] && !self.tally.is_decided()
    }

    pub fn has_next_round(&self) -> bool {
        !self.tally.is_decided() && !self.board().rules().is_solo()
    }

    /// Whether it is a show of pilots that nobody has joined.
    pub fn is_watched(&self) -> bool {
        self.setup.mode == Some(Mode::Watch) && !self.has_had_person()
    }

    pub fn has_had_person(&self) -> bool {
        (0..self.seated.len()).any(|seat| self.recording().has_had_person(seat))
    }

    pub fn is_test_run(&self) -> bool {
        self.setup.activity.draft_key.is_some()
    }

    /// Whether a pilot has steered the snake that is meant for a person.
    pub fn is_assisted(&self) -> bool {
        self.seated[0] == Pilot::Human && self.recording().assisted_at(self.board().tick())[0]
    }

    /// Whether a replay gave it its start: it earns nothing, though no seat has changed hands.
    pub fn is_played_on(&self) -> bool {
        let is_untouched =
            self.recording().pilots_at(0) == self.game.pilots() && !self.is_assisted();
        self.scorecard.is_aided && self.recording().is_eased() && is_untouched
    }

    /// Whether every person has crashed, and pilots play the round out.
    pub fn is_playing_out(&self) -> bool {
        self.screen() == Screen::Playing && !self.has_person() && !self.humans().is_empty()
    }

    /// Whether the person played alone, under the rules as they were set and against their pilots.
    pub fn is_fair(&self) -> bool {
        !self.scorecard.is_aided && !self.setup.is_altered
    }

    /// Whether the finished game has beaten an earlier best time.
    pub fn is_best_time(&self) -> bool {
        let time = RunResult::of(self.board(), self.recording()).time.filter(|_| self.is_fair());
        time.zip(self.scorecard.targets.splits.0.last()).is_some_and(|(time, &best)| time < best)
    }

    /// The medal that the finished game has earned.
    pub fn medal(&self) -> Option<Medal> {
        self.setup.activity.level.as_ref().filter(|_| self.is_fair())?.medal(self.board())
    }

    /// Whether it is short and played for a best, so that a key may throw a run away.
    pub fn can_restart(&self) -> bool {
        is_timed(self.board()) || self.setup.is_set_piece()
    }

    /// Whether another seed would be another race under the same rules.
    pub fn can_deal_anew(&self) -> bool {
        let is_dealt = self.setup.options.deal == Deal::Fixed && !places_beans(&self.setup.options);
        is_timed(self.board()) && is_dealt && !self.setup.is_set_piece()
    }

    /// Pauses, as the players have looked away. A game of pilots carries on.
    pub fn pause_for_people(&mut self) {
        if self.has_person() {
            self.pause();
        }
    }

    /// Takes the pace from the settings. A slower one eases a run that waits or that moves at it.
    pub fn follow_pace(&mut self, env: &Env) {
        let before = std::mem::replace(
            &mut self.persons_pace,
            env.settings.pace.with(env.settings.steering),
        );
        let is_slowed = self.persons_pace != Pace::Normal && self.has_person();
        if is_slowed && (self.is_waiting() || self.is_running()) {
            self.ease(env);
        } else if before != self.persons_pace && self.is_waiting() {
            self.game.set_eased(false);
            self.follow_profile(env);
        }
    }

    pub fn moves_at_a_press(&self) -> bool {
        self.persons_pace == Pace::Press && self.has_person()
    }

    fn awaits_press(&self) -> bool {
        self.moves_at_a_press() && self.screen() == Screen::Playing
    }

    /// Marks the run as eased. From here on it is measured against other eased runs.
    pub fn ease(&mut self, env: &Env) {
        if !self.recording().is_eased() {
            self.game.set_eased(true);
            self.scorecard.targets = Targets::new(&self.setup, self.recording(), &env.store);
            self.scorecard.targets.follow(self.game.board());
        }
    }

    /// Plays ticks of a paused game, as far as it lasts.
    pub fn step(&mut self, ticks: u32, env: &Env) {
        self.ease(env);
        self.with_clock(|clock, world| clock.step(world.board()));
        for _ in 0..ticks {
            if self.screen() == Screen::Paused {
                self.play_tick(f64::MIN);
            }
        }
        self.clock.step(self.game.board());
    }

    /// Forgets what has happened so far, except for the end, which has yet to be recorded.
    pub fn drop_old_news(&mut self, now: f64) {
        self.clock.forget_other_pages_time(now);
        self.news.cues.clear();
        self.news.events.retain(|event| event.kind == EventKind::Over);
    }

    /// Whether there is a lone snake, and a game left for a pilot or a person to take over.
    pub fn can_change_hands(&self) -> bool {
        self.board().rules().is_solo() && self.board().outcome().is_none()
    }

    /// Gives a lone snake to `pilot`, or takes it over from whoever flies it.
    pub fn toggle_autopilot(&mut self, pilot: Pilot) {
        match self.game.pilots() {
            _ if !self.can_change_hands() => {}
            [Pilot::Human] => _ = self.set_pilot(0, pilot),
            _ => self.take_over(0),
        }
    }

    /// Gives a seat to a person, for this round and the next, with a moment to get ready.
    fn take_over(&mut self, seat: usize) {
        self.seated[seat] = Pilot::Human;
        let pilots = Some(self.seated.clone());
        self.setup = self.setup.with_options(Options { pilots, ..self.setup.options.clone() });
        self.pace = 1.0;
        if self.set_pilot(seat, Pilot::Human).is_ok() && self.screen() == Screen::Playing {
            self.pause();
            self.proceed();
        }
    }

    fn has_person(&self) -> bool {
        let mut seats = self.game.pilots().iter().zip(self.board().snakes());
        seats.any(|(&pilot, snake)| pilot == Pilot::Human && snake.is_alive())
    }

    /// Changes the clock, and tells the news if the game has thereby started, paused or resumed.
    fn with_clock<T>(&mut self, change: impl FnOnce(&mut Clock, &mut World) -> T) -> T {
        let before = self.clock;
        let result = change(&mut self.clock, self.game.world_mut());
        let event = match (before.screen(), self.screen()) {
            _ if before.has_begun() != self.clock.has_begun() => Some(EventKind::Start),
            (Screen::Playing, Screen::Paused) => Some(EventKind::Pause),
            (Screen::Ready | Screen::Paused, Screen::Playing) => Some(EventKind::Resume),
            _ => None,
        };
        event.into_iter().for_each(|kind| self.news.of_game(kind, self.game.board()));
        self.is_just_restored &= self.screen() != Screen::Playing;
        result
    }

    fn play_tick(&mut self, now: f64) {
        let report = self.game.play_tick();
        let board = self.game.board();
        self.news.of_tick(board, &report);
        self.scorecard.is_aided |= self.game.pilots() != self.seated;
        self.scorecard.note(board);
        self.clock.note_tick(board, now);
        if board.outcome().is_some() {
            self.tally.count(board);
        }
    }
}

fn new_match(setup: &Setup, env: &Env) -> Tally {
    Tally::first_to(if setup.is_match() { setup.rounds.unwrap_or(env.settings.rounds) } else { 1 })
}
