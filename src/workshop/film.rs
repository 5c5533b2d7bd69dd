//! A game that may still be growing, from which any tick can be had again.

use crate::engine::{Commands, Report, World};

#[derive(Clone)]
pub struct Film {
    start: World,
    /// Entry n leads from tick n to the next.
    commands: Vec<Commands>,
}

impl Film {
    pub fn new(start: World) -> Self {
        Self { start, commands: Vec::new() }
    }

    pub fn ticks(&self) -> u32 {
        self.commands.len() as u32
    }

    pub fn push(&mut self, commands: Commands) {
        self.commands.push(commands);
    }

    /// The commands that were given while the game stood at `tick`.
    pub fn commands_at(&self, tick: u32) -> Option<Commands> {
        self.commands.get(tick as usize).copied()
    }

    /// Plays the tick that follows `world`, if there is one yet.
    pub fn step(&self, world: &mut World) -> Option<Report> {
        Some(world.tick_with(self.commands_at(world.board().tick())?))
    }

    /// Plays on until `tick`, or the last.
    pub fn run_to(&self, world: &mut World, tick: u32) {
        while world.board().tick() < tick && self.step(world).is_some() {}
    }

    /// Even the longest game takes only a few ms from its start, so no bookmark is kept.
    pub fn world_at(&self, tick: u32) -> World {
        let mut world = self.start.clone();
        self.run_to(&mut world, tick);
        world
    }
}
