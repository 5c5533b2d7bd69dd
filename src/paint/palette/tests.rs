use super::*;
use crate::engine::Dice;

/// Both themes, with and without each world.
fn themes() -> impl Iterator<Item = Style> + Clone {
    let worlds = [None, Some(0), Some(1), Some(2), Some(3), Some(4)];
    let style = move |dark| worlds.map(|world| Style { dark, world, ..Style::default() });
    [false, true].into_iter().flat_map(style)
}

/// Greys are drawn often, as the middle ones leave the least room for contrast.
fn random_colour(dice: &mut Dice) -> Option<Colour> {
    match dice.below(5) {
        0 => None,
        1 => Some(Colour(dice.below(256) as u32 * 0x01_0101)),
        _ => Some(Colour(dice.below(1 << 24) as u32)),
    }
}

fn assert_legible(style: &Style, text_ratio: f64, shape_ratio: f64) {
    let palette = Palette::new(style);
    let page = palette.page();
    let check = |colours: &[Colour], backdrops: &[Colour], ratio| {
        for (index, colour) in colours.iter().enumerate() {
            for &backdrop in backdrops {
                let contrast = colour.contrast(backdrop);
                assert!(
                    contrast >= ratio,
                    "{index}: {colour} on {backdrop}, {contrast}, {style:x?}"
                );
            }
        }
    };
    let texts = [page.ink, page.soft, page.accent, page.warning];
    check(&texts, &[page.page, page.panel, page.raised], text_ratio);
    check(&[page.on_accent], &[page.accent], text_ratio);
    check(&page.seats, &[page.on_seat], 3.0);

    let Palette { wall, rubble, bridge, bean, shared_bean, .. } = palette;
    let blends: Vec<_> = (1..1 << MAX_SEATS).map(|seats| palette.blend(seats)).collect();
    let things = [wall, rubble, bridge, bean, shared_bean];
    for shapes in [&things[..], &palette.portals, &palette.seats, &blends] {
        check(shapes, &palette.board, shape_ratio);
    }
}

#[test]
fn every_theme_and_world_is_legible_and_more_so_on_request() {
    for style in themes() {
        assert_legible(&style, 4.5, 3.0);
        assert_legible(&Style { high_contrast: true, ..style }, 7.0, 4.5);
    }
}

#[test]
fn any_brand_keeps_its_contrasts_and_its_own_colours() {
    let mut dice = Dice::new(1, 0);
    for round in 0..3000 {
        let [accent, board, background] = [(); 3].map(|()| random_colour(&mut dice));
        let (dark, high_contrast) = (round % 2 == 0, round % 5 == 0);
        let world = Some(dice.below(7) as u8);
        let style =
            Style { dark, high_contrast, world, accent, board, background, ..Style::default() };
        assert_legible(&style, 4.5, 3.0);
        let palette = Palette::new(&style);
        let page = palette.page();
        assert_eq!(board.unwrap_or(page.board), page.board);
        assert_eq!(background.unwrap_or(page.page), page.page);
        assert_eq!(page.dark, page.page.is_dark());
        assert_eq!(palette.clashes(), []);
    }
}

#[test]
fn a_legible_accent_is_used_as_it_is() {
    let accent = Colour(0x8b0000);
    assert_eq!(
        Palette::new(&Style { accent: Some(accent), ..Style::default() }).page().accent,
        accent
    );
}

#[test]
fn buttons_and_borders_take_the_tint_of_a_brands_accent() {
    let page = Palette::new(&Style { accent: Some(Colour(0xd6336c)), ..Style::default() }).page();
    for [_, red, green, _] in [page.raised, page.line].map(|it| it.0.to_be_bytes()) {
        assert!(red > green, "{page:x?}");
    }
}

#[test]
fn a_brands_walls_do_not_look_like_snakes() {
    for (dark, board) in [(false, 0xfff0f6), (true, 0x101010)] {
        for accent in Theme::of(dark).seats.map(Some) {
            let style = Style { accent, board: Some(Colour(board)), ..Style::default() };
            let Palette { wall, seats, .. } = Palette::new(&style);
            assert!(!seats.iter().any(|seat| seat.resembles(wall)), "{style:x?}");
        }
    }
}

#[test]
fn each_world_has_its_own_board() {
    let boards: Vec<_> = themes().map(|style| Palette::new(&style).board).collect();
    for (index, board) in boards.iter().enumerate() {
        assert!(!boards[..index].contains(board));
    }
}

#[test]
fn a_lone_bean_never_looks_like_its_snake() {
    let mut dice = Dice::new(2, 0);
    for mut style in themes().cycle().take(600) {
        style.seats[0] = random_colour(&mut dice);
        let palette = Palette::new(&style);
        assert!(!palette.bean.resembles(palette.seats[0]), "{style:x?}");
    }
}

#[test]
fn chosen_colours_blend_exactly_by_difference() {
    let seats = [Some(Colour(0x20c090)), Some(Colour(0xe05030)), None, None];
    let blend = |dark| Palette::new(&Style { dark, seats, ..Style::default() }).blend(0b11);
    assert_eq!([blend(false), blend(true)], [Colour(0xc07060), Colour(0x3f8f9f)]);
}

/// Twice the distance at which two colours count as alike.
const CLEARLY_APART: f64 = 0.4;

#[test]
fn any_two_default_colours_differ_and_blend_to_a_clear_third() {
    let mut faults = Vec::new();
    for style in themes() {
        let palette = Palette::new(&style);
        let pairs = (0..MAX_SEATS).flat_map(|one| (0..one).map(move |other| (one, other)));
        let seats = pairs.map(|(one, other)| (palette.clone(), one, other));
        let rivals = (0..RIVALS.len()).map(|rung| (palette.clone().with_rival(1, rung, 2), 1, 0));
        for (palette, one, other) in seats.chain(rivals) {
            let blend = palette.blend(1 << one | 1 << other);
            let [one, other] = [one, other].map(|seat| palette.seats[seat]);
            let apart = blend.distance(one).min(blend.distance(other));
            if one.resembles(other) || apart < CLEARLY_APART {
                faults.push(format!("{one} and {other} blend to {blend}, {apart:.2} apart"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_rival_has_a_legible_colour_of_its_own_unless_the_player_wears_it() {
    for style in themes() {
        let rival = |style: &Style, rung| Palette::new(style).with_rival(1, rung, 2).seats[1];
        let palette = Palette::new(&style);
        for rung in 0..RIVALS.len() {
            let colour = rival(&style, rung);
            assert!(palette.board.iter().all(|&floor| colour.contrast(floor) >= 3.0));
            assert!((0..rung).all(|lower| rival(&style, lower) != colour));
            let copied = Style { seats: [Some(colour), None, None, None], ..style.clone() };
            assert!(!rival(&copied, rung).resembles(colour), "rung {rung}, {style:x?}");
        }
    }
}

#[test]
fn a_colour_near_the_board_or_a_rival_is_a_clash() {
    for style in themes() {
        let seats = Palette::new(&style).seats.map(Some);
        assert_eq!(Palette::new(&Style { seats, ..style }).clashes(), []);
    }
    let seats = ["1c1236", "", "ff6a50", ""].map(Colour::parse);
    let expected = [Clash { seat: 0, rival: None }, Clash { seat: 2, rival: Some(1) }];
    assert_eq!(Palette::new(&Style { dark: true, seats, ..Style::default() }).clashes(), expected);
}
