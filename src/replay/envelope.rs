//! The wrapping that every format of replay shares, and that tells damaged from cut short.
//!
//! The text is `ct`, unpadded base64url, and `z`. The bytes are the size of the contents (3 bytes),
//! the format's version, the contents, and the CRC-32 of those two. Numbers are little-endian.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;

use super::MAX_TEXT;
use crate::checksum::crc32;
use crate::error::ErrorCode::{self, ReplayCutShort, ReplayDamaged, ReplayTooLong};
use crate::link_text::SEPARATOR;

const PREFIX: &str = "ct";
/// Chat programs drop a final `-` or `_` from a link, so the text ends in a letter.
const SUFFIX: &str = "z";
/// What stands before the text in an address.
const MARKERS: [&str; 4] = ["replay=", "race=", "edit=", "bot="];

/// The text for the contents of a replay in format `version`.
pub fn seal(version: u8, contents: &[u8]) -> String {
    seal_as(PREFIX, version, contents)
}

/// The same for another kind of thing, which its `prefix` tells from a replay.
pub fn seal_as(prefix: &str, version: u8, contents: &[u8]) -> String {
    let [low, middle, high, _] = (contents.len() as u32).to_le_bytes();
    let mut bytes = vec![low, middle, high, version];
    bytes.extend_from_slice(contents);
    let checksum = crc32(&bytes[3..]);
    bytes.extend_from_slice(&checksum.to_le_bytes());
    [prefix, &URL_SAFE_NO_PAD.encode(bytes), SUFFIX].concat()
}

/// The version and the contents.
pub fn open(pasted: &str) -> Result<(u8, Vec<u8>), ErrorCode> {
    open_as(PREFIX, pasted)
}

/// Opens what [`seal_as`] made.
pub fn open_as(prefix: &str, pasted: &str) -> Result<(u8, Vec<u8>), ErrorCode> {
    if pasted.len() > MAX_TEXT {
        return Err(ReplayTooLong);
    }
    let text = tidy(pasted);
    let cut_in_prefix = || if prefix.starts_with(&text) { ReplayCutShort } else { ReplayDamaged };
    let text = text.strip_prefix(prefix).ok_or_else(cut_in_prefix)?;
    let is_digit = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
    let digits = &text[..text.bytes().take_while(is_digit).count()];
    let size = match digits.get(..4).and_then(decode).as_deref() {
        Some(&[low, middle, high]) => u32::from_le_bytes([low, middle, high, 0]) as usize,
        _ => 0,
    };
    let expected_digits = ((size + 8) * 8).div_ceil(6);
    if digits.len() <= expected_digits {
        // A right checksum shows that the end is there, and that the size is what is wrong.
        let is_whole = digits.strip_suffix(SUFFIX).and_then(unpack).is_some();
        return Err(if is_whole || digits != text { ReplayDamaged } else { ReplayCutShort });
    }
    // Whatever follows the suffix belongs to the message in which the link was sent.
    digits[..=expected_digits].strip_suffix(SUFFIX).and_then(unpack).ok_or(ReplayDamaged)
}

/// Whether two texts hold the same game. Formats 1 and 2 spell one game differently.
pub fn is_same_replay(one: &str, other: &str) -> bool {
    let contents = |text| open(text).ok().map(|(_, contents)| contents);
    one == other || contents(one).is_some_and(|it| Some(it) == contents(other))
}

/// The version and the contents, if their checksum is right.
fn unpack(digits: &str) -> Option<(u8, Vec<u8>)> {
    let bytes = decode(digits)?;
    let (checked, checksum) = bytes.get(3..)?.split_last_chunk()?;
    let (&version, contents) = checked.split_first()?;
    (crc32(checked).to_le_bytes() == *checksum).then(|| (version, contents.to_vec()))
}

fn decode(digits: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(digits).ok()
}

/// Drops what pasting adds: spaces and line breaks, escaped or not, the `>` of quoted mail, the
/// address before the text, and punctuation around it.
fn tidy(pasted: &str) -> String {
    let mut text = String::new();
    for byte in percent_decode_str(pasted).filter(|&it| it.is_ascii_graphic() && it != b'>') {
        text.push(byte.into());
        if byte == b'=' && MARKERS.iter().any(|marker| text.ends_with(marker)) {
            text.clear();
        }
    }
    text.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()).replace(SEPARATOR, "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Recording;

    #[test]
    fn a_later_format_is_told_from_damage() {
        let error = Recording::from_text(&seal(3, b"whatever format 3 holds")).unwrap_err();
        assert_eq!(error.code(), ErrorCode::ReplayTooNew);
    }

    #[test]
    fn contents_of_every_size_come_back() {
        for size in 0..40 {
            let contents: Vec<u8> = (0..size).map(|byte: u8| byte.wrapping_mul(89)).collect();
            assert_eq!(open(&seal(1, &contents)), Ok((1, contents)));
        }
    }
}
