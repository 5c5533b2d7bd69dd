//! The wrapping that every format of replay shares, and that tells damaged from cut short.
//!
//! The text is `ct`, unpadded base64url, and `z`. The bytes are the size of the contents (3 bytes),
//! the format's version, the contents, and the CRC-32 of those two. Numbers are little-endian.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::MAX_TEXT;
use crate::error::ErrorCode::{self, ReplayCutShort, ReplayDamaged, ReplayTooLong};

const PREFIX: &[u8] = b"ct";
/// Chat programs drop a final `-` or `_` from a link, so the text ends in a letter.
const SUFFIX: u8 = b'z';
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The text for the contents of a replay in format `version`.
pub fn seal(version: u8, contents: &[u8]) -> String {
    let [low, middle, high, _] = (contents.len() as u32).to_le_bytes();
    let mut bytes = vec![low, middle, high, version];
    bytes.extend_from_slice(contents);
    let checksum = CRC.checksum(&bytes[3..]);
    bytes.extend_from_slice(&checksum.to_le_bytes());

    let mut text: String = PREFIX.iter().copied().map(char::from).collect();
    for digit in regroup(&bytes, 8, 6) {
        text.push(DIGITS[usize::from(digit)].into());
    }
    text.push(SUFFIX.into());
    text
}

/// The version and the contents.
pub fn open(pasted: &str) -> Result<(u8, Vec<u8>), ErrorCode> {
    if pasted.len() > MAX_TEXT {
        return Err(ReplayTooLong);
    }
    let text = tidy(pasted);
    let cut_in_prefix = || if PREFIX.starts_with(&text) { ReplayCutShort } else { ReplayDamaged };
    let text = text.strip_prefix(PREFIX).ok_or_else(cut_in_prefix)?;
    let mut digits: Vec<u8> = text.iter().map_while(|&letter| digit(letter)).collect();
    let size = match regroup(&digits[..digits.len().min(4)], 6, 8)[..] {
        [low, middle, high] => u32::from_le_bytes([low, middle, high, 0]) as usize,
        _ => 0,
    };
    let expected_digits = ((size + 8) * 8).div_ceil(6);
    if digits.len() < text.len() && digits.len() <= expected_digits {
        return Err(ReplayDamaged);
    }
    // Whatever follows the suffix belongs to the message in which the link was sent.
    digits.truncate(expected_digits + 1);
    let Some((&last, digits)) = digits.split_last() else { return Err(ReplayCutShort) };
    let mut bytes = regroup(digits, 6, 8);
    let padding = bytes.split_off(digits.len() * 6 / 8);
    let [_, _, _, ref checked @ .., a, b, c, d] = bytes[..] else { return Err(ReplayCutShort) };

    let intact = CRC.checksum(checked) == u32::from_le_bytes([a, b, c, d]);
    let well_ended = Some(last) == digit(SUFFIX) && padding.iter().all(|&bits| bits == 0);
    match checked.split_first() {
        Some((&version, contents)) if intact && well_ended && digits.len() == expected_digits => {
            Ok((version, contents.to_vec()))
        }
        // A right checksum shows that the end is there, and that the size is what is wrong.
        _ if !intact && digits.len() < expected_digits => Err(ReplayCutShort),
        _ => Err(ReplayDamaged),
    }
}

/// Drops what pasting adds: spaces and line breaks, escaped or not, the `>` of quoted mail, the
/// address before the text, and punctuation around it.
fn tidy(pasted: &str) -> Vec<u8> {
    const MARKER: &[u8] = b"replay=";
    let mut text = Vec::new();
    let mut rest = pasted.as_bytes();
    while let Some((byte, after)) = unescape_first(rest) {
        rest = after;
        if byte.is_ascii_graphic() && byte != b'>' {
            text.push(byte);
        }
        if byte == b'=' && text.ends_with(MARKER) {
            text.clear();
        }
    }
    let start = text.iter().position(u8::is_ascii_alphanumeric).unwrap_or(0);
    let end = text.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
    text[start..end].to_vec()
}

/// The first byte, which may be written as `%2F` is, and the rest.
fn unescape_first(bytes: &[u8]) -> Option<(u8, &[u8])> {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    if let [b'%', high, low, rest @ ..] = bytes
        && let (Some(high), Some(low)) = (hex(high), hex(low))
    {
        return Some(((high * 16 + low) as u8, rest));
    }
    bytes.split_first().map(|(&byte, rest)| (byte, rest))
}

fn digit(letter: u8) -> Option<u8> {
    Some(match letter {
        b'A'..=b'Z' => letter - b'A',
        b'a'..=b'z' => letter - b'a' + 26,
        b'0'..=b'9' => letter - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    })
}

/// Cuts a string of `from`-bit groups into `to`-bit groups, and pads the last with zeros.
/// The `base64` crate would do, at 4 KB of the page's size budget.
fn regroup(groups: &[u8], from: u32, to: u32) -> Vec<u8> {
    let mask = (1 << to) - 1;
    let mut regrouped = Vec::new();
    let (mut pending, mut bits) = (0_u32, 0);
    for &group in groups {
        (pending, bits) = (pending << from | u32::from(group), bits + from);
        while bits >= to {
            bits -= to;
            regrouped.push((pending >> bits & mask) as u8);
        }
    }
    if bits > 0 {
        regrouped.push((pending << (to - bits) & mask) as u8);
    }
    regrouped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Recording;

    #[test]
    fn a_later_format_is_told_from_damage() {
        let error = Recording::from_text(&seal(2, b"whatever format 2 holds")).unwrap_err();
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
