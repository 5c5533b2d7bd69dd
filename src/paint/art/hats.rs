//! Hats, upright. The brim is at about 20, and the wearer's eyes start just below it.

use super::Tint::Hex;
use super::{DARK, Sprite, Tint, WHITE, fill, inked, line};

const GOLD: Tint = Hex(0xffcf33);
const RED: Tint = Hex(0xf5405a);
const BLUE: Tint = Hex(0x3d8bff);

pub const CHEF: Sprite = &[
    inked(WHITE, "M-25 26V0C-52-4-46-38-20-31C-14-49 14-49 20-31C46-38 52-4 25 0V26Z"),
    line(Hex(0xc5c3dc), 5, "M-22 9h44M-11-1v-12M11-1v-12"),
];

pub const PARTY: Sprite = &[
    inked(Hex(0x35d6f0), "M-33 22L0-34L33 22Q0 34-33 22Z"),
    line(GOLD, 8, "M-22 13l11-7l11 9l11-9l11 7M-9-9l9 5l9-5"),
    inked(GOLD, "M-10-35a10 10 0 1 0 20 0a10 10 0 1 0-20 0"),
];

pub const TOADSTOOL: Sprite = &[
    inked(Hex(0xffeccb), "M-36 12H36Q30 28 0 28T-36 12Z"),
    inked(RED, "M-44 10C-44-52 44-52 44 10Q0 22-44 10Z"),
    line(WHITE, 17, "M-23-4h.1M5-21h.1"),
    line(WHITE, 12, "M28 0h.1M3 4h.1"),
];

pub const CROWN: Sprite = &[
    inked(GOLD, "M-32 26L-42-24L-19-5L0-38L19-5L42-24L32 26Z"),
    line(Hex(0xe08e12), 6, "M-30 16h60"),
    line(RED, 14, "M0-1h.1"),
    line(WHITE, 11, "M-41-25h.1M0-39h.1M41-25h.1"),
];

pub const FEDORA: Sprite = &[
    inked(Hex(0x565073), "M-28 12L-22-28Q-10-35 0-26Q10-35 22-28L28 12Z"),
    fill(WHITE, "M-26-4H26L28 10H-28Z"),
    inked(Hex(0x6e678f), "M-45 8Q0 16 45 8Q38 28 0 28T-45 8Z"),
];

pub const PROPELLER: Sprite = &[
    line(DARK, 7, "M0-10V-34"),
    inked(BLUE, "M-35 24C-35-26 35-26 35 24Z"),
    fill(GOLD, "M-14 24Q-14-6 0-13Q14-6 14 24Z"),
    inked(RED, "M0-33C-50-56-50-14 0-33C50-52 50-10 0-33Z"),
    line(WHITE, 9, "M0-33h.1"),
];

pub const BOW: Sprite = &[
    inked(Hex(0xff6fb1), "M0 2C-24-34-44-30-44-2S-24 32 0 6C24 32 44 26 44-2S24-34 0 2Z"),
    inked(Hex(0xe03a88), "M-10 4a10 12 0 1 0 20 0a10 12 0 1 0-20 0"),
    line(WHITE, 8, "M-31-11h.1M-28 10h.1M31-11h.1M28 10h.1"),
];

pub const WIZARD: Sprite = &[
    inked(Hex(0x5546e0), "M-27 14Q-16-44 14-45Q30-44 36-30Q22-34 16-26L27 14Z"),
    inked(Hex(0x7668ff), "M-45 17Q0 3 45 17Q0 38-45 17Z"),
    fill(GOLD, "M0-25l4 10l11 1l-8 7l2 11l-9-6l-9 6l2-11l-8-7l11-1z"),
];

pub const STRAW: Sprite = &[
    inked(Hex(0xf2c25c), "M-45 12a45 17 0 1 0 90 0a45 17 0 1 0-90 0"),
    inked(Hex(0xffdf8a), "M-25 9C-27-40 27-40 25 9Q0 19-25 9Z"),
    line(RED, 9, "M-21 4q21 8 42 0"),
    line(WHITE, 12, "M20-8h.1M28-2h.1M25 7h.1M15 7h.1M12-2h.1"),
    line(GOLD, 10, "M20 0h.1"),
];

pub const PIRATE: Sprite = &[
    inked(Hex(0x453e5e), "M-45 22Q-46-4-30-6C-22-44 22-44 30-6Q46-4 45 22Q0 30-45 22Z"),
    line(GOLD, 5, "M-41 19q41 7 82 0"),
    line(WHITE, 5, "M-14-1l28 12m0-12l-28 12"),
    line(WHITE, 22, "M0-12h.1"),
    line(DARK, 6, "M-5-12h.1M5-12h.1"),
];

pub const SAUCER: Sprite = &[
    inked(Hex(0xa8f0ff), "M-24 2C-26-44 26-44 24 2Z"),
    line(Hex(0x4fc43a), 22, "M0-12v8"),
    line(DARK, 6, "M-5-13h.1M5-13h.1"),
    inked(Hex(0xb9b4dc), "M-45 12Q0-14 45 12Q0 42-45 12Z"),
    line(GOLD, 9, "M-23 12h.1M0 15h.1M23 12h.1"),
];

pub const TOP: Sprite = &[
    inked(Hex(0x4a4366), "M-23 14L-28-41Q0-48 28-41L23 14Z"),
    fill(RED, "M-24-4H24L23 12H-23Z"),
    line(Hex(0x8d86ad), 5, "M-17-34l2 21"),
    inked(Hex(0x5d567d), "M-42 9Q0 19 42 9Q42 27 0 27T-42 9Z"),
];

pub const MINER: Sprite = &[
    inked(Hex(0xffb81f), "M-35 16C-38-46 38-46 35 16Z"),
    inked(Hex(0xf08c12), "M-43 15H43V25H-43Z"),
    inked(Hex(0xfffbe0), "M-13-8a13 13 0 1 0 26 0a13 13 0 1 0-26 0"),
];

pub const FLAME: Sprite = &[
    inked(
        Hex(0xff6a1f),
        "M0 28C-38 28-42-2-26-24Q-22-12-15-10Q-16-34 6-45Q4-26 18-16Q24-20 25-28C44-2 38 28 0 28Z",
    ),
    fill(GOLD, "M0 27C-22 27-22 8-12 0Q-8 6-4 4Q-4-8 3-15C8-2 20 2 19 14Q16 27 0 27Z"),
];
