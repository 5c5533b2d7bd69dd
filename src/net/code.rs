//! A room's code: its shard's name, and seven random characters.

/// Crockford's base 32, which has no two characters that look alike.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// The code on a shard for the low 35 bits of `random`.
pub fn make(shard: char, random: u64) -> String {
    let digit = |place| char::from(ALPHABET[(random >> (5 * place)) as usize % ALPHABET.len()]);
    std::iter::once(shard).chain((0..LENGTH - 1).map(digit)).collect()
}

/// The code in a text or a link, whatever its case, spaces, dashes and look-alike letters.
pub fn read(typed: &str) -> Option<String> {
    let mut code = String::new();
    let mut bytes = typed.bytes();
    while let Some(byte) = bytes.next() {
        match byte.to_ascii_uppercase() {
            b'=' => code.clear(),
            // An address escapes spaces, and none of a code's own characters.
            b'%' => _ = bytes.nth(1),
            b'O' => code.push('0'),
            b'I' | b'L' => code.push('1'),
            digit if digit.is_ascii_alphanumeric() => code.push(digit.into()),
            _ => {}
        }
    }
    (code.len() == LENGTH).then_some(code)
}
