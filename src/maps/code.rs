//! A map in few bytes, for replays, and those bytes as text for addresses. Stored replays, links
//! and score keys depend on every detail here.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::checksum::crc32;
use crate::engine::{Blueprint, Mark, Walls};
use crate::link_text::SEPARATOR;

const PREFIX: &str = "m1";
/// Chat programs drop a final `-` or `_` from a link, so the text ends in a letter.
const SUFFIX: &str = "z";
/// The marks other than floor, in the order in which their layers are written.
const LETTERS: &str = "#+*^>v<123456789";

/// The cells that hold one mark, in whichever form is shorter.
#[derive(Serialize, Deserialize)]
enum Layer {
    /// Before each of them, the number of other cells since the last.
    Gaps(Vec<u16>),
    /// A bit for every cell, from each byte's lowest.
    Bits(Vec<u8>),
}

impl Layer {
    /// The cells at these places, in row order, on a map of `area` cells.
    fn of(places: &[usize], area: usize) -> Self {
        let (mut gaps, mut bits, mut next) = (Vec::new(), vec![0; area.div_ceil(8)], 0);
        for &place in places {
            gaps.push((place - next) as u16);
            bits[place / 8] |= 1 << (place % 8);
            next = place + 1;
        }
        if gaps.len() < bits.len() { Self::Gaps(gaps) } else { Self::Bits(bits) }
    }

    /// Draws the mark in its cells, unless one of them is off the map.
    fn draw(&self, map: &mut Blueprint, mark: Mark) -> Option<()> {
        let arena = map.arena(Walls::Solid);
        let mut draw = |index| (index < arena.area()).then(|| map.set(arena.cell(index), mark));
        match self {
            Self::Gaps(gaps) => {
                let mut next = 0;
                for &gap in gaps {
                    next += usize::from(gap) + 1;
                    draw(next - 1)?;
                }
            }
            Self::Bits(bits) => {
                for index in (0..bits.len() * 8).filter(|at| bits[at / 8] >> (at % 8) & 1 == 1) {
                    draw(index)?;
                }
            }
        }
        Some(())
    }
}

/// The width, the height, and each mark's character with its layer.
type Packed = (u8, u8, Vec<(u8, Layer)>);

impl Blueprint {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut places = [const { Vec::new() }; LETTERS.len()];
        for (place, (_, mark)) in self.marks().enumerate().filter(|it| it.1.1 != Mark::Floor) {
            LETTERS.find(mark.letter()).into_iter().for_each(|layer| places[layer].push(place));
        }
        let area = self.arena(Walls::Solid).area();
        let used = LETTERS.bytes().zip(places).filter(|(_, places)| !places.is_empty());
        let layers = used.map(|(letter, places)| (letter, Layer::of(&places, area)));
        let packed: Packed = (self.width(), self.height(), layers.collect());
        // Writing numbers to a vector cannot fail.
        postcard::to_allocvec(&packed).unwrap_or_default()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ((width, height, layers), rest): (Packed, _) = postcard::take_from_bytes(bytes).ok()?;
        let mut map = Self::new(width, height);
        for (letter, layer) in &layers {
            layer.draw(&mut map, Mark::from_letter(char::from(*letter))?)?;
        }
        (rest.is_empty() && (map.width(), map.height()) == (width, height)).then_some(map)
    }
}

/// The checksum keeps a damaged code from being read as another map.
pub fn write(map: &Blueprint) -> String {
    let mut bytes = map.to_bytes();
    bytes.extend(crc32(&bytes).to_le_bytes());
    [PREFIX, &URL_SAFE_NO_PAD.encode(bytes), SUFFIX].concat()
}

/// Mail and editors break long lines, so white space does not count.
pub fn read(code: &str) -> Option<Blueprint> {
    let code = code.replace(char::is_whitespace, "").replace(SEPARATOR, "");
    let digits = code.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
    let bytes = URL_SAFE_NO_PAD.decode(digits).ok()?;
    let (packed, checksum) = bytes.split_last_chunk()?;
    Blueprint::from_bytes(Some(packed).filter(|it| crc32(it).to_le_bytes() == *checksum)?)
}
