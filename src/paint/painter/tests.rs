use std::collections::BTreeSet;

use super::log::{Call, Log};
use super::*;
use crate::engine::{Board, Command, Dice, Direction, Mark, Report, World};
use crate::named::Named;
use crate::options::Options;
use crate::paint::art::{Sprite, faces::face};
use crate::paint::look::{Face, Mood, Terrain};
use crate::paint::{Colour, Dirty, Ink, Pose, Style};

const MAZE: &str = "............/..>..##..<../.1...##...2./.....+....../..+.....##../.2.......1../\
                    ..>..3.3.<../............";

fn world(query: &str, seed: u32) -> World {
    query.replace('+', "%2B").parse::<Options>().unwrap().world(seed).unwrap()
}

fn painter(orientation: Orientation, cell_size: f64) -> Painter<Log> {
    let mut painter = Painter::new(Log::default());
    painter.set_space(Space {
        width: 12.0 * cell_size,
        height: 12.0 * cell_size,
        pixel_ratio: 1.0,
    });
    painter.set_orientation(orientation);
    painter
}

fn picture<'a>(board: &'a Board, fraction: f64, ghost: Option<&'a Board>) -> Picture<'a> {
    Picture { board, pose: Pose { fraction, gaze: Default::default() }, ghost }
}

fn painted(picture: &Picture) -> Log {
    let mut painter = painter(Orientation::Level, 20.0);
    painter.paint(picture, &[]);
    painter.surface
}

fn drawn(text: &str, shaded: &[Cell], cell_size: f64) -> Log {
    let mut painter = painter(Orientation::Level, cell_size);
    painter.paint_drawing(&text.parse().unwrap(), shaded);
    painter.surface
}

fn ink(colour: Colour) -> Ink {
    colour.into()
}

/// Plays a tick in which the snakes wander, and mostly keep clear of walls.
fn wander(world: &mut World, dice: &mut Dice) -> Report {
    for seat in 0..world.board().snakes().len() {
        let (board, snake) = (world.board(), &world.board().snakes()[seat]);
        let is_open = |way| board.step(snake.head(), way).is_some();
        let way = Direction::ALL[dice.below(4)];
        if dice.below(30) == 0 {
            world.command(seat, Command::Reverse);
        } else if is_open(way) && (dice.below(2) == 0 || !is_open(snake.heading())) {
            world.command(seat, Command::Turn(way));
        }
    }
    world.tick()
}

fn faces(look: &Look) -> impl Iterator<Item = Face> {
    look.snakes.iter().flat_map(|piece| piece.face)
}

/// Names what is on a sheet, so that a test can tell that it met each case.
fn sights(painter: &Painter<Log>) -> impl Iterator<Item = &'static str> {
    let looks = painter.sheet.iter().flat_map(|sheet| sheet.looks.iter().flatten());
    let names = |look: &Look| {
        let is_portal = matches!(look.terrain, Terrain::Portal { .. });
        [
            (look.terrain == Terrain::Rubble, "rubble"),
            (is_portal && !look.snakes.is_empty(), "snake in a portal"),
            (is_portal && !look.ghost.is_empty(), "ghost in a portal"),
            (look.terrain == Terrain::Crossing && look.snakes.len() > 1, "overlap on a crossing"),
            (!look.ghost.is_empty() && !look.snakes.is_empty(), "ghost crossed"),
            (look.bean.is_some_and(|bean| bean.swallowed.is_some()), "meal"),
            (faces(look).any(|face| face.mood == Mood::Crashed), "death"),
            (faces(look).any(|face| face.mood == Mood::Worried), "worry"),
            (look.snakes.iter().any(|piece| piece.behind_head < -1.0), "tongue"),
            (look.snakes.iter().any(|piece| piece.bulge > 0.0), "bulge"),
            (look.snakes.iter().any(|piece| piece.hat.is_some()), "hat"),
        ]
    };
    looks.flat_map(names).filter_map(|(is_seen, name)| is_seen.then_some(name))
}

#[test]
fn painting_what_changed_equals_a_full_repaint() {
    let rules = [
        "players=4&beans=4&growth=2",
        "players=3&food=shared&grows=eater&beans=9&rubble=true&collisions=all",
        "collisions=none&beans=9&growth=5&rubble=true",
        "beans=9&growth=3&walls=solid&goal=6",
    ];
    let mut seen = BTreeSet::new();
    for seed in 0..48 {
        let dice = &mut Dice::new(seed, 0);
        let map = if seed % 6 == 5 { "width=9&height=7" } else { &format!("map={MAZE}") };
        let query = format!("{map}&reverse=true&{}", rules[seed as usize % 4]);
        let (mut game, mut ghost) = (world(&query, seed), world(&query, seed + 1));
        let orientation = [Orientation::Level, Orientation::Turned][dice.below(2)];
        let hats =
            [Some(Hat::Crown), None, Some(Hat::Bow), None].map(|it| it.filter(|_| seed % 3 > 0));
        let mut kept = painter(orientation, 20.0);
        kept.set_hats(hats);
        let mut dirty = Dirty::new(game.board());
        for frame in 0..70 {
            for _ in 0..[0, 1, 1, 1, 4][dice.below(5)] {
                let report = wander(&mut game, dice);
                dirty.mark_tick(game.board(), &report);
                wander(&mut ghost, dice);
            }
            if dice.below(25) == 0 {
                ghost = if dice.below(2) == 0 { game.clone() } else { world(&query, frame) };
            }
            let shown = (dice.below(12) > 0).then_some(ghost.board());
            let mut picture = picture(game.board(), dice.below(9) as f64 / 8.0, shown);
            picture.pose.gaze[0] = Direction::ALL.get(dice.below(8)).copied();

            let mut fresh = painter(orientation, 20.0);
            fresh.set_hats(hats);
            fresh.paint(&picture, &[]);
            kept.paint(&picture, &dirty.take());
            assert!(kept.surface.cells == fresh.surface.cells, "seed {seed}, frame {frame}");
            seen.extend(sights(&kept));
        }
    }
    assert_eq!(seen.len(), 11, "{seen:?}");
}

#[test]
fn a_glide_paints_five_cells_a_short_ghost_four_more_and_a_still_frame_none() {
    let map = "map=............/..>*......../............/............/............/...........*&growth=5";
    let (mut game, mut ghost) = (world(map, 1), world(map, 1));
    for tick in 0..8 {
        if tick == 0 {
            ghost.command(0, Command::Turn(Direction::Down));
        } else if tick == 2 {
            ghost.command(0, Command::Turn(Direction::Right));
        }
        game.tick();
        ghost.tick();
    }
    for (ghost, cells) in [(None, 5), (Some(ghost.board()), 9)] {
        let mut painter = painter(Orientation::Level, 20.0);
        let mut count = |fraction| {
            painter.paint(&picture(game.board(), fraction, ghost), &[]);
            painter.surface.painted.take().len()
        };
        assert_eq!([count(0.3), count(0.5), count(0.5)], [72, cells, 0]);
    }
}

#[test]
fn a_large_board_is_painted_in_slices_while_its_game_goes_on() {
    let mut game = world("width=64&height=64&walls=wrap", 1);
    let mut dirty = Dirty::new(game.board());
    let [mut sliced, mut whole] = [(); 2].map(|()| painter(Orientation::Level, 60.0));
    sliced = sliced.in_slices();
    for is_behind in [true, true, false] {
        let report = game.tick();
        dirty.mark_tick(game.board(), &report);
        sliced.paint(&picture(game.board(), 0.5, None), &dirty.take());
        assert!(sliced.surface.painted.take().len() <= SLICE);
        assert_eq!(sliced.is_behind(), is_behind);
    }
    whole.paint(&picture(game.board(), 0.5, None), &[]);
    assert!(sliced.surface.cells == whole.surface.cells);
}

#[test]
fn a_hat_lies_under_the_eyes() {
    let game = world("map=......../..>...../......../......../......../.......*", 1);
    let board = game.board();
    for hat in Hat::VALUES {
        let mut painter = painter(Orientation::Level, 20.0);
        painter.set_hats([Some(*hat), None, None, None]);
        painter.paint(&picture(board, 1.0, None), &[]);
        let shapes = painter.surface.shapes(2, 1);
        let last = |sprite: Sprite| {
            let path = sprite.last().unwrap().path;
            shapes.iter().rposition(|call| matches!(call, Call::Shape(it, ..) if *it == path))
        };
        assert!(last(hat.sprite()).unwrap() < last(face(Mood::Calm)).unwrap(), "{hat}");
    }
}

#[test]
fn another_map_or_a_drawing_of_the_same_size_leaves_nothing_behind() {
    let plain = world("width=12&height=8", 1);
    let maze = world(&format!("map={MAZE}"), 1);
    let mut painter = painter(Orientation::Level, 20.0);
    for board in [plain.board(), maze.board(), plain.board()] {
        painter.paint(&picture(board, 1.0, None), &[]);
        assert!(painter.surface.cells == painted(&picture(board, 1.0, None)).cells);
    }
    painter.paint_drawing(&MAZE.parse().unwrap(), &[]);
    assert!(painter.surface.cells == drawn(MAZE, &[], 20.0).cells);
    painter.paint(&picture(plain.board(), 1.0, None), &[]);
    assert!(painter.surface.cells == painted(&picture(plain.board(), 1.0, None)).cells);
}

#[test]
fn a_turned_board_is_painted_like_a_board_that_was_drawn_turned() {
    let mut level = world("map=#......./##..*.../..>1..../......../.....1../.+......", 1);
    let mut turned = world("map=....##/+...#./...v../...1../....*./.1..../....../......", 1);
    for world in [&mut level, &mut turned] {
        world.tick();
    }
    let mut painter = painter(Orientation::Turned, 20.0);
    painter.paint(&picture(level.board(), 0.4, None), &[]);
    assert_eq!(painter.surface.size, (6, 8));
    assert!(painter.surface.cells == painted(&picture(turned.board(), 0.4, None)).cells);
}

#[test]
fn a_drawing_looks_like_the_game_that_starts_on_it() {
    let text = "#....1../##..*.../..>...../......../.....1../.+.....#";
    let game = world(&format!("map={text}"), 1);
    let mut painter = painter(Orientation::Level, 20.0);
    // A living snake differs only by its tongue.
    for is_reduced in [false, true] {
        painter.set_reduced_motion(is_reduced);
        painter.paint(&picture(game.board(), 1.0, None), &[]);
        assert_eq!(drawn(text, &[], 20.0).cells == painter.surface.cells, is_reduced);
    }
}

#[test]
fn a_faulty_drawing_is_painted_and_a_stroke_repaints_only_its_surroundings() {
    let mut grid: Blueprint = ">>>>>v/^#1.../....../....../....../.....<".parse().unwrap();
    let mut painter = painter(Orientation::Turned, 20.0);
    painter.paint_drawing(&grid, &[Cell::new(200, 200)]);
    assert_eq!(painter.surface.painted.take().len(), 36);
    grid.set(Cell::new(3, 3), Mark::Wall);
    grid.set(Cell::new(2, 2), Mark::Wall);
    painter.paint_drawing(&grid, &[]);
    assert_eq!(painter.surface.painted.take().len(), 3);
}

#[test]
fn nothing_is_told_apart_by_colour_alone() {
    let grid = "1.2.3.4.5.6./............/7.8.9.+.*.#./............/............/............";
    let log = drawn(grid, &[Cell::new(2, 5)], 20.0);
    let cells = [0, 2].into_iter().flat_map(|y| (0..6).map(move |x| (2 * x, y)));
    let mut shapes: Vec<_> = cells.chain([(0, 5), (2, 5)]).map(|(x, y)| log.shapes(x, y)).collect();
    for query in ["players=4", "players=2&food=shared"] {
        let game = world(&format!("width=12&height=12&{query}"), 1);
        let log = painted(&picture(game.board(), 1.0, None));
        shapes.extend(game.board().beans().iter().map(|bean| log.shapes(bean.cell.x, bean.cell.y)));
    }
    assert_eq!(shapes.len(), 19);
    for (index, shape) in shapes.iter().enumerate() {
        assert!(!shapes[..index].contains(shape), "{index}");
    }
}

#[test]
fn a_snake_shows_in_both_ends_of_the_portal_that_it_passes() {
    let mut game = world("map=......../..>1..../......../.1....../......../......*.", 1);
    let snake = ink(Palette::default().seats[0]);
    let shows = |game: &World| {
        let log = painted(&picture(game.board(), 0.5, None));
        [log.inks(3, 1).contains(&snake), log.inks(1, 3).contains(&snake)]
    };
    assert_eq!(shows(&game), [false, false]);
    game.tick();
    assert_eq!(shows(&game), [true, true]);
    for _ in 0..3 {
        game.tick();
    }
    assert_eq!(shows(&game), [false, false]);
}

#[test]
fn a_snake_blends_with_itself_on_a_crossing() {
    let mut game = world("map=......../......../..>*+.../......../......../.......*&growth=9", 1);
    let turns = [Direction::Down, Direction::Left, Direction::Up, Direction::Up];
    for _ in 0..3 {
        game.tick();
    }
    for way in turns {
        game.command(0, Command::Turn(way));
        game.tick();
    }
    let blend = ink(Palette::default().blend(0b11));
    for cell_size in [4.0, 20.0] {
        let mut painter = painter(Orientation::Level, cell_size);
        painter.paint(&picture(game.board(), 1.0, None), &[]);
        assert!(painter.surface.inks(4, 2).contains(&blend));
        assert!(!painter.surface.inks(5, 2).contains(&blend));
    }
}

#[test]
fn a_ghost_lies_under_the_player_and_the_bean() {
    let map = "map=......../..>.*.../......../......../......../.......*";
    let (game, mut ghost) = (world(map, 1), world(map, 1));
    ghost.tick();
    ghost.tick();
    let palette = Palette::new(&Style::default());
    let Inks { ghost: pale, ghost_blend, .. } = Inks::new(&palette, false);
    let log = painted(&picture(game.board(), 1.0, Some(ghost.board())));
    let order = |x, ink| log.inks(x, 1).iter().position(|&used| used == ink).unwrap();
    assert!(order(2, pale) < order(2, ink(palette.seats[0])));
    assert!(order(2, ink(palette.seats[0])) < order(2, ghost_blend));
    assert!(order(4, pale) < order(4, ink(palette.bean.shade(14))));
    assert_eq!(log.inks(3, 1).iter().filter(|&&ink| ink == pale).count(), 1);
}
