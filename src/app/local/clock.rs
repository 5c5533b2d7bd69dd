//! When a round starts, ticks, pauses and ends. The page and the opening both keep time with this.

use crate::app::input::{command_for, side_to_turn_round};
use crate::app::timestep::Timestep;
use crate::app::{Frame, Screen, WindowState};
use crate::contest::Countdown;
use crate::engine::{Board, Command, Direction, World};
use crate::paint::Pose;

/// For this many ms after the end, keys that were meant for the snake must not start a new game.
const FREEZE: f64 = 400.0;
/// Frames that stop for this many ms pause a person's game.
const STALL: f64 = 1000.0;
/// A tick that would kill a lone person waits for a key, by up to this share of its interval.
const LAST_MOMENT: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Waiting,
    Countdown {
        left: f64,
    },
    Playing,
    Paused,
    Over {
        since: f64,
    },
}

/// A new one waits for a direction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    phase: Phase,
    has_begun: bool,
    /// Whether the tick that is due has been held back for a key.
    is_in_last_moment: bool,
    timestep: Timestep,
}

impl Clock {
    /// For a game that is taken up as it stands.
    pub fn paused(board: &Board) -> Self {
        let mut clock = Self { phase: Phase::Paused, ..Self::default() };
        if board.tick() > 0 {
            clock.step(board);
        }
        clock
    }

    /// Lets the time since the last frame pass, `pace` times as fast, and returns it in ms.
    pub fn elapse(&mut self, now: f64, pace: f64, has_person: bool, board: &Board) -> f64 {
        let elapsed = self.timestep.elapse(now);
        if elapsed >= STALL && has_person {
            self.pause();
        }
        match &mut self.phase {
            Phase::Countdown { left } if *left > elapsed => *left -= elapsed,
            Phase::Countdown { .. } => self.set_off(board),
            // After the end, the survivors finish their last glide.
            Phase::Playing | Phase::Over { .. } => self.timestep.bank(elapsed, pace),
            Phase::Waiting | Phase::Paused => {}
        }
        elapsed
    }

    /// Whether a tick is due. If so its time is spent, and the caller must play it. `person` is
    /// the seat of the only person who plays, who is given a last moment before a crash.
    pub fn take_tick(&mut self, world: &World, person: Option<usize>, frame: &Frame) -> bool {
        if self.phase != Phase::Playing || self.timestep.is_stopped() {
            return false;
        }
        let interval = world.board().interval();
        let may_wait = (0.0..LAST_MOMENT).contains(&self.timestep.lateness(interval));
        if may_wait && person.is_some_and(|seat| world.is_about_to_crash(seat)) {
            self.is_in_last_moment = true;
            return false;
        }
        if std::mem::take(&mut self.is_in_last_moment) {
            // The wait is not taken out of the tick that follows.
            self.timestep.cap(interval);
        }
        self.timestep.spend(interval, frame)
    }

    /// For a round that moves only at a press: a step begins its glide, and time stops at its end.
    pub fn glide(&mut self, has_stepped: bool, board: &Board) {
        if has_stepped {
            self.timestep.rewind();
        }
        if !self.is_gliding(board) {
            self.timestep.cap(board.interval());
            self.timestep.stop();
        }
    }

    pub fn is_gliding(&self, board: &Board) -> bool {
        self.timestep.fraction(board.interval()) < 1.0
    }

    /// Takes note of a tick that has been played.
    pub fn note_tick(&mut self, board: &Board, now: f64) {
        if board.outcome().is_some() {
            self.phase = Phase::Over { since: now };
        }
    }

    /// Takes note of ticks that were played outside of time.
    pub fn step(&mut self, board: &Board) {
        self.has_begun = true;
        self.timestep.skip(board.interval());
        if !matches!(self.phase, Phase::Over { .. }) {
            self.note_tick(board, f64::MIN);
        }
    }

    /// Queues what a person's direction asks for. The first one starts the round.
    pub fn press(&mut self, world: &mut World, seat: usize, direction: Direction) {
        match self.phase {
            Phase::Paused | Phase::Over { .. } => return,
            Phase::Playing => {}
            // Players try their keys while they wait, so only the last one counts.
            Phase::Waiting | Phase::Countdown { .. } => world.drop_commands(seat),
        }
        let heading = world.final_heading(seat);
        let command = command_for(direction, heading, world.board().rules());
        if !self.has_begun && command == Command::Turn(heading.opposite()) {
            // A snake never sets off against the key. It turns round if it can, or else waits.
            let Some(side) = side_to_turn_round(world.board(), seat) else { return };
            world.command(seat, Command::Turn(side));
        }
        world.command(seat, command);
        if world.board().rules().is_solo() && !self.has_begun {
            self.set_off(world.board());
        } else if self.is_waiting() {
            self.count_down(world.board());
        }
    }

    /// Gives people a moment to get ready, if the round waits or is paused.
    pub fn count_down(&mut self, board: &Board) {
        if self.is_held() {
            self.phase = Phase::Countdown { left: Countdown::of(board.rules()).duration().into() };
            // A pilot's fast pace may have saved up many ticks.
            self.timestep.cap(board.interval());
            self.timestep.stop();
        }
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            self.phase = Phase::Paused;
        }
    }

    /// Goes on at once.
    pub fn resume(&mut self) {
        if !matches!(self.phase, Phase::Playing | Phase::Over { .. }) {
            (self.phase, self.has_begun) = (Phase::Playing, true);
            self.timestep.stop();
        }
    }

    /// Starts with the first tick due, so that the snake moves in the very next frame.
    fn set_off(&mut self, board: &Board) {
        if board.tick() == 0 {
            self.timestep.skip(board.interval());
        }
        self.resume();
    }

    pub fn screen(&self) -> Screen {
        match self.phase {
            Phase::Waiting | Phase::Countdown { .. } => Screen::Ready,
            Phase::Playing => Screen::Playing,
            Phase::Paused => Screen::Paused,
            Phase::Over { .. } => Screen::Over,
        }
    }

    /// How far the snakes have glided, and where they look.
    pub fn pose(&self, world: &World) -> Pose {
        let board = world.board();
        let gaze = |seat| (seat < board.snakes().len()).then(|| world.final_heading(seat));
        Pose { fraction: self.timestep.fraction(board.interval()), gaze: std::array::from_fn(gaze) }
    }

    /// The number that the countdown shows; 0 outside one.
    pub fn countdown(&self, board: &Board) -> u32 {
        match self.phase {
            Phase::Countdown { left } => Countdown::of(board.rules()).number(left),
            _ => 0,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether nobody has touched the round yet.
    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    /// Whether the round waits or is paused.
    pub fn is_held(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Paused)
    }

    /// Whether snakes are moving, or are about to.
    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Countdown { .. })
    }

    /// Whether another frame is needed.
    pub fn is_moving(&self, board: &Board) -> bool {
        self.is_running() || matches!(self.phase, Phase::Over { .. }) && self.is_gliding(board)
    }

    /// Whether the game has only just ended.
    pub fn ignores_keys(&self, now: f64) -> bool {
        matches!(self.phase, Phase::Over { since } if now - since < FREEZE)
    }

    /// An ending that lies ahead of `now` was timed by the page before a reload, and is long past.
    pub fn forget_other_pages_time(&mut self, now: f64) {
        if matches!(self.phase, Phase::Over { since } if since > now) {
            self.phase = Phase::Over { since: f64::MIN };
        }
    }
}

/// Whether a change of the window has taken a game from its players, so that it must pause.
pub fn has_looked_away(before: WindowState, after: WindowState) -> bool {
    // Hands must find their places again, and the halves of a shared screen change sides.
    let has_turned = after.is_handheld && before.is_upright() != after.is_upright();
    has_turned || before.has_focus && !after.has_focus || before.is_seen() && !after.is_seen()
}
