//! Takes in a map, a level's file, a replay or a whole link.

use super::my_levels;
use crate::app::{Env, Fragment, Message, Notice, Setup};
use crate::editor::{Draft, Source, SourceError};
use crate::error::{Error, ErrorCode};
use crate::levels::MOST_BYTES;
use crate::link_text::{without_punctuation, words_in};
use crate::options::query_entries;
use crate::scoring::Mode;

/// What a text holds. If that is no level, the player is told why. A link to play a level is
/// received, as if it had been opened.
pub fn read_or_refuse(text: &str, env: &mut Env) -> Option<Source> {
    let notice = match read_source(text, env) {
        Ok(source) => return Some(source),
        Err(_) if text.trim_start().starts_with('{') => Message::NotALevel.into(),
        Err(refusal) if holds_no_level(text, &refusal) => Message::NoLevelPasted.into(),
        Err(SourceError { line: Some(line), error }) => {
            Notice::BadLine { line, error: (&error).into() }
        }
        Err(SourceError { error, .. }) => error.into(),
    };
    env.notices.replace(notice);
    None
}

/// Receives the level of each link to free play in a message, of which only one can be opened.
pub fn keep_linked_levels(message: &str, env: &mut Env) {
    for word in words_in(message).filter(|word| word.len() <= MOST_BYTES && word.contains("map")) {
        let link = unwrapped(word);
        if !link.contains('#') {
            _ = read_link(&link, env);
        }
    }
}

/// A link may come with words round it. A file whose title holds a link is still a file.
fn read_source(text: &str, env: &mut Env) -> Result<Source, SourceError> {
    Source::read(text).or_else(|refusal| match Fragment::of_pasted_level(text) {
        // A replay knows its own end, even if a mail program has broken it into lines.
        Fragment::Edit(inner) | Fragment::Race(inner) | Fragment::Replay(inner)
            if inner != text && inner.starts_with("ct") =>
        {
            Source::read(&inner)
        }
        _ if text.len() > MOST_BYTES => Err(refusal),
        first => {
            // A link to the editor is what the message is about, whatever stands before it.
            let has_draft = matches!(first, Fragment::Edit(inner) if !inner.is_empty());
            let mut links =
                words_in(text).map(unwrapped).filter(|it| !has_draft || it.contains('#'));
            links.find_map(|link| read_link(&link, env)).unwrap_or(Err(refusal))
        }
    })
}

/// None unless it leads to the editor, or asks for a game.
fn read_link(link: &str, env: &mut Env) -> Option<Result<Source, SourceError>> {
    if let Fragment::Edit(inner) = Fragment::of_pasted(link)
        && !inner.is_empty()
    {
        return Some(read_word(&inner, Source::read));
    }
    let query = Some(link.split_once('?')?.1).filter(|query| asks_for_game(query))?;
    Some(read_word(query, |query| Ok(Source::Level(draft_of_query(query, env)?.into()))))
}

/// A mail filter puts a link into a parameter of its own.
fn unwrapped(link: &str) -> String {
    let address = link.split('#').next().unwrap_or_default();
    let query = address.split_once('?').map_or("", |(_, query)| query);
    let is_link = |value: &&str| value.starts_with("http") && value.contains(['?', '#']);
    let entries = query_entries(query);
    entries.iter().find_map(|(_, value)| value.text().filter(is_link)).unwrap_or(link).into()
}

fn asks_for_game(query: &str) -> bool {
    query_entries(query).iter().any(|(name, _)| Setup::is_parameter(name))
}

fn draft_of_query(query: &str, env: &mut Env) -> Result<Draft, Error> {
    let mut entries = query_entries(query);
    entries.retain(|(name, _)| Setup::is_parameter(name));
    let setup = Setup::strict(&entries, Some(Mode::Solo), env.context())?;
    if setup.activity.level.is_none() {
        my_levels::receive(&setup.options, None, env);
    }
    let level = setup.activity.level.as_deref().filter(|_| !setup.is_altered);
    Ok(level.map_or_else(|| Draft::of_game(&setup.options), |level| level.clone().into()))
}

/// A link to something else reads as a file that has the unknown option `https`.
fn holds_no_level(text: &str, refusal: &SourceError) -> bool {
    let line = refusal.line.and_then(|line| text.lines().nth(line - 1));
    let is_link = line.is_some_and(|line| line.contains("://"));
    text.trim().is_empty() || is_link && refusal.error.code() == ErrorCode::UnknownOption
}

/// Reads a text's first word, or else that word without the marks that end a sentence.
pub fn read_word(
    text: &str,
    mut read: impl FnMut(&str) -> Result<Source, SourceError>,
) -> Result<Source, SourceError> {
    let word = text.split_whitespace().next().unwrap_or_default();
    read(word).or_else(|refusal| read(without_punctuation(word)).map_err(|_| refusal))
}
