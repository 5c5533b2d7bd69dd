//! Where things lie over a board on the screen: rings round heads, impacts, and the card.

use serde::Serialize;
use ts_rs::TS;

use super::news::{Spot, impact, oriented, spot, spot_ahead};
use super::{Screen, WindowState};
use crate::engine::{Board, Cell, Direction, Snake};
use crate::named::named_enum;
use crate::paint::{Orientation, Pose};

/// A tag must keep clear of heads within this share of the board's height.
const TAG_BAND: f64 = 0.2;
/// The countdown, and room to see past it, reach this share of the board from its centre.
const MIDDLE: f64 = 0.25;

named_enum! {
    /// Where on the stage a card hides least.
    pub enum CardPlace {
        High = "high",
        Middle = "middle",
        Low = "low",
    }
}

/// A ring round a head, and the room for a tag beside it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Locator {
    seat: usize,
    at: Spot,
    heading: Direction,
    /// The cells that are free on the tag's side: to the right, or to the left if negative.
    room: f64,
}

/// A board as its players see it.
pub struct Sight<'a> {
    pub board: &'a Board,
    pub pose: Pose,
    pub screen: Screen,
    /// Whether snakes are moving, or are about to.
    pub is_running: bool,
    /// The seats that are steered from this page.
    pub humans: &'a [usize],
    pub orientation: Orientation,
    pub window: WindowState,
}

impl Sight<'_> {
    /// The columns and rows on the screen.
    pub fn size(&self) -> (u8, u8) {
        self.orientation.size(self.board.arena())
    }

    fn on_screen(&self, spot: Spot) -> Spot {
        oriented(spot, self.orientation, self.board.arena())
    }

    /// How far a living snake's head has glided.
    pub fn head(&self, snake: &Snake) -> Spot {
        let lag = if self.board.tick() > 0 { 1.0 - self.pose.fraction } else { 0.0 };
        self.on_screen(spot_ahead(snake.head(), snake.heading(), -lag))
    }

    /// Where a dead snake struck.
    pub fn impact(&self, seat: usize) -> Spot {
        self.on_screen(impact(self.board, seat))
    }

    /// Where snakes died, once the game is over.
    pub fn impacts(&self) -> Vec<Spot> {
        let last = self.last_dead().filter(|_| self.board.outcome().is_some());
        last.map(|seat| self.impact(seat)).collect()
    }

    /// Who is where, while the game is held.
    pub fn locators(&self) -> Vec<Locator> {
        let is_first_sight = self.board.rules().is_solo() && self.board.tick() == 0;
        if is_first_sight || !matches!(self.screen, Screen::Ready | Screen::Paused) {
            return Vec::new();
        }
        let living = self.board.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive());
        let heads: Vec<_> = living.clone().map(|(_, snake)| self.head(snake)).collect();
        let locator = |(seat, snake): (usize, &Snake)| {
            let (at, heading) = (self.head(snake), self.orientation.direction(snake.heading()));
            Locator { seat, at, heading, room: self.room_for_tag(at, &heads) }
        };
        living.map(locator).collect()
    }

    fn room_for_tag(&self, [x, y]: Spot, heads: &[Spot]) -> f64 {
        let (columns, rows) = self.size();
        let (mut left, mut right) = (x + 0.5, f64::from(columns) - 0.5 - x);
        // Two heads in one band share the cells between them.
        for [other, _] in heads.iter().filter(|it| (it[1] - y).abs() < TAG_BAND * f64::from(rows)) {
            let half = (other - x) / 2.0;
            left = if half < 0.0 { left.min(-half) } else { left };
            right = if half > 0.0 { right.min(half) } else { right };
        }
        if right >= left { right } else { -left }
    }

    /// After a game, or in a pause, the card keeps away from the last impact or the player.
    pub fn card(&self) -> CardPlace {
        let has_room = !(self.screen == Screen::Ready && self.has_head_in_middle());
        if self.is_running && has_room { CardPlace::Middle } else { self.away_from_player() }
    }

    fn away_from_player(&self) -> CardPlace {
        let seat = self.last_dead().next().or(self.humans.first().copied());
        let is_low = self.depth(self.board.snakes()[seat.unwrap_or_default()].head()) > 0.5;
        if is_low { CardPlace::High } else { CardPlace::Low }
    }

    /// Whether the countdown, in its usual place, would hide a snake that is steered from here.
    fn has_head_in_middle(&self) -> bool {
        let (columns, rows) = self.size();
        let [columns, rows] = [columns, rows].map(f64::from);
        self.humans.iter().filter(|&&seat| self.board.is_playing(seat)).any(|&seat| {
            let [x, y] = self.head(&self.board.snakes()[seat]);
            let off_centre = (x + 0.5 - columns / 2.0).abs().max((y + 0.5 - rows / 2.0).abs());
            off_centre < MIDDLE * columns.min(rows)
        })
    }

    /// How far down the stage a cell lies, from 0 to 1.
    fn depth(&self, cell: Cell) -> f64 {
        let (columns, rows) = self.size();
        let share = self.window.share_of_height(columns, rows);
        0.5 + share * ((self.on_screen(spot(cell))[1] + 0.5) / f64::from(rows) - 0.5)
    }

    /// The seats that died in the last tick.
    fn last_dead(&self) -> impl Iterator<Item = usize> {
        let snakes = self.board.snakes();
        (0..snakes.len()).filter(move |&seat| {
            !snakes[seat].is_alive() && snakes[seat].last_tick() == self.board.tick()
        })
    }

    /// The turn that takes a seat's snake toward a place on the screen. A snake can only turn
    /// aside, so a place straight ahead or behind asks for none.
    pub fn turn_toward(&self, [x, y]: Spot, seat: usize) -> Option<Direction> {
        let snake = &self.board.snakes()[seat];
        let heading = self.orientation.direction(self.pose.gaze[seat].unwrap_or(snake.heading()));
        let [head_x, head_y] = self.on_screen(spot(snake.head()));
        [heading.clockwise(), heading.anticlockwise()].into_iter().find(|direction| {
            let (across, down) = direction.offset();
            (x - head_x) * f64::from(across) + (y - head_y) * f64::from(down) > 0.5
        })
    }
}
