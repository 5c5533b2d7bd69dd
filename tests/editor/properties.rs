//! What holds after any sequence of edits.

use crosstail::internal::app::Fragment;
use crosstail::internal::editor::{Draft, Editor, Mirror, Pen, Shape, Source, Tool};
use crosstail::internal::levels::campaign;
use crosstail::{Game, Options};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::hand::stroke;

/// What takes the place of a character in a damaged file.
const SLIPS: [char; 14] = ['.', '#', '*', '+', '1', '9', '>', 'v', ':', '=', '%', ' ', '\n', '蛇'];

#[derive(Clone, Debug)]
enum Edit {
    Stroke(Pen, Vec<(i32, i32)>),
    Rule(&'static str, String),
    Clear,
    Undo,
    Redo,
}

impl Edit {
    fn apply(&self, editor: &mut Editor) {
        match self {
            Self::Stroke(pen, path) => stroke(editor, *pen, path),
            // Some values do not fit the other rules.
            Self::Rule(name, value) => _ = editor.set_rule(name, value),
            Self::Clear => editor.clear(),
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),
        }
    }
}

fn any_stroke() -> impl Strategy<Value = Edit> {
    use {Mirror::*, Shape::*, Tool::*};
    let tool = select(&[Wall, Eraser, Bean, Start, Portal, Crossing][..]);
    let shape = select(&[Free, Line, Frame, Block][..]);
    let mirror = select(&[Off, Off, Sides, Ends, Quarters, Turn][..]);
    let path = prop::collection::vec((-2..24, -2..18), 1..4);
    (tool, shape, mirror, path)
        .prop_map(|(tool, shape, mirror, path)| Edit::Stroke(Pen { tool, shape, mirror }, path))
}

fn any_rule() -> impl Strategy<Value = Edit> {
    let number = |names: &'static [&'static str], values: std::ops::Range<u32>| {
        (select(names), values).prop_map(|(name, value)| Edit::Rule(name, value.to_string()))
    };
    let words = &[
        ("walls", "wrap"),
        ("walls", "solid"),
        ("collisions", "all"),
        ("collisions", "none"),
        ("reverse", "true"),
        ("food", "shared"),
        ("grows", "eater"),
        ("rubble", "true"),
        ("deal", "free"),
        ("speed", "ramp"),
        ("pilots", "human,expert"),
        ("teams", "0,1,0"),
    ][..];
    let letters =
        &['a', 'Z', ' ', '%', '2', '&', '=', ':', '#', '?', '+', '/', '<', '蛇', '🐍'][..];
    prop_oneof![
        number(&["width", "height", "speed", "goal", "seed"], 0..40),
        number(&["players", "beans", "growth"], 1..5),
        select(words).prop_map(|(name, value)| Edit::Rule(name, value.into())),
        prop::collection::vec(select(letters), 0..41)
            .prop_map(|title| Edit::Rule("title", title.into_iter().collect())),
    ]
}

fn any_edits(most: usize) -> impl Strategy<Value = Vec<Edit>> {
    let others = select(vec![Edit::Clear, Edit::Undo, Edit::Undo, Edit::Redo]);
    prop::collection::vec(prop_oneof![4 => any_stroke(), 3 => any_rule(), 1 => others], 0..most)
}

fn any_start() -> impl Strategy<Value = Draft> {
    let level = |number| Draft::from(campaign::level(number).unwrap());
    prop_oneof![any::<bool>().prop_map(Draft::blank), (1..=campaign::COUNT).prop_map(level)]
}

fn edited(start: Draft, edits: &[Edit]) -> Editor {
    let mut editor = Editor::new(start);
    edits.iter().for_each(|edit| edit.apply(&mut editor));
    editor
}

fn read(text: &str) -> Draft {
    Source::read(text).unwrap_or_else(|error| panic!("{error:?} in {text}")).into_draft()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_edits_undo_to_the_start_and_redo_to_the_end(start in any_start(), edits in any_edits(40)) {
        let mut editor = edited(start.clone(), &edits);
        let mut passed = Vec::new();
        while editor.can_undo() {
            passed.push((editor.draft().clone(), editor.faults().to_vec()));
            editor.undo();
            prop_assert_ne!(editor.draft(), &passed[passed.len() - 1].0);
        }
        prop_assert_eq!(editor.draft(), &start);
        for (draft, faults) in passed.into_iter().rev() {
            editor.redo();
            prop_assert_eq!((editor.draft(), editor.map(), editor.faults()), (&draft, draft.map(), &faults[..]));
        }
    }

    #[test]
    fn any_draft_survives_text_address_and_file(start in any_start(), edits in any_edits(20)) {
        let draft = edited(start, &edits).draft().clone();
        prop_assert_eq!(read(&draft.map().to_string()).map().clone(), draft.map().clone());
        prop_assert_eq!(&read(&draft.level().to_string()), &draft);
        prop_assert_eq!(&read(&draft.short_file()), &draft);
        let address = Fragment::Edit(draft.options().to_string()).to_string();
        let Fragment::Edit(text) = Fragment::of_pasted(&address) else { panic!("{address}") };
        prop_assert_eq!(read(&text).options(), draft.options());
    }

    #[test]
    fn a_damaged_file_is_refused_or_opens_as_a_draft_that_can_be_saved(
        start in any_start(),
        slips in prop::collection::vec((any::<Index>(), select(&SLIPS[..])), 1..4),
    ) {
        let mut letters: Vec<char> = start.level().to_string().chars().collect();
        for (place, letter) in slips {
            *place.get_mut(&mut letters) = letter;
        }
        if let Ok(source) = Source::read(&String::from_iter(letters)) {
            let editor = Editor::new(source.into_draft());
            prop_assert_eq!(&read(&editor.draft().short_file()), editor.draft());
        }
    }

    #[test]
    fn a_draft_plays_unless_it_shows_a_fault_and_then_survives_its_link(
        start in any_start(),
        edits in any_edits(8),
    ) {
        let editor = edited(start, &edits);
        let draft = editor.draft();
        let game = Game::new(draft.options());
        prop_assert_eq!(game.is_ok(), editor.faults().is_empty());
        if let Ok(game) = game {
            let opened = read(&game.replay());
            prop_assert!(draft.plays_like(&opened));
            prop_assert_eq!(&opened.rules().title, &draft.rules().title);
            prop_assert_eq!(draft.for_free_play().to_string().parse::<Options>(), Ok(draft.for_free_play()));
        }
    }
}
