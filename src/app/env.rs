//! What every feature may use: the clock, the window, the address, the profile and the settings.

use std::rc::Rc;

use serde::Deserialize;
use ts_rs::TS;

use super::activities::campaign;
use super::address::Address;
use super::notice::Notices;
use super::profile::{self, Report, Setting, Settings, Storage, StorageFault, Store, Switch};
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
    /// How far the player's time zone is ahead of UTC.
    pub zone: f64,
}

impl Time {
    /// The player's own date.
    pub fn today(self) -> Day {
        Day::from_unix_ms(self.unix + self.zone)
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
    /// Where the page's server makes groups, if it has them.
    pub groups_url: Option<String>,
    /// The codes of the languages that the page has words for.
    pub languages: Vec<String>,
    /// Whether the game has opened this entry of the browser's history before.
    pub is_reload: bool,
    /// The ID of the draft that the address stood for when the page was left.
    pub draft: Option<String>,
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
    pub groups_url: Option<String>,
    /// The kind of input that was used last, which hints follow.
    pub device: Device,
    pub store: Store,
    /// The defaults, overridden by the profile and then by the address.
    pub settings: Rc<Settings>,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    /// Whether the page is opening again on an address that it has opened before.
    pub is_reloading: bool,
    /// What has come of storing, and has not been told yet.
    untold: Report,
    /// The fault of all storage that the player has been told of.
    told_fault: Option<StorageFault>,
    seeds: Dice,
    ids: Dice,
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
            groups_url: visit.groups_url.clone(),
            device: if window.is_handheld { Device::Touch } else { Device::Keys },
            store,
            settings: Rc::default(),
            notices: Notices::default(),
            effects: Vec::new(),
            // A sandboxed frame never has storage, so a notice would cover every first sight of it.
            told_fault: visit.is_framed.then_some(StorageFault::Blocked),
            is_reloading: visit.is_reload,
            untold: Report::default(),
            seeds: Dice::new(visit.seed, 0),
            ids: Dice::new(visit.seed, 1),
        };
        env.load_settings();
        env
    }

    pub fn context(&self) -> Context {
        context(&self.store, self.window, self.time)
    }

    /// Whether this is a reload of an address whose level and run were stored the last time.
    pub fn has_kept_link(&self) -> bool {
        self.is_reloading && self.store.has_kept_last_visit()
    }

    /// Whether this is a frame that keys do not reach.
    pub fn is_idle(&self) -> bool {
        self.is_guest && !self.window.has_focus
    }

    pub fn random_number(&mut self) -> u32 {
        self.seeds.below(u32::MAX as usize) as u32
    }

    /// An ID that no other record has, on any device. Later ones come first in a list.
    pub fn new_id(&mut self) -> String {
        format!(
            "n{:011x}{:08x}",
            (1 << 44) - self.time.unix as u64 % (1 << 44) - 1,
            self.ids.below(u32::MAX as usize)
        )
    }

    /// What the profile knows of this browser, which gets its name at the first need.
    pub fn device_record(&mut self) -> profile::Device {
        self.store.get_fresh("").unwrap_or_else(|| {
            let device = profile::Device { name: self.new_id(), reminded: 0 };
            self.store.put("", &device);
            device
        })
    }

    /// Stores a setting. It takes the place of what the address gave.
    pub fn choose(&mut self, setting: Setting) {
        self.address.settings.retain(|given| given.key() != setting.key());
        self.store.put(setting.key(), &setting);
        Rc::make_mut(&mut self.settings).apply(&setting);
    }

    pub fn load_settings(&mut self) {
        let mut settings = Settings::default();
        let stored: Vec<_> = Setting::KEYS.iter().filter_map(|key| self.store.get(key)).collect();
        stored.iter().chain(&self.address.settings).for_each(|setting| settings.apply(setting));
        self.settings = settings.into();
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self) {
        self.store.refresh();
        self.load_settings();
    }

    /// Stores what has changed, and tells whether the profile has, here or in another tab. What
    /// could not be stored is told once no game runs.
    pub fn store_changes(&mut self, is_running: bool) -> bool {
        let report = self.store.flush(!is_running);
        if let Some(Report { has_failed, ghosts_given_up }) = report {
            self.untold.has_failed |= has_failed;
            self.untold.ghosts_given_up += ghosts_given_up;
        }
        if !is_running {
            self.tell_of_storage();
        }
        report.is_some()
    }

    /// Has a fault of all storage told again, after a press that was meant to store something.
    pub fn warn_of_storage_again(&mut self) {
        self.told_fault = None;
    }

    /// Full storage is told at each failure. Any other fault is told once, and then shows beside
    /// whatever it keeps from being stored.
    fn tell_of_storage(&mut self) {
        let Report { has_failed, ghosts_given_up: count } = std::mem::take(&mut self.untold);
        if count > 0 {
            self.notices.add(Notice::GhostsGivenUp { count });
        }
        match self.store.fault() {
            None => self.notices.0.retain(|notice| !matches!(notice, Notice::Storage { .. })),
            Some(fault @ StorageFault::Full) if has_failed => {
                self.notices.add(Notice::Storage { fault })
            }
            Some(StorageFault::Full) => {}
            Some(fault) if self.told_fault.replace(fault) != Some(fault) => {
                self.notices.add(Notice::Storage { fault })
            }
            Some(_) => {}
        }
    }
}

fn context(store: &Store, window: WindowState, time: Time) -> Context {
    let next_level = campaign::next_level(store);
    Context {
        upright: window.is_upright(),
        today: time.today(),
        latest_day: Day::latest(time.unix),
        next_level,
    }
}
