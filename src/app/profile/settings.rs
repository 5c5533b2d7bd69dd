//! What the player can choose. Each setting is declared once, below.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Field, Record};
use crate::app::access::{Pace, Steering};
use crate::app::activities::solo::{SoloSize, SoloSpeed};
use crate::app::input::DEFAULT_KEYS;
use crate::app::{Context, Setup};
use crate::contest::MAX_ROUNDS;
use crate::engine::{MAX_SEATS, Walls};
use crate::error::{Error, ErrorCode, Expected, one_of};
use crate::levels::Day;
use crate::named::{Named, named_enum};
use crate::paint::{Colour, Hat};
use crate::pilot::Pilot;
use crate::value::Value;

named_enum! {
    pub enum Switch {
        On = "on",
        Off = "off",
    }
}

impl Switch {
    pub fn toggled(self) -> Self {
        if self == Self::On { Self::Off } else { Self::On }
    }
}

named_enum! {
    pub enum Theme {
        Light = "light",
        Dark = "dark",
        /// As the system asks.
        Auto = "auto",
    }
}

/// Makes [`Settings`] and [`Setting`] from a list of names, types, defaults and readers.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident $name:ident: $kind:ty = $default:expr, $read:expr;)+) => {
        /// Every setting's value.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $kind,)+
        }

        /// One setting with a value.
        #[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Setting {
            $($(#[$doc])* $variant($kind),)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        impl Settings {
            pub fn apply(&mut self, setting: &Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$name = <$kind>::clone(value),)+
                }
            }
        }

        impl Setting {
            /// The name of each setting.
            pub const KEYS: &[&str] = &[$(stringify!($name)),+];

            /// Checks a setting from storage or from the address.
            pub fn parse(key: &str, value: &Value) -> Result<Self, Error> {
                match key {
                    $(stringify!($name) => $read(key, value).map(Self::$variant),)+
                    _ => Err(Error::new(ErrorCode::UnknownOption, key, &one_of(Self::KEYS))),
                }
            }

            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => stringify!($name),)+
                }
            }
        }

        /// Its name is its ID, and the later of two stays.
        impl Record for Setting {
            const KIND: &str = "settings";

            fn read(id: &str, value: &Value) -> Option<Self> {
                Self::parse(id, value).ok()
            }

            fn write(&self) -> Value {
                match self {
                    $(Self::$variant(value) => value.to_value(),)+
                }
            }

            fn merge(self, _: Self) -> Option<Self> {
                Some(self)
            }
        }
    };
}

// `serde(skip)` keeps the queries out of the view: one can hold a whole map, and no script reads it.
settings! {
    Theme theme: Theme = Theme::Auto, choice;
    /// A language's code, or `auto` for the browser's.
    Lang lang: String = "auto".into(), text;
    Sound sound: Switch = Switch::On, choice;
    /// In percent.
    Volume volume: u32 = 70, percent;
    /// Whether a phone buzzes at a meal and a crash.
    Vibration vibration: Switch = Switch::On, choice;
    Grid grid: Switch = Switch::Off, choice;
    /// Whether there are buttons to steer with.
    Pad pad: Switch = Switch::Off, choice;
    Steering steering: Steering = Steering::Directions, choice;
    Pace pace: Pace = Pace::Normal, choice;
    /// Whether the autopilot's plan is drawn.
    Path path: Switch = Switch::Off, choice;
    /// Whether the next duel begins with the lesson.
    Lesson lesson: Switch = Switch::On, choice;
    /// Who flies for the player.
    Autopilot autopilot: Pilot = Pilot::Expert, pilot;
    /// Nothing uses it. It is declared so that a profile of version 1 imports without a complaint.
    Rival rival: Pilot = Pilot::Novice, pilot;
    /// The wins that take a match.
    Rounds rounds: u32 = 3, rounds;
    /// By seat. A blank keeps the theme's colour.
    Colors colors: Vec<String> = Vec::new(), colours;
    /// Up, left, down and right for each seat, as `event.code`.
    Keys keys: Vec<String> = DEFAULT_KEYS.map(String::from).into(), keys;
    /// It is worn only once it is earned.
    Hat hat: Option<Hat> = None, hat;
    SoloSpeed solo_speed: SoloSpeed = SoloSpeed::Normal, choice;
    SoloSize solo_size: SoloSize = SoloSize::Medium, choice;
    SoloWalls solo_walls: Walls = Walls::Solid, choice;
    /// What friends see.
    Name name: String = String::new(), text;
    /// The query of the game last chosen in the menu.
    #[serde(skip)]
    Rules rules: String = "mode=solo".into(), query;
    /// The query of the custom game.
    #[serde(skip)]
    Custom custom: String = "mode=solo".into(), query;
}

impl Setting {
    /// The settings that go back to their defaults together. Those that a player may need in order
    /// to press Undo are left out.
    pub fn restorable() -> Vec<&'static str> {
        Self::KEYS.iter().copied().filter(|key| !["steering", "pace"].contains(key)).collect()
    }

    /// Those that go back to their defaults if an imported file lacks them. What the player has
    /// typed, built or dressed their snake in is left out, and so is their language.
    pub fn reset_by_import() -> impl Iterator<Item = &'static str> {
        let kept = ["name", "keys", "colors", "hat", "custom", "lang"];
        Self::restorable().into_iter().filter(move |key| !kept.contains(key))
    }
}

impl Settings {
    /// The pilots that a setting can name.
    pub const PILOTS: [Pilot; 4] = [Pilot::Novice, Pilot::Greedy, Pilot::Careful, Pilot::Expert];

    /// The colour that each seat has been given.
    pub fn seat_colours(&self) -> [Option<Colour>; MAX_SEATS] {
        std::array::from_fn(|seat| Colour::parse(self.colors.get(seat)?))
    }
}

fn choice<T: Named>(key: &str, value: &Value) -> Result<T, Error> {
    value.choice(key)
}

fn text(key: &str, value: &Value) -> Result<String, Error> {
    value.text().map(String::from).ok_or_else(|| Error::bad_value(key, "text"))
}

fn rounds(key: &str, value: &Value) -> Result<u32, Error> {
    value.within(key, 1, MAX_ROUNDS)
}

fn percent(key: &str, value: &Value) -> Result<u32, Error> {
    value.within(key, 0, 100)
}

fn hat(key: &str, value: &Value) -> Result<Option<Hat>, Error> {
    if *value == Value::Null { Ok(None) } else { choice(key, value).map(Some) }
}

fn pilot(key: &str, value: &Value) -> Result<Pilot, Error> {
    let pilot = value.choice(key).ok().filter(|pilot| Settings::PILOTS.contains(pilot));
    pilot.ok_or_else(|| Error::not_one_of(key, &Settings::PILOTS.map(Named::name)))
}

fn query(key: &str, value: &Value) -> Result<String, Error> {
    let query = text(key, value)?;
    // A stored query names no day, so any context tells whether it can be read.
    let today = Day::new(0);
    let context = Context { upright: false, today, latest_day: today, next_level: 1 };
    Setup::from_query(&query, context).map(|_| query)
}

fn colours(key: &str, value: &Value) -> Result<Vec<String>, Error> {
    let spell = |item: &Value| match item.text()?.trim() {
        "" => Some(String::new()),
        text => Colour::parse(text).map(|colour| colour.to_string()),
    };
    let items = value.items().filter(|items| items.len() <= MAX_SEATS);
    let colours = items.and_then(|items| items.iter().map(spell).collect());
    colours.ok_or_else(|| Error::unexpected(key, Expected::Colours, &[]))
}

fn keys(key: &str, value: &Value) -> Result<Vec<String>, Error> {
    match value {
        Value::List(codes) if codes.len() == DEFAULT_KEYS.len() => {
            codes.iter().map(|code| text(key, code)).collect()
        }
        _ => Err(Error::bad_value(key, "four key codes for each seat")),
    }
}
