//! What a link needs to get through chat and mail, and what they add to it on the way.

/// Readers of replays and map codes drop this. Their own alphabet has no full stop.
pub const SEPARATOR: &str = "-.-";

/// iMessage and Signal break a link at a run of over 301 characters without a hyphen. This leaves
/// room for the address before the run.
#[cfg(feature = "play")]
const LONGEST_RUN: usize = 240;

/// Breaks up the long runs of letters in a link, which only replays and map codes have.
#[cfg(feature = "play")]
pub fn with_separators(link: &str) -> String {
    let (mut broken, mut run) = (String::new(), 0);
    for letter in link.chars() {
        run = if letter.is_ascii_alphanumeric() || letter == '_' { run + 1 } else { 0 };
        if run > LONGEST_RUN {
            broken.push_str(SEPARATOR);
            run = 1;
        }
        broken.push(letter);
    }
    broken
}

/// Drops the end of the sentence in which a link stood, such as `).` or `。`, escaped or not.
#[cfg(feature = "play")]
pub fn without_punctuation(text: &str) -> &str {
    let mut rest = text;
    loop {
        rest = rest.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        match rest.split_at_checked(rest.len().saturating_sub(3)) {
            Some((before, escape)) if escape.starts_with('%') => rest = before,
            _ => return rest,
        }
    }
}
