//! A kidney bean. It is upright however the board is turned.

use super::Tint::{Own, Wash};
use super::{DARK, Sprite, WHITE, fill, inked, line};

pub const BEAN: Sprite = &[
    inked(
        Own(-25),
        "M-42 6C-38-8-24-8-15-11C-7-14-8-22-3-32C6-49 38-46 43-18C48 14 22 42-12 43C-34 44-47 26-42 6Z",
    ),
    fill(
        Own(14),
        "M-42 6C-38-8-24-8-15-11C-7-14-8-22-3-32C6-49 36-46 38-20C40 8 18 33-14 35C-32 36-45 24-42 6Z",
    ),
    line(Wash(0xffffff, 225), 7, "M7-27q5-9 14-7M-33 9q1-5 6-7"),
];

/// A lone player's bean has a face where the others have a sign.
pub const FACE: Sprite = &[line(DARK, 10, "M-9 12h.1M18-7h.1"), line(DARK, 4, "M3 17q12 2 14-10")];

/// The sign of a bean that anyone may eat.
pub const STAR: Sprite = &[fill(WHITE, "M9-13q3 18 21 21q-18 3-21 21q-3-18-21-21q18-3 21-21")];
