//! Any address, and any pasted text, opens a page that can be played and reloaded.
#![no_main]

mod page;

use crosstail::internal::app::Action;
use crosstail::internal::replay::seal;
use page::Tab;

fn play(mut tab: Tab) {
    tab.ask("resume", serde_json::Value::Null).unwrap();
    (0..3).for_each(|_| tab.draw());
    tab.reload();
    tab.draw();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    play(Tab::open(&text));
    let mut tab = Tab::open("");
    tab.act(Action::OpenText(text.into()));
    play(tab);
    // No fuzzer guesses a checksum, so the bytes are tried as a replay's contents too.
    for kind in ["race", "edit"] {
        play(Tab::open(&format!("#{kind}={}", seal(2, bytes))));
    }
});
