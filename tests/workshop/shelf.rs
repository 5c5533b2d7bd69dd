//! Stored bots, which share the game's profile.

use crosstail::internal::workshop::{Bot, Shelf};
use serde_json::json;

use crate::bot;
use crate::browser::{Browser, TabStorage};

fn open(browser: &Browser) -> Shelf {
    Shelf::open(Box::new(TabStorage(browser.shared.storage.clone(), Default::default())))
}

/// Latest first.
fn stored(browser: &Browser) -> Vec<Bot> {
    let shelf = open(browser);
    shelf.entries().iter().filter_map(|entry| shelf.get(&entry.id)).collect()
}

#[test]
fn a_record_of_profile_2_opens_in_every_release() {
    let record = json!({"name": "Ann", "code": "a\r\n\t", "date": 9});
    let browser = Browser::with(&json!({"crosstail": 2, "bots": {"0badf00d": record}}));
    assert_eq!(stored(&browser), [bot("Ann", "a\r\n\t")]);
}

#[test]
fn a_bot_that_arrives_never_overwrites_one_and_is_kept_once() {
    let browser = Browser::new();
    let mut shelf = open(&browser);
    let own = shelf.add(&bot("Ann", "a"), 1);
    shelf.save(&own, &bot("Ann", "a"), &bot("Ann", "edited"), 2);
    let sent = shelf.add(&bot("Ann", "a"), 1);
    assert_eq!(shelf.add(&bot("Ann", "a"), 3), sent);
    assert_eq!(stored(&browser), [bot("Ann", "edited"), bot("Ann", "a")]);
}

#[test]
fn each_copy_of_a_bot_is_a_new_one_however_long_its_name() {
    let mut shelf = open(&Browser::new());
    let long = format!("{}  ëëë", "x".repeat(37));
    for wanted in ["Ann", &long] {
        for _ in 0..11 {
            shelf.add(&bot(&shelf.free_name(wanted), "a"), 1);
        }
    }
    assert_eq!(shelf.entries().len(), 22);
    assert_eq!(shelf.free_name("Ann"), "Ann 12");
    assert_eq!(shelf.free_name(&long), format!("{} 12", "x".repeat(37)));
}

#[test]
fn two_tabs_that_edit_one_bot_both_keep_their_work() {
    let (browser, first) = (Browser::new(), bot("Ann", "a"));
    let (mut one, mut other) = (open(&browser), open(&browser));
    let id = one.add(&first, 1);
    assert_eq!(one.save(&id, &first, &bot("Ann", "b"), 2), id);
    let fork = other.save(&id, &first, &bot("Ann", "c"), 3);
    assert_eq!(other.save(&fork, &bot("Ann", "c"), &bot("Ann", "cc"), 4), fork);
    assert_eq!(stored(&browser), [bot("Ann", "cc"), bot("Ann", "b")]);
}

#[test]
fn full_storage_is_told_and_the_code_lasts_for_the_visit() {
    let browser = Browser::new();
    let mut shelf = open(&browser);
    let id = shelf.add(&bot("Ann", "a"), 1);
    browser.storage().leave_room(0);
    shelf.save(&id, &bot("Ann", "a"), &bot("Ann", "longer"), 2);
    assert_eq!(json!(shelf.fault_of(&id)), "full");
    assert_eq!(shelf.get(&id), Some(bot("Ann", "longer")));
    shelf.save(&id, &bot("Ann", "longer"), &bot("Ann", "b"), 3);
    assert_eq!((shelf.fault_of(&id), stored(&browser)), (None, vec![bot("Ann", "b")]));
}

#[test]
fn export_carries_bots_and_import_keeps_both_versions_of_one() {
    let browser = Browser::new();
    let id = open(&browser).add(&bot("Ann", "a"), 1);
    let file = browser.open("").export();
    open(&browser).save(&id, &bot("Ann", "a"), &bot("Ann", "b"), 2);
    for _ in 0..2 {
        browser.open("").import(&file);
        assert_eq!(stored(&browser), [bot("Ann", "b"), bot("Ann", "a")]);
    }
}

#[test]
fn the_ghosts_that_make_room_for_a_bot_are_counted() {
    let ghost = json!({"replay": "x".repeat(2000), "time": 1});
    let browser = Browser::with(&json!({"crosstail": 2, "ghosts": {"a:1": ghost, "a:2": ghost}}));
    browser.storage().leave_room(0);
    let mut shelf = open(&browser);
    let id = shelf.add(&bot("Ann", "a"), 1);
    assert_eq!((shelf.fault_of(&id), shelf.ghosts_given_up), (None, 1));
}
