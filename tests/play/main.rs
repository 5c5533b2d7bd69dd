//! A visit to the page, without a browser: time, keys, matches, storage and messages.

mod addresses;
#[path = "../support/json.rs"]
mod json;
mod keys;
mod lesson;
mod matches;
mod messages;
mod page;
mod profile;
mod saves;
mod scores;
mod timing;
mod viewer;
