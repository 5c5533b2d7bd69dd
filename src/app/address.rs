//! What the page's address asks for.

use super::profile::{Setting, Switch, Theme};
use super::{Context, Fragment, Setup, Visit, leaderboards};
use crate::error::{Error, Expected};
use crate::levels::MOST_BYTES;
use crate::link_text::without_punctuation;
use crate::options::query_entries;
use crate::paint::Colour;
use crate::scoring::Mode;
use crate::value::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Brand {
    /// For the controls.
    pub accent: Option<Colour>,
    /// For the board.
    pub board: Option<Colour>,
    /// For the page round it.
    pub background: Option<Colour>,
    /// Whether the parent page shows through instead.
    pub is_transparent: bool,
}

/// An address's query, understood. Parameters that mean nothing here are ignored.
#[derive(Default)]
pub struct Address {
    /// The game that it asks for, if it asks for one.
    pub setup: Option<Setup>,
    /// The rules of a room that it opens, which lie over `duel`.
    pub room_setup: Option<Setup>,
    /// The settings that it gives. They hold for one visit.
    pub settings: Vec<Setting>,
    pub brand: Brand,
    /// Whether it allows only its own game.
    pub is_locked: bool,
    /// Whether a frame acts as a page of its own.
    pub is_standalone: bool,
    /// Whether it names the server for rooms, and the player has pressed nothing that is meant for
    /// that server. Anyone can write such an address, so the player's name is withheld until then.
    pub has_strange_server: bool,
    /// The code of the group on whose leaderboard this visit's results can go.
    pub group: Option<String>,
    /// The name under which games are saved here, so that two embeds each keep their own.
    pub save_key: String,
    pub errors: Vec<Error>,
}

impl Address {
    /// If the last value is refused, it is tried without the punctuation that followed the link.
    pub fn read(visit: &Visit, context: Context) -> Self {
        if visit.query.len() > MOST_BYTES {
            let errors = vec![Error::unexpected("address", Expected::Text, &[&MOST_BYTES])];
            return Self { errors, ..Self::of_entries(&[], visit, context) };
        }
        let mut entries = query_entries(&visit.query);
        let address = Self::of_entries(&entries, visit, context);
        let Some((_, Value::Text(last))) =
            entries.last_mut().filter(|_| !address.errors.is_empty())
        else {
            return address;
        };
        last.truncate(without_punctuation(last).len());
        let mended = Self::of_entries(&entries, visit, context);
        if mended.errors.len() < address.errors.len() { mended } else { address }
    }

    fn of_entries(entries: &[(String, Value)], visit: &Visit, context: Context) -> Self {
        let mut address = Self { is_standalone: visit.is_portal, ..Self::default() };
        let mut game = Vec::new();
        let mut errors = Vec::new();
        for (name, value) in entries.iter().cloned() {
            if Setup::is_parameter(&name) {
                game.push((name, value));
            } else {
                errors.extend(address.set(&name, &value, &visit.languages).err());
            }
        }
        if !game.is_empty() {
            let (setup, wrong) = Setup::read(&game, Some(Mode::Solo), context);
            let (room_setup, wrong_for_room) = Setup::read(&game, Some(Mode::Duel), context);
            let is_room = matches!(Fragment::read(&visit.fragment), Fragment::Room(_));
            errors.extend(if is_room { wrong_for_room } else { wrong });
            address.save_key = save_key(&game, context);
            (address.setup, address.room_setup) = (Some(setup), Some(room_setup));
        }
        if address.brand.is_transparent {
            // The parent page is white unless it says otherwise, whatever the system prefers.
            address.settings.insert(0, Setting::Theme(Theme::Light));
        }
        if address.is_locked {
            // A game that was chosen in a menu must not come back where there is none.
            address.save_key.push_str("&menu=off");
        }
        Self { errors, ..address }
    }

    fn set(&mut self, name: &str, value: &Value, languages: &[String]) -> Result<(), Error> {
        match name {
            "theme" | "sound" | "colors" | "rounds" => {
                self.settings.push(Setting::parse(name, value)?)
            }
            "lang" => self.settings.push(Setting::Lang(language(value, languages)?)),
            "accent" => self.brand.accent = Some(colour(name, value)?),
            "board" => self.brand.board = Some(colour(name, value)?),
            "background" if value.is_word("none") => self.brand.is_transparent = true,
            "background" => self.brand.background = Some(colour(name, value)?),
            "server" => self.has_strange_server = true,
            "group" => {
                self.group = Some(leaderboards::read_code(value.text().unwrap_or_default())?)
            }
            "menu" => self.is_locked = value.choice::<Switch>(name)? == Switch::Off,
            "standalone" => self.is_standalone = value.choice::<Switch>(name)? == Switch::On,
            _ => {}
        }
        Ok(())
    }
}

/// It does not change when the screen is turned, at midnight, or when a level is cleared.
fn save_key(game: &[(String, Value)], context: Context) -> String {
    Setup::read(game, Some(Mode::Solo), Context { upright: false, ..context }).0.to_open_query()
}

fn colour(name: &str, value: &Value) -> Result<Colour, Error> {
    let expected = if name == "background" { Expected::ColourOrNone } else { Expected::Colour };
    value.text().and_then(Colour::parse).ok_or_else(|| Error::unexpected(name, expected, &[]))
}

/// A region, as in `zh-TW`, makes no difference.
fn language(value: &Value, languages: &[String]) -> Result<String, Error> {
    let code = value.text().and_then(|tag| tag.trim().split('-').next()).unwrap_or_default();
    let known = languages.iter().find(|known| known.eq_ignore_ascii_case(code));
    let names: Vec<_> = languages.iter().map(String::as_str).collect();
    known.cloned().ok_or_else(|| Error::not_one_of("lang", &names))
}
