//! The bots that this browser keeps, in the same profile as the game's progress.

use serde::Serialize;
use ts_rs::TS;

use super::Bot;
use super::bot::{MOST_NAME, tidy_name};
use crate::app::profile::{
    Setting, Settings, Storage, StorageFault, Store, StoredBot, StoredLevel, Switch, Theme,
};
use crate::checksum::crc32;
use crate::levels::Level;
use crate::paint::{Palette, Style};

pub struct Shelf {
    store: Store,
    /// How many of the game's ghosts have made room for bots during this visit.
    pub ghosts_given_up: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ShelfEntry {
    pub id: String,
    pub name: String,
}

impl Shelf {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        Self { store: Store::open(storage), ghosts_given_up: 0 }
    }

    /// Forgets what was read, as another tab has written.
    pub fn refresh(&mut self) {
        self.store.refresh();
    }

    /// The bots, last changed first.
    pub fn entries(&self) -> Vec<ShelfEntry> {
        let entry = |id: String| Some(ShelfEntry { name: self.get(&id)?.name, id });
        self.store.ranked::<StoredBot>("", "date").into_iter().filter_map(entry).collect()
    }

    pub fn get(&self, id: &str) -> Option<Bot> {
        self.store.get::<StoredBot>(id).map(|StoredBot { name, code, .. }| Bot { name, code })
    }

    /// The wanted name if no stored bot has it, or else that with a number.
    pub fn free_name(&self, wanted: &str) -> String {
        let (wanted, taken) = (tidy_name(wanted), self.entries());
        let numbered = (2..).map(|number| {
            let ending = format!(" {number}");
            let start: String = wanted.chars().take(MOST_NAME - ending.len()).collect();
            tidy_name(&(start + &ending))
        });
        let mut names = std::iter::once(wanted.clone()).chain(numbered);
        names.find(|name| taken.iter().all(|entry| entry.name != *name)).unwrap_or_default()
    }

    /// Stores a bot beside the others and gives its ID, or gives that of the very same one.
    /// `now` is in seconds since 1970.
    pub fn add(&mut self, bot: &Bot, now: u32) -> String {
        self.store.refresh();
        let bot = Bot { name: tidy_name(&bot.name), code: bot.code.clone() };
        let is_same = |entry: &ShelfEntry| self.get(&entry.id).as_ref() == Some(&bot);
        if let Some(entry) = self.entries().into_iter().find(is_same) {
            return entry.id;
        }
        let first = crc32(format!("{now} {} {}", bot.name, bot.code).as_bytes());
        let mut ids = (0..).map(|step| format!("{:08x}", first.wrapping_add(step)));
        let id = ids.find(|id| self.get(id).is_none()).unwrap_or_default();
        self.put(&id, bot, now);
        id
    }

    /// Stores an edit of the bot that was `before`, and gives its ID. That is a new one if another
    /// tab has changed the bot meanwhile, so that both versions stay.
    pub fn save(&mut self, id: &str, before: &Bot, after: &Bot, now: u32) -> String {
        let is_unchanged =
            |it: StoredBot| it.code == before.code && it.name == tidy_name(&before.name);
        if !self.store.get_fresh::<StoredBot>(id).is_none_or(is_unchanged) {
            return self.add(after, now);
        }
        self.put(id, Bot { name: tidy_name(&after.name), code: after.code.clone() }, now);
        id.into()
    }

    pub fn remove(&mut self, id: &str) {
        self.store.remove::<StoredBot>(id);
        self.store.flush(true);
    }

    /// Why a bot lasts only for this visit.
    pub fn fault_of(&self, id: &str) -> Option<StorageFault> {
        self.store.fault_of::<StoredBot>(id)
    }

    /// The ID, the title and the file of each of My levels that can be played, latest first.
    pub fn levels(&self) -> Vec<(String, String, String)> {
        let playable = |id: String| {
            let file = self.store.get::<StoredLevel>(&id)?.file;
            let options = file.parse::<Level>().ok()?.options;
            options.rules().is_ok().then_some((id, options.title, file))
        };
        self.store.ranked::<StoredLevel>("", "date").into_iter().filter_map(playable).collect()
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        let stored = Setting::KEYS.iter().filter_map(|key| self.store.get::<Setting>(key));
        stored.for_each(|setting| settings.apply(&setting));
        settings
    }

    /// The language that the game's settings ask for.
    pub fn language(&self) -> String {
        self.settings().lang
    }

    /// The colours that the game's settings ask for, and whether they ask for grid lines.
    pub fn look(&self, prefers_dark: bool, high_contrast: bool) -> (Palette, bool) {
        let settings = self.settings();
        let dark = settings.theme == Theme::Dark || settings.theme == Theme::Auto && prefers_dark;
        let style =
            Style { dark, high_contrast, seats: settings.seat_colours(), ..Style::default() };
        (Palette::new(&style), settings.grid == Switch::On)
    }

    fn put(&mut self, id: &str, Bot { name, code }: Bot, date: u32) {
        self.store.put(id, &StoredBot { name, code, date });
        self.ghosts_given_up += self.store.flush(true).unwrap_or_default().ghosts_given_up;
    }
}
