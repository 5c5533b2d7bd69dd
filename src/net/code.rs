//! The code of a room or a group: its shard's name, and then random characters.

/// Crockford's base 32, which has no two characters that look alike.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const ROOM_LENGTH: usize = 8;
/// A group lasts for years, so there is longer to guess at its code.
const GROUP_LENGTH: usize = 12;

/// The room's code on a shard for the low 35 bits of `random`.
pub fn make(shard: char, random: u64) -> String {
    make_of(ROOM_LENGTH, shard, random)
}

/// The group's code on a shard for the low 55 bits of `random`.
pub fn make_group(shard: char, random: u64) -> String {
    make_of(GROUP_LENGTH, shard, random)
}

/// The room's code in a text or a link, whatever its case, spaces, dashes and look-alike letters.
pub fn read(typed: &str) -> Option<String> {
    read_of(ROOM_LENGTH, typed)
}

/// The same for a group's code.
pub fn read_group(typed: &str) -> Option<String> {
    read_of(GROUP_LENGTH, typed)
}

fn make_of(length: usize, shard: char, random: u64) -> String {
    let digit = |place| char::from(ALPHABET[(random >> (5 * place)) as usize % ALPHABET.len()]);
    std::iter::once(shard).chain((0..length - 1).map(digit)).collect()
}

fn read_of(length: usize, typed: &str) -> Option<String> {
    let spell = |typed| Some(spell(typed)).filter(|code| code.len() == length);
    match typed.rsplit_once('=') {
        // A message may go on after its link.
        Some((_, rest)) => spell(rest.split_whitespace().next()?).or_else(|| spell(rest)),
        None => spell(typed),
    }
}

fn spell(typed: &str) -> String {
    let mut code = String::new();
    let mut letters = typed.chars().map(narrow);
    while let Some(letter) = letters.next() {
        match letter.to_ascii_uppercase() {
            // An address escapes spaces, and none of a code's own characters.
            '%' => _ = letters.nth(1),
            'O' => code.push('0'),
            'I' | 'L' => code.push('1'),
            digit if digit.is_ascii_alphanumeric() => code.push(digit),
            _ => {}
        }
    }
    code
}

/// Chinese and Japanese input methods can type ASCII at full width.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from(b'!' + (letter as u32 - '！' as u32) as u8),
        _ => letter,
    }
}
