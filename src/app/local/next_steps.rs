//! The ways on from a local game.

use super::LocalGame;
use crate::app::activities::{self, ladder};
use crate::app::editor::{self, Opening};
use crate::app::replay::Replay;
use crate::app::{Choice, Env, Navigator, Page, Routing, Scene, Screen, Transition};
use crate::named::named_enum;
use crate::scoring::{Mode, has_won};

named_enum! {
    pub enum NextStep {
        /// Another game of the same kind, or the match's next round.
        Again = "again",
        /// The same game from its start, at once.
        Restart = "restart",
        NewBeans = "new-beans",
        NextLevel = "next-level",
        NextRival = "next-rival",
        Replay = "replay",
        /// Sends the run to a friend.
        Challenge = "challenge",
        Calendar = "calendar",
        /// The first level not yet cleared.
        Campaign = "campaign",
        /// The highest open rung of the ladder.
        Ladder = "ladder",
        /// The unfinished game that was left for one from a link.
        Return = "return",
        /// The editor, on this level.
        Edit = "edit",
        /// Sends the level that its author has just cleared.
        ShareLevel = "share-level",
    }
}

/// The steps that most kinds of game offer.
pub fn usual(game: &LocalGame) -> Vec<NextStep> {
    let steps = [
        Some(if game.can_restart() { NextStep::Restart } else { NextStep::Again }),
        game.can_deal_anew().then_some(NextStep::NewBeans),
        Some(NextStep::Replay),
        is_worth_a_challenge(game).then_some(NextStep::Challenge),
    ];
    steps.into_iter().flatten().collect()
}

/// A friend has nothing to beat in a run that ate nothing or missed its goal. Their own challenge
/// can always be answered.
fn is_worth_a_challenge(game: &LocalGame) -> bool {
    let board = game.board();
    let has_result = match board.rules().goal {
        0 => board.snakes()[0].eaten() > 0,
        _ => has_won(board, 0),
    };
    board.rules().is_solo() && !game.is_played_on() && (has_result || game.challenge().is_some())
}

/// The steps from the finished local game, as far as the address allows them.
pub fn list(navigator: &Navigator, env: &Env) -> Vec<NextStep> {
    let (game, setup) = (navigator.game(), navigator.game().setup());
    let mut steps = setup.activity.kind.next_steps(game);
    if setup.mode.is_none() && !game.is_test_run() && navigator.saves.newest(env).is_some() {
        steps.push(NextStep::Return);
    } else if game.board().rules().is_solo() && setup.activity.level.is_none() && !game.is_watched()
    {
        steps.extend(activities::invitations(&env.store));
    }
    if env.address.is_locked {
        let is_allowed = |it: Option<Transition>| it.is_some_and(|it| navigator.allows(&it, env));
        steps.retain(|&step| transition(step, navigator, env).is_ok_and(is_allowed));
    }
    steps
}

/// Where a step leads; nowhere if the game on show does not offer it.
pub fn transition(step: NextStep, navigator: &Navigator, env: &Env) -> Routing {
    let Some(game) = navigator.game_on_show() else { return Ok(None) };
    let choose = |choice: Choice| choice.setup(env).map(Transition::Choose);
    Ok(match step {
        NextStep::Again => (game.screen() == Screen::Over).then_some(Transition::NextRound),
        NextStep::Restart => game.can_restart().then_some(Transition::Restart { new_beans: false }),
        NextStep::NewBeans => {
            game.can_deal_anew().then_some(Transition::Restart { new_beans: true })
        }
        NextStep::NextLevel | NextStep::NextRival => {
            game.setup().activity.kind.next_game(game).map(choose).transpose()?
        }
        NextStep::Replay => {
            Some(Transition::Watch(Replay::of_game(game.recording().clone())?.into()))
        }
        NextStep::Challenge => Some(Transition::Share(None)),
        NextStep::Calendar => Some(Transition::Open(Page::Calendar)),
        NextStep::Campaign => Some(choose(Choice::Mode(Mode::Campaign))?),
        NextStep::Ladder => Some(choose(Choice::Rung(ladder::next_rung(&env.store)))?),
        NextStep::Return => navigator.saves.newest(env).map(|it| Transition::Resume(it.into())),
        NextStep::Edit => Some(editor::edit_shown(navigator)),
        NextStep::ShareLevel => navigator.is_testing().then_some(Transition::Edit(Opening::Share)),
    })
}
