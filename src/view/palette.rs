//! The colours of the two themes, and whether a player's own choices can be told apart.

use crate::engine::MAX_SEATS;
use crate::value::{ToValue, Value};

/// An sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Reads three or six hex digits, with or without `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        let mut colour = 0;
        for digit in digits.chars() {
            let digit = digit.to_digit(16)?;
            colour = if digits.len() == 3 {
                (colour << 8) | (digit * 0x11)
            } else {
                colour << 4 | digit
            };
        }
        matches!(digits.len(), 3 | 6).then_some(Self(colour))
    }

    /// As CSS writes it.
    pub fn css(self) -> String {
        let digit = |place: u32| char::from_digit(self.0 >> (4 * place) & 15, 16).unwrap_or('0');
        std::iter::once('#').chain((0..6).rev().map(digit)).collect()
    }

    /// The negative.
    pub fn inverted(self) -> Self {
        Self(self.0 ^ 0xff_ffff)
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    fn luminance(self) -> f64 {
        // A cubic within 0.002 of sRGB's curve, which keeps `powf` out of the download.
        let [red, green, blue] = self.channels().map(|c| c * (c * (c * 0.3053 + 0.6822) + 0.0125));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn resembles(self, other: Self) -> bool {
        let ([r, g, b], [other_r, other_g, other_b]) = (self.channels(), other.channels());
        let squared = |difference: f64| difference * difference;
        // The eye is keenest on green.
        3.0 * squared(r - other_r) + 4.0 * squared(g - other_g) + 2.0 * squared(b - other_b) < 0.2
    }
}

/// Every colour on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Whether the board is dark, so that overlaps must come out light.
    pub dark: bool,
    /// The two squares of the chequer.
    pub board: [Colour; 2],
    /// Grid lines.
    pub line: Colour,
    /// Under snakes and beans.
    pub shadow: Colour,
    /// Each seat's snake and bean.
    pub seats: [Colour; MAX_SEATS],
}

/// A seat's colour is hard to tell from something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// Whose colour.
    pub seat: usize,
    /// The other seat; none for the board.
    pub rival: Option<usize>,
}

impl Palette {
    /// The dark theme.
    pub const DARK: Self = Self {
        dark: true,
        board: [Colour(0x101626), Colour(0x141b2e)],
        line: Colour(0x283250),
        shadow: Colour(0x080b14),
        seats: [Colour(0x00db9a), Colour(0xff6145), Colour(0x9287fd), Colour(0xfff186)],
    };

    /// The light theme.
    pub const LIGHT: Self = Self {
        dark: false,
        board: [Colour(0xfaf7f0), Colour(0xf5f1e6)],
        line: Colour(0xe0d8c3),
        shadow: Colour(0xdcd2bd),
        seats: [Colour(0x2989a5), Colour(0xd74279), Colour(0x5a6df5), Colour(0xc06d16)],
    };

    /// A theme, with the colours that players chose. A seat without one keeps the theme's.
    pub fn new(dark: bool, chosen: &[Value]) -> Self {
        let mut palette = if dark { Self::DARK } else { Self::LIGHT };
        for (colour, choice) in palette.seats.iter_mut().zip(chosen) {
            *colour = choice.text().and_then(Colour::parse).unwrap_or(*colour);
        }
        palette
    }

    /// The seats that are close in colour to the board or to an earlier seat.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (seat, colour) in self.seats.iter().enumerate() {
            let rival = self.seats[..seat].iter().position(|other| other.resembles(*colour));
            if rival.is_some() || colour.contrast(self.board[1]) < 2.0 {
                clashes.push(Clash { seat, rival });
            }
        }
        clashes
    }
}

impl ToValue for Colour {
    fn to_value(&self) -> Value {
        Value::Text(self.css())
    }
}

impl ToValue for Clash {
    fn to_value(&self) -> Value {
        Value::map(&[("seat", &self.seat), ("rival", &self.rival)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_is_read_in_its_usual_spellings() {
        for text in ["ff8800", "#FF8800", " f80 ", "#f80"] {
            assert_eq!(Colour::parse(text).map(Colour::css).as_deref(), Some("#ff8800"));
        }
        for text in ["", "red", "ff88", "+f8800", "ff8800ff8800", "é0"] {
            assert_eq!(Colour::parse(text), None, "{text}");
        }
    }

    #[test]
    fn every_snake_and_blend_keeps_three_to_one_against_the_board() {
        for palette in [Palette::DARK, Palette::LIGHT] {
            let painted = |colour: Colour| if palette.dark { colour.inverted() } else { colour };
            for seats in 1..16 {
                let mut blend = [0_u8; 4];
                for seat in (0..MAX_SEATS).filter(|seat| seats >> seat & 1 == 1) {
                    let source = painted(palette.seats[seat]).0.to_be_bytes();
                    blend = std::array::from_fn(|channel| blend[channel].abs_diff(source[channel]));
                }
                let blend = painted(Colour(u32::from_be_bytes(blend)));
                let contrast = blend.contrast(palette.board[1]);
                assert!(contrast >= 3.0, "seats {seats:04b} make {}: {contrast}", blend.css());
            }
        }
    }

    #[test]
    fn a_colour_near_the_board_or_a_rival_is_a_clash() {
        assert_eq!((Palette::DARK.clashes(), Palette::LIGHT.clashes()), (vec![], vec![]));
        let chosen = ["223", "", "ff6a50"].map(|text| text.to_value());
        let expected = [Clash { seat: 0, rival: None }, Clash { seat: 2, rival: Some(1) }];
        assert_eq!(Palette::new(true, &chosen).clashes(), expected);
    }
}
