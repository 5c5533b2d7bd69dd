//! Replays as people paste them, and as they go wrong.

use crc::{CRC_32_ISO_HDLC, Crc};
use crosstail::ErrorCode::{self, ReplayCutShort, ReplayDamaged, ReplayTooLong, ReplayTooNew};
use crosstail::internal::replay::Recording;
use crosstail::{Cell, Game, Pilot};

use crate::{each, new_game};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn sample() -> Game {
    let mut game = new_game("seed=11&pilots=greedy");
    (0..300).for_each(|_| assert!(game.tick()));
    game
}

fn refusal(text: &str) -> ErrorCode {
    Game::from_replay(text, None).expect_err(text).code()
}

/// Writes a replay's text by `docs/formats.md`, without the crate's help.
fn seal(version: u8, contents: &[u8]) -> String {
    let checked = [&[version], contents].concat();
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&checked).to_le_bytes();
    let bytes = [&contents.len().to_le_bytes()[..3], &checked, &checksum].concat();
    let bits: Vec<_> =
        bytes.iter().flat_map(|byte| (0..8).rev().map(move |n| byte >> n & 1)).collect();
    let digit = |bits: &[u8]| {
        let value = bits.iter().fold(0, |value, bit| value << 1 | bit) << (6 - bits.len());
        char::from(DIGITS.as_bytes()[usize::from(value)])
    };
    format!("ct{}z", bits.chunks(6).map(digit).collect::<String>())
}

/// Three ticks on a solid board of 10 by 8, with seed 7: a turn clockwise on tick 2, after which
/// greedy takes over. The header's 11 bytes, the seat's 5 and the handover's 3.
const CONTENTS: [u8; 19] = [10, 8, 1, 0, 0, 0, 7, 3, 1, 0, 1, 0, 0, 1, 0b0101_0000, 0, 3, 0, 2];
const TICKS: usize = 7;

fn changed(place: usize, bytes: &[u8]) -> String {
    seal(1, &[&CONTENTS[..place], bytes, &CONTENTS[place + 1..]].concat())
}

#[test]
fn the_documented_layout_is_the_one_read_and_written() {
    let mut game = new_game("width=10&height=8&walls=solid&seed=7");
    crate::script::play(&mut game, &[".<."]);
    game.set_pilot(0, Pilot::Greedy).unwrap();
    assert_eq!(game.replay(), seal(2, &CONTENTS));
    let read = Game::from_replay(&seal(1, &CONTENTS), None).unwrap();
    assert_eq!(
        each(&read, |snake| (snake.cells[0], snake.pilot)),
        [(Cell::new(3, 5), Pilot::Greedy)]
    );
}

#[test]
fn a_replay_opens_however_it_was_pasted() {
    let (text, state) = (sample().replay(), sample().state());
    let (front, back) = text.split_at(40);
    for pasted in [
        format!("  {text}\n"),
        format!("{text}."),
        format!("{front}\r\n  {back}"),
        format!("{front}%20%0A{back}"),
        format!("{front}\u{a0}\u{200b}{back}。"),
        format!("\u{feff}{text}\r\n"),
        format!("“{text}”"),
        format!("#replay={text}"),
        format!("https://example.org/snake/?mode=duel&lang=zh#replay={text}"),
        format!("Look at this: <https://example.org/#replay={front}\n{back}>!"),
        format!("[my game](https://example.org/#replay={text})."),
        format!("https://example.org/100%/#replay={text}"),
        format!("I filled 40% https://example.org/#replay={text}"),
        format!("https://example.org/?zoom=100%#replay={text}"),
        format!("https%3A%2F%2Fexample.org%2F%23replay%3D{text}"),
        format!("https://example.org/#replay={text}&utm_source=chat"),
        format!("https://example.org/#replay={text} beat that!"),
        format!("> https://example.org/#replay={front}\n> {back}"),
    ] {
        let opened = Game::from_replay(&pasted, None).map(|game| game.state());
        assert_eq!(opened.as_ref(), Ok(&state), "{pasted}");
    }
}

#[test]
fn a_replay_cut_anywhere_says_so() {
    let text = sample().replay();
    for end in 0..text.len() {
        assert_eq!(refusal(&text[..end]), ReplayCutShort);
        assert_eq!(
            refusal(&format!("https://example.org/#replay={}…", &text[..end])),
            ReplayCutShort
        );
    }
}

#[test]
fn a_replay_with_any_one_letter_changed_is_damaged() {
    let text = sample().replay();
    for (place, old) in text.char_indices().take(text.len() - 1) {
        for new in DIGITS.chars().filter(|&new| new != old) {
            let changed = format!("{}{new}{}", &text[..place], &text[place + 1..]);
            assert_eq!(refusal(&changed), ReplayDamaged, "{changed}");
        }
    }
}

#[test]
fn text_that_is_no_replay_is_damaged() {
    let text = sample().replay();
    let starred = format!("{}*{}", &text[..40], &text[41..]);
    let grown = format!("{}AAAA{}", &text[..40], &text[40..]);
    for other in ["hello", "https://example.org/", "{\"crosstail\":1}", &starred, &grown] {
        assert_eq!(refusal(other), ReplayDamaged, "{other}");
    }
}

#[test]
fn impossible_contents_under_a_right_checksum_are_damaged() {
    for (fault, text) in [
        ("version 0", seal(0, &CONTENTS)),
        ("no contents", seal(1, &[])),
        ("a part is missing", seal(1, &CONTENTS[..18])),
        ("a byte too many", changed(18, &[2, 0])),
        ("width 5", changed(0, &[5])),
        ("9 ms a tick", changed(5, &[9])),
        ("no players", changed(8, &[0])),
        ("five players", changed(8, &[5])),
        ("a position without cells", changed(9, &[1])),
        ("4 billion handovers", changed(10, &[0xff, 0xff, 0xff, 0xff, 0x0f])),
        ("a handover after the end", changed(16, &[4])),
        ("a handover of no seat", changed(17, &[1])),
    ] {
        assert_eq!(refusal(&text), ReplayDamaged, "{fault}");
    }
}

#[test]
fn a_later_format_rule_or_pilot_is_from_a_newer_version() {
    for text in [seal(3, b"anything"), changed(2, &[2]), changed(3, &[3]), changed(18, &[200])] {
        assert_eq!(refusal(&text), ReplayTooNew);
    }
}

/// [`CONTENTS`] in format 2, with these sections.
fn with_sections(sections: &[&[u8]]) -> String {
    seal(2, &[&CONTENTS[..], &sections.concat()].concat())
}

#[test]
fn the_documented_sections_are_the_ones_read_and_written() {
    // A wall in cells 0 and 9, and a start in cell 22.
    let map = [1, 12, 10, 8, 2, b'#', 0, 2, 0, 8, b'>', 0, 1, 22];
    let rules = [2, 1, 3, 3, 1, 1, 4, 1, 1, 5, 1, 2, 6, 2, 0xac, 0x02, 7, 1, 1, 8, 1, 1];
    let labels = [9, 5, 1, 1, 2, b'A', b'l', 10, 3, 2, b'H', b'i'];
    let text = with_sections(&[&map, &rules, &labels]);
    let game = Game::from_replay(&text, None).unwrap();
    let rows = format!("#........#/........../..>......./{}", "........../".repeat(5));
    let query = "beans=3&food=shared&grows=eater&growth=2&goal=300&rubble=true&deal=fixed";
    let expected = format!("map={rows}&walls=solid&seed=7&{query}&names=Al&title=Hi");
    assert_eq!(game.options(), new_game(&expected).options());
    assert_eq!(game.replay(), text);
}

#[test]
fn a_section_is_refused_if_it_is_wrong_or_from_a_later_release() {
    for (sections, code) in [
        (&[11, 1, 0][..], ReplayTooNew),
        (&[3, 1, 2], ReplayTooNew),
        (&[2, 1, 10], ReplayDamaged),
        (&[2, 2, 3, 0], ReplayDamaged),
        (&[2, 1, 3, 2, 1, 3], ReplayDamaged),
        (&[2, 5, 3], ReplayDamaged),
        (&[10, 2, 1, 0xff], ReplayDamaged),
        (&[1, 3, 10, 8, 0], ReplayDamaged),
        (&[1, 7, 10, 8, 1, b'>', 0, 1, 80], ReplayDamaged),
    ] {
        assert_eq!(refusal(&with_sections(&[sections])), code, "{sections:?}");
    }
}

#[test]
fn format_2_is_always_written() {
    // The version is the fourth byte, and so fills the fifth digit and some of the sixth.
    let version = |game: &Game| DIGITS.find(&game.replay()[7..8]).unwrap() >> 4;
    for query in ["", "map=ring", "pilots=rival1"] {
        assert_eq!(version(&new_game(query)), 2, "{query}");
    }
    assert_eq!(version(&Game::from_replay(&seal(1, &CONTENTS), None).unwrap()), 2);
}

#[test]
fn a_link_to_a_race_or_to_the_editor_opens_too() {
    let game = sample();
    for marker in ["#race=", "#edit=", "%23race%3D"] {
        let link = format!("https://example.org/?a=b{marker}{}", game.replay());
        assert_eq!(Game::from_replay(&link, None).unwrap().state(), game.state());
    }
}

#[test]
fn past_8_mb_or_30_million_ticks_a_replay_is_too_long() {
    let thirty_million = changed(TICKS, &[0x80, 0x87, 0xa7, 0x0e]);
    assert_eq!(Recording::from_text(&thirty_million).unwrap().ticks(), 30_000_000);
    assert_eq!(refusal(&changed(TICKS, &[0x81, 0x87, 0xa7, 0x0e])), ReplayTooLong);

    let mut padded = sample().replay();
    padded.push_str(&" ".repeat(8_000_000 - padded.len()));
    assert_eq!(Game::from_replay(&padded, None).unwrap().state(), sample().state());
    assert_eq!(Game::from_replay(&(padded + " "), None).unwrap_err().code(), ReplayTooLong);
}

#[test]
fn each_refusal_says_which_it_is() {
    let message = |text: &str| Game::from_replay(text, None).unwrap_err().to_string();
    assert!(message("hello").starts_with("replay is damaged"));
    assert!(message("ctAB").starts_with("replay is cut short"));
    assert!(message(&seal(3, &[])).starts_with("replay is from a newer version"));
    assert!(message(&"A".repeat(8_000_001)).starts_with("replay is too long"));
}
