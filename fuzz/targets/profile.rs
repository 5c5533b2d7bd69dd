//! Any JSON is refused or is a profile that stays one, and whose saves are refused or play on.
#![no_main]

mod page;

use crosstail::internal::play::profile;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(Ok(read)) = page::parse(text).as_ref().map(profile::read) else { return };
    assert_eq!(profile::read(&read).as_ref(), Ok(&read));
    assert!(profile::read(&profile::merge(&profile::empty(), &read)).is_ok());
    for (_, save) in read.get("saves").entries().iter().take(2) {
        let mut page = page::Page::new();
        if page.session.restore(save.clone()).is_ok() {
            page.session.proceed(0.0).unwrap();
            page.session.stage_mut().resume();
            (0..3).for_each(|_| page.frame());
        }
    }
});
