//! My levels: the drafts and the received levels in the profile.
//!
//! An entry's key follows from its level, so each version of a draft takes a new key and removes
//! the last. Two tabs on one draft never write over each other, and an import makes no doubles.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{LevelCommand, Opening};
use crate::app::activities::challenge;
use crate::app::local::Ghost;
use crate::app::profile::{
    Entry, Part, Profile, Proof, StorageFault, Store, StoredLevel, highest_first,
};
use crate::app::{Caption, Env, Navigator, Routing, Transition};
use crate::checksum::crc32;
use crate::editor::{Draft, Source};
use crate::levels::{Level, campaign};
use crate::maps;
use crate::options::Options;
use crate::scoring::GameId;

/// My levels holds so many drafts, and as many received levels.
const MOST_LEVELS: usize = 100;
/// The bytes that the drafts may take together, and likewise the received levels.
const MOST_BYTES: usize = 200_000;

/// What a visit remembers of My levels beyond the profile.
#[derive(Default)]
pub struct MyLevels {
    /// The levels that the profile has no room for, by key.
    unkept: BTreeMap<String, StoredLevel>,
    deleted: BTreeMap<String, StoredLevel>,
}

pub fn draft_key(draft: &Draft) -> String {
    key_of("draft", draft)
}

fn key_of(kind: &str, draft: &Draft) -> String {
    format!("{kind}:{:08x}", crc32(draft.options().to_string().as_bytes()))
}

impl MyLevels {
    pub fn get<'a>(&'a self, key: &str, env: &'a Env) -> Option<&'a StoredLevel> {
        env.store.profile().level(key).or(self.unkept.get(key))
    }

    /// Stores a draft in place of its last version.
    pub fn keep(&mut self, key: &str, level: StoredLevel, last: Option<&str>, env: &mut Env) {
        self.unkept.retain(|unkept, _| Some(&**unkept) != last);
        if !store(key, level.clone(), last, &mut env.store) {
            self.unkept.insert(key.into(), level);
        }
    }

    pub fn is_unkept(&self, key: &str, env: &Env) -> bool {
        self.unkept.contains_key(key) && env.store.profile().level(key).is_none()
    }

    /// A deleted level keeps its place, so that nothing moves under the hand that may undo it.
    pub fn view(&self, env: &Env) -> LevelsView {
        let profile = env.store.profile();
        let unstored = self.deleted.iter().chain(&self.unkept).map(|(key, it)| (key.as_str(), it));
        let mut by_key = BTreeMap::new();
        by_key.extend(unstored.chain(profile.levels()));
        let levels = highest_first(by_key.into_iter().collect(), |(_, level)| level.date);
        let card = |(key, stored): (&str, &StoredLevel)| {
            let level = stored.draft()?.level();
            let time = stored.run.as_ref().and_then(|run| run.time);
            let played = profile.achievement(&GameId::of_options(&level.options).to_string());
            Some(LevelCard {
                is_received: stored.received,
                is_deleted: self.get(key, env).is_none(),
                is_unkept: self.is_unkept(key, env),
                best: played
                    .and_then(|it| it.time())
                    .into_iter()
                    .chain(time.filter(|_| !stored.received))
                    .min(),
                to_beat: time.filter(|_| stored.received),
                ..LevelCard::new(key.into(), &level)
            })
        };
        let cards = levels.into_iter().filter_map(card).collect();
        LevelsView { cards, limit: MOST_LEVELS, fault: env.store.fault_in(Part::Levels) }
    }
}

pub fn act(command: LevelCommand, key: &str, navigator: &mut Navigator, env: &mut Env) -> Routing {
    let levels = &mut navigator.editor.my_levels;
    match (command, levels.get(key, env).cloned()) {
        (LevelCommand::Play, Some(StoredLevel { received: true, run: Some(run), .. })) => {
            return challenge::open(&run.replay, navigator.game(), env).map(Some);
        }
        (LevelCommand::Play | LevelCommand::Edit, Some(level)) => {
            let open = if command == LevelCommand::Play { Opening::Test } else { Opening::Draft };
            return Ok(Some(Transition::Edit(open(Source::read(&level.file)?.into_draft()))));
        }
        (LevelCommand::Delete, Some(level)) => {
            env.store.set(Part::Levels, key, None);
            levels.deleted.insert(key.into(), level);
            levels.unkept.remove(key);
        }
        (LevelCommand::Restore, None) => levels.unkept.extend(levels.deleted.remove_entry(key)),
        _ => {}
    }
    levels.unkept.retain(|key, level| !store(key, level.clone(), None, &mut env.store));
    Ok(None)
}

/// Keeps the level of a friend's run, if it is on a drawn map and is not the player's own.
pub fn receive(ghost: &Ghost, env: &mut Env) {
    let (options, profile) = (ghost.recording().options(), env.store.profile());
    let is_drawn = options.map.as_ref().is_some_and(|map| map.name().is_none());
    let draft = Draft::of_game(options);
    if is_drawn && !env.address.is_locked && profile.level(&draft_key(&draft)).is_none() {
        // Another release may have spelt the same level differently, and so its key.
        let known = profile
            .levels()
            .into_iter()
            .find(|(_, it)| it.received && it.draft().as_ref() == Some(&draft));
        let key = known.map_or_else(|| key_of("received", &draft), |(key, _)| key.into());
        let (file, run, date) = (draft.short_file(), Some(Proof::of(ghost)), env.time.date());
        store(&key, StoredLevel { file, run, received: true, date }, None, &mut env.store);
    }
}

/// Adds the levels of an imported profile, and returns the keys of those that found no room.
pub fn import(imported: &Profile, env: &mut Env) -> Vec<String> {
    let levels = imported.levels().into_iter();
    levels
        .filter(|&(key, it)| !store(key, it.clone(), None, &mut env.store))
        .map(|it| it.0.into())
        .collect()
}

/// Stores a level in place of the one under `replaced`, and tells whether it had room.
/// Older received levels make room for a received one. A draft never makes room.
fn store(key: &str, level: StoredLevel, replaced: Option<&str>, store: &mut Store) -> bool {
    let (mut count, mut size) = (1, level.size());
    let mut leaving: Vec<String> = replaced.iter().map(|&it| it.into()).collect();
    for (other_key, other) in store.profile().levels() {
        if other.received == level.received && ![Some(key), replaced].contains(&Some(other_key)) {
            (count, size) = (count + 1, size + other.size());
            if count > MOST_LEVELS || size > MOST_BYTES {
                if !level.received || other.date > level.date {
                    return false;
                }
                leaving.push(other_key.into());
            }
        }
    }
    let fits = level.size() <= MOST_BYTES;
    if fits {
        leaving.iter().filter(|it| *it != key).for_each(|it| store.set(Part::Levels, it, None));
        store.set(Part::Levels, key, Some(Entry::Level(Box::new(level))));
    }
    fits
}

/// My levels, or the levels that a draft can start from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelsView {
    cards: Vec<LevelCard>,
    /// How many of each kind are kept.
    limit: usize,
    /// Why they last only for this visit.
    fault: Option<StorageFault>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LevelCard {
    /// Its key in My levels, or else the text that opens it.
    key: String,
    /// Text from a stranger, a built-in map's name, or a blank.
    title: Caption,
    /// The map's text.
    rows: String,
    is_received: bool,
    is_deleted: bool,
    /// Whether the profile has no room for it.
    is_unkept: bool,
    /// The player's fastest clearing, in ms.
    best: Option<u32>,
    to_beat: Option<u32>,
}

impl LevelCard {
    fn new(key: String, level: &Level) -> Self {
        let rows = level.options.map.as_ref().map(ToString::to_string).unwrap_or_default();
        Self { key, title: Caption::title_of(level), rows, ..Self::default() }
    }
}

impl LevelsView {
    /// The built-in maps, and then the campaign's levels.
    pub fn starters() -> Self {
        let map = |&name: &&str| {
            let options = Options { map: maps::built_in(name), ..Options::default() };
            LevelCard::new(name.into(), &Level { options, ..Level::default() })
        };
        let level = |number| {
            let card = LevelCard::new(format!("?level={number}"), &campaign::level(number)?);
            Some(LevelCard { title: Caption::built_in(format!("level{number}")), ..card })
        };
        let cards = maps::NAMES.iter().map(map).chain((1..=campaign::COUNT).filter_map(level));
        Self { cards: cards.collect(), limit: MOST_LEVELS, fault: None }
    }
}
