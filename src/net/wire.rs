//! The two things that messages are made of: numbers in LEB128, and text after its length.

use crate::engine::{Command, Direction, MAX_SEATS};
use crate::named::Named;

pub fn put_numbers(bytes: &mut Vec<u8>, numbers: &[u64]) {
    for mut number in numbers.iter().copied() {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}

pub fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put_numbers(bytes, &[text.len() as u64]);
    bytes.extend_from_slice(text.as_bytes());
}

/// Text for the page, as a number for each character: checking UTF-8 would cost it a kilobyte.
pub fn put_letters(bytes: &mut Vec<u8>, text: &str) {
    put_numbers(bytes, &[text.chars().count() as u64]);
    text.chars().for_each(|letter| put_numbers(bytes, &[letter.into()]));
}

/// A command's place in this list is its number.
pub const COMMANDS: [Option<Command>; 6] = [
    None,
    Some(Command::Turn(Direction::Up)),
    Some(Command::Turn(Direction::Right)),
    Some(Command::Turn(Direction::Down)),
    Some(Command::Turn(Direction::Left)),
    Some(Command::Reverse),
];

pub fn command_number(command: Option<Command>) -> u64 {
    match command {
        None => 0,
        Some(Command::Turn(direction)) => 1 + direction as u64,
        Some(Command::Reverse) => 5,
    }
}

pub fn seat_number(seat: Option<usize>) -> u64 {
    seat.unwrap_or(MAX_SEATS) as u64
}

/// Reads parts in order. After a fault it gives harmless values, and [`Reader::rest`] tells:
/// one check for each message is much less code for the page than one for each part.
pub struct Reader<'a> {
    rest: &'a [u8],
    is_sound: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, is_sound: true }
    }

    /// The bytes that are left, if every part so far was sound.
    pub fn rest(&self) -> Option<&'a [u8]> {
        self.is_sound.then_some(self.rest)
    }

    /// A number of up to 49 bits, which sums cannot overflow and an `f64` holds exactly.
    pub fn number(&mut self) -> u64 {
        let mut number = 0;
        for (place, &byte) in self.rest.iter().take(7).enumerate() {
            number |= u64::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 {
                self.rest = &self.rest[place + 1..];
                return number;
            }
        }
        self.is_sound = false;
        0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        let number = self.number();
        self.is_sound &= number < limit as u64;
        if self.is_sound { number as usize } else { 0 }
    }

    /// A tick, an id or the like. It leaves room to count on.
    pub fn count(&mut self) -> u32 {
        self.below(1 << 31) as u32
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn seat(&mut self) -> Option<usize> {
        Some(self.below(MAX_SEATS + 1)).filter(|&seat| seat < MAX_SEATS)
    }

    pub fn command(&mut self) -> Command {
        let command = COMMANDS[self.below(COMMANDS.len())];
        self.is_sound &= command.is_some();
        command.unwrap_or(Command::Reverse)
    }

    pub fn choice<T: Named>(&mut self) -> T {
        T::VALUES[self.below(T::VALUES.len())]
    }

    pub fn letters(&mut self) -> String {
        let mut text = String::new();
        for _ in 0..self.below(self.rest.len()) {
            let letter = char::from_u32(self.count());
            self.is_sound &= letter.is_some();
            text.push(letter.unwrap_or_default());
        }
        text
    }

    pub fn text(&mut self) -> &'a str {
        let length = self.count() as usize;
        let (bytes, rest) = self.rest.split_at_checked(length).unwrap_or_default();
        let text = str::from_utf8(bytes).unwrap_or_default();
        self.is_sound &= text.len() == length;
        self.rest = rest;
        text
    }
}
