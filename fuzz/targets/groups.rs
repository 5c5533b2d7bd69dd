//! What requests to the groups' routes bring: bodies, queries, headers and the parts of a path.
#![no_main]

#[path = "../../server/src/groups/input.rs"]
#[allow(dead_code)]
mod input;
#[path = "../../server/src/groups/refusal.rs"]
#[allow(dead_code)]
mod refusal;

use crosstail::internal::net::code;
use crosstail::internal::replay::{Recording, seal};
use crosstail::internal::scoring::{BoardId, rank};
use input::{NewGroup, Page, PostedRun, bearer};
use serde_json::json;

const NOW: f64 = 1.8e12;

fn read_body(body: &[u8]) {
    if let Ok(NewGroup { only_board: Some(board), .. }) = NewGroup::read(body) {
        assert_eq!(BoardId::read(&board.to_string()), Some(board));
    }
    if let Ok(run) = PostedRun::read(body).and_then(|posted| posted.check(NOW)) {
        assert!((1..=20).contains(&run.name.chars().count()));
        let stored = Recording::from_text(&run.replay).unwrap();
        assert_eq!(rank(&stored, NOW), Ok((run.board, run.result)));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    read_body(input);
    // With a right checksum, the input gets past the replay's envelope.
    let body = json!({ "player": "0123456789abcdef", "name": "Ann", "replay": seal(2, input) });
    read_body(body.to_string().as_bytes());

    let Ok(text) = str::from_utf8(input) else { return };
    assert!(Page::read(text).ok().is_none_or(|page| page.limit <= 100));
    assert!(bearer(text).is_none_or(|secret| text.contains(secret)));
    if let Some(code) = code::read_group(text) {
        assert_eq!(code::read_group(&code), Some(code));
    }
    if let Some(board) = BoardId::read(text) {
        assert_eq!(BoardId::read(&board.to_string()), Some(board));
    }
});
