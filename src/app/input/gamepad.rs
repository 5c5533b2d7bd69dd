//! Turns the states of gamepads, which are noisy and of many makes, into single presses.

use serde::Deserialize;
use ts_rs::TS;

use crate::engine::Direction::{self, Down, Left, Right, Up};

/// How far a stick must lean to point somewhere, and how far back it must come to let go.
const PUSH: f64 = 0.55;
const RELEASE: f64 = 0.35;
/// By how much another direction must lead before it takes over, so that noise makes no turns.
const LEAD: f64 = 0.2;

/// One gamepad, as the browser reports it.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gamepad {
    /// The browser's number for it.
    pub index: usize,
    /// Whether its buttons are in the standard layout.
    pub is_standard: bool,
    /// The numbers of the buttons that are down.
    pub pressed: Vec<usize>,
    /// Each from -1 to 1.
    pub axes: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The pad or the left stick.
    Direction(Direction),
    A,
    B,
    X,
    Y,
    Select,
    Start,
}

/// Something that a player has done with their gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadInput {
    /// The player with this number, from 0, has pressed a button.
    Press(usize, Button),
    /// They have let go of one.
    Release(usize),
    Unplugged,
}

#[derive(Debug, Default)]
struct Known {
    index: usize,
    /// It is given at the first press, as some receivers are listed with nobody behind them.
    player: Option<usize>,
    held: Vec<Button>,
    sticks: [Stick; 2],
}

/// A pair of axes.
#[derive(Clone, Copy, Debug, Default)]
struct Stick {
    /// Triggers and idle receivers rest at an end, so axes count once they have been in the middle.
    has_centred: bool,
    direction: Option<Direction>,
}

#[derive(Debug, Default)]
pub struct Gamepads(Vec<Known>);

impl Gamepads {
    /// What has changed since the last report. A gamepad that leaves moves no other's player.
    pub fn update(&mut self, report: &[Gamepad]) -> Vec<PadInput> {
        let mut inputs = Vec::new();
        self.0.retain(|known| {
            let is_there = report.iter().any(|pad| pad.index == known.index);
            inputs.extend(known.player.filter(|_| !is_there).map(|_| PadInput::Unplugged));
            is_there
        });
        for pad in report {
            let is_free = |&player: &usize| self.0.iter().all(|known| known.player != Some(player));
            let free_player = (0..=self.0.len()).find(is_free).unwrap_or_default();
            let known = self.find(pad.index);
            let held = known.read(pad);
            if known.held.iter().any(|button| !held.contains(button)) {
                inputs.extend(known.player.map(PadInput::Release));
            }
            for &button in held.iter().filter(|button| !known.held.contains(button)) {
                inputs.push(PadInput::Press(*known.player.get_or_insert(free_player), button));
            }
            known.held = held;
        }
        inputs
    }

    fn find(&mut self, index: usize) -> &mut Known {
        let place = self.0.iter().position(|known| known.index == index).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(Known { index, ..Known::default() });
        }
        &mut self.0[place]
    }
}

impl Known {
    fn read(&mut self, pad: &Gamepad) -> Vec<Button> {
        let mut held: Vec<_> = pad.pressed.iter().filter_map(|&at| button(at, pad)).collect();
        // Outside the standard layout, the pad is most often axes 6 and 7, or a hat on axis 9.
        let pairs: &[usize] = if pad.is_standard { &[0] } else { &[0, 6] };
        for (stick, &first) in self.sticks.iter_mut().zip(pairs) {
            if let Some(&[x, y]) = pad.axes.get(first..first + 2) {
                held.extend(stick.lean(x, y).map(Button::Direction));
            }
        }
        let hat = pad.axes.get(9).filter(|_| !pad.is_standard && self.sticks[0].has_centred);
        held.extend(hat.and_then(|&value| hat_direction(value)).map(Button::Direction));
        held
    }
}

impl Stick {
    fn lean(&mut self, x: f64, y: f64) -> Option<Direction> {
        let toward = |direction: Direction| {
            let (across, down) = direction.offset();
            x * f64::from(across) + y * f64::from(down)
        };
        let sideways = if x > 0.0 { Right } else { Left };
        let nearest = if x.abs() > y.abs() {
            sideways
        } else if y > 0.0 {
            Down
        } else {
            Up
        };
        let squared = x * x + y * y;
        self.has_centred |= squared < RELEASE * RELEASE;
        self.direction = match self.direction {
            _ if squared < RELEASE * RELEASE || !self.has_centred => None,
            Some(held) if toward(nearest) < toward(held) + LEAD => Some(held),
            None if squared < PUSH * PUSH => None,
            _ => Some(nearest),
        };
        self.direction
    }
}

/// Only the first two buttons and the two in the middle are alike on most other layouts.
fn button(number: usize, pad: &Gamepad) -> Option<Button> {
    Some(match number {
        0 => Button::A,
        1 => Button::B,
        8 => Button::Select,
        9 => Button::Start,
        _ if !pad.is_standard => return None,
        2 => Button::X,
        3 => Button::Y,
        12..=15 => Button::Direction([Up, Down, Left, Right][number - 12]),
        _ => return None,
    })
}

/// A hat reports eight directions clockwise from up, from -1 to 1, and rests beyond 1.
fn hat_direction(value: f64) -> Option<Direction> {
    let is_at = |eighths: usize| (value + 1.0 - eighths as f64 * 2.0 / 7.0).abs() < 0.05;
    Direction::ALL.into_iter().find(|&direction| is_at(2 * direction as usize))
}
