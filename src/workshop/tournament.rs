//! A round robin: every two bots meet twice on one seed, with the seats swapped.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::series::Fixture;
use super::{Bot, Forfeit, Player, Series, Setup, Verdict};
use crate::checksum::crc32;
use crate::error::Error;
use crate::pilot::Pilot;

const POINTS_FOR_WIN: u32 = 2;
const POINTS_FOR_DRAW: u32 = 1;

/// Who meets whom. Its games and their results are a [`Series`].
pub struct Tournament {
    names: Vec<String>,
    /// For each game, the entrants in seats 0 and 1.
    seatings: Vec<[usize; 2]>,
}

/// One row of the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Standing {
    /// Bots with equal points share one.
    pub rank: usize,
    pub entrant: usize,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// These count among the losses and draws too.
    pub forfeits: u32,
    /// Why it forfeited the first of them.
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Table {
    pub rows: Vec<Standing>,
}

/// One game, as one of its bots sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Pairing {
    pub game: usize,
    pub opponent: usize,
    pub seat: usize,
    pub verdict: Verdict,
    pub ticks: u32,
}

impl Tournament {
    /// The setup must be of a game for two.
    pub fn new(setup: &Setup, bots: &[Bot]) -> Result<(Self, Series), Error> {
        let options = setup.options()?;
        if options.players != 2 {
            return Err(Error::not_in_range("players", 2, 2));
        }
        let names: Vec<_> = bots.iter().map(|bot| bot.name.clone()).collect();
        // Round by round, so that the table means something while the games are still under way.
        let count = bots.len();
        let round = |gap| (0..count).map(move |first| [first, (first + gap) % count]);
        let seatings: Vec<_> = (1..count).flat_map(round).collect();
        // With the code, as a bot is told both names and must not work its seed out.
        let checksum =
            |bot: &Bot| crc32([&*bot.name, &*bot.code].join("\n").as_bytes()).to_le_bytes();
        let checksums: Vec<_> = bots.iter().map(checksum).collect();
        let fixture = |seating: &[usize; 2]| {
            let [one, other] = seating.map(|entrant| names[entrant].as_str());
            // Sorted, so that the order in which bots were entered decides nothing.
            let mut pair = seating.map(|entrant| checksums[entrant]);
            pair.sort_unstable();
            Fixture {
                seed: crc32(pair.as_flattened()) ^ options.seed.unwrap_or_default(),
                players: Some([one, other].map(|it| Player { pilot: Pilot::Bot, name: it.into() })),
            }
        };
        let fixtures = seatings.iter().map(fixture).collect();
        Ok((Self { names, seatings }, Series::new(options, fixtures)))
    }

    pub fn seating(&self, game: usize) -> [usize; 2] {
        self.seatings[game]
    }

    pub fn table(&self, series: &Series) -> Table {
        let row = |(entrant, name): (usize, &String)| Standing {
            entrant,
            name: name.clone(),
            ..Standing::default()
        };
        let mut rows: Vec<_> = self.names.iter().enumerate().map(row).collect();
        for (game, ending) in series.endings() {
            for (entrant, seat) in self.seatings[game].into_iter().zip(&ending.seats) {
                let row = &mut rows[entrant];
                match seat.verdict {
                    Verdict::Won => row.wins += 1,
                    Verdict::Draw => row.draws += 1,
                    Verdict::Lost => row.losses += 1,
                }
                row.points = row.wins * POINTS_FOR_WIN + row.draws * POINTS_FOR_DRAW;
                row.forfeits += u32::from(seat.forfeit.is_some());
                row.forfeit = row.forfeit.take().or_else(|| seat.forfeit.clone());
            }
        }
        rows.sort_by_cached_key(|row| (Reverse(row.points), row.name.clone()));
        for place in 0..rows.len() {
            rows[place].rank = 1 + rows.partition_point(|row| row.points > rows[place].points);
        }
        Table { rows }
    }

    /// An entrant's games so far, by opponent and then by seat.
    pub fn games_of(&self, entrant: usize, series: &Series) -> Vec<Pairing> {
        let pairings = series.endings().filter_map(|(game, ending)| {
            let seat = self.seatings[game].iter().position(|&it| it == entrant)?;
            let (opponent, verdict) = (self.seatings[game][1 - seat], ending.seats[seat].verdict);
            Some(Pairing { game, opponent, seat, verdict, ticks: ending.tick })
        });
        let mut pairings: Vec<_> = pairings.collect();
        pairings.sort_by_key(|pairing| (&self.names[pairing.opponent], pairing.seat));
        pairings
    }
}

impl Table {
    /// The `headings` are for the rank, name, points, wins, draws, losses and forfeits.
    pub fn to_csv(&self, headings: &[String]) -> String {
        let headings: Vec<_> = headings.iter().map(|heading| text_cell(heading)).collect();
        // Excel takes a file for UTF-8 only if it has this mark.
        let mut csv = format!("\u{feff}{}\r\n", headings.join(","));
        for Standing { rank, name, points, wins, draws, losses, forfeits, .. } in &self.rows {
            let name = text_cell(name);
            csv += &format!("{rank},{name},{points},{wins},{draws},{losses},{forfeits}\r\n");
        }
        csv
    }
}

/// Even in quotes, a spreadsheet takes `=1+1` for a formula and `007` for a number, unless an
/// apostrophe comes first. Where lists are parted by semicolons, a formula can follow one of those.
fn text_cell(text: &str) -> String {
    let guarded = |(at, part): (usize, &str)| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@']);
        let needs_guard = is_formula || at == 0 && !part.starts_with(char::is_alphabetic);
        format!("{}{part}", if needs_guard { "'" } else { "" })
    };
    let parts: Vec<_> = text.split(';').enumerate().map(guarded).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}
