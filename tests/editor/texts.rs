//! Maps and levels as people paste them.

use crosstail::internal::editor::{Draft, Source, SourceError};
use crosstail::internal::engine::MapFault;
use crosstail::internal::levels::campaign;
use crosstail::{ErrorCode, Game};

const MAP: &str = "########\n#.1....#\n#..>.+.#\n#..v.*.#\n#....1.#\n########";

fn refusal(text: &str) -> SourceError {
    Source::read(text).unwrap_err()
}

#[test]
fn a_map_reads_the_same_however_it_was_saved_or_typed() {
    for text in [
        MAP.replace('\n', "\r\n"),
        MAP.replace('\n', "/"),
        MAP.replace('\n', " \n\n\t"),
        MAP.to_uppercase(),
        MAP.replace('\n', "%0A").replace('#', "%23").replace('>', "%3E"),
        format!("\u{feff}{MAP}\n"),
        format!("```text\n{MAP}\n```"),
    ] {
        assert_eq!(Source::read(&text), Ok(Source::Map(MAP.parse().unwrap())), "{text}");
    }
}

#[test]
fn every_file_of_the_campaign_is_saved_as_it_was_opened() {
    for level in (1..=campaign::COUNT).filter_map(campaign::level) {
        let file = level.to_string();
        assert_eq!(Source::read(&file).unwrap().into_draft().level().to_string(), file);
    }
}

#[test]
fn the_frozen_file_opens_whole_and_is_written_the_same() {
    let file = include_str!("../fixtures/level-1.txt");
    let level = Source::read(file).unwrap().into_draft().level();
    assert_eq!((level.options.title.as_str(), level.hint_zh.as_str()), ("100% mine", "走桥上。"));
    assert_eq!(level.medals.map(|medals| (medals.silver, medals.gold)), Some((12_000, 8_500)));
    assert_eq!(level.to_string(), file);
}

#[test]
fn a_game_without_a_map_opens_as_an_empty_one_with_its_starts() {
    let game = Game::new("players=2&width=12&height=8&seed=1".parse().unwrap()).unwrap();
    let draft = Source::read(&game.replay()).unwrap().into_draft();
    let cells =
        |game: &Game| game.state().snakes.into_iter().map(|it| it.cells).collect::<Vec<_>>();
    assert_eq!(cells(&Game::new(draft.options()).unwrap()), cells(&game));
}

#[test]
fn a_refusal_speaks_of_the_kind_of_text_that_was_meant() {
    let error = refusal(&MAP.replace('+', "")).error;
    assert_eq!(
        (error.fault(), error.row(), error.column()),
        (Some(MapFault::RaggedRow), Some(3), Some(MAP.lines().next().unwrap().len() as u8))
    );

    let SourceError { line, error } = refusal(&format!("\ntitle: Maze\nspeed: quick\n{MAP}"));
    assert_eq!((line, error.option()), (Some(3), "speed"));

    let replay = Game::new(Draft::blank(false).options()).unwrap().replay();
    assert_eq!(refusal(&replay[..20]).error.code(), ErrorCode::ReplayCutShort);

    let code = Draft::blank(false).map().code();
    assert_eq!(refusal(&code[..code.len() - 3]).error.fault(), Some(MapFault::Unreadable));
    assert_eq!(refusal(&"#".repeat(2_000_000)).error.option(), "level");
}
