//! Autopilots. Each sees only the board, counts its work in steps, and is deterministic.

mod careful;
mod expert;
mod flood;
mod greedy;
mod novice;
mod paths;
mod rival;
mod route;
mod terrain;

pub use expert::{Driver, FEATURES, PHASES, Weights, weights_for};

use crate::engine::{Arena, Board, Cell, Dice, Direction, Rules};
use crate::named::{Named, named_enum};

named_enum! {
    /// Who steers a seat.
    // Replays store a pilot as its place in this list, so a new one goes last.
    #[non_exhaustive]
    pub enum Pilot {
        /// Whoever calls [`Game::turn`](crate::Game::turn).
        Human = "human",
        /// Reacts late, and makes mistakes.
        Novice = "novice",
        /// Takes the safe step that is nearest to its bean.
        Greedy = "greedy",
        /// Takes the shortest path that leaves it a way out.
        Careful = "careful",
        /// Fills a plain board, and finds its way through mazes.
        Expert = "expert",
        /// The first rival of the duel ladder, and the weakest. Rivals err more as they grow.
        Rival1 = "rival1",
        /// The second rival of the duel ladder.
        Rival2 = "rival2",
        /// The third rival of the duel ladder.
        Rival3 = "rival3",
        /// The fourth rival of the duel ladder.
        Rival4 = "rival4",
        /// The fifth rival of the duel ladder.
        Rival5 = "rival5",
        /// The sixth rival of the duel ladder.
        Rival6 = "rival6",
        /// The seventh rival of the duel ladder.
        Rival7 = "rival7",
        /// The eighth rival of the duel ladder, and the strongest.
        Rival8 = "rival8",
        /// A program that calls [`Game::turn`](crate::Game::turn). Its seat counts as assisted.
        Bot = "bot",
    }
}

/// The mind of a pilot, for one seat of one game. It may be switched on at any tick.
pub trait Brain: CloneBrain + Send + Sync {
    /// Where the living snake of `seat` should head in the next tick.
    fn steer(&mut self, board: &Board, seat: usize) -> Direction;

    /// The cells that it means to pass next, nearest first.
    fn plan(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// Lets a boxed [`Brain`] be cloned. Every brain that is [`Clone`] has it.
pub trait CloneBrain {
    /// A copy that plays on exactly as the original does.
    fn clone_brain(&self) -> Box<dyn Brain>;
}

impl<T: Brain + Clone + 'static> CloneBrain for T {
    fn clone_brain(&self) -> Box<dyn Brain> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Brain> {
    fn clone(&self) -> Self {
        self.as_ref().clone_brain()
    }
}

impl Pilot {
    /// The rivals of the duel ladder, weakest first.
    #[doc(hidden)]
    pub const RIVALS: [Self; 8] = [
        Self::Rival1,
        Self::Rival2,
        Self::Rival3,
        Self::Rival4,
        Self::Rival5,
        Self::Rival6,
        Self::Rival7,
        Self::Rival8,
    ];

    /// The names that a page or a room takes. Only the library has a program to steer a bot.
    pub(crate) fn names_but_bot() -> Vec<&'static str> {
        Self::VALUES.iter().filter(|&&pilot| pilot != Self::Bot).map(|it| it.name()).collect()
    }

    /// The same pilot, or for a bot, whose code is not at hand, one that takes its place.
    pub(crate) fn or_stand_in(self) -> Self {
        if self == Self::Bot { Self::Careful } else { self }
    }

    /// A rival's place in [`Self::RIVALS`].
    pub(crate) fn rung(self) -> Option<usize> {
        Self::RIVALS.iter().position(|&rival| rival == self)
    }

    /// At most how many bytes its mind holds from one tick to the next.
    pub(crate) fn memory(self, arena: Arena) -> usize {
        match self {
            Self::Human | Self::Bot => 0,
            Self::Expert => 200_000 + 120 * arena.area(),
            _ => 48 * arena.area(),
        }
    }

    /// A fresh mind for a seat; none for a human or a bot. The seed is for a pilot's own mistakes.
    pub(crate) fn brain(self, rules: &Rules, seed: u32, seat: usize) -> Option<Box<dyn Brain>> {
        let dice = Dice::new(seed, Dice::BEANS + 1 + seat as u64);
        Some(match self {
            Self::Human | Self::Bot => return None,
            Self::Novice => Box::new(novice::Novice::new(dice)),
            Self::Greedy => Box::new(greedy::Greedy::default()),
            Self::Careful => Box::new(careful::Careful::new(rules.arena)),
            Self::Expert => expert::for_rules(rules),
            Self::Rival1
            | Self::Rival2
            | Self::Rival3
            | Self::Rival4
            | Self::Rival5
            | Self::Rival6
            | Self::Rival7
            | Self::Rival8 => Box::new(rival::Rival::new(self.rung()?, rules.arena, dice)),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn a_plan_shows_the_cells_that_the_head_then_passes() {
        for pilot in ["careful", "expert"] {
            let query = format!("width=20&height=16&pilots={pilot}&seed=3");
            let mut game = Game::new(query.parse().unwrap()).unwrap();
            let bean = game.board().snakes()[0].bean();
            game.tick();
            let plan = game.plan(0);
            assert_eq!(plan.last().copied(), bean);
            for cell in plan {
                game.tick();
                assert_eq!(game.board().snakes()[0].head(), cell);
            }
        }
    }
}
