//! What a client sends. Each WebSocket message holds one request.

use super::wire::{Reader, command_number, put_numbers, put_text, seat_number};
use super::{MOST_ROUNDS, Refusal};
use crate::engine::Command;

/// Changes whenever a message or the rule for placing moves does. In every version a hello begins
/// with 0 and this number, and a refusal with 0 and its code, so that a mismatch can be told.
pub const VERSION: u64 = 1;

/// The first request on every connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hello<'a> {
    /// The secret of a member who is coming back; otherwise empty.
    pub token: &'a str,
    /// What to call a new member.
    pub name: &'a str,
    /// For a new room, its rules as a query.
    pub rules: &'a str,
    /// For a new room, the rounds that win a match.
    pub rounds: u32,
}

/// A message to a room. None names its sender's seat: the connection decides that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    /// Asks to be let in.
    Hello(Hello<'a>),
    /// Asks for the room's time, and gives the client's own.
    Ping(u64),
    /// Steers the sender's snake.
    Steer {
        /// The round's number.
        round: u32,
        /// Higher than that of the member's every earlier command.
        sequence: u32,
        /// The tick on which the player sees it.
        tick: u32,
        /// What it is.
        command: Command,
    },
    /// The sender has shown a tick, so no more commands will come for it.
    Done {
        /// The round's number.
        round: u32,
        /// The tick shown.
        tick: u32,
    },
    /// Whether the player cannot see the board.
    Away(bool),
    /// Asks for a snapshot, because a hash did not match.
    Resync,
    /// Whether the player wants to play.
    Ready(bool),
    /// Renames the sender.
    Name(&'a str),
    /// Moves to a seat, or with none to the spectators.
    Sit(Option<usize>),
    /// The host replaces the rules, given as a query.
    Rules(&'a str),
    /// The host sets the rounds that win a match.
    Rounds(u32),
    /// Starts a match without waiting for the others.
    Start,
    /// The host sends a member away.
    Remove(u32),
    /// Gives up the seat for good. It is the last request on its connection.
    Leave,
}

impl<'a> Request<'a> {
    /// The request's bytes.
    pub fn encode(&self) -> Vec<u8> {
        let (numbers, texts): (&[u64], &[&str]) = match *self {
            Self::Hello(Hello { token, name, rules, rounds }) => {
                (&[0, VERSION, rounds.into()], &[token, name, rules])
            }
            Self::Ping(sent) => (&[1, sent], &[]),
            Self::Steer { round, sequence, tick, command } => {
                let command = command_number(Some(command));
                (&[2, round.into(), sequence.into(), tick.into(), command], &[])
            }
            Self::Done { round, tick } => (&[3, round.into(), tick.into()], &[]),
            Self::Away(is_away) => (&[4, is_away.into()], &[]),
            Self::Resync => (&[5], &[]),
            Self::Ready(is_ready) => (&[6, is_ready.into()], &[]),
            Self::Name(name) => (&[7], &[name]),
            Self::Sit(seat) => (&[8, seat_number(seat)], &[]),
            Self::Rules(query) => (&[9], &[query]),
            Self::Rounds(rounds) => (&[10, rounds.into()], &[]),
            Self::Start => (&[11], &[]),
            Self::Remove(member) => (&[12, member.into()], &[]),
            Self::Leave => (&[13], &[]),
        };
        let mut bytes = Vec::new();
        put_numbers(&mut bytes, numbers);
        texts.iter().for_each(|text| put_text(&mut bytes, text));
        bytes
    }

    /// Reads any bytes at all, without panicking or allocating.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut from = Reader::new(bytes);
        let rounds = |from: &mut Reader| from.count().clamp(1, MOST_ROUNDS);
        let request = match from.number() {
            0 if from.number() != VERSION => {
                return Err(from.rest().map_or(Refusal::Malformed, |_| Refusal::Version));
            }
            0 => Self::Hello(Hello {
                rounds: rounds(&mut from),
                token: from.text(),
                name: from.text(),
                rules: from.text(),
            }),
            1 => Self::Ping(from.number()),
            2 => Self::Steer {
                round: from.count(),
                sequence: from.count(),
                tick: from.count(),
                command: from.command(),
            },
            3 => Self::Done { round: from.count(), tick: from.count() },
            4 => Self::Away(from.flag()),
            5 => Self::Resync,
            6 => Self::Ready(from.flag()),
            7 => Self::Name(from.text()),
            8 => Self::Sit(from.seat()),
            9 => Self::Rules(from.text()),
            10 => Self::Rounds(rounds(&mut from)),
            11 => Self::Start,
            12 => Self::Remove(from.count()),
            13 => Self::Leave,
            _ => return Err(Refusal::Malformed),
        };
        if from.rest() == Some(&[]) { Ok(request) } else { Err(Refusal::Malformed) }
    }
}
