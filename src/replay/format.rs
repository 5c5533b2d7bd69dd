//! A replay's contents. Stored replays depend on every detail here.
//!
//! Format 2 is format 1 followed by a tagged section for each newer option that the game uses, so
//! a later option needs a tag and no new format. Only format 2 is written.

use serde::{Deserialize, Serialize};

use super::recording::Handover;
use super::track::Track;
use super::{MAX_TICKS, Recording, envelope, refusal};
use crate::engine::{Cell, Position, Speed};
use crate::error::{Error, ErrorCode};
use crate::named::Named;
use crate::options::Options;
use crate::pilot::Pilot;

/// Encoded with postcard. An enum is its place in its list of values.
#[derive(Serialize, Deserialize)]
struct Header {
    width: u8,
    height: u8,
    walls: u8,
    collisions: u8,
    reverse: bool,
    /// Zero for the ramp.
    interval: u32,
    seed: u32,
    ticks: u32,
    players: u8,
    has_position: bool,
    handovers: u32,
}

/// Follows the header, once for each seat.
#[derive(Serialize, Deserialize)]
struct Seat<'a> {
    team: u8,
    pilot: u8,
    track: &'a [u8],
    /// With a position, x and y of the bean and then of each cell, head first. Otherwise empty.
    start: &'a [u8],
}

/// Follows the seats, once for each handover: the tick, the seat and the pilot.
type Change = (u32, u8, u8);

/// Follows the handovers in format 2, up to the end: an option's tag, and its bytes.
type Section<'a> = (u8, &'a [u8]);

/// The section that an eased run has. Tags from here up are not options.
const EASED: Section = (128, &[]);

impl Recording {
    /// The replay, as text that is safe in an address.
    pub fn to_text(&self) -> String {
        let options = &self.options;
        let mut bytes = Vec::new();
        let header = Header {
            width: options.width,
            height: options.height,
            walls: options.walls as u8,
            collisions: options.collisions as u8,
            reverse: options.reverse,
            interval: match options.speed {
                Speed::Ramp => 0,
                Speed::Fixed(interval) => interval.into(),
            },
            seed: self.seed(),
            ticks: self.ticks,
            players: options.players,
            has_position: options.position.is_some(),
            handovers: self.handovers.len() as u32,
        };
        put(&mut bytes, &header);
        let (teams, pilots) = (options.seat_teams(), options.seat_pilots());
        for seat in 0..teams.len() {
            let mut start = Vec::new();
            if let Some(Position { snakes, beans }) = &options.position {
                for cell in std::iter::once(&beans[seat]).chain(&snakes[seat]) {
                    start.extend_from_slice(&[cell.x, cell.y]);
                }
            }
            let track = self.tracks[seat].bytes();
            put(
                &mut bytes,
                &Seat { team: teams[seat], pilot: pilots[seat] as u8, track, start: &start },
            );
        }
        for &Handover { tick, seat, pilot } in &self.handovers {
            put::<Change>(&mut bytes, &(tick, seat as u8, pilot as u8));
        }
        for (tag, section) in &options.sections() {
            put::<Section>(&mut bytes, &(*tag, section));
        }
        if self.is_eased {
            put(&mut bytes, &EASED);
        }
        envelope::seal(2, &bytes)
    }

    /// Whether a pilot that format 1 does not know has had a seat.
    fn has_newer_pilot(&self) -> bool {
        let later = self.handovers.iter().map(|handover| handover.pilot);
        let mut pilots = self.options.seat_pilots().into_iter().chain(later);
        pilots.any(|pilot| pilot as u8 > Pilot::Expert as u8)
    }

    /// Reads a replay, or a link to one, however it was pasted. It plays no tick.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let recording = match envelope::open(text).map_err(refusal)? {
            (version @ (1 | 2), bytes) => decode(version, &bytes),
            (0, _) => Err(ErrorCode::ReplayDamaged),
            _ => Err(ErrorCode::ReplayTooNew),
        };
        recording.map_err(refusal)
    }
}

fn decode(version: u8, mut bytes: &[u8]) -> Result<Recording, ErrorCode> {
    use ErrorCode::{ReplayDamaged, ReplayTooLong, ReplayTooNew};
    let header: Header = take(&mut bytes)?;
    if header.ticks > MAX_TICKS {
        return Err(ReplayTooLong);
    }
    let (mut teams, mut pilots) = (Vec::new(), Vec::new());
    let mut position = Position::new(Vec::new(), Vec::new());
    let mut tracks: [Track; _] = Default::default();
    for track in tracks.get_mut(..header.players.into()).ok_or(ReplayDamaged)? {
        let seat: Seat = take(&mut bytes)?;
        teams.push(seat.team);
        pilots.push(listed(seat.pilot)?);
        *track = Track::from_bytes(seat.track);
        let mut cells = seat.start.as_chunks().0.iter().map(|&[x, y]| Cell::new(x, y));
        position.beans.extend(cells.next());
        position.snakes.push(cells.collect());
    }
    let mut handovers: Vec<Handover> = Vec::new();
    for _ in 0..header.handovers {
        let (tick, seat, pilot): Change = take(&mut bytes)?;
        let earliest = handovers.last().map_or(0, |last| last.tick);
        if seat >= header.players || !(earliest..=header.ticks).contains(&tick) {
            return Err(ReplayDamaged);
        }
        handovers.push(Handover { tick, seat: seat.into(), pilot: listed(pilot)? });
    }
    let mut options = Options {
        players: header.players,
        teams: Some(teams),
        width: header.width,
        height: header.height,
        walls: listed(header.walls)?,
        collisions: listed(header.collisions)?,
        reverse: header.reverse,
        speed: match header.interval.try_into().map_err(|_| ReplayDamaged)? {
            0 => Speed::Ramp,
            interval => Speed::Fixed(interval),
        },
        seed: Some(header.seed),
        pilots: Some(pilots),
        position: header.has_position.then_some(position),
        ..Options::default()
    };
    let mut tags = Vec::new();
    while !bytes.is_empty() {
        let (tag, section): Section = take(&mut bytes)?;
        if version == 1 || tags.contains(&tag) {
            return Err(ReplayDamaged);
        }
        tags.push(tag);
        if (tag, section) != EASED {
            options.read_section(tag, section)?;
        }
    }
    let (start, _) = Recording::start(options, header.seed).map_err(|_| ReplayDamaged)?;
    let is_eased = tags.contains(&EASED.0);
    let recording = Recording { ticks: header.ticks, tracks, handovers, is_eased, ..start };
    if version == 1 && recording.has_newer_pilot() { Err(ReplayTooNew) } else { Ok(recording) }
}

/// Under a right checksum, a value beyond the end of its list comes from a later release.
fn listed<T: Named>(place: u8) -> Result<T, ErrorCode> {
    T::VALUES.get(usize::from(place)).copied().ok_or(ErrorCode::ReplayTooNew)
}

fn put<T: Serialize>(bytes: &mut Vec<u8>, part: &T) {
    // Writing numbers and bytes to a vector cannot fail.
    bytes.extend_from_slice(&postcard::to_allocvec(part).unwrap_or_default());
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, ErrorCode> {
    let (part, rest) = postcard::take_from_bytes(bytes).map_err(|_| ErrorCode::ReplayDamaged)?;
    *bytes = rest;
    Ok(part)
}
