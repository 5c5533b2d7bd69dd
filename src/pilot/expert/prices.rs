//! What a path costs: its steps, less a reward for leaving the free cells in one compact piece.

use std::iter::once;

use super::streets::Streets;
use super::weights::{Cost, FEATURES, Feature, PHASES, Weights};
use crate::engine::{Cell, Walls};
use crate::pilot::terrain::{Node, Step, Terrain, distance};

/// Shares are counted in parts of this.
const WHOLE: i32 = 256;

/// How often the young body is smeared over its neighbours to measure a crowd.
const BLUR_PASSES: usize = 4;

/// The prices in force for one search.
#[derive(Clone, Default)]
pub struct Prices {
    weights: [i16; FEATURES],
    free: i32,
    /// For moving beside a cell, by the number of steps that it stays taken. A wall's is last.
    by_life: Vec<Cost>,
}

impl Prices {
    pub fn new(weights: &Weights, terrain: &Terrain) -> Self {
        let (length, area) = (terrain.body.len(), terrain.arena.area());
        let mut prices = Self {
            weights: weights[(length * PHASES / area).min(PHASES - 1)],
            free: area.saturating_sub(length).max(1) as i32,
            by_life: Vec::new(),
        };
        let longest = i32::from(terrain.full_length);
        let beside = |life| {
            let youth = life * WHOLE / longest;
            let midlife = prices.of(Feature::Midlife) * 2 * (WHOLE - youth) / WHOLE;
            let slope = prices.of(Feature::Youth) + midlife;
            prices.of(Feature::Beside) + youth * slope / WHOLE
        };
        prices.by_life =
            once(0).chain((1..longest + 2).map(beside)).chain([prices.of(Feature::Wall)]).collect();
        prices
    }

    #[inline(always)]
    pub fn of(&self, what: Feature) -> Cost {
        self.weights[what as usize].into()
    }

    #[inline(always)]
    pub fn beside(&self, life: Step) -> Cost {
        self.by_life[usize::from(life).min(self.by_life.len() - 1)]
    }

    /// For a move that had a choice, and makes a belt that outlasts the trip by `belt` steps.
    #[inline(always)]
    pub fn branch(&self, belt: Step) -> Cost {
        self.of(Feature::Branch) + self.of(Feature::Belt) * Cost::from(belt) / 16
    }

    /// For a pocket that stays sealed this long after the bean is eaten. A bean may fall in it.
    pub fn sealed(&self, steps: Step) -> Cost {
        let steps = Cost::from(steps);
        let rate = self.of(Feature::Sealed) + self.of(Feature::LongSealed) * steps / self.free;
        steps * rate.clamp(0, 10_000)
    }

    /// For entering each node on the way to `bean`, whatever the path and the step.
    pub fn tolls(&self, streets: &Streets, terrain: &Terrain, bean: Node) -> Vec<Cost> {
        let arena = streets.arena;
        let trip = distance(arena, streets.at(terrain.head).cell, streets.at(bean).cell);
        let space = middle_of_space(streets, terrain, trip * 3 / 2);
        let centre = Cell::new(arena.width / 2, arena.height / 2);
        let span = i32::from(arena.width) + i32::from(arena.height);
        let mut tolls = crowds(terrain, trip * 3 / 4);
        for (toll, junction) in tolls.iter_mut().zip(&streets.junctions) {
            *toll =
                self.of(Feature::Crowd) * (*toll - WHOLE * 3 / 10) / WHOLE + self.of(Feature::Move);
            if arena.walls == Walls::Solid {
                let off = |middle| 4 * i32::from(distance(arena, junction.cell, middle)) - span;
                let pull = self.of(Feature::OffCentre) * off(centre);
                *toll += (pull + self.of(Feature::OffSpace) * off(space)) / span;
            }
        }
        tolls
    }
}

/// The share of young body around each node, as it will be on `step`.
fn crowds(terrain: &Terrain, step: Step) -> Vec<i32> {
    let youth = |opens: &Step| match opens.saturating_sub(step) {
        0 => 0,
        life => i32::from(life) * WHOLE / i32::from(terrain.full_length),
    };
    let (mut crowds, around): (Vec<_>, _) =
        (terrain.opens.iter().map(youth).collect(), &terrain.around[..]);
    crowds[around.len()] = WHOLE / 2;
    for pass in 0..BLUR_PASSES {
        for turn in 0..around.len() {
            // Blurring in place drags values along, so the passes go back and forth.
            let node = if pass % 2 == 0 { turn } else { around.len() - 1 - turn };
            let [up, right, down, left] = around[node];
            let vertical = crowds[up as usize] + crowds[down as usize];
            let horizontal = crowds[left as usize] + crowds[right as usize];
            crowds[node] = (crowds[node] + vertical + horizontal + 2) / 5;
        }
    }
    crowds
}

/// The mean of the cells that are free by `step`.
fn middle_of_space(streets: &Streets, terrain: &Terrain, step: Step) -> Cell {
    let (mut x, mut y, mut count) = (0, 0, 0);
    for (node, junction) in streets.junctions.iter().enumerate() {
        if terrain.opens[node] <= step {
            x += u32::from(junction.cell.x);
            y += u32::from(junction.cell.y);
            count += 1;
        }
    }
    let mean = |sum: u32| ((sum + count / 2) / count.max(1)) as u8;
    Cell::new(mean(x), mean(y))
}
