//! What every feature may use: the clock, the window, the address, the profile and the settings.

use std::rc::Rc;

use serde::Deserialize;
use ts_rs::TS;

use super::activities::campaign;
use super::address::Address;
use super::notice::Notices;
use super::profile::{Entry, Part, Setting, Settings, Storage, StorageFault, Store, Switch};
use super::{Context, Device, Effect, Notice, WindowState};
use crate::engine::Dice;
use crate::levels::Day;

/// The two clocks, in ms.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// The steady clock of animation frames.
    pub now: f64,
    /// Since 1970 began in UTC.
    pub unix: f64,
}

impl Time {
    pub fn today(self) -> Day {
        Day::from_unix_ms(self.unix)
    }

    /// The seconds since 1970, which is how the profile keeps dates.
    pub fn date(self) -> u32 {
        (self.unix / 1000.0) as u32
    }
}

/// What stays the same for the whole visit.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// The address's query, with its escapes.
    pub query: String,
    /// What follows the address's `#`.
    pub fragment: String,
    pub is_framed: bool,
    /// Whether the file is the one for game portals.
    pub is_portal: bool,
    pub can_share: bool,
    /// The codes of the languages that the page has words for.
    pub languages: Vec<String>,
    /// The key of the save that this tab had on show before it was reloaded.
    pub tab_game: Option<String>,
    /// A random number, from which every game's seed follows.
    pub seed: u32,
}

pub struct Env {
    pub address: Address,
    pub window: WindowState,
    pub time: Time,
    /// Whether this is a frame in someone else's page, which it must not disturb.
    pub is_guest: bool,
    pub is_portal: bool,
    pub can_share: bool,
    /// The kind of input that was used last, which hints follow.
    pub device: Device,
    pub store: Store,
    /// The defaults, overridden by the profile and then by the address.
    pub settings: Rc<Settings>,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    /// The storage's fault that the player has been told of.
    told_fault: Option<StorageFault>,
    dice: Dice,
}

impl Env {
    pub fn new(visit: &Visit, window: WindowState, storage: Box<dyn Storage>, time: Time) -> Self {
        let store = Store::open(storage);
        let mut address = Address::read(visit, context(&store, window, time));
        let is_guest = visit.is_framed && !address.is_standalone;
        if is_guest {
            address.settings.insert(0, Setting::Sound(Switch::Off));
        }
        let mut env = Self {
            address,
            window,
            time,
            is_guest,
            is_portal: visit.is_portal,
            can_share: visit.can_share,
            device: if window.is_handheld { Device::Touch } else { Device::Keys },
            store,
            settings: Rc::default(),
            notices: Notices::default(),
            effects: Vec::new(),
            // A sandboxed frame never has storage, so a notice would cover every first sight of it.
            told_fault: visit.is_framed.then_some(StorageFault::Blocked),
            dice: Dice::new(visit.seed, 0),
        };
        env.load_settings();
        env
    }

    pub fn context(&self) -> Context {
        context(&self.store, self.window, self.time)
    }

    /// Whether this is a frame that keys do not reach.
    pub fn is_idle(&self) -> bool {
        self.is_guest && !self.window.has_focus
    }

    pub fn random_number(&mut self) -> u32 {
        self.dice.below(u32::MAX as usize) as u32
    }

    /// Stores a setting. It takes the place of what the address gave.
    pub fn choose(&mut self, setting: Setting) {
        self.set_setting(setting.key(), Some(setting));
    }

    /// Stores a setting, or with none gives it its default.
    pub fn set_setting(&mut self, key: &str, setting: Option<Setting>) {
        self.address.settings.retain(|given| given.key() != key);
        self.store.set(Part::Settings, key, setting.map(Entry::Setting));
        self.load_settings();
    }

    pub fn load_settings(&mut self) {
        let mut settings = Settings::default();
        for setting in self.store.profile().settings().chain(&self.address.settings) {
            settings.apply(setting);
        }
        self.settings = settings.into();
    }

    /// Stores what has changed, and tells whether the profile has, here or in another tab.
    pub fn store_changes(&mut self) -> bool {
        if !self.store.flush() {
            return false;
        }
        self.load_settings();
        if let Some(fault) = self.store.fault().filter(|&fault| Some(fault) != self.told_fault) {
            self.told_fault = Some(fault);
            self.notices.add(Notice::Storage { fault });
        }
        true
    }
}

fn context(store: &Store, window: WindowState, time: Time) -> Context {
    let next_level = campaign::next_level(store.profile());
    Context { upright: window.is_upright(), today: time.today(), next_level }
}
