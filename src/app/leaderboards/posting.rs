//! Sends each group what it has yet to get: the player's runs, or word that they have left.
//!
//! A run waits in the profile until the server has answered for it, so none is lost offline. Each
//! group has one request under way at most, so leaving never overtakes a run.

use super::groups;
use super::requests::{Errand, Failure, Reply, Request, Requests};
use crate::app::profile::{BoardRun, Membership, Record, UnsentRun};
use crate::app::{Env, Setup};
use crate::options::Options;
use crate::scoring::{BoardId, secret_hash};
use crate::value::Value;

/// The most that the server lists at once.
const BOARDS_AT_ONCE: u32 = 100;
/// In the ID of an unsent run, this marks a custom game that is not private.
const SITE: &str = "site";

/// A request that is under way.
pub enum Step {
    /// With an unsent run's ID and an offset: does the group have the board of this custom game?
    FindBoard(String, u32),
    /// With the unsent run's ID, and the replay that was sent.
    Post(String, String),
    /// With the player's secret.
    Leave(String),
}

#[derive(Default)]
pub struct Posting {
    /// The URLs of groups and the IDs of runs that are not tried again before [`Posting::retry`].
    held: Vec<String>,
    /// This visit's bests, which the address's group gets if the player joins it.
    visit: Vec<(BoardId, BoardRun)>,
    /// The board of the game that has just ended, if it counts.
    last_board: Option<BoardId>,
    /// Whether the address gave that game's rules.
    is_last_asked: bool,
    /// By the group's URL, the player's rank on that board.
    ranks: Vec<(String, Result<u32, Failure>)>,
}

impl Posting {
    pub fn add(&mut self, board: BoardId, options: &Options, run: BoardRun, env: &mut Env) {
        self.retry();
        groups::retry_gone(env);
        self.last_board = Some(board.clone());
        self.is_last_asked = is_asked_by_address(options, env);
        for url in groups::on_show(env) {
            if groups::membership(&url, env).is_active() {
                queue(&url, &board, &run, self.is_last_asked, env);
            } else {
                let known = self.visit.iter().position(|(it, _)| *it == board);
                let earlier = known.map(|place| self.visit.remove(place).1);
                let best = earlier.and_then(|it| run.clone().merge(it)).unwrap_or(run.clone());
                self.visit.push((board.clone(), best));
            }
        }
    }

    /// The player has just joined a group.
    pub fn welcome(&mut self, url: &str, env: &mut Env) {
        let is_sites = groups::of_address(env).as_deref() == Some(url);
        if is_sites && groups::membership(url, env).is_active() {
            // Only the result that offered the leaderboard goes on it.
            let offered = self.visit.drain(..).filter(|it| Some(&it.0) == self.last_board.as_ref());
            offered.for_each(|(board, run)| queue(url, &board, &run, self.is_last_asked, env));
        }
    }

    pub fn retry(&mut self) {
        self.held.clear();
    }

    pub fn forget_ranks(&mut self) {
        self.last_board = None;
        self.ranks.clear();
    }

    pub fn has_counted(&self) -> bool {
        self.last_board.is_some()
    }

    /// What has come of the game that has just ended, in one group.
    pub fn rank_in(&self, url: &str) -> Option<Result<u32, Failure>> {
        Some(self.ranks.iter().rev().find(|(group, _)| group == url)?.1)
    }

    pub fn send_next(&mut self, requests: &mut Requests, env: &mut Env) {
        for (url, part) in groups::all(env) {
            if part.gone || requests.is_posting_to(&url) || self.held.contains(&url) {
                continue;
            }
            if let Some(secret) = part.secret_to_leave() {
                let path = format!("/players/{}", secret_hash(groups::code(&url), secret));
                let step = Errand::Posting(Step::Leave(secret.clone()));
                requests.send(step, Request::delete(&url, &path, secret), env);
            } else if let Some(id) = self.next_run(&url, env) {
                // The player's own maps and rules are private, unless the group has them already.
                match is_private(&id) {
                    true => find_board(&url, id, 0, requests, env),
                    false => self.post(&url, id, requests, env),
                }
            }
        }
    }

    fn next_run(&self, url: &str, env: &Env) -> Option<String> {
        groups::unsent(url, env).into_iter().find(|id| !self.held.contains(id))
    }

    fn post(&mut self, url: &str, id: String, requests: &mut Requests, env: &mut Env) {
        let run = env.store.get::<UnsentRun>(&id);
        match run.and_then(|it| Some((run_request(url, &it.0, env)?, it.0.replay))) {
            Some((request, replay)) => {
                requests.send(Errand::Posting(Step::Post(id, replay)), request, env)
            }
            None => self.held.push(id),
        }
    }

    pub fn receive(
        &mut self,
        step: Step,
        url: &str,
        reply: Reply,
        requests: &mut Requests,
        env: &mut Env,
    ) {
        match (step, reply) {
            (Step::Leave(secret), Ok(_) | Err(Failure::Refused)) => {
                // The player may have joined again meanwhile, with the same secret.
                groups::change(url, env, |part| {
                    if part.name.is_empty() {
                        part.players.retain(|it| *it != secret);
                        if part.former.is_empty() {
                            part.former = secret;
                        }
                    }
                });
            }
            (Step::Leave(_), Err(_)) => self.held.push(url.into()),
            (Step::FindBoard(id, offset), Ok(group)) => {
                let boards = group.get("boards").items().unwrap_or_default();
                let is_wanted = |it: &Value| it.get("board").text() == id.rsplit(' ').next();
                if boards.iter().any(is_wanted) {
                    self.post(url, id, requests, env);
                } else if boards.len() as u32 == BOARDS_AT_ONCE {
                    find_board(url, id, offset + BOARDS_AT_ONCE, requests, env);
                } else {
                    env.store.remove::<UnsentRun>(&id);
                }
            }
            (Step::Post(id, replay), Ok(_) | Err(Failure::Refused | Failure::OtherGame)) => {
                self.note_rank(url, &id, reply);
                // A better run may have taken its place meanwhile.
                if env.store.get_fresh::<UnsentRun>(&id).is_none_or(|it| it.0.replay == replay) {
                    env.store.remove::<UnsentRun>(&id);
                }
            }
            (Step::FindBoard(id, _) | Step::Post(id, _), Err(failure)) => {
                if failure == Failure::Unreachable {
                    // Every other run waits behind this one.
                    promised(url, env).iter().for_each(|id| self.note_rank(url, id, reply));
                    self.held.push(url.into());
                } else if !is_private(&id) {
                    self.note_rank(url, &id, reply);
                }
                self.held.push(id);
            }
        }
    }

    fn note_rank(&mut self, url: &str, id: &str, reply: Reply) {
        if self.last_board.as_ref().is_some_and(|board| id.ends_with(&format!(" {board}"))) {
            let rank = reply.and_then(|body| body.get("rank").whole().ok_or(Failure::Refused));
            self.ranks.push((url.into(), rank));
        }
    }
}

/// Posts a run at the player's wish, whenever it was made and whatever its game.
pub fn post_by_hand(url: &str, run: &BoardRun, requests: &mut Requests, env: &mut Env) {
    if let Some(request) = run_request(url, run, env) {
        requests.send(Errand::PostByHand, request, env);
    }
}

/// Any page may send the run, so its ID says whether its rules came from the group's own site.
fn queue(url: &str, board: &BoardId, run: &BoardRun, is_asked: bool, env: &mut Env) {
    let is_sites = is_asked && groups::of_address(env).as_deref() == Some(url);
    let id = match board {
        BoardId::Game(_) if is_sites => format!("{url} {SITE} {board}"),
        _ => format!("{url} {board}"),
    };
    env.store.merge(&id, &UnsentRun(run.clone()));
}

/// The unsent runs that the page may say will be posted. A private one is dropped unless the group
/// turns out to have its board.
pub fn promised(url: &str, env: &Env) -> Vec<String> {
    groups::unsent(url, env).into_iter().filter(|id| !is_private(id)).collect()
}

/// Whether an unsent run is on the player's own map or rules.
fn is_private(id: &str) -> bool {
    let mut words = id.rsplit(' ');
    matches!(words.next().and_then(BoardId::read), Some(BoardId::Game(_)))
        && words.next() != Some(SITE)
}

/// Whether a game's rules are those that the address gives, on this screen and day or at the start.
fn is_asked_by_address(options: &Options, env: &Env) -> bool {
    let has_rules = |setup: &Setup| setup.options.rules_query() == options.rules_query();
    let is_asked = |asked: &Setup| {
        has_rules(asked)
            || asked.activity.kind.renewed(asked, env.context()).as_ref().is_some_and(has_rules)
    };
    env.address.is_locked || env.address.setup.as_ref().is_some_and(is_asked)
}

/// None unless the player is a member.
fn run_request(url: &str, run: &BoardRun, env: &Env) -> Option<Request> {
    let part = env.store.get_fresh(url).filter(Membership::is_active)?;
    let fields =
        [("player", &**part.players.first()?), ("name", &part.name), ("replay", &run.replay)];
    Some(Request::post(url, "/runs", &fields))
}

fn find_board(url: &str, id: String, offset: u32, requests: &mut Requests, env: &mut Env) {
    let request = Request::get(url, &format!("?offset={offset}&limit={BOARDS_AT_ONCE}"), "");
    requests.send(Errand::Posting(Step::FindBoard(id, offset)), request, env);
}
