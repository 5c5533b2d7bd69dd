//! Changes the settings, and exports the profile.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colours::Colours;
use super::input::{can_steer, has_second_use};
use super::menu::Task;
use super::profile::{Achievement, Device, Setting, Store, StoredLevel, Sweep, VERSION};
use super::{Effect, Env, KeyPress, Navigator, Notice, Title, Transition, activities};
use crate::paint::Clash;

/// The menu suggests an export again after so many seconds.
const REMIND_EVERY: u32 = 30 * 24 * 3600;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SettingsAction {
    Choose(Setting),
    /// Chooses one of Solo's settings, and sets up its new board.
    TuneSolo(Setting),
    /// Has the next key take this place among the steering keys.
    AwaitKey(usize),
    /// That key has been pressed.
    #[serde(skip)]
    OfferKey(KeyPress),
    RestoreDefaults,
    /// Gives the keys and colours their defaults.
    RestoreSeats,
    Export,
    /// Declines the menu's suggestion to export.
    ExportLater,
    /// Puts a damaged profile out of the way.
    SetAside,
}

pub fn act(action: SettingsAction, navigator: &mut Navigator, env: &mut Env) -> Option<Transition> {
    match action {
        SettingsAction::Choose(setting) => {
            if let (Setting::Name(name), Some(room)) = (&setting, navigator.room_mut()) {
                room.client.set_name(name);
            }
            env.choose(setting);
        }
        SettingsAction::TuneSolo(setting) => return Some(activities::solo::tune(setting, env)),
        SettingsAction::AwaitKey(slot) => {
            *navigator.task_mut() = Task::Key { slot, was_refused: false }
        }
        SettingsAction::OfferKey(key) => remap(&key, navigator.task_mut(), env),
        SettingsAction::RestoreDefaults => return restore(&Setting::restorable(), navigator, env),
        SettingsAction::RestoreSeats => return restore(&["keys", "colors"], navigator, env),
        SettingsAction::Export => export(env),
        SettingsAction::ExportLater => put_off_reminder(env),
        SettingsAction::SetAside => env.store.set_aside(),
    }
    None
}

/// What a later release has stored goes out as it is, under its own version. This visit's changes
/// cannot be merged with that, so they get a file of their own.
fn export(env: &mut Env) {
    let (mut name, is_usable) = ("crosstail.json", env.store.is_usable());
    let changes = env.store.changes_for_export();
    if let Some((version, root)) = env.store.newer_profile() {
        env.effects.push(Effect::Export { name, version, changes: root, is_usable: true });
        if changes.iter().all(|(_, value)| value.is_null()) {
            return;
        }
        name = "crosstail-unsaved.json";
    }
    env.effects.push(Effect::Export { name, version: VERSION, changes, is_usable });
    put_off_reminder(env);
}

/// Takes back a deletion, an import or restored defaults, by its step in the profile's history.
pub fn undo(step: usize, navigator: &Navigator, env: &mut Env) -> Option<Transition> {
    env.notices.clear();
    change_profile(navigator, env, &|store| {
        store.undo(step);
        None
    })
    .1
}

/// The last import or restoring of defaults with its step, once no notice offers to undo it.
pub fn undoable(env: &Env) -> Option<(Sweep, usize)> {
    let is_offered = |notice: &Notice| {
        matches!(
            notice,
            Notice::Imported { undo: Some(_), .. } | Notice::Restored { undo: Some(_) }
        )
    };
    env.store.history().last_sweep().filter(|_| !env.notices.0.iter().any(is_offered))
}

fn restore(keys: &[&str], navigator: &Navigator, env: &mut Env) -> Option<Transition> {
    env.address.settings.retain(|given| !keys.contains(&given.key()));
    let remove = |store: &mut Store| keys.iter().for_each(|key| store.remove::<Setting>(key));
    let (undo, transition) = change_profile(navigator, env, &|store| store.undoably(remove));
    env.store.history_mut().mark(Sweep::RestoreDefaults, undo);
    // A second press changes nothing, and must not take the first one's Undo away.
    if undo.is_some() || !env.notices.0.iter().any(|it| matches!(it, Notice::Restored { .. })) {
        env.notices.add(Notice::Restored { undo });
    }
    transition
}

/// Makes a change that may touch every setting, the last chosen game among them. If that game is on
/// show, the newly chosen one replaces it, unless it is a preset in the middle of being played.
pub fn change_profile(
    navigator: &Navigator,
    env: &mut Env,
    change: &dyn Fn(&mut Store) -> Option<usize>,
) -> (Option<usize>, Option<Transition>) {
    let chosen = activities::last_chosen(env);
    let step = change(&mut env.store);
    env.load_settings();
    let first = activities::first_game(env);
    let has_changed =
        [&first, &activities::last_chosen(env)].iter().all(|it| it.to_query() != chosen.to_query());
    let gives_way = navigator.game_on_show().is_some_and(|game| {
        let is_replaceable = game.is_waiting() || game.setup().activity.title == Title::Custom;
        game.setup().options == chosen.options && is_replaceable && has_changed
    });
    (step, gives_way.then_some(Transition::Swap(first)))
}

/// Whether the player has something to lose, and has not exported or declined to for a while. Some
/// browsers clear a site's storage after a week away, and asking them not to does not help.
pub fn suggests_export(env: &Env) -> bool {
    let reminded = env.store.get::<Device>("").map_or(0, |device| device.reminded);
    let has_made = || !env.store.index::<StoredLevel>("", "date").is_empty();
    let has_earned = || {
        ["level:", "day:", "rival"]
            .iter()
            .any(|it| !env.store.index::<Achievement>(it, "").is_empty())
    };
    env.time.date().saturating_sub(reminded) >= REMIND_EVERY && (has_made() || has_earned())
}

fn put_off_reminder(env: &mut Env) {
    let device = Device { reminded: env.time.date(), ..env.device_record() };
    env.store.put_spare("", &device);
}

/// Every key is taken or refused in words, but for Escape, which keeps the old one. So do the
/// keys that work the buttons in easier play, whose player has no Escape and must not lose them.
fn remap(key: &KeyPress, task: &mut Task, env: &mut Env) {
    let Task::Key { slot, .. } = std::mem::take(task) else { return };
    let mut keys = env.settings.keys.clone();
    let keeps_old = key.code == "Escape" || env.settings.steering.needs_key(&key.code, &keys);
    if !can_steer(key) {
        *task = Task::Key { slot, was_refused: true };
    } else if let Some(old) = keys.get_mut(slot).filter(|_| !keeps_old) {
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
