//! A whole profile as one JSON object, which is what an exported file holds.

use super::record::{Kind, Merged};
use super::{StorageFault, VERSION, version_1};
use crate::value::Value;

/// The entries of a profile of any version, in the shapes of the present one.
pub struct Document {
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    /// The part of the document in which it stood, and its name there.
    pub origin: (String, Option<String>),
    pub key: String,
    pub value: Value,
    /// False for one that this release does not understand.
    pub is_known: bool,
}

impl Document {
    pub fn read(document: &Value) -> Result<Self, StorageFault> {
        let version = match document.get("crosstail").whole() {
            Some(0) | None => return Err(StorageFault::Damaged),
            Some(version) if version > VERSION => return Err(StorageFault::Newer),
            Some(version) => version,
        };
        let has_part = |name: &&str| matches!(document.get(name), Value::Map(_));
        if version == 1 && !["settings", "scores", "saves"].iter().all(has_part) {
            return Err(StorageFault::Damaged);
        }
        let mut entries = Vec::new();
        for (part, content) in
            document.entries().iter().filter(|(part, _)| !["crosstail", ""].contains(&&**part))
        {
            let Value::Map(records) = content else {
                let (origin, key, value) = ((part.clone(), None), part.clone(), content.clone());
                entries.push(Entry { origin, key, value, is_known: false });
                continue;
            };
            entries.extend(records.iter().map(|(name, value)| Entry {
                origin: (part.clone(), Some(name.clone())),
                key: format!("{part}:{name}"),
                value: value.clone(),
                is_known: false,
            }));
        }
        if version == 1 {
            version_1::upgrade(&mut entries);
        }
        for entry in &mut entries {
            let tidy = Kind::of_key(&entry.key)
                .map(|(_, kind, id)| (kind.merge)(id, &entry.value, &Value::Null));
            if let Some(Merged::One(value)) = tidy {
                (entry.value, entry.is_known) = (value, true);
            }
        }
        Ok(Self { entries })
    }

    /// The names of the entries that this release does not understand.
    pub fn unknown_names(&self) -> Vec<String> {
        let unknown = self.entries.iter().filter(|entry| !entry.is_known);
        unknown
            .map(|Entry { origin: (part, name), .. }| name.as_ref().unwrap_or(part).clone())
            .collect()
    }
}
