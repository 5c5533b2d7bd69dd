//! Any JSON, stored or imported, is refused or is a profile: every page of the menu shows it, its
//! saves are refused or play on, and its export comes back the same.
#![no_main]

mod page;

use crosstail::internal::app::{MenuAction, Page, SavesAction};
use crosstail::internal::value::Named;
use page::{Browser, Tab};
use serde_json::Value as Json;

fn browse(tab: &mut Tab) {
    tab.ask("resume", Json::Null).unwrap();
    (0..3).for_each(|_| tab.draw());
    for &page in Page::VALUES {
        tab.act(MenuAction::Open(page));
        tab.view();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(document) = serde_json::from_str::<Json>(text) else { return };
    let mut tab = Browser::with(&document).open("");
    browse(&mut tab);
    let stored = tab.browser.stored();
    for key in stored["saves"].as_object().into_iter().flat_map(|saves| saves.keys()).take(4) {
        tab.act(SavesAction::Resume(key.clone()));
        tab.ask("resume", Json::Null).unwrap();
        tab.draw();
    }

    let (mut importer, mut elsewhere) = (Tab::open("mode=race&seed=1"), Tab::open("mode=solo"));
    importer.import(&document);
    let file = importer.export();
    elsewhere.import(&file);
    for part in ["settings", "scores", "results", "levels", "saves", "ghosts"] {
        assert_eq!(elsewhere.export()[part], file[part]);
    }
    browse(&mut importer);
});
