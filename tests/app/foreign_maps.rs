//! The editor takes maps as other games and word processors write them, and says what is no level.

use crosstail::internal::app::EditorAction::{Paste, Point};
use crosstail::internal::app::{Action, Screen};
use serde_json::json;

use crate::browser::{Browser, Tab};
use crate::editor::{STRAIGHT, drawing};
use crate::viewer::replay;

const CLEAN: &str = "###..###/#......#/......../..>...../#......#/###..###";

fn rows(text: &str) -> String {
    let tab = drawing(&Browser::new(), text);
    assert_eq!(tab.see("/notices"), json!([]), "{text}");
    tab.rows()
}

#[test]
fn a_map_keeps_its_shape_however_it_was_written() {
    let dots = CLEAN.replace('/', "\n");
    let spaces = dots.replace('.', " ");
    let each_line = |text: &str, change: fn(&str) -> String| {
        text.lines().map(change).collect::<Vec<_>>().join("\n")
    };
    for text in [
        spaces.clone(),
        format!("\u{feff}{}\r\n", spaces.replace('\n', "\r\n")),
        spaces.replace(' ', "\u{a0}"),
        spaces.replace('\n', "\n\n"),
        spaces.replace('#', "█"),
        each_line(&spaces, |line| line.trim_end().into()),
        each_line(&spaces, |line| format!("    {line}")),
        format!("```\n{spaces}\n```"),
        format!("title: Yard\n\n{spaces}\n"),
        spaces.replace('>', "@"),
        spaces.replace('>', "x"),
        dots.replace("...", "…"),
        dots.replace('#', "＃").replace('.', "。").replace('>', "＞"),
        each_line(&dots, |line| line.chars().flat_map(|it| [it, ' ']).collect()),
        each_line(&dots, |line| line.chars().map(String::from).collect::<Vec<_>>().join("\t"))
            .replace('.', ""),
    ] {
        assert_eq!(rows(&text), CLEAN, "{text}");
    }
}

#[test]
fn open_edges_are_not_taken_for_an_indent() {
    let open = "........./.##...##./........./...>...../.##...##./.........";
    assert_eq!(rows(&open.replace('/', "\n").replace('.', " ")), open);
}

#[test]
fn a_stray_mark_is_a_fault_until_it_is_erased() {
    let mut tab = drawing(&Browser::new(), &CLEAN.replace('/', "\n").replace("\n....", "\n...?"));
    let faults = json!([{"fault": "strange-character", "cell": [3, 2]}]);
    assert_eq!((tab.rows().as_str(), tab.see("/scene/editor/faults")), (CLEAN, faults));
    tab.edit(Point(3, 2));
    tab.press("Delete");
    assert_eq!(tab.see("/scene/editor/faults"), json!([]));
}

#[test]
fn the_library_stays_strict() {
    let query = format!("map={}", CLEAN.replace('.', "%20"));
    assert!(query.parse::<crosstail::Options>().is_err());
}

#[test]
fn what_is_no_level_is_refused_for_what_it_is() {
    let mut tab = drawing(&Browser::new(), STRAIGHT);
    tab.edit(Paste(include_str!("../fixtures/profile-2.json").into()));
    assert_eq!(tab.see("/notices/0/message"), "not-a-level");
    for text in ["Some words. ".repeat(6000), format!("x?{}", "a&".repeat(4_000_000))] {
        tab.edit(Paste(text));
        assert_eq!(tab.see("/notices/0/errors/0/expected"), "smaller-file");
    }
    assert_eq!(tab.rows(), STRAIGHT);
}

#[test]
fn a_dropped_file_opens_as_what_it_is() {
    for (text, screen) in [
        (format!("{}\n", replay(20)), Screen::Replay),
        (include_str!("../fixtures/level-1.txt").into(), Screen::Editor),
        (crate::my_levels::link_of("Gift"), Screen::Ready),
    ] {
        let mut tab = Tab::playing("mode=classic");
        tab.act(Action::OpenFile(text));
        assert_eq!((tab.screen(), tab.see("/notices")), (screen, json!([])));
    }
}
