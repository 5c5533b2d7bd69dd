//! Profiles of version 1, which were one JSON text under one key.

use std::collections::BTreeMap;

use super::document::Entry;
use super::record::key_of;
use super::{Achievement, BestRun, Field, Record, Save, StoredLevel, ghost_key};
use crate::checksum::crc32;
use crate::levels::{Day, campaign};
use crate::value::Value;

/// Gives entries the keys and the shapes of version 2. The same entry always gets the same key.
pub(super) fn upgrade(entries: &mut [Entry]) {
    let mut ghosts_by_time: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    for Entry { origin: (part, name), value, .. } in entries.iter() {
        if let (BestRun::KIND, Some(id), Some(time)) = (&**part, name, value.get("time").whole()) {
            ghosts_by_time.entry(time).or_default().push(id.clone());
        }
    }
    for Entry { origin: (part, name), key, value, .. } in entries.iter_mut() {
        let Some(name) = name else { continue };
        match &**part {
            Save::KIND => {
                let Some(save) = save(name, value) else { continue };
                *key = key_of::<Save>(&format!(
                    "{}{:08x}",
                    Save::prefix(&save.address),
                    crc32(name.as_bytes())
                ));
                *value = save.write();
            }
            StoredLevel::KIND => {
                // A received level had only its sender's run.
                let Some(mut level) = StoredLevel::read(name, value) else { continue };
                level.sent.extend(level.run.take_if(|_| level.received));
                *value = level.write();
            }
            Achievement::KIND => {
                let Some(mut result) = Achievement::read(name, value) else { continue };
                let ghosts = result.time().and_then(|time| ghosts_by_time.get(&time));
                let ghost = ghosts.into_iter().flatten().find(|ghost| is_ghost_of(ghost, name));
                result.ghost = ghost.cloned().unwrap_or_default();
                *value = result.write();
            }
            _ => {}
        }
    }
    // The last game and the custom game each had a second name, which counted if it was there.
    for setting in ["rules", "custom"] {
        let [plain, newer] = ["", "newer_"].map(|prefix| format!("settings:{prefix}{setting}"));
        if let Some(value) = entries.iter().find(|it| it.key == newer).map(|it| it.value.clone()) {
            for entry in entries.iter_mut().filter(|it| it.key == newer || it.key == plain) {
                (entry.key, entry.value) = (plain.clone(), value.clone());
            }
        }
    }
}

/// Only the replay was needed. Any other field that was missing or wrong had a default.
fn save(name: &str, value: &Value) -> Option<Save> {
    fn field<T: Field>(value: &Value, name: &str) -> Option<T> {
        T::from_value(value.get(name))
    }
    let score = field(value, "score");
    Some(Save {
        replay: field(value, "replay")?,
        query: field(value, "query"),
        follows: field(value, "follows").unwrap_or(false),
        day: field(value, "day"),
        wins: field(value, "wins").unwrap_or_default(),
        rounds: field(value, "rounds").unwrap_or(1),
        score,
        best: field(value, "best").or(score).unwrap_or(0),
        assisted: field(value, "assisted").unwrap_or(true),
        running: field(value, "running").unwrap_or(false),
        splits: field(value, "splits").unwrap_or_default(),
        challenge: field(value, "challenge"),
        length: field(value, "length").or(score).unwrap_or(0),
        address: field(value, "address").unwrap_or_else(|| name.into()),
        left: field(value, "shelved").unwrap_or(false),
        date: field(value, "date").unwrap_or(0),
    })
}

/// A result did not name its ghost. That has its time, and the checksum of its rules or its seed.
fn is_ghost_of(ghost: &str, result: &str) -> bool {
    match result.split_once(':') {
        Some(("rules", rules)) => ghost.starts_with(&format!("{:08x}:", crc32(rules.as_bytes()))),
        Some(("day", day)) => {
            day.parse().is_ok_and(|it: Day| ghost.ends_with(&format!(":{}", it.number())))
        }
        Some(("level", number)) => {
            let options = number.parse().ok().and_then(campaign::level).map(|level| level.options);
            options.is_some_and(|it| ghost == ghost_key(&it, it.seed.unwrap_or_default()))
        }
        _ => false,
    }
}

/// What is left of a stored profile once some of its entries have moved out.
pub(super) fn without(profile: &Value, has_moved: &dyn Fn(&str, Option<&str>) -> bool) -> Value {
    let parts = profile.entries().iter().filter(|(part, _)| !has_moved(part, None));
    let rest = |(part, content): &(String, Value)| match content {
        Value::Map(entries) => {
            let staying = entries.iter().filter(|(name, _)| !has_moved(part, Some(name)));
            (part.clone(), Value::Map(staying.cloned().collect()))
        }
        _ => (part.clone(), content.clone()),
    };
    Value::Map(parts.map(rest).collect())
}
