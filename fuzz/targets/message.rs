//! A host's messages, one JSON value on each line, with a frame after each.
#![no_main]

mod page;

use crosstail::internal::play::answer;

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut page = page::Page::new();
    for message in lines.lines().take(20).filter_map(page::parse) {
        let before = page.session.describe();
        if !matches!(answer(&mut page.session, &message), Some(Ok(_))) {
            assert_eq!(page.session.describe(), before, "a refused message changes nothing");
        }
        page.frame();
    }
});
