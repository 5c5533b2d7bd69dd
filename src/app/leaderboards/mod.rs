//! Leaderboards: the friends' boards, which fill from links, and those of groups on a server.
//!
//! This file has what is open, and what the player can do there. `posting` sends runs by itself,
//! and `reading` fetches whatever the page on top shows.

mod chat;
mod embedding;
pub mod friends;
mod groups;
mod posting;
mod reading;
mod requests;
pub mod view;

pub use chat::{add_links, has_several_links};
pub use embedding::{EmbedBoard, EmbeddedGame};
pub use groups::{read_code, retry_gone_with_errands};
pub use requests::{Failure, Request};

use serde::Deserialize;
use ts_rs::TS;

use self::chat::ChatReport;
use self::posting::Posting;
use self::reading::Reading;
use self::requests::{Errand, Requests};
use super::activities::challenge;
use super::embed::EmbedDialog;
use super::menu::{ROWS_ON_A_PAGE, Task};
use super::profile::BoardRun;
use super::replay::Replay;
use super::{
    Asker, Env, Fragment, LocalGame, Message, Navigator, Notice, Page, Routing, Scene, Setup,
    Transition,
};
use crate::error::Error;
use crate::named::named_enum;
use crate::options::Options;
use crate::replay::Recording;
use crate::scoring::{BoardId, rank};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LeaderboardAction {
    /// Opens the board of the game on show.
    OpenOwn,
    /// Opens a board by its name: the group's from a group's page, and otherwise the friends'.
    OpenBoard(String),
    OpenGroup(String),
    /// Shows the open board of a group, by its URL, or for a blank that of the friends.
    Choose(String),
    /// Starts the open board's game.
    Play,
    /// Each of these takes the ID of an entry.
    Watch(String),
    Race(String),
    /// Adds every link in a text.
    Paste(String),

    /// Makes a group of this name.
    Make(String),
    /// The same for the game in the Embed dialog. A blank takes the group out of the snippet.
    Embed(String),
    /// Joins the open group under this name.
    Join(String),
    /// Posts the player's best on the open board, which would not be posted by itself.
    PostBest,
    /// Asks before a removal. The text is the ID of an entry, or a blank.
    Ask(Removal, String),
    Answer(bool),
    /// The server may be within reach again.
    Retry,
}

named_enum! {
    pub enum Removal {
        /// An entry of the friends' board.
        Friend = "friend",
        Player = "player",
        Board = "board",
        Group = "group",
        /// The player's own part in a group.
        Membership = "membership",
    }
}

#[derive(Default)]
pub struct Leaderboards {
    /// The URL of the group whose own page was last opened.
    group: Option<String>,
    /// The board that was last opened, and the URL of its group. The friends' board has none.
    board: Option<BoardId>,
    source: Option<String>,
    /// The code of the link that opened the group's page, until that page is left.
    invitation: Option<String>,
    /// The menu's page at the last change.
    page: Option<Page>,
    /// The local game's options and its board, which takes a while to find.
    own_game: Option<(Options, Option<BoardId>)>,
    question: Option<(Removal, String)>,
    chat: Option<ChatReport>,
    /// The URL of the group that is chosen in the Embed dialog.
    embed: Option<String>,
    requests: Requests,
    posting: Posting,
    reading: Reading,
}

pub fn act(
    action: LeaderboardAction,
    embed: &EmbedDialog,
    navigator: &mut Navigator,
    env: &mut Env,
) -> Routing {
    let page = navigator.menu().page();
    let embedded =
        (page == Some(Page::Embed)).then(|| embed.game_for_board(navigator, env)).flatten();
    let boards = &mut navigator.leaderboards;
    match action {
        LeaderboardAction::OpenOwn => {
            if let Some(rank) = boards.choose_own(env) {
                navigator.go(Transition::Open(Page::Board), Asker::Player, env)?;
                turn_to(rank, navigator);
            }
        }
        LeaderboardAction::OpenBoard(name) => {
            boards.board = BoardId::read(&name);
            boards.source = boards.group.clone().filter(|_| page == Some(Page::Group));
            return Ok(Some(Transition::Open(Page::Board)));
        }
        LeaderboardAction::OpenGroup(url) => {
            boards.group = Some(url);
            return Ok(Some(Transition::Open(Page::Group)));
        }
        LeaderboardAction::Choose(url) => {
            boards.source = Some(url).filter(|url| !url.is_empty());
            return Ok(Some(Transition::Open(Page::Board)));
        }
        LeaderboardAction::Play => {
            let query = boards.board.as_ref().and_then(BoardId::query);
            let setup = query.map(|query| Setup::from_query(&query, env.context())).transpose()?;
            return Ok(setup.map(Transition::Choose));
        }
        LeaderboardAction::Watch(id) => {
            let replay = boards.named_run(&id, env)?.map(Replay::of_game).transpose()?;
            return Ok(replay.map(|replay| Transition::Watch(replay.into())));
        }
        LeaderboardAction::Race(id) => {
            let setup = boards.named_run(&id, env)?.map(|run| challenge::setup(run, env));
            return Ok(setup.transpose()?.map(Transition::Play));
        }
        LeaderboardAction::Paste(text) => return Ok(Some(boards.paste(&text, env))),
        LeaderboardAction::Make(name) => groups::make(&name, None, &mut boards.requests, env),
        LeaderboardAction::Embed(name) => {
            if let Some(game) = embedded {
                boards.choose_for_embed(&name, game, env);
            }
        }
        LeaderboardAction::Join(name) => {
            if let Some(url) = boards.shown_group().cloned() {
                groups::join(&url, &name, boards.reading.title_of(&url), env)?;
                boards.posting.welcome(&url, env);
                // It may be the first name that the player has given.
                if let Some(room) = navigator.room_mut().filter(|_| !env.address.has_strange_server)
                {
                    room.client.set_name(&env.settings.name);
                }
            }
        }
        LeaderboardAction::PostBest => {
            if let Some((url, run)) = boards.source.as_ref().zip(boards.own_best(env)) {
                posting::post_by_hand(url, &run, &mut boards.requests, env);
            }
        }
        LeaderboardAction::Ask(removal, id) => boards.question = Some((removal, id)),
        LeaderboardAction::Answer(is_yes) => {
            let question = boards.question.take().filter(|_| is_yes);
            return Ok(question.and_then(|(removal, id)| boards.remove(removal, &id, page, env)));
        }
        LeaderboardAction::Retry => {
            boards.posting.retry();
            boards.reading.refresh();
        }
    }
    Ok(None)
}

/// Follows an invitation.
pub fn open_link(code: &str, navigator: &mut Navigator, env: &mut Env) -> Routing {
    let code = read_code(code)?;
    let Some(url) = groups::url(&code, env) else {
        env.notices.add(Message::NoGroups.into());
        return Ok(None);
    };
    navigator.leaderboards.invitation = Some(code);
    navigator.leaderboards.group = Some(url);
    Ok(Some(Transition::Open(Page::Group)))
}

/// The invitation that is on show, so that a reload comes back to it.
pub fn fragment(navigator: &Navigator) -> Option<Fragment> {
    navigator.leaderboards.invitation.clone().map(Fragment::Group)
}

/// Sends what is due, after any change. It costs a running game nothing.
pub fn serve(navigator: &mut Navigator, env: &mut Env) {
    if navigator.scene().is_running()
        && navigator.leaderboards.page.is_none()
        && !navigator.menu().is_open()
    {
        return;
    }
    let options = navigator.game().recording().options();
    if navigator.leaderboards.own_game.as_ref().is_none_or(|(known, _)| known != options) {
        navigator.leaderboards.own_game = Some((options.clone(), BoardId::of(options)));
    }
    let (page, list_page) = (navigator.menu().page(), navigator.menu().list_page());
    let boards = &mut navigator.leaderboards;
    boards.chat.take_if(|_| page.is_none());
    boards.invitation.take_if(|_| page != Some(Page::Group));
    if std::mem::replace(&mut boards.page, page) != page {
        boards.question = None;
    }
    let subject = match page {
        Some(Page::Group) => boards.group.clone().map(|url| (url, None)),
        Some(Page::Board) => boards.source.clone().map(|url| (url, boards.board.clone())),
        _ => None,
    };
    boards.reading.follow(subject, list_page, &mut boards.requests, env);
    boards.posting.send_next(&mut boards.requests, env);
}

/// Takes in the server's reply to a request. The status is 0 if none came.
pub fn receive(
    id: u32,
    status: u32,
    body: &Value,
    navigator: &mut Navigator,
    env: &mut Env,
) -> Option<Transition> {
    let page = navigator.menu().page();
    let boards = &mut navigator.leaderboards;
    let (errand, url) = boards.requests.take(id)?;
    let reply = Failure::of(status, body).map_or(Ok(body), Err);
    groups::note_reply(&url, reply, env);
    match (errand, reply) {
        (Errand::Read, _) => boards.reading.receive(reply),
        (Errand::Posting(step), _) => {
            boards.posting.receive(step, &url, reply, &mut boards.requests, env);
            boards.reading.refresh();
        }
        (Errand::Remove(Removal::Group), Ok(_) | Err(Failure::Gone)) => {
            groups::forget(&url, env);
            return (page == Some(Page::Group)).then_some(Transition::Back);
        }
        (_, Err(failure)) => env.notices.add(Notice::Group { failure }),
        (Errand::Make { title, embed }, Ok(body)) => {
            let made = groups::keep_made(title, embed.as_ref(), body, env)?;
            match embed {
                Some(_) => boards.embed = Some(made),
                None if page == Some(Page::Leaderboards) => {
                    boards.group = Some(made);
                    return Some(Transition::Open(Page::Group));
                }
                None => {}
            }
        }
        (Errand::Remove(_), Ok(_)) => boards.reading.refresh(),
        (Errand::PostByHand, Ok(body)) => {
            boards.reading.refresh();
            turn_to(body.get("rank").whole()? as usize, navigator);
        }
    }
    None
}

/// If a board is on show, turns it to the page that has a rank.
fn turn_to(rank: usize, navigator: &mut Navigator) {
    if navigator.menu().page() == Some(Page::Board) {
        *navigator.task_mut() = Task::List(rank.saturating_sub(1) / ROWS_ON_A_PAGE);
    }
}

impl Leaderboards {
    /// Puts a game that has just ended on the boards that take it.
    pub fn record(&mut self, game: &LocalGame, env: &mut Env) {
        self.posting.forget_ranks();
        if game.scorecard().is_aided || game.is_test_run() {
            return;
        }
        if let Ok((board, result)) = rank(game.recording(), env.time.unix) {
            let run = BoardRun::new("", result, game.recording().to_text(), env.time.date());
            friends::keep_own(&board, game.recording().options(), &run, env);
            self.posting.add(board, game.recording().options(), run, env);
        }
    }

    /// Adds every link in a text, and shows what came of them.
    pub fn paste(&mut self, text: &str, env: &mut Env) -> Transition {
        self.chat = Some(chat::add_links(text, env));
        Transition::Open(Page::Leaderboards)
    }

    fn own_board(&self) -> Option<&BoardId> {
        self.own_game.as_ref()?.1.as_ref()
    }

    /// The URL of the group whose page or board is on top.
    fn shown_group(&self) -> Option<&String> {
        if self.page == Some(Page::Group) { &self.group } else { &self.source }.as_ref()
    }

    /// Chooses the board of the game on show, and returns the player's rank there, or else 1.
    ///
    /// A group that has answered for the last run comes first, as on the result's card. Then come
    /// the site's group, the friends if there are any, and the player's groups.
    fn choose_own(&mut self, env: &Env) -> Option<usize> {
        let (board, site) = (self.own_board()?.clone(), groups::of_address(env));
        let has_friends = friends::count(&board, &env.store) > 0;
        let answer = self.answers(env).into_iter().next();
        let first = || groups::on_show(env).into_iter().next().filter(|_| !has_friends);
        self.source = answer.clone().map(|it| it.0).or(site).or_else(first);
        self.board = Some(board);
        let rank = match self.source {
            Some(_) => answer.and_then(|it| it.1.ok()).map(|rank| rank as usize),
            None => self.entries(env).iter().position(|it| friends::is_own(&it.0)).map(|at| at + 1),
        };
        Some(rank.unwrap_or(1))
    }

    /// What each group has made of the game that has just ended, the site's first. That another
    /// group is for another game is no news.
    fn answers(&self, env: &Env) -> Vec<(String, Result<u32, Failure>)> {
        let site = groups::of_address(env);
        let others =
            groups::all(env).into_iter().map(|it| it.0).filter(|it| Some(it) != site.as_ref());
        let answer = |url: String| {
            let (rank, is_sites) = (self.posting.rank_in(&url)?, Some(&url) == site.as_ref());
            // The reply that stops all posting may have been to another request.
            let stop = groups::stop(&groups::membership(&url, env));
            let rank = rank.map_err(|failure| stop.unwrap_or(failure));
            (is_sites || rank != Err(Failure::OtherGame) && !env.address.is_locked)
                .then_some((url, rank))
        };
        site.clone().into_iter().chain(others).filter_map(answer).collect()
    }

    /// The local game's options, if this is its board.
    fn options_of(&self, board: &BoardId) -> Option<&Options> {
        Some(&self.own_game.as_ref().filter(|_| self.own_board() == Some(board))?.0)
    }

    fn own_best(&self, env: &Env) -> Option<BoardRun> {
        let board = self.board.as_ref()?;
        friends::own_best(board, self.options_of(board), &env.store)
    }

    /// The entries of the open board with their IDs, best first. Of a group's, only one page.
    fn entries(&self, env: &Env) -> Vec<(String, BoardRun)> {
        match (&self.source, &self.board) {
            (Some(_), _) => self.reading.entries(),
            (None, Some(board)) => friends::entries(board, self.options_of(board), &env.store),
            (None, None) => Vec::new(),
        }
    }

    /// An entry's run, under the name that the board shows.
    fn named_run(&self, id: &str, env: &Env) -> Result<Option<Recording>, Error> {
        let is_wanted = |(it, run): &(String, BoardRun)| it == id && !run.replay.is_empty();
        let Some((_, run)) = self.entries(env).into_iter().find(is_wanted) else { return Ok(None) };
        let mut recording = Recording::from_text(&run.replay)?;
        let title = recording.options().title.clone();
        // A name that a replay cannot hold is left out.
        _ = recording.relabel((!run.name.is_empty()).then(|| vec![run.name]), &title);
        Ok(Some(recording))
    }

    fn remove(
        &mut self,
        removal: Removal,
        id: &str,
        page: Option<Page>,
        env: &mut Env,
    ) -> Option<Transition> {
        let url = &self.shown_group().cloned().unwrap_or_default();
        let path = match removal {
            Removal::Friend => {
                env.store.remove::<BoardRun>(id);
                return None;
            }
            Removal::Player => format!("/players/{id}"),
            Removal::Board => format!("/boards/{}", self.board.as_ref()?),
            Removal::Group => String::new(),
            Removal::Membership => {
                groups::leave(url, env);
                self.posting.forget_ranks();
                return (page == Some(Page::Group)).then_some(Transition::Back);
            }
        };
        let owner = groups::membership(url, env).owner;
        self.requests.send(Errand::Remove(removal), Request::delete(url, &path, &owner), env);
        None
    }
}
