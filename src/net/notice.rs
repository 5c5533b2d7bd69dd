//! What a room sends. Each WebSocket message holds one notice or several, end to end.

use super::wire::{COMMANDS, Reader, command_number, put_letters, put_numbers, seat_number};
use super::{Move, Refusal};
use crate::engine::{Commands, MAX_SEATS};
use crate::pilot::Pilot;

/// The most members that a lobby can list.
pub const MOST_MEMBERS: usize = 64;

/// Someone in a room, as everyone sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// From 1 up, and never used twice in a room.
    pub id: u32,
    /// Possibly empty.
    pub name: String,
    /// None for a spectator.
    pub seat: Option<usize>,
    /// Whether they want to play.
    pub is_ready: bool,
    /// False while the room waits for them to come back.
    pub is_connected: bool,
}

/// All about a room but its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    /// The options, as a query.
    pub rules: String,
    /// The rounds that win a match.
    pub rounds: u32,
    /// The rounds that each seat's team has won in the latest match.
    pub wins: [u32; MAX_SEATS],
    /// How many matches have begun.
    pub matches: u32,
    /// Whether one is under way.
    pub is_in_match: bool,
    /// Whether ready players have waited so long that any of them may start.
    pub is_overdue: bool,
    /// The host's id.
    pub host: u32,
    /// In the order of joining.
    pub members: Vec<Member>,
}

impl Lobby {
    /// Whether a team has won the latest match.
    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.rounds.max(1))
    }

    /// Whether a member may start a match without waiting for the others.
    pub fn may_start(&self, member: &Member) -> bool {
        !self.is_in_match && (member.id == self.host || member.is_ready && self.is_overdue)
    }

    fn encode(&self, bytes: &mut Vec<u8>) {
        put_letters(bytes, &self.rules);
        put_numbers(bytes, &self.wins.map(u64::from));
        put_numbers(bytes, &[self.rounds, self.matches, self.host].map(u64::from));
        put_numbers(bytes, &[self.is_in_match.into(), self.is_overdue.into()]);
        put_numbers(bytes, &[self.members.len() as u64]);
        for member in &self.members {
            put_numbers(bytes, &[member.id.into(), seat_number(member.seat)]);
            put_numbers(bytes, &[member.is_ready.into(), member.is_connected.into()]);
            put_letters(bytes, &member.name);
        }
    }

    fn read(from: &mut Reader) -> Self {
        let mut lobby = Self {
            rules: from.letters(),
            wins: [from.count(), from.count(), from.count(), from.count()],
            rounds: from.count(),
            matches: from.count(),
            host: from.count(),
            is_in_match: from.flag(),
            is_overdue: from.flag(),
            members: Vec::new(),
        };
        for _ in 0..from.below(MOST_MEMBERS + 1) {
            lobby.members.push(Member {
                id: from.count(),
                seat: from.seat(),
                is_ready: from.flag(),
                is_connected: from.flag(),
                name: from.letters(),
            });
        }
        lobby
    }
}

/// A message to a client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The last notice on a connection.
    Refused(Refusal),
    /// The answer to a hello.
    Welcome {
        /// The member's id.
        member: u32,
        /// The room's code.
        code: String,
        /// The secret with which the member can come back.
        token: String,
    },
    /// The answer to a ping.
    Pong {
        /// The client's time, as the ping gave it.
        sent: u64,
        /// The room's time.
        now: u64,
    },
    /// The lobby has changed.
    Lobby(Lobby),
    /// A round from its beginning up to now. The moves of its open ticks follow.
    Snapshot {
        /// The round's number.
        round: u32,
        /// The time of tick 0.
        start: u64,
        /// The options, the seed and the sealed ticks.
        replay: String,
    },
    /// A move for an open tick.
    Relay(Move),
    /// The room has dealt with this member's commands up to a sequence number.
    Taken(u32),
    /// A seat changes hands before the next tick.
    Handover(usize, Pilot),
    /// The next tick is sealed.
    Tick {
        /// The commands that took effect.
        commands: Commands,
        /// The [`state_hash`](super::state_hash) after it.
        hash: u32,
    },
}

impl Notice {
    /// Appends the notice's bytes.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let (numbers, texts): (&[u64], &[&str]) = match *self {
            Self::Refused(refusal) => (&[0, refusal as u64], &[]),
            Self::Welcome { member, ref code, ref token } => (&[1, member.into()], &[code, token]),
            Self::Pong { sent, now } => (&[2, sent, now], &[]),
            Self::Lobby(ref lobby) => {
                put_numbers(bytes, &[3]);
                return lobby.encode(bytes);
            }
            Self::Snapshot { round, start, ref replay } => (&[4, round.into(), start], &[replay]),
            Self::Relay(Move { seat, wanted, command }) => {
                (&[5, seat as u64, wanted.into(), command_number(Some(command))], &[])
            }
            Self::Taken(sequence) => (&[6, sequence.into()], &[]),
            Self::Handover(seat, pilot) => (&[7, seat as u64, pilot as u64], &[]),
            Self::Tick { commands, hash } => (&[8, pack(commands), hash.into()], &[]),
        };
        put_numbers(bytes, numbers);
        texts.iter().for_each(|text| put_letters(bytes, text));
    }

    /// Reads the first notice of any bytes at all, and returns it with the rest.
    pub fn decode(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let mut from = Reader::new(bytes);
        Some((Self::read(&mut from), from.rest()?))
    }

    /// What this returns means something only if the reader is still sound.
    pub(super) fn read(from: &mut Reader) -> Self {
        match from.below(9) {
            0 => Self::Refused(from.choice()),
            1 => {
                Self::Welcome { member: from.count(), code: from.letters(), token: from.letters() }
            }
            2 => Self::Pong { sent: from.number(), now: from.number() },
            3 => Self::Lobby(Lobby::read(from)),
            4 => {
                Self::Snapshot { round: from.count(), start: from.number(), replay: from.letters() }
            }
            5 => Self::Relay(Move {
                seat: from.below(MAX_SEATS),
                wanted: from.count(),
                command: from.command(),
            }),
            6 => Self::Taken(from.count()),
            7 => Self::Handover(from.below(MAX_SEATS), from.choice()),
            _ => Self::Tick { commands: unpack(from.below(PACKED)), hash: from.count() },
        }
    }
}

/// A tick's commands are the digits of one number below this, seat 0 lowest.
const PACKED: usize = COMMANDS.len().pow(MAX_SEATS as u32);

fn pack(commands: Commands) -> u64 {
    let append = |packed, &command| packed * COMMANDS.len() as u64 + command_number(command);
    commands.iter().rev().fold(0, append)
}

fn unpack(mut packed: usize) -> Commands {
    let mut commands = Commands::default();
    for command in &mut commands {
        *command = COMMANDS[packed % COMMANDS.len()];
        packed /= COMMANDS.len();
    }
    commands
}
