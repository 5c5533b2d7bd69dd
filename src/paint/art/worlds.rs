//! The campaign's five worlds. What lies on a floor is faint and flat, so that nobody takes it
//! for a bean or a wall.

use super::Tint::{Hex, Own, Wash};
use super::{Sprite, WHITE, fill, line};
use crate::paint::scenery::{Decor, Scenery, Weave, colours};

/// Each world by day and by night. All floors are about as bright, so that snakes show equally
/// well on each.
pub const WORLDS: [[Scenery; 2]; 5] = [
    [
        colours(0xb7e39a, [0xecf9cf, 0xdcf3b6], 0x3c8c3a, 0x1d4d2b).with(&GARDEN),
        colours(0x06140f, [0x0e231b, 0x132c21], 0x3a8546, 0x1a472a).with(&GARDEN),
    ],
    [
        colours(0x84d8e8, [0xd5f8f8, 0xc0f0f5], 0x3a8f4e, 0xeec36f).with(&LAGOON),
        colours(0x04121f, [0x082338, 0x0b2c45], 0x36875a, 0xb39a62).with(&LAGOON),
    ],
    [
        colours(0xc5b3f7, [0xeef3ff, 0xf2d9f8], 0x6d62c4, 0x2f2670).with(&NEBULA),
        colours(0x160838, [0x070a22, 0x2a1245], 0x5c68b4, 0x282e70).with(&NEBULA),
    ],
    [
        colours(0xf7bd9c, [0xfbf0e2, 0xf4e5d3], 0xb4642e, 0x5f3326).with(&TOWN),
        colours(0x170c10, [0x251a20, 0x2c2026], 0xac6232, 0x552e28).with(&TOWN),
    ],
    [
        colours(0xe6c583, [0xfbf0cc, 0xf5e5b5], 0x877668, 0x463a38).with(&QUARRY),
        colours(0x110e0c, [0x211c18, 0x29231d], 0x81715f, 0x453a32).with(&QUARRY),
    ],
];

const LEAVES: super::Layer =
    line(Own(16), 6, "M-32-14q8-14 20-4M4-22q10-12 22 0M-14 10q10-14 22-2M18 6q8-8 16 2");
const LEAF_SHADE: super::Layer = line(Own(-22), 6, "M-34 4q6 9 15 6M-6-8q9 9 20 2M6 18q7 6 15 2");

/// A mown lawn between hedges.
const GARDEN: Decor = Decor {
    weave: Weave::Lawn,
    corner: 0.42,
    edge: 0.06,
    paving: &[],
    floor: &[
        &[line(Own(0), 5, "M-12 16l-7-15M-3 16V-6M6 16l8-14")],
        &[line(Own(0), 5, "M12-4l-5-13M20-4l5-15M-24 26l-4-10M-17 26l4-12")],
        &[
            line(Wash(0xffffff, 40), 13, "M0-11h.1M10-3h.1M6 9h.1M-6 9h.1M-10-3h.1"),
            line(Wash(0xffc21f, 120), 10, "M0 0h.1"),
        ],
        &[line(Own(0), 13, "M-17-8h.1M-5-8h.1M-11-18h.1"), line(Own(0), 4, "M-11-8q0 12 6 16")],
    ],
    wall: &[LEAF_SHADE, LEAVES],
    ornaments: &[
        &[
            line(Hex(0xffc7e0), 14, "M4-21h.1M14-13h.1M10-1h.1M-2-1h.1M-6-13h.1"),
            line(Hex(0xffd93d), 10, "M4-10h.1"),
        ],
        &[
            line(WHITE, 10, "M-18-16h.1M16 4h.1M-6 10h.1"),
            line(Hex(0xffd93d), 4, "M-18-16h.1M16 4h.1M-6 10h.1"),
        ],
    ],
    front: &[line(Own(0), 20, "M-25 24h.1M0 26h.1M25 24h.1")],
};

const PALM: Sprite = &[
    line(Hex(0x7a4a26), 9, "M4 20q4-16-3-30"),
    fill(
        Hex(0xa4e65c),
        "M0-12Q-20-24-36 0Q-16-10 0-8Q18-10 36 2Q22-24 2-13Q12-28 28-30Q6-42 0-16Q-8-42-30-28Q-12-26 0-12",
    ),
];

/// Shallow water round islands with beaches.
const LAGOON: Decor = Decor {
    weave: Weave::Swell,
    corner: 0.5,
    edge: 0.14,
    paving: &[],
    floor: &[
        &[line(Own(0), 5, "M-30 0q10 11 20 0q10 11 20 0q10 11 20 0")],
        &[line(Own(0), 5, "M-26-14q9 10 18 0q9 10 18 0M-4 14q8 9 16 0q8 9 16 0")],
        &[fill(Own(0), "M-26 0Q-6-20 14-3L27-12V12L14 3Q-6 20-26 0")],
        &[line(Own(0), 4, "M-16 10a8 8 0 1 0 0-.1M8-12a5 5 0 1 0 0-.1M16 12h.1")],
    ],
    wall: &[line(Own(14), 5, "M-22-6l-3-9M-14-6l2-11M16 14l-2-10M24 14l3-8")],
    ornaments: &[PALM],
    front: &[line(Wash(0xffffff, 170), 5, "M-24 46q8-5 16 0t16 0t16 0")],
};

/// Open space, and the hull of a station.
const NEBULA: Decor = Decor {
    weave: Weave::Clouds,
    corner: 0.2,
    edge: 0.06,
    paving: &[],
    floor: &[
        &[fill(Wash(0xb79cff, 150), "M0-20Q2-2 20 0Q2 2 0 20Q-2 2-20 0Q-2-2 0-20")],
        &[line(Wash(0x7fb8ff, 170), 7, "M-24-18h.1M20-6h.1M-6 24h.1")],
        &[
            line(Own(0), 2, "M-28 18L-8-4L14 6L28-22"),
            line(Own(10), 8, "M-28 18h.1M-8-4h.1M14 6h.1M28-22h.1"),
        ],
        &[line(Wash(0xff9ad8, 170), 7, "M22-24h.1M-18 12h.1")],
        &[
            line(Own(0), 26, "M0 0h.1"),
            line(Wash(0xb79cff, 110), 4, "M-12-1C-44 18-10 20 12 5S24-16 9-9"),
        ],
    ],
    wall: &[
        line(Own(-20), 4, "M-32-32h64v50h-64z"),
        line(Own(35), 6, "M-23-23h.1M23-23h.1M-23 9h.1M23 9h.1"),
    ],
    ornaments: &[
        &[
            line(Own(-50), 32, "M0-7h.1"),
            line(Hex(0x8ff0ff), 22, "M0-7h.1"),
            line(WHITE, 6, "M-4-11h.1"),
        ],
        &[line(Own(-35), 5, "M-12-16h24M-12-7h24M-12 2h24")],
    ],
    front: &[line(Hex(0x7df3ff), 5, "M-26 37h12M-6 37h12"), line(Hex(0xff8ad8), 5, "M16 37h10")],
};

/// Paved streets between tiled roofs.
const TOWN: Decor = Decor {
    weave: Weave::Chequer,
    corner: 0.1,
    edge: 0.05,
    paving: &[line(
        Wash(0x9a7a6a, 38),
        4,
        "M-44-44h50v38h-50zM16-44h28v38H16zM-44 6h28v38h-28zM-6 6h50v38H-6z",
    )],
    floor: &[],
    wall: &[
        line(Own(20), 14, "M-33-38v18M0-38v18M33-38v18M-50 12v18M-17 12v18M17 12v18M50 12v18"),
        line(
            Own(-30),
            5,
            "M-50-50v30a16 16 0 0 0 33 0v-30v30a16 16 0 0 0 34 0v-30v30a16 16 0 0 0 33 0v-30M-66 30a16 16 0 0 0 33 0v-32v32a16 16 0 0 0 33 0v-32v32a16 16 0 0 0 33 0v-32v32a16 16 0 0 0 33 0",
        ),
    ],
    ornaments: &[
        &[
            fill(Own(-45), "M-8-22h30v38H-8z"),
            fill(Hex(0xf0dcc0), "M-12-26h26v34h-26z"),
            fill(Own(-70), "M-7-22h16v10H-7z"),
        ],
        &[],
        &[fill(Own(22), "M-12-3h24q-12 20-24 0M0-36h25q-12 20-25 0")],
    ],
    front: &[fill(Hex(0xffd76a), "M-29 32h14v12h-14zM-7 32H7v12H-7zM15 32h14v12H15z")],
};

/// A dusty pit in rock that has gems in it.
const QUARRY: Decor = Decor {
    weave: Weave::Strata,
    corner: 0.16,
    edge: 0.06,
    paving: &[],
    floor: &[
        &[line(Own(0), 4, "M-30-8l18 6l10-8l16 16l16 2M-2-10l4-14")],
        &[line(Own(0), 9, "M-20 14h5M4 22h.1M18-16h3")],
        &[line(Own(0), 7, "M-14 8L14-8"), line(Own(0), 10, "M-20 6h.1M-15 14h.1M20-6h.1M15-14h.1")],
        &[line(Own(0), 4, "M0 0q6-2 5 5t-12 3t-2-17t22 2t-2 26")],
    ],
    wall: &[
        fill(Own(14), "M-40-30l34-8l14 20l-22 16l-26-6zM14 0l24-6l4 22l-22 4z"),
        line(Own(-28), 4, "M-50 0l36 4l24-18l40-8M-14 4l8 24l-10 22M10-14l-12-36"),
    ],
    ornaments: &[
        &[
            fill(Hex(0x58d8f0), "M-14-22h24l10 12L-2 14l-22-24z"),
            fill(Hex(0xd8faff), "M-14-22h24l-4 12h-30z"),
        ],
        &[],
        &[fill(Hex(0xffcf33), "M-22-8l9-8l9 6l-4 10h-10zM6 2l8-5l7 7l-7 7zM8-24l7-3l4 7l-8 3z")],
    ],
    front: &[line(Own(-25), 4, "M-24 32l3 12M2 32l-2 12M24 32l2 12")],
};
