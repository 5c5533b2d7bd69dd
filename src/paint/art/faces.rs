//! A snake's faces. Each looks down the page, from the centre of the head.

use super::Tint::{Hex, Own, Wash};
use super::{DARK, Layer, Sprite, Tint, WHITE, fill, inked, line};
use crate::paint::look::Mood;

const SOCKETS: Layer =
    fill(DARK, "M-43-13a22 22 0 1 0 44 0a22 22 0 1 0-44 0M-1-13a22 22 0 1 0 44 0a22 22 0 1 0-44 0");
const WHITES: Layer =
    fill(WHITE, "M-39-13a18 18 0 1 0 36 0a18 18 0 1 0-36 0M3-13a18 18 0 1 0 36 0a18 18 0 1 0-36 0");
/// Each has a notch, which is its glint.
const PUPILS: Layer =
    fill(DARK, "M-29-11a11 11 0 1 0 8-7a4 4 0 1 1-8 7M8-11a11 11 0 1 0 8-7a4 4 0 1 1-8 7");
const SMILE: Layer = fill(DARK, "M-22 17q22 15 44 0q-7 15-22 15t-22-15");
const RED: Tint = Hex(0xff6b8b);
const THROAT: Tint = Hex(0x6e0f35);

/// It starts between the lips, and is scaled as it flicks.
pub const TONGUE: Sprite =
    &[line(DARK, 15, "M0 2v32l-10 13M0 34l10 13"), line(RED, 8, "M0 2v32l-10 13M0 34l10 13")];

pub const GHOST_EYES: Sprite = &[line(Own(0), 18, "M-15 8h.1M15 8h.1")];

pub fn face(mood: Mood) -> Sprite {
    match mood {
        Mood::Calm => CALM,
        Mood::Eager => EAGER,
        Mood::Gaping => GAPING,
        Mood::Pleased => PLEASED,
        Mood::Worried => WORRIED,
        Mood::Crashed => CRASHED,
    }
}

const CALM: Sprite = &[SMILE, SOCKETS, WHITES, PUPILS];

const EAGER: Sprite = &[
    fill(THROAT, "M-22 14q22 5 44 0q-3 22-22 22t-22-22"),
    fill(RED, "M-12 32q12-13 24 0q-12 8-24 0"),
    SOCKETS,
    WHITES,
    PUPILS,
];

const GAPING: Sprite = &[
    fill(THROAT, "M-32 7Q0-3 32 7C34 28 18 39 0 39S-34 28-32 7"),
    fill(RED, "M-18 33q18-22 36 0q-18 12-36 0"),
    fill(WHITE, "M-26 6l6 15l7-18M26 6l-6 15l-7-18"),
    line(DARK, 42, "M-21-21h.1M21-21h.1"),
    line(WHITE, 34, "M-21-21h.1M21-21h.1"),
    line(DARK, 22, "M-18-17h.1M18-17h.1"),
];

const PLEASED: Sprite = &[
    line(Wash(0xff9db4, 255), 16, "M-29 9h.1M29 9h.1"),
    line(DARK, 7, "M-31-9q11-19 22 0M9-9q11-19 22 0M-15 18q15 17 30 0"),
];

const WORRIED: Sprite = &[
    line(DARK, 5, "M-17 27q4-8 9-3t8 0t8 0t9 3"),
    SOCKETS,
    WHITES,
    line(DARK, 11, "M-19-8h.1M19-8h.1"),
    line(DARK, 7, "M-40-25q18 0 30-14M40-25q-18 0-30-14"),
    inked(Hex(0x9fe4ff), "M37 4q13 17 0 19q-13-2 0-19"),
];

/// The head is pressed flat against what it hit.
const CRASHED: Sprite = &[
    inked(RED, "M8 36h22q2 9-11 9t-11-9"),
    line(DARK, 5, "M-26 35l8-4l9 5l9-5l9 5l9-5l8 4"),
    inked(WHITE, "M-40 7a19 15 0 1 0 38 0a19 15 0 1 0-38 0M2 7a19 15 0 1 0 38 0a19 15 0 1 0-38 0"),
    line(DARK, 6, "M-29 0l16 14m0-14l-16 14M13 0l16 14m0-14l-16 14"),
    inked(
        Hex(0xffd93d),
        "M-33-44l4 8l8 3l-8 4l-4 8l-3-8l-8-4l8-3zM34-39l3 6l7 3l-7 3l-3 7l-3-7l-7-3l7-3z",
    ),
];
