//! Someone at the keys, who sees only the screen and presses at any moment of a tick.

use crosstail::Direction;
use crosstail::internal::app::{Action, RoomAction, Screen};
use crosstail::internal::engine::{Board, Command};

use super::line::Chance;
use super::witness::Witness;
use crate::browser::Tab;

/// How often a key is a blunder, so that rounds end, and how often a second follows at once.
const BLUNDERS: f64 = 0.02;
const DOUBLES: f64 = 0.1;

#[derive(Default)]
pub struct Player {
    /// The tick on show when they last made up their mind.
    decided_in: u32,
    /// How much of a tick passes before they next do.
    delay: f64,
}

impl Player {
    pub(super) fn play(&mut self, tab: &mut Tab, witness: &mut Witness, dice: &mut Chance) {
        let Some(room) = tab.session.room() else { return };
        let Some(seat) = room.client.seat() else { return };
        if !room.client.is_ready() && dice.hits(0.02) {
            return tab.act(Action::Room(RoomAction::Ready(true)));
        }
        let forecast = room.client.forecast();
        let (board, heading) = (forecast.shown(), forecast.final_heading(seat));
        if board.tick() == self.decided_in || forecast.fraction() < self.delay {
            return;
        }
        (self.decided_in, self.delay) = (board.tick(), dice.between(0.0, 0.95));

        let mut commands = vec![Command::Turn(choose(board, seat, heading))];
        if dice.hits(BLUNDERS) {
            commands.push(dice.pick(&[Command::Reverse, Command::Turn(heading.clockwise())]));
        }
        if commands[0] != Command::Turn(heading) && dice.hits(DOUBLES) {
            commands.push(Command::Turn(heading));
        }
        for command in commands {
            if tab.screen() == Screen::Playing && give(tab, command) {
                witness.note_turn(&tab.session, seat, command);
            }
        }
    }
}

/// No key stands for a bare command, so this gives it to the client. The poll sends it on.
pub fn give(tab: &mut Tab, command: Command) -> bool {
    let is_queued = tab.session.room_mut().unwrap().client.steer(command).is_some();
    tab.act(Action::Room(RoomAction::Poll));
    is_queued
}

/// The free step that is nearest to the bean.
fn choose(board: &Board, seat: usize, heading: Direction) -> Direction {
    let snake = &board.snakes()[seat];
    let bean = snake.bean().or(board.beans().iter().next().map(|bean| bean.cell));
    let cost = |&direction: &Direction| {
        let free = board.step(snake.head(), direction).filter(|&it| board.layers(it, seat) == 0);
        match (free, bean) {
            (None, _) => u32::MAX,
            (Some(_), None) => 0,
            (Some(cell), Some(bean)) => (cell.x.abs_diff(bean.x) + cell.y.abs_diff(bean.y)).into(),
        }
    };
    [heading, heading.clockwise(), heading.anticlockwise()].into_iter().min_by_key(cost).unwrap()
}
