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

/// Undoes the escapes of a mail filter, which wraps a link in one of its own.
#[cfg(feature = "play")]
pub fn unescaped(message: &str) -> std::borrow::Cow<'_, str> {
    percent_encoding::percent_decode_str(message).decode_utf8_lossy()
}

/// Where each `marker` is in an [`unescaped`] message, and what follows it. A link may be broken
/// over lines, so it runs up to what can only belong to something else.
#[cfg(feature = "play")]
pub fn links_in<'a>(message: &'a str, marker: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    message.match_indices(marker).map(|(at, marker)| {
        (at, message[at + marker.len()..].split(['#', '=', ':']).next().unwrap_or_default())
    })
}

/// The words of a message, parted again where an address begins, as in `[LINK](LINK)`.
#[cfg(feature = "play")]
pub fn words_in(message: &str) -> impl Iterator<Item = &str> {
    message.split_whitespace().flat_map(|word| {
        let begins_address = |&at: &usize| {
            let is_value = word[..at].ends_with('=');
            at > 0
                && !is_value
                && ["http://", "https://"].iter().any(|it| word[at..].starts_with(it))
        };
        let starts = word.match_indices("http").map(|(at, _)| at).filter(begins_address);
        let ends = starts.chain([word.len()]);
        ends.scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]))
    })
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
