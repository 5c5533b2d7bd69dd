//! Every change of what is on show, and the rules that follow from where it leads.

use crate::app::address::Address;
use crate::app::editor::Opening;
use crate::app::online::Room;
use crate::app::replay::Replay;
use crate::app::saves::SavedGame;
use crate::app::share::Sent;
use crate::app::{LocalGame, Page, Setup};
use crate::error::Error;
use crate::options::Options;

/// A change of what is on show. Making one changes nothing, so it can be refused, or wait for the
/// player's yes.
pub enum Transition {
    Open(Page),
    /// Returns to the page before, or closes the menu.
    Back,
    CloseMenu,
    /// Sends a run to a friend: this one, or else what is on show.
    Share(Option<Box<Sent>>),

    Play(Setup),
    /// Starts a game for the parent page. The one that it replaces was not the player's choice.
    Start(Setup),
    /// Starts a game from the menu, with which the next visit opens too.
    Choose(Setup),
    /// Puts another game beneath whatever covers the local one.
    Swap(Setup),
    /// Shows the game that was begun while the page was loading.
    TakeOver(Box<LocalGame>),
    Resume(Box<SavedGame>),
    /// Makes the replay's game, at the tick on show, the local game.
    PlayOn,
    /// The match's next round, or a new game of the same kind.
    NextRound,
    /// Throws the run away, and begins it again.
    Restart {
        new_beans: bool,
    },
    /// Returns to the local game as it stands.
    ShowGame,

    Watch(Box<Replay>),
    CloseReplay,

    Edit(Opening),
    /// Returns to the game that was on show before the editor and its test runs.
    CloseEditor,

    /// Opens a new room, with these rules or else those of a duel.
    CreateRoom(Option<Box<Options>>),
    /// Asks the page for the tokens that it keeps for a room's code, and then enters.
    FindRoom(String),
    EnterRoom(Box<Room>),
}

/// What a feature makes of an action: where it leads, if anywhere, or why it is refused.
pub type Routing = Result<Option<Transition>, Error>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// The address, which belongs to whoever embedded the game.
    Address,
    /// The parent page, the server or the game itself. None of them can be asked a question.
    Program,
}

#[derive(Clone, Copy)]
pub(super) enum Destination<'a> {
    /// A page of the menu, or none.
    Menu(Option<Page>),
    /// What a replay covers.
    Beneath,
    SameGame {
        new_beans: bool,
    },
    OtherGame(Option<&'a Setup>),
    Replay,
    Editor,
    Room,
}

impl Transition {
    pub(super) fn destination(&self) -> Destination<'_> {
        match self {
            Self::Open(page) => Destination::Menu(Some(*page)),
            Self::Share(_) => Destination::Menu(Some(Page::Share)),
            Self::Back | Self::CloseMenu => Destination::Menu(None),
            Self::Play(setup) | Self::Start(setup) | Self::Choose(setup) | Self::Swap(setup) => {
                Destination::OtherGame(Some(setup))
            }
            Self::TakeOver(_)
            | Self::Resume(_)
            | Self::PlayOn
            | Self::ShowGame
            | Self::CloseEditor => Destination::OtherGame(None),
            Self::NextRound => Destination::SameGame { new_beans: false },
            &Self::Restart { new_beans } => Destination::SameGame { new_beans },
            Self::Watch(_) => Destination::Replay,
            Self::CloseReplay => Destination::Beneath,
            Self::Edit(_) => Destination::Editor,
            Self::CreateRoom(_) | Self::FindRoom(_) | Self::EnterRoom(_) => Destination::Room,
        }
    }
}

impl Destination<'_> {
    /// With `menu=off`, a player must stay within what the address asks for.
    pub fn is_allowed(self, asker: Asker, address: &Address, is_in_room: bool) -> bool {
        let asked = address.setup.as_ref();
        match self {
            _ if !address.is_locked => true,
            Self::Editor => false,
            _ if asker != Asker::Player => true,
            // A site's leaderboard can be read, and its runs watched.
            Self::Menu(Some(Page::Board)) | Self::Replay => address.group.is_some(),
            Self::Menu(page) => page.is_none_or(|page| page == Page::Name),
            Self::Beneath => is_in_room || address.group.is_some(),
            Self::SameGame { new_beans } => {
                !new_beans || asked.is_some_and(|asked| asked.options.seed.is_none())
            }
            // An address that leaves the level open allows each of its mode's levels.
            Self::OtherGame(setup) => asked
                .zip(setup)
                .is_some_and(|(asked, it)| asked.follows_context && asked.mode == it.mode),
            // Only a room that has failed offers another.
            Self::Room => true,
        }
    }

    /// Whether a player in a room keeps their seat on the way.
    pub fn keeps_seat(self) -> bool {
        matches!(self, Self::Menu(_) | Self::Beneath | Self::Replay)
    }
}
