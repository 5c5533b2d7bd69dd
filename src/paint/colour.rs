//! One colour, and the arithmetic by which others are derived from it.

use std::fmt;

use serde::{Serialize, Serializer};

/// In how many steps [`Colour::legible_toward`] goes from a colour to black or white.
const STEPS_TO_POLE: u8 = 64;

/// An sRGB colour, as `0xRRGGBB`. It is displayed and serialised as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "play", derive(ts_rs::TS), ts(type = "string"))]
pub struct Colour(pub u32);

impl Colour {
    /// No light at all.
    pub const BLACK: Self = Self(0);
    /// All the light there is.
    pub const WHITE: Self = Self(0xff_ffff);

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

    /// WCAG's contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Whether white shows better on it than black.
    pub fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    /// Black or white, whichever shows better on it. That is never less than 4.58:1.
    pub(super) fn pole(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// [`Self::legible_toward`] the pole of the first backdrop.
    pub(super) fn legible_on(self, backdrops: &[Self], ratio: f64) -> Self {
        self.legible_toward(backdrops[0].pole(), backdrops, ratio)
    }

    /// This colour, moved toward black or white just until it has `ratio` against every backdrop.
    /// The `pole` itself, if nothing short of it does.
    pub(super) fn legible_toward(self, pole: Self, backdrops: &[Self], ratio: f64) -> Self {
        (0..STEPS_TO_POLE)
            .map(|step| f64::from(step) / f64::from(STEPS_TO_POLE))
            .map(|share| self.mix(self.richer(pole), (3.0 * share).min(1.0)).mix(pole, share))
            .find(|colour| backdrops.iter().all(|&backdrop| colour.contrast(backdrop) >= ratio))
            .unwrap_or(pole)
    }

    /// This colour with a `share` of another in it, from 0 to 1.
    pub(super) fn mix(self, other: Self, share: f64) -> Self {
        self.zip(other, |own, other| own + (other - own) * share)
    }

    /// A step toward black or white that keeps the hue strong: a navy gets brighter, and a cream
    /// deeper. Mixing with the `pole` would turn both grey.
    pub(super) fn richer(self, pole: Self) -> Self {
        let multiply = |colour: Self| colour.zip(colour, |one, other| one * other);
        if pole == Self::WHITE { multiply(self.inverted()).inverted() } else { multiply(self) }
    }

    /// So many percent lighter, or darker if that is negative. The hue stays strong.
    pub(super) fn shade(self, percent: i8) -> Self {
        let pole = if percent < 0 { Self::BLACK } else { Self::WHITE };
        let share = f64::from(percent.unsigned_abs()) / 100.0;
        self.mix(self.richer(pole), (2.0 * share).min(1.0)).mix(pole, share * share)
    }

    /// Much the same hue, at full brightness and far from grey.
    pub(super) fn vivid(self) -> Self {
        let [red, green, blue] = self.channels();
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        self.zip(self, |channel, _| {
            let share = (channel - least) / (most - least).max(0.01);
            0.15 + 0.85 * share * share
        })
    }

    /// The negative.
    pub(super) fn inverted(self) -> Self {
        Self(self.0 ^ Self::WHITE.0)
    }

    /// The blend mode `difference`.
    pub(super) fn difference(self, other: Self) -> Self {
        self.zip(other, |one, other| (one - other).abs())
    }

    /// Whether the two are hard to tell apart at a glance.
    pub(super) fn resembles(self, other: Self) -> bool {
        self.distance(other) < 0.2
    }

    /// How unlike the two look, from 0 to 9.
    pub(super) fn distance(self, other: Self) -> f64 {
        let [red, green, blue] = self.difference(other).channels();
        // The eye is keenest on green.
        3.0 * red * red + 4.0 * green * green + 2.0 * blue * blue
    }

    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        let bytes = pairs.map(|(own, other)| (combine(own, other) * 255.0 + 0.5) as u8);
        Self(bytes.fold(0, |colour, byte| colour << 8 | u32::from(byte)))
    }

    fn luminance(self) -> f64 {
        let linear =
            |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_is_read_in_its_usual_spellings() {
        for text in ["0088ff", "#0088FF", " 08f ", "#08f"] {
            let colour = Colour::parse(text).unwrap();
            assert_eq!(serde_json::to_value(colour).unwrap(), "#0088ff");
        }
        for text in ["", "red", "ff88", "+f8800", "ff8800ff8800", "é0"] {
            assert_eq!(Colour::parse(text), None, "{text}");
        }
    }

    #[test]
    fn contrast_is_wcags() {
        let on_white = |colour| (Colour(colour).contrast(Colour::WHITE) * 100.0).round();
        assert_eq!([0, 0x767676, 0x777777, 0x0000ff].map(on_white), [2100.0, 454.0, 448.0, 859.0]);
    }

    #[test]
    fn a_colour_moves_no_further_than_legibility_needs() {
        let on_white = |colour| Colour(colour).legible_on(&[Colour::WHITE], 4.5);
        assert_eq!(on_white(0x0000ff), Colour(0x0000ff));
        assert_eq!(on_white(0xff0000), Colour(0xeb0000));
    }
}
