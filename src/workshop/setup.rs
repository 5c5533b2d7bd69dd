//! Which game is played, and by whom.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Error;
use crate::levels::{Level, campaign};
use crate::maps;
use crate::options::{MOST_NAME, Options};
use crate::pilot::Pilot;
use crate::scoring::Mode;

const MODES: [Mode; 6] =
    [Mode::Solo, Mode::Classic, Mode::Race, Mode::Blitz, Mode::Duel, Mode::Melee];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameChoice {
    /// A preset, perhaps on a built-in map.
    Mode(Mode, Option<String>),
    /// A level of the campaign, from 1.
    Level(u8),
    /// The file of a level from the editor.
    File(String),
}

/// Who takes a seat.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Player {
    pub pilot: Pilot,
    /// Empty for a built-in pilot or a person.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Setup {
    pub game: GameChoice,
    /// By default a level's own, or else 1.
    pub seed: Option<u32>,
    /// Seat 0, and perhaps its first opponent. The game fills the other seats.
    pub players: Vec<Player>,
}

/// What the page offers.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    modes: Vec<Mode>,
    levels: u8,
    rivals: Vec<Pilot>,
    /// The built-in maps on which the chosen game can be played.
    maps: Vec<&'static str>,
    /// The seat of seat 0's first opponent, if it has one.
    opponent_seat: Option<usize>,
    /// The pilot that the game itself puts there.
    opponent: Option<Pilot>,
    seed: u32,
}

impl GameChoice {
    fn options(&self) -> Result<Options, Error> {
        let unknown = || Error::bad_value("level", "one that can be played");
        Ok(match self {
            Self::Mode(mode, map) => {
                Options { map: map.as_deref().map(str::parse).transpose()?, ..mode.options(false) }
            }
            Self::Level(number) => campaign::level(*number).ok_or_else(unknown)?.options,
            Self::File(file) => file.parse::<Level>().map_err(|_| unknown())?.options,
        })
    }

    pub fn catalogue(&self) -> Catalogue {
        let fits = |name: &&str| {
            let Self::Mode(mode, _) = self else { return false };
            Self::Mode(*mode, Some((*name).into())).options().and_then(|it| it.rules()).is_ok()
        };
        let options = self.options().unwrap_or_default();
        let opponent_seat = opponent_seat(&options);
        let opponent = opponent_seat.and_then(|seat| options.seat_pilots().get(seat).copied());
        Catalogue {
            modes: MODES.into(),
            levels: campaign::COUNT,
            rivals: Pilot::RIVALS.into(),
            maps: maps::NAMES.iter().copied().filter(fits).collect(),
            opponent_seat,
            opponent: opponent.filter(|&pilot| pilot != Pilot::Human),
            seed: options.seed.unwrap_or(1),
        }
    }
}

impl Setup {
    pub fn options(&self) -> Result<Options, Error> {
        let options = self.game.options()?;
        options.rules()?;
        let seed = self.seed.or(options.seed).or(Some(1));
        Ok(seated(Options { seed, ..options }, &self.players))
    }
}

/// Puts the first player in seat 0 and the second against it. A pilot takes any other seat that
/// was meant for a person.
pub(super) fn seated(options: Options, players: &[Player]) -> Options {
    let stand_in =
        |pilot| if matches!(pilot, Pilot::Human | Pilot::Bot) { Pilot::Careful } else { pilot };
    let mut pilots: Vec<_> = options.seat_pilots().into_iter().map(stand_in).collect();
    let mut names = vec![String::new(); pilots.len()];
    for (seat, player) in std::iter::once(0).chain(opponent_seat(&options)).zip(players) {
        pilots[seat] = player.pilot;
        names[seat] = player.name.chars().take(MOST_NAME).collect::<String>().trim().into();
    }
    let has_names = names.iter().any(|name| !name.is_empty());
    Options { pilots: Some(pilots), names: has_names.then_some(names), ..options }
}

fn opponent_seat(options: &Options) -> Option<usize> {
    let teams = options.seat_teams();
    teams.iter().position(|&team| team != teams[0])
}
