//! Changes the settings: one at a time, or all together in a way that can be undone.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colours::Colours;
use super::editor::my_levels;
use super::input::{can_steer, has_second_use};
use super::menu::Task;
use super::profile::{Entry, Part, Profile, Setting};
use super::{Effect, Env, KeyPress, Navigator, Notice, Title, Transition, activities};
use crate::paint::Clash;
use crate::value::Value;

/// An import names this many of the entries that it skipped.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SettingsAction {
    Choose(Setting),
    /// Has the next key take this place among the steering keys.
    AwaitKey(usize),
    /// That key has been pressed.
    #[serde(skip)]
    OfferKey(KeyPress),
    RestoreDefaults,
    /// Gives the keys and colours their defaults.
    RestoreSeats,
    /// Takes back the last restoring or import.
    Undo,
    Export,
    /// Puts a damaged profile out of the way.
    SetAside,
}

/// The stored settings from before the last change that can be undone.
#[derive(Default)]
pub struct SettingsUndo(Option<Vec<Setting>>);

impl SettingsUndo {
    pub fn act(
        &mut self,
        action: SettingsAction,
        navigator: &mut Navigator,
        env: &mut Env,
    ) -> Option<Transition> {
        match action {
            SettingsAction::Choose(setting) => {
                if let (Setting::Name(name), Some(room)) = (&setting, navigator.room_mut()) {
                    room.client.set_name(name);
                }
                env.choose(setting);
            }
            SettingsAction::AwaitKey(slot) => {
                *navigator.task_mut() = Task::Key { slot, was_refused: false }
            }
            SettingsAction::OfferKey(key) => remap(&key, navigator.task_mut(), env),
            SettingsAction::RestoreDefaults => return self.restore(Setting::KEYS, navigator, env),
            SettingsAction::RestoreSeats => {
                return self.restore(&["keys", "colors"], navigator, env);
            }
            SettingsAction::Undo => {
                env.notices.clear();
                let settings = self.0.take()?;
                return self.replace(settings, navigator, env);
            }
            SettingsAction::Export => {
                env.effects.push(Effect::Export {
                    writes: env.store.export(),
                    is_readable: env.store.is_readable(),
                });
            }
            SettingsAction::SetAside => env.store.set_aside(),
        }
        None
    }

    /// Takes a file's settings, and the better of each score, result and ghost.
    pub fn import(
        &mut self,
        file: &Value,
        navigator: &Navigator,
        env: &mut Env,
    ) -> Option<Transition> {
        let read = Profile::read(file)
            .map_err(|fault| env.notices.replace(Notice::ImportRefused { fault }));
        let (imported, mut skipped) = read.ok()?;
        for part in [Part::Scores, Part::Results, Part::Ghosts] {
            imported.part(part).for_each(|(key, it)| env.store.set(part, key, Some(it.clone())));
        }
        env.store.prune_ghosts();
        skipped.append(&mut my_levels::import(&imported, env));
        env.address.settings.clear();
        let transition = self.replace(imported.settings().cloned().collect(), navigator, env);
        let more = skipped.len().saturating_sub(MOST_NAMED);
        skipped.truncate(MOST_NAMED);
        env.notices.replace(Notice::Imported { skipped, more });
        transition
    }

    fn restore(
        &mut self,
        keys: &[&str],
        navigator: &Navigator,
        env: &mut Env,
    ) -> Option<Transition> {
        let kept = env
            .store
            .profile()
            .settings()
            .filter(|it| !keys.contains(&it.key()))
            .cloned()
            .collect();
        env.address.settings.retain(|given| !keys.contains(&given.key()));
        let transition = self.replace(kept, navigator, env);
        env.notices.add(Notice::Restored);
        transition
    }

    /// Makes these the only stored settings. The game that the old ones chose gives way, unless it
    /// is a preset that has been begun.
    fn replace(
        &mut self,
        settings: Vec<Setting>,
        navigator: &Navigator,
        env: &mut Env,
    ) -> Option<Transition> {
        let before: Vec<_> = env.store.profile().settings().cloned().collect();
        let chosen = activities::last_chosen(env);
        for key in Setting::KEYS {
            let setting = settings.iter().find(|setting| setting.key() == *key);
            env.store.set(Part::Settings, key, setting.cloned().map(Entry::Setting));
        }
        env.load_settings();
        // A second press changes nothing, and must not take the place of the first.
        if !env.store.profile().settings().eq(&before) || !env.notices.offers_undo() {
            self.0 = Some(before);
        }
        let (game, first) = (navigator.game_on_show()?, activities::first_game(env));
        let is_replaceable = game.is_waiting() || game.setup().activity.title == Title::Custom;
        let has_changed = [&first, &activities::last_chosen(env)]
            .iter()
            .all(|it| it.to_query() != chosen.to_query());
        (game.setup().options == chosen.options && is_replaceable && has_changed)
            .then_some(Transition::Swap(first))
    }
}

/// Every key is taken or refused in words, but for Escape, which keeps the old one.
fn remap(key: &KeyPress, task: &mut Task, env: &mut Env) {
    let Task::Key { slot, .. } = std::mem::take(task) else { return };
    let mut keys = env.settings.keys.clone();
    if !can_steer(key) {
        *task = Task::Key { slot, was_refused: true };
    } else if let Some(old) = keys.get_mut(slot).filter(|_| key.code != "Escape") {
        old.clone_from(&key.code);
        env.choose(Setting::Keys(keys));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatsView {
    /// The place among the keys that waits for a new one.
    awaited: Option<usize>,
    /// Whether the last key pressed could not be taken.
    was_refused: bool,
    /// For each key, whether it means something else too.
    is_doubled: Vec<bool>,
    clashes: Vec<Clash>,
}

impl SeatsView {
    pub fn new(task: &Task, env: &Env, colours: &Colours) -> Self {
        let (awaited, was_refused) = match *task {
            Task::Key { slot, was_refused } => (Some(slot), was_refused),
            _ => (None, false),
        };
        let keys = &env.settings.keys;
        let is_doubled = keys.iter().map(|code| has_second_use(code, keys)).collect();
        Self { awaited, was_refused, is_doubled, clashes: colours.palette().clashes() }
    }
}
