//! The boards that need no server: the runs that friends have sent, and the player's own best.

use super::chat::LinkProblem;
use crate::app::Env;
use crate::app::activities::free_play;
use crate::app::profile::{Achievement, BestRun, BoardRun, Store, ghost_key, highest_first};
use crate::checksum::crc32;
use crate::engine::Deal;
use crate::options::{Options, escape};
use crate::replay::{Recording, is_same_replay};
use crate::scoring::{BoardId, BoardResult, GameId, Mode, rank};

/// The ID of the player's own run, with which every other ID on the board begins.
fn own_id(board: &BoardId) -> String {
    format!("{board}/")
}

pub fn is_own(id: &str) -> bool {
    id.ends_with('/')
}

/// Adds the sender of a link, or tells why not.
pub fn add(recording: &Recording, env: &mut Env) -> Result<(), LinkProblem> {
    let (board, result) = rank(recording, env.time.unix).map_err(|_| LinkProblem::Unranked)?;
    let name = recording.options().seat_names().remove(0);
    let run = BoardRun::new(&name, result, recording.to_text(), env.time.date());
    // A chat holds the player's own links too.
    let is_own = |own: BoardRun| match name.as_str() {
        "" => is_same_replay(&own.replay, &run.replay),
        name => name == env.settings.name.trim() && own.merit() >= run.merit(),
    };
    if own_best(&board, Some(recording.options()), &env.store).is_some_and(is_own) {
        return Err(LinkProblem::Own);
    }
    let sender = match name.as_str() {
        // Nothing tells whether two runs without a name are one person's.
        "" => format!("#{:08x}", crc32(run.replay.as_bytes())),
        name => escape(name),
    };
    env.store.merge(&(own_id(&board) + &sender), &run);
    Ok(())
}

/// Keeps a best that has no ghost: a length, or a time from a start of one's own.
pub fn keep_own(board: &BoardId, options: &Options, run: &BoardRun, env: &mut Env) {
    if run.length.is_some() || options.position.is_some() {
        env.store.merge_spare(&own_id(board), run);
    }
}

/// `options` are those of a game on this board, which a board without a name needs.
pub fn own_best(board: &BoardId, options: Option<&Options>, store: &Store) -> Option<BoardRun> {
    let fastest = |game: GameId| Some(store.get::<Achievement>(&game.to_string())?.ghost);
    let ghost = || match (board, options) {
        (&BoardId::Day(day), _) => fastest(GameId::Day(day)),
        (&BoardId::Level(number), _) => fastest(GameId::Level(number)),
        (BoardId::Mode(mode), _) => fastest(GameId::of_options(&mode.options(false))),
        (BoardId::Game(_), None | Some(Options { position: Some(_), .. })) => None,
        (BoardId::Game(_), Some(it)) if it.deal == Deal::Fixed => Some(ghost_key(it, it.seed?)),
        (BoardId::Game(_), Some(it)) => fastest(GameId::of_options(it)),
    };
    store.get(&own_id(board)).or_else(|| {
        let BestRun { replay, time, date, .. } = store.get(&ghost()?)?;
        Some(BoardRun::new("", BoardResult::Time(time), replay, date))
    })
}

fn best_score(board: &BoardId, store: &Store) -> Option<BoardRun> {
    let BoardId::Mode(mode @ (Mode::Solo | Mode::Classic)) = board else { return None };
    let key = GameId::of_options(&mode.options(false)).to_string();
    let length = Some(free_play::best_score(&key, store)).filter(|&it| it > 0)?;
    Some(BoardRun { length: Some(length), ..BoardRun::default() })
}

/// A board's runs with their IDs, best first. A tie goes to the earlier.
pub fn entries(
    board: &BoardId,
    options: Option<&Options>,
    store: &Store,
) -> Vec<(String, BoardRun)> {
    let index = store.index::<BoardRun>(&own_id(board), "date");
    let sent = index.iter().filter(|(id, _)| !is_own(id));
    let mut runs: Vec<(String, BoardRun)> =
        sent.filter_map(|(id, _)| Some((id.clone(), store.get(id)?))).collect();
    let friends = runs.first().and_then(|(_, run)| Recording::from_text(&run.replay).ok());
    let options = options.or(friends.as_ref().map(Recording::options));
    // A best score may have no replay: an earlier release kept none, nor does an unfinished game.
    let own = own_best(board, options, store);
    let score = best_score(board, store)
        .filter(|it| own.as_ref().is_none_or(|own| it.merit() > own.merit()));
    runs.extend(score.or(own).map(|run| (own_id(board), run)));
    let by_date = highest_first(runs.into_iter().map(|it| (!it.1.date, it)).collect());
    highest_first(by_date.into_iter().map(|it| (it.1.merit(), it)).collect())
}

/// How many friends are on a board.
pub fn count(board: &BoardId, store: &Store) -> usize {
    store.index::<BoardRun>(&own_id(board), "date").iter().filter(|(id, _)| !is_own(id)).count()
}

/// For each board that has friends on it, the ID of its latest run. The latest board comes first.
pub fn boards(store: &Store) -> Vec<String> {
    // The index is in the order of its IDs, so each board's runs stand together.
    let index = store.index::<BoardRun>("", "date");
    let latest =
        index.chunk_by(|one, next| board_of(&one.0) == board_of(&next.0)).filter_map(|runs| {
            let sent = runs.iter().filter(|(id, _)| !is_own(id));
            sent.map(|(id, date)| (date.whole().unwrap_or_default(), id.clone())).max()
        });
    highest_first(latest.collect())
}

/// The name of a run's board.
pub fn board_of(id: &str) -> &str {
    id.split('/').next().unwrap_or_default()
}
