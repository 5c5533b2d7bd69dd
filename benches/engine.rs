//! Shows that a tick and a new bean cost about the same however full the board is, and on any map.
//!
//! The two sides of a ratio take turns in short batches, and each is judged by its median batch,
//! so that whatever else the machine does weighs on both alike.

use std::hint::black_box;
use std::time::Instant;

use crosstail::internal::engine::{Arena, Dice, Grid, Map, Mark};
use crosstail::{Blueprint, Cell, Deal, Direction, Game, Options, Position, Walls};

const BATCHES: usize = 301;
const BATCH_SIZE: usize = 5000;
const LARGEST: Arena = Arena { width: 128, height: 128, walls: Walls::Wrap };

fn main() {
    let short = Arena { width: 48, height: 32, walls: Walls::Wrap };
    compare(
        "A tick, 15,000 cells on 128x128 against 3 on 48x32",
        || time_ticks(LARGEST, 15_000),
        || time_ticks(short, 3),
    );

    let (mut long, route) = maze();
    let new = long.clone();
    while long.state().snakes[0].length < 6000 {
        route.iter().for_each(|&way| frame(&mut long, way));
    }
    compare(
        "A tick, a 128x128 maze with portals and nine beans against a plain board",
        || time_route(&new, &route),
        || time_ticks(LARGEST, 3),
    );
    compare(
        "A tick in that maze, over 6,000 cells against 3",
        || time_route(&long, &route),
        || time_route(&new, &route),
    );

    let (crowded, sparse) = (orchard(LARGEST.height), orchard(41));
    let route: Vec<_> = (3..3 + BATCH_SIZE).map(helix).collect();
    compare(
        "A meal, among 16,380 placed beans against 5,244",
        || time_route(&crowded, &route),
        || time_route(&sparse, &route),
    );

    let mut dice = Dice::new(1, 1);
    let scattered = nearly_full(|grid| dice.below(grid.free().count()));
    let from_the_top = nearly_full(|_| 0);
    let plain = Map::plain(LARGEST);
    for (how, full) in [("at random", scattered), ("from the top", from_the_top)] {
        for deal in [Deal::Free, Deal::Fixed] {
            compare(
                &format!("A bean, deal={deal}, 128x128 99% filled {how} against empty"),
                || time_beans(full.clone(), &plain, deal),
                || time_beans(Grid::empty(&plain, 1), &plain, deal),
            );
        }
    }
}

fn compare(title: &str, hard: impl Fn() -> f64, easy: impl Fn() -> f64) {
    let batches = (0..BATCHES).map(|_| (hard(), easy()));
    let (hard, easy): (Vec<_>, Vec<_>) = batches.unzip();
    let [hard, easy] = [hard, easy].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[BATCHES / 2]
    });
    println!("{title}: {hard:.0} ns / {easy:.0} ns = {:.2}", hard / easy);
}

/// The mean ns of one step.
fn time(mut step: impl FnMut(usize)) -> f64 {
    let start = Instant::now();
    (0..BATCH_SIZE).for_each(&mut step);
    start.elapsed().as_nanos() as f64 / BATCH_SIZE as f64
}

/// A helix that visits every cell of the largest board, so that no snake on it meets itself.
fn helix(step: usize) -> Direction {
    if step % 128 == 127 { Direction::Down } else { Direction::Right }
}

/// All that a frame asks of the library: a command, the tick with its recording, the dirty cells.
fn frame(game: &mut Game, way: Direction) {
    game.turn(0, way).expect("the seat is there");
    assert!(game.tick());
    black_box(game.dirty_cells());
}

/// One corridor that winds over the whole board and through nine portals, and a lap of it.
fn maze() -> (Game, Vec<Direction>) {
    let mut map = Blueprint::new(LARGEST.width, LARGEST.height);
    for cell @ Cell { x, y } in LARGEST.cells() {
        let gap = if y % 4 == 1 { 126 } else { 1 };
        if x == 0 || x == 127 || y % 2 == 1 && x != gap {
            map.set(cell, Mark::Wall);
        }
    }
    for digit in 1..=9 {
        [40, 60].into_iter().for_each(|x| map.set(Cell::new(x, digit * 14), Mark::Portal(digit)));
    }
    let start = Cell::new(4, 0);
    map.set(start, Mark::Start(Direction::Right));
    let mut options: Options = "beans=9&growth=9&seed=1".parse().expect("the options are right");
    options.map = Some(map);
    let game = Game::new(options).expect("the maze is right");

    let (mut route, mut cell, mut heading) = (Vec::new(), start, Direction::Right);
    while cell != start || route.is_empty() {
        let ways = [heading, heading.clockwise(), heading.anticlockwise()];
        let step = |way| Some((game.next_cell(cell, way).ok()??, way));
        (cell, heading) = ways.into_iter().find_map(step).expect("the corridor goes on");
        route.push(heading);
    }
    (game, route)
}

/// The largest board, with a bean on each cell of the helix's first rows.
fn orchard(rows: u8) -> Game {
    let mut map = Blueprint::new(LARGEST.width, LARGEST.height);
    let mut cell = Cell::new(0, 0);
    for step in 0..usize::from(rows) * 128 {
        match step {
            0..3 => {}
            3 => map.set(cell, Mark::Start(Direction::Right)),
            _ => map.set(cell, Mark::Bean),
        }
        cell = LARGEST.wrapping_step(cell, helix(step));
    }
    let mut options: Options = "walls=wrap&seed=1".parse().expect("the options are right");
    options.map = Some(map);
    Game::new(options).expect("the map is right")
}

fn time_route(game: &Game, route: &[Direction]) -> f64 {
    let mut game = game.clone();
    game.dirty_cells();
    time(|tick| frame(&mut game, route[tick]))
}

fn time_ticks(arena: Arena, length: usize) -> f64 {
    let mut cells = vec![Cell::new(0, 0)];
    for step in 0..length - 1 {
        cells.push(arena.wrapping_step(cells[step], helix(step)));
    }
    cells.reverse();
    let bean = arena.wrapping_step(cells[0], Direction::Down);
    let mut options = Options::default();
    (options.width, options.height, options.seed) = (arena.width, arena.height, Some(1));
    options.position = Some(Position::new(vec![cells], vec![bean]));
    let mut game = Game::new(options).expect("the position is right");
    game.dirty_cells();
    time(|tick| frame(&mut game, helix(length - 1 + tick)))
}

/// `rank` picks each next cell to fill, among the free ones.
fn nearly_full(mut rank: impl FnMut(&Grid) -> usize) -> Grid {
    let mut grid = Grid::empty(&Map::plain(LARGEST), 1);
    while grid.free().count() > LARGEST.area() / 100 {
        grid.enter(LARGEST.cell(grid.free().nth(rank(&grid))), 0);
    }
    grid
}

/// Draws a free cell, puts a bean there, and lifts it again.
fn time_beans(mut grid: Grid, map: &Map, deal: Deal) -> f64 {
    let mut dice = Dice::new(1, Dice::BEANS);
    time(|_| {
        let cell = grid.draw_free(map, deal, &mut dice).expect("a cell is free");
        grid.set_bean(cell, 0, true);
        black_box(&mut grid).set_bean(cell, 0, false);
    })
}
