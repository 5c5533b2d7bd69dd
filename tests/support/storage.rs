//! A pretend `localStorage`, which can be short of room, blocked, or cut off at any write.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crosstail::internal::app::profile::Storage;
use crosstail::internal::value::Value;
use serde_json::{Value as Json, json};

use super::from_json;

#[derive(Default)]
pub struct LocalStorage {
    /// By the record's key. The empty key holds the version.
    pub texts: RefCell<BTreeMap<String, String>>,
    /// The most characters that it takes, keys included.
    pub quota: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    /// How many more writes it takes, before it refuses every one.
    pub writes_left: Cell<Option<usize>>,
    /// The keys that have been read one by one.
    pub reads: RefCell<Vec<String>>,
    /// The key and the length of each text that has been written.
    pub writes: RefCell<Vec<(String, usize)>>,
}

impl LocalStorage {
    /// Stores a profile as the release that wrote it did.
    pub fn fill(&self, profile: &Json) {
        if profile["crosstail"] != 2 {
            return self.set("", &profile.to_string());
        }
        self.set("", r#"{"crosstail":2}"#);
        for (kind, records) in profile.as_object().unwrap() {
            for (id, record) in records.as_object().into_iter().flatten() {
                self.set(&format!("{kind}:{id}"), &record.to_string());
            }
        }
    }

    pub fn set(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.into(), text.into());
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    pub fn size(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Lets it take only so many more characters.
    pub fn leave_room(&self, characters: usize) {
        self.quota.set(Some(self.size() + characters));
    }

    /// A record that is no JSON stands as its text.
    pub fn records(&self) -> BTreeMap<String, Json> {
        let parse = |text: &str| serde_json::from_str(text).unwrap_or(json!(text));
        let texts = self.texts.borrow();
        let records = texts.iter().filter(|(key, _)| !key.is_empty());
        records.map(|(key, text)| (key.clone(), parse(text))).collect()
    }

    pub fn document(&self) -> Json {
        let root = self.text("").and_then(|text| serde_json::from_str(&text).ok());
        document(root.filter(Json::is_object).unwrap_or_default(), self.records())
    }
}

/// Adds records to a document, each under its kind.
pub fn document(mut document: Json, records: BTreeMap<String, Json>) -> Json {
    for (key, record) in records.into_iter().filter(|(_, record)| !record.is_null()) {
        match key.split_once(':') {
            Some((kind, id)) => document[kind][id] = record,
            None => document[key] = record,
        }
    }
    document
}

/// As `www/js/platform/storage.js`: what all tabs share, and this tab's `sessionStorage`.
pub struct TabStorage(pub Rc<LocalStorage>, pub Rc<RefCell<Json>>);

fn parse(text: &str) -> Value {
    serde_json::from_str(text).map_or(Value::Unreadable, |json| from_json(&json))
}

impl Storage for TabStorage {
    fn read(&self, key: &str) -> Option<Value> {
        self.0.reads.borrow_mut().push(key.into());
        (!self.0.is_blocked.get()).then(|| self.0.text(key).map_or(Value::Null, |it| parse(&it)))
    }

    fn scan(&self, prefix: &str, field: &str) -> Vec<(String, Value)> {
        let part = |text: &str| match parse(text) {
            record @ Value::Map(_) => record.get(field).clone(),
            whole => whole,
        };
        let found =
            |(key, text): (&String, &String)| Some((key.strip_prefix(prefix)?.into(), part(text)));
        self.0.texts.borrow().iter().filter_map(found).collect()
    }

    fn write(&self, key: &str, value: &Value) -> Result<(), usize> {
        let (area, text) = (&self.0, json!(value).to_string());
        let before = area.text(key).map_or(0, |text| key.len() + text.len());
        let need =
            if value.is_null() { 0 } else { (key.len() + text.len()).saturating_sub(before) };
        let is_cut_off = area.writes_left.get() == Some(0);
        if is_cut_off || need > 0 && area.quota.get().is_some_and(|it| area.size() + need > it) {
            return Err(need);
        }
        area.writes_left.set(area.writes_left.get().map(|left| left - 1));
        area.writes.borrow_mut().push((key.into(), text.len()));
        match value {
            Value::Null => _ = area.texts.borrow_mut().remove(key),
            _ => area.set(key, &text),
        }
        Ok(())
    }

    fn set_aside(&self) {
        self.0.texts.borrow_mut().remove("");
    }

    fn read_tab(&self) -> Value {
        from_json(&self.1.borrow())
    }

    fn write_tab(&self, value: &Value) {
        self.1.replace(json!(value));
    }
}
