//! The library's game: the engine, with pilots in its seats, a recording and dirty cells.

#[cfg(any(feature = "library", feature = "workshop"))]
pub mod bot_view;
mod crew;
mod state;

pub use crew::Crew;
pub use state::{SnakeState, State};

use crate::engine::{Board, Cell, Command, Direction, Occupants, Report, Tile, World};
use crate::error::Error;
use crate::options::Options;
use crate::paint::Dirty;
use crate::pilot::Pilot;
use crate::replay::{Playback, Recording};

/// A game of Crosstail. It has no clock: call [`Game::tick`] at any pace.
///
/// The same options, seed and commands give the same game on every platform and in every release.
/// A clone plays on as the original would, its pilots included, which suits a search.
#[derive(Clone)]
pub struct Game {
    world: World,
    recording: Recording,
    crew: Crew,
    dirty: Dirty,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// If an option is beyond its limits, or does not fit the others.
    pub fn new(options: Options) -> Result<Self, Error> {
        let no_entropy = |_| Error::bad_value("seed", "given, as this system has no random source");
        let seed = options.seed.map_or_else(getrandom::u32, Ok).map_err(no_entropy)?;
        Ok(Self::resume(Recording::start(options, seed)?))
    }

    /// The game of a replay after `tick` ticks, or at its last if `tick` is none or later.
    /// It can be played on.
    ///
    /// ```
    /// use crosstail::{Direction, Game};
    ///
    /// let mut game = Game::new("seed=7".parse()?)?;
    /// game.turn(0, Direction::Left)?;
    /// game.tick();
    /// assert_eq!(Game::from_replay(&game.replay(), None)?.state(), game.state());
    /// # Ok::<(), crosstail::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the replay is damaged, cut short, too long or from a later release.
    pub fn from_replay(text: &str, tick: Option<u32>) -> Result<Self, Error> {
        let recording = Recording::from_text(text)?;
        let mut playback = Playback::start(&recording)?;
        playback.run_to(&recording, tick.unwrap_or(u32::MAX));
        Ok(Self::resume(playback.branch(&recording)))
    }

    /// Queues a turn, and tells whether it did.
    ///
    /// It is refused if it equals or opposes the heading that the snake will have after its
    /// waiting commands, if three are waiting, if the snake is dead, or if a pilot steers it.
    ///
    /// ```
    /// use crosstail::{Direction, Game, Options};
    ///
    /// let mut game = Game::new(Options::default())?; // heading down
    /// assert!(!game.turn(0, Direction::Up)?);
    /// assert!(game.turn(0, Direction::Left)?);
    /// assert!(game.turn(0, Direction::Up)?); // a U-turn over two ticks
    /// # Ok::<(), crosstail::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn turn(&mut self, seat: usize, direction: Direction) -> Result<bool, Error> {
        self.command(seat, Command::Turn(direction))
    }

    /// Drops the waiting turns and queues a swap of head and tail, and tells whether it did.
    ///
    /// It is refused without [`Options::reverse`], while another reversal waits, if the snake is
    /// dead, or if a pilot steers it.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn reverse(&mut self, seat: usize) -> Result<bool, Error> {
        self.command(seat, Command::Reverse)
    }

    /// Plays one tick, pilots included, and tells whether the game goes on.
    pub fn tick(&mut self) -> bool {
        self.play_tick();
        self.board().outcome().is_none()
    }

    /// Every cell whose look has changed since the last call, without repeats; at first, all.
    ///
    /// After one tick with no death or reversal there are at most 10 for each snake, if each has
    /// one bean. New rubble, and every bean that came or went, is among them.
    pub fn dirty_cells(&mut self) -> Vec<Cell> {
        self.dirty.take()
    }

    /// The living snakes and the beans in a cell.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn occupants(&self, cell: Cell) -> Result<Occupants, Error> {
        Ok(self.board().occupants(self.check_cell(cell)?))
    }

    /// What a cell is made of. Rubble is a wall.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn tile(&self, cell: Cell) -> Result<Tile, Error> {
        Ok(self.board().tile(self.check_cell(cell)?))
    }

    /// The cell where a step ends, through a portal or a wrapping edge; none at a wall.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn next_cell(&self, cell: Cell, direction: Direction) -> Result<Option<Cell>, Error> {
        Ok(self.board().step(self.check_cell(cell)?, direction))
    }

    /// The whole options, with the seed and the first pilots, which start this game again.
    pub fn options(&self) -> Options {
        self.recording.options().filled()
    }

    /// Hands a seat to a pilot, or back to [`Pilot::Human`], and drops its waiting commands.
    /// After the outcome it changes nothing.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn set_pilot(&mut self, seat: usize, pilot: Pilot) -> Result<(), Error> {
        self.check_seat(seat)?;
        if pilot != self.pilots()[seat] && self.board().outcome().is_none() {
            self.crew.set(seat, pilot, self.world.board().rules());
            self.world.drop_commands(seat);
            self.recording.hand_over(seat, pilot);
        }
        Ok(())
    }

    /// A copy of all that players can see.
    pub fn state(&self) -> State {
        State::recorded(self.board(), &self.recording)
    }

    /// The game so far, as text that is safe in an address.
    pub fn replay(&self) -> String {
        self.recording.to_text()
    }

    pub(crate) fn resume((recording, world): (Recording, World)) -> Self {
        let pilots = recording.pilots_at(recording.ticks());
        let crew = Crew::new(pilots, world.board().rules(), recording.seed());
        Self { dirty: Dirty::new(world.board()), world, recording, crew }
    }

    pub(crate) fn board(&self) -> &Board {
        self.world.board()
    }

    #[cfg(feature = "play")]
    pub(crate) fn set_eased(&mut self, is_eased: bool) {
        self.recording.set_eased(is_eased);
    }

    pub(crate) fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(crate) fn pilots(&self) -> &[Pilot] {
        self.crew.pilots()
    }

    /// The cells that a seat's pilot means to pass next.
    pub(crate) fn plan(&self, seat: usize) -> Vec<Cell> {
        self.crew.plan(seat)
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// For queueing commands. A tick played through this would not be recorded.
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub(crate) fn play_tick(&mut self) -> Report {
        if self.board().outcome().is_some() {
            return Report::default();
        }
        for seat in 0..self.pilots().len() {
            if let Some(command) = self.crew.command(self.world.board(), seat) {
                self.world.command(seat, command);
            }
        }
        let report = self.recording.record(&mut self.world, World::tick);
        self.dirty.mark_tick(self.world.board(), &report);
        report
    }

    pub(crate) fn command(&mut self, seat: usize, command: Command) -> Result<bool, Error> {
        self.check_seat(seat)?;
        let takes_commands = matches!(self.pilots()[seat], Pilot::Human | Pilot::Bot);
        Ok(takes_commands && self.world.command(seat, command))
    }

    fn check_cell(&self, cell: Cell) -> Result<Cell, Error> {
        let arena = self.board().arena();
        let accepts = || format!("on the board of {} by {}", arena.width, arena.height);
        if arena.contains(cell) { Ok(cell) } else { Err(Error::bad_value("cell", &accepts())) }
    }

    fn check_seat(&self, seat: usize) -> Result<(), Error> {
        let last = self.pilots().len() - 1;
        if seat <= last { Ok(()) } else { Err(Error::not_in_range("seat", 0, last as u32)) }
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Game").field(&self.state()).finish()
    }
}
