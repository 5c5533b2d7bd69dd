//! The bots that have been entered for a tournament.

use super::{Bot, BotError};

pub const MOST_ENTRANTS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    bots: Vec<Bot>,
}

impl Roster {
    /// Goes on from the [`Roster::bots`] of an earlier one.
    pub fn of(bots: Vec<Bot>) -> Self {
        Self { bots }
    }

    pub fn bots(&self) -> &[Bot] {
        &self.bots
    }

    /// Enters a bot, unless the very same one is in. A name that is taken gets a number.
    pub fn enter(&mut self, bot: Bot) -> Result<(), BotError> {
        let numbered = (2..).map(|number| format!("{} ({number})", bot.name));
        for name in std::iter::once(bot.name.clone()).chain(numbered) {
            match self.bots.iter().find(|other| other.name == name) {
                Some(other) if other.code == bot.code => break,
                Some(_) => {}
                None if self.bots.len() == MOST_ENTRANTS => return Err(BotError::TooMany),
                None => {
                    self.bots.push(Bot { name, code: bot.code.clone() });
                    break;
                }
            }
        }
        Ok(())
    }
}
