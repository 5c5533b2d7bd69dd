//! A bot as it is shared: a file, or a link.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::ErrorCode;
use crate::link_text::{links_in, unescaped, with_separators};
use crate::named::named_enum;
use crate::replay::{open_as, seal_as};

/// The most bytes of code in a bot that is shared or entered in a tournament.
pub const MOST_CODE: usize = 100_000;
/// The most characters in a bot's name.
pub(super) const MOST_NAME: usize = 40;

const PREFIX: &str = "cb";
const VERSION: u8 = 1;
/// What stands before a bot in a link.
const MARKER: &str = "#bot=";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Bot {
    pub name: String,
    /// One JavaScript module.
    pub code: String,
}

named_enum! {
    /// Why a link or a file gave no bot.
    pub enum BotError {
        NotABot = "not-a-bot",
        CodeAmongLinks = "code-among-links",
        Damaged = "link-damaged",
        CutShort = "link-cut-short",
        TooNew = "link-too-new",
        TooLarge = "too-large",
        TooMany = "too-many",
    }
}

impl Bot {
    /// The name is cut to its limit, and kept to one line.
    pub fn new(name: &str, code: &str) -> Result<Self, BotError> {
        if code.len() > MOST_CODE {
            return Err(BotError::TooLarge);
        }
        Ok(Self { name: tidy_name(name), code: code.into() })
    }

    /// What follows `#bot=` in its link.
    pub fn to_text(&self) -> Result<String, BotError> {
        let Self { name, code } = Self::new(&self.name, &self.code)?;
        let packed = compress_to_vec(format!("{name}\n{code}").as_bytes(), 9);
        Ok(with_separators(&seal_as(PREFIX, VERSION, &packed)))
    }

    /// Reads that text or a whole link, however it was pasted.
    pub fn from_text(text: &str) -> Result<Self, BotError> {
        let (version, packed) = open_as(PREFIX, text).map_err(|code| match code {
            ErrorCode::ReplayCutShort => BotError::CutShort,
            ErrorCode::ReplayTooLong => BotError::TooLarge,
            _ => BotError::Damaged,
        })?;
        if version != VERSION {
            return Err(BotError::TooNew);
        }
        let most = MOST_NAME * char::MAX.len_utf8() + 1 + MOST_CODE;
        let bytes = decompress_to_vec_with_limit(&packed, most).map_err(|error| {
            if error.output.len() >= most { BotError::TooLarge } else { BotError::Damaged }
        })?;
        let text = String::from_utf8(bytes).map_err(|_| BotError::Damaged)?;
        let (name, code) = text.split_once('\n').ok_or(BotError::Damaged)?;
        Self::new(name, code)
    }

    /// The bots in a file or a paste: its code as one bot called `name`, or else each link in it.
    pub fn all_in(name: &str, text: &str) -> Vec<Result<Self, BotError>> {
        if let Some(name) = name.strip_suffix(".js").or(name.strip_suffix(".mjs")) {
            return vec![Self::new(name, text)];
        }
        let message = unescaped(text);
        let has_code = text.lines().any(is_export);
        let mut bots: Vec<_> =
            links_in(&message, MARKER).map(|(_, link)| Self::from_text(link)).collect();
        let is_module =
            has_code || text.contains("export") && (text.contains('{') || text.contains("=>"));
        if bots.is_empty() && (text.trim_start().starts_with('{') || !is_module) {
            return vec![Err(BotError::NotABot)];
        }
        // Comments may say which bots this one grew from.
        if bots.is_empty() || has_code && !has_link_outside_comments(&message) {
            return vec![Self::new(name, text)];
        }
        bots.extend(has_code.then_some(Err(BotError::CodeAmongLinks)));
        bots
    }
}

fn is_export(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix("export ").unwrap_or_default().trim_start();
    ["function", "async ", "const ", "let ", "var ", "{"].iter().any(|it| rest.starts_with(it))
}

fn has_link_outside_comments(code: &str) -> bool {
    let mut parts = code.split("/*");
    let first = parts.next();
    let after_blocks = parts.filter_map(|part| Some(part.split_once("*/")?.1));
    first.into_iter().chain(after_blocks).flat_map(str::lines).any(|line| {
        // A link has a `//` of its own.
        line.split_once(MARKER).is_some_and(|(before, _)| !before.replace("://", "").contains("//"))
    })
}

pub(super) fn tidy_name(name: &str) -> String {
    // These would turn round the text that follows the name.
    let is_bidi = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words: Vec<_> = name.split_whitespace().collect();
    let line = words.join(" ");
    let letters = line.chars().filter(|&letter| !letter.is_control() && !is_bidi(letter));
    letters.take(MOST_NAME).collect::<String>().trim().into()
}
