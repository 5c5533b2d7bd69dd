//! What the page shows of leaderboards: three pages of the menu, and a few lines on a game's cards.

use serde::Serialize;
use ts_rs::TS;

use super::chat::ChatReport;
use super::{Failure, Leaderboards, Removal, friends, groups, posting};
use crate::app::menu::Paging;
use crate::app::profile::{BoardRun, Membership};
use crate::app::{Env, Navigator, Scene, Title};
use crate::replay::Recording;
use crate::scoring::{BoardId, is_timed, secret_hash};
use crate::value::Value;

/// The player's groups, and the boards that friends are on.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LeaderboardsView {
    groups: Vec<GroupRow>,
    /// False without a server.
    can_make: bool,
    is_making: bool,
    boards: Vec<BoardRow>,
    paging: Paging,
    /// What came of the last paste.
    chat: Option<ChatReport>,
}

/// A group, and the player's part in it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GroupRow {
    url: String,
    /// A blank until the server has told it.
    title: String,
    /// The player's name there; a blank unless they have joined.
    name: String,
    is_owner: bool,
    /// Whether the Embed dialog made it, so that it may take only one game.
    is_from_embed: bool,
    /// Whether they joined on another site, so that what they play here is not posted.
    is_for_site: bool,
    /// Why nothing is posted any more.
    failure: Option<Failure>,
    /// How many runs wait to be posted.
    unsent: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct BoardRow {
    board: String,
    title: Title,
    players: usize,
}

/// A group's own page, or one board.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListView {
    /// Null on the friends' board.
    group: Option<GroupRow>,
    is_loading: bool,
    /// Why the list could not be fetched.
    failure: Option<Failure>,
    paging: Paging,
    /// The removal that waits for a yes, with the name of its entry.
    question: Option<(Removal, String)>,
    /// A group's boards.
    boards: Vec<BoardRow>,

    /// The open board's game, and its entries.
    title: Option<Title>,
    entries: Vec<EntryView>,
    /// The groups whose board can be shown instead. There are none under `menu=off`.
    others: Vec<GroupRow>,
    can_play: bool,
    can_post_best: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct EntryView {
    id: String,
    rank: usize,
    /// Text from a stranger, or a blank.
    name: String,
    /// In ms, on a board of times.
    time: Option<u32>,
    length: Option<u32>,
    is_you: bool,
    has_replay: bool,
}

/// Where the player stands on the board of a game that waits or is over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StandingView {
    /// Their rank among friends, and how many those are with them.
    among_friends: Option<(usize, usize)>,
    groups: Vec<GroupRank>,
    /// Whether the run can go on the site's board, once they give a name.
    can_join: bool,
    /// Whether the result leads to the board even with no rank to show: without a menu it is the
    /// only way there, and a member may want to post a private run.
    has_link: bool,
    /// Whether a group would have got the run, had it been played at full pace.
    is_too_eased: bool,
}

/// One of `rank` and `failure` is set.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GroupRank {
    /// A blank for the site's group.
    title: String,
    rank: Option<u32>,
    failure: Option<Failure>,
}

impl LeaderboardsView {
    pub fn new(navigator: &Navigator, env: &Env) -> Self {
        let (boards, store) = (&navigator.leaderboards, &env.store);
        let (latest, paging) = Paging::cut(friends::boards(store), navigator.menu().list_page());
        let row = |id: &String| {
            let board = BoardId::read(friends::board_of(id))?;
            let players = friends::entries(&board, None, store).len();
            Some(BoardRow::new(&board, players, store.get(id).as_ref()))
        };
        let listed = groups::all(env).into_iter().filter(|(_, part)| part.is_listed());
        Self {
            groups: listed.map(|(url, _)| GroupRow::new(&url, env)).collect(),
            can_make: env.groups_url.is_some(),
            is_making: boards.requests.is_making(),
            boards: latest.iter().filter_map(row).collect(),
            paging,
            chat: boards.chat.clone(),
        }
    }
}

impl GroupRow {
    fn new(url: &str, env: &Env) -> Self {
        let part = groups::membership(url, env);
        let failure = groups::stop(&part);
        let Membership { title, name, owner, site, embedded, .. } = part;
        Self {
            url: url.into(),
            title,
            name,
            is_owner: !owner.is_empty(),
            is_from_embed: !site.is_empty(),
            is_for_site: embedded && groups::of_address(env).as_deref() != Some(url),
            failure,
            unsent: posting::promised(url, env).len(),
        }
    }
}

impl BoardRow {
    fn new(board: &BoardId, players: usize, run: Option<&BoardRun>) -> Self {
        Self { board: board.to_string(), title: title(board, run), players }
    }
}

/// A game without a name has its title from one of its runs.
fn title(board: &BoardId, run: Option<&BoardRun>) -> Title {
    let given = || Some(Recording::from_text(&run?.replay).ok()?.options().title.clone());
    match *board {
        BoardId::Day(day) => Title::Day { date: day.to_string() },
        BoardId::Level(number) => Title::Level { number },
        BoardId::Mode(mode) => Title::Mode { mode },
        BoardId::Game(_) => {
            given().filter(|it| !it.is_empty()).map_or(Title::Custom, |text| Title::Given { text })
        }
    }
}

impl ListView {
    pub fn of_group(navigator: &Navigator, env: &Env) -> Self {
        let boards @ Leaderboards { reading, question, .. } = &navigator.leaderboards;
        let row = |it: &Value| {
            let board = BoardId::read(it.get("board").text()?)?;
            Some(BoardRow::new(&board, it.get("players").whole()? as usize, None))
        };
        let group = boards.shown_group().map(|url| {
            let row = GroupRow::new(url, env);
            GroupRow { title: reading.title_of(url).map_or(row.title, String::from), ..row }
        });
        let total = reading.field("total").whole().unwrap_or_default() as usize;
        Self {
            group,
            is_loading: reading.is_loading(),
            failure: reading.failure(),
            paging: Paging::new(total, navigator.menu().list_page()),
            question: question.clone(),
            boards: reading.list("boards").iter().filter_map(row).collect(),
            title: None,
            entries: Vec::new(),
            others: Vec::new(),
            can_play: false,
            can_post_best: false,
        }
    }

    pub fn of_board(navigator: &Navigator, env: &Env) -> Self {
        let (boards, mut view) = (&navigator.leaderboards, Self::of_group(navigator, env));
        let mut runs = boards.entries(env);
        if let Some((_, id)) = &mut view.question {
            *id =
                runs.iter().find(|it| it.0 == *id).map(|it| it.1.name.clone()).unwrap_or_default();
        }
        view.title = boards.board.as_ref().map(|it| title(it, runs.first().map(|it| &it.1)));
        let mut first_rank =
            boards.reading.list("entries").first().and_then(|it| it.get("rank").whole());
        let mut own_ids = Vec::new();
        match &boards.source {
            Some(url) => {
                let part = groups::membership(url, env);
                own_ids.extend(part.players.iter().map(|it| secret_hash(groups::code(url), it)));
                let posted = runs.iter().find(|it| own_ids.contains(&it.0)).map(|it| it.1.merit());
                let answer = boards
                    .posting
                    .rank_in(url)
                    .filter(|_| boards.board.as_ref() == boards.own_board());
                view.failure = view
                    .failure
                    .or(answer.and_then(Result::err).filter(|&it| it == Failure::OtherGame));
                // The player's entry may be on another page, but posting a run again does no harm.
                let is_read = !view.is_loading && view.failure.is_none();
                let is_better =
                    boards.own_best(env).is_some_and(|best| Some(best.merit()) > posted);
                let is_settled = groups::unsent(url, env).is_empty();
                view.can_post_best = part.is_active() && is_settled && is_better && is_read;
            }
            None => {
                (runs, view.paging) = Paging::cut(runs, navigator.menu().list_page());
                first_rank = Some(view.paging.offset() as u32 + 1);
            }
        }
        let entry = |(rank, (id, run)): (usize, (String, BoardRun))| EntryView {
            is_you: friends::is_own(&id) || own_ids.contains(&id),
            has_replay: !run.replay.is_empty(),
            id,
            rank,
            name: run.name,
            time: run.time,
            length: run.length,
        };
        view.entries = (first_rank.unwrap_or(1) as usize..).zip(runs).map(entry).collect();
        if !env.address.is_locked {
            view.others = groups::on_show(env).iter().map(|url| GroupRow::new(url, env)).collect();
            let other = boards.board.as_ref().filter(|&it| Some(it) != boards.own_board());
            view.can_play = other.and_then(BoardId::query).is_some();
        }
        view
    }
}

impl StandingView {
    pub fn new(navigator: &Navigator, env: &Env) -> Option<Self> {
        let (boards, game) = (&navigator.leaderboards, navigator.game_on_show()?);
        let is_over = game.board().outcome().is_some();
        let board =
            boards.own_board().filter(|_| (is_over || game.is_waiting()) && !game.is_test_run())?;
        let site = groups::of_address(env);
        let (mut urls, mut friends) = (groups::on_show(env), friends::count(board, &env.store));
        // A member needs the way to a board that no group has yet, to post the first run there.
        let has_group = !urls.is_empty();
        if env.address.is_locked {
            (urls, friends) = (vec![site.clone()?], 0);
        } else if matches!(board, BoardId::Game(_)) {
            // Few groups have the board of a game without a name.
            urls.retain(|url| Some(url) == site.as_ref() || boards.posting.rank_in(url).is_some());
        }
        let answers = boards.answers(env);
        if friends == 0 && !has_group && answers.is_empty() && !is_timed(game.board()) {
            return None;
        }
        let own_rank = || {
            let runs = friends::entries(board, boards.options_of(board), &env.store);
            Some((runs.iter().position(|(id, _)| friends::is_own(id))? + 1, runs.len()))
        };
        let has_counted = is_over && boards.posting.has_counted();
        let rank_in = |(url, rank): (String, Result<u32, Failure>)| {
            let title = (Some(&url) != site.as_ref()).then(|| groups::membership(&url, env).title);
            GroupRank { title: title.unwrap_or_default(), rank: rank.ok(), failure: rank.err() }
        };
        let is_stranger = |url: &String| groups::membership(url, env).name.is_empty();
        Some(Self {
            among_friends: (is_over && friends > 0).then(own_rank).flatten(),
            groups: answers.into_iter().filter(|_| has_counted).map(rank_in).collect(),
            has_link: env.address.is_locked
                || has_counted && has_group && matches!(board, BoardId::Game(_)),
            is_too_eased: is_over && game.recording().is_eased() && !urls.is_empty(),
            can_join: has_counted && site.as_ref().is_some_and(is_stranger),
        })
    }
}
