//! The player's memberships: making, joining and leaving a group. A group is known by its URL.

use super::EmbeddedGame;
use super::requests::{Errand, Failure, Reply, Request, Requests};
use crate::app::Env;
use crate::app::profile::{Membership, Setting, UnsentRun};
use crate::error::{Error, Expected};
use crate::net::code;
use crate::options::{MOST_NAME, MOST_TITLE};
use crate::value::Value;

/// How long a server that knows no such group is still told of a leaving: 30 days.
const LEAVING_SECONDS: u32 = 30 * 86_400;

pub fn read_code(typed: &str) -> Result<String, Error> {
    code::read_group(typed).ok_or_else(|| Error::unexpected("group", Expected::GroupCode, &[]))
}

/// The URL of a group on this page's server, if it has one.
pub fn url(code: &str, env: &Env) -> Option<String> {
    Some(format!("{}/{code}", env.groups_url.as_ref()?))
}

pub fn code(url: &str) -> &str {
    url.rsplit('/').next().unwrap_or_default()
}

/// The group that the address names with `group=`.
pub fn of_address(env: &Env) -> Option<String> {
    url(env.address.group.as_ref()?, env)
}

/// It is empty for a group in which the player has no part.
pub fn membership(url: &str, env: &Env) -> Membership {
    env.store.get(url).unwrap_or_default()
}

/// Why nothing is posted to a group any more.
pub fn stop(part: &Membership) -> Option<Failure> {
    part.gone.then_some(Failure::Gone).or(part.removed.then_some(Failure::Removed))
}

pub fn all(env: &Env) -> Vec<(String, Membership)> {
    let index = env.store.index::<Membership>("", "title");
    index.iter().map(|(url, _)| (url.clone(), membership(url, env))).collect()
}

/// The groups that this visit plays for: the address's, and then the player's own.
pub fn on_show(env: &Env) -> Vec<String> {
    let mut urls: Vec<_> = of_address(env).into_iter().collect();
    for (url, part) in all(env) {
        if part.is_active() && !part.embedded && !urls.contains(&url) {
            urls.push(url);
        }
    }
    urls
}

/// The IDs of the runs that a group has yet to get.
pub fn unsent(url: &str, env: &Env) -> Vec<String> {
    let index = env.store.index::<UnsentRun>(&format!("{url} "), "date");
    index.iter().map(|(id, _)| id.clone()).collect()
}

pub fn make(name: &str, embed: Option<EmbeddedGame>, requests: &mut Requests, env: &mut Env) {
    let Some(url) = env.groups_url.as_ref().filter(|_| !requests.is_making()) else { return };
    let title = tidy(name, MOST_TITLE);
    let mut fields = vec![("name", title.as_str())];
    fields.extend(embed.as_ref().and_then(EmbeddedGame::replay).map(|replay| ("replay", replay)));
    let request = Request::post(url, "", &fields);
    requests.send(Errand::Make { title, embed }, request, env);
}

/// Keeps the owner's secret of a new group, and returns its URL.
pub fn keep_made(
    title: String,
    embed: Option<&EmbeddedGame>,
    reply: &Value,
    env: &mut Env,
) -> Option<String> {
    let url = url(&code::read_group(reply.get("code").text()?)?, env)?;
    let owner = reply.get("owner").text()?.into();
    let (site, seed) = embed.map(|game| (game.id.clone(), game.seed)).unwrap_or_default();
    env.store.merge(&url, &Membership { title, owner, site, seed, ..Membership::default() });
    Some(url)
}

/// It sends nothing: the server learns of a player with their first run.
pub fn join(url: &str, name: &str, title: Option<&str>, env: &mut Env) -> Result<(), Error> {
    let name = tidy(name, MOST_NAME);
    if name.is_empty() {
        return Ok(());
    }
    let random = || getrandom::u64().map_err(|_| Error::bad_value("player", "random"));
    let secret = format!("{:016x}{:016x}", random()?, random()?);
    if env.settings.name.is_empty() && !env.is_guest {
        env.choose(Setting::Name(name.clone()));
    }
    // Only a group's own page has its title, so without one the player joins from a site's board.
    let embedded = title.is_none() && of_address(env).as_deref() == Some(url);
    let mut part: Membership = env.store.get_fresh(url).unwrap_or_default();
    if part.players.is_empty() {
        let former = std::mem::take(&mut part.former);
        part.players.push(if former.is_empty() { secret } else { former });
    }
    let title = title.map_or(part.title.clone(), String::from);
    env.store.put(url, &Membership { name, title, embedded, ..part });
    Ok(())
}

/// Posting stops at once. The secrets stay until the server has taken the player's runs off.
pub fn leave(url: &str, env: &mut Env) {
    drop_unsent(url, env);
    let now = Some(env.time.date());
    change(url, env, |part| (part.name, part.gone, part.left) = (String::new(), false, now));
}

/// A server that was started without its database knows no group, but may again later.
pub fn retry_gone(env: &mut Env) {
    for (url, _) in all(env).into_iter().filter(|(_, part)| part.gone && !part.name.is_empty()) {
        change(&url, env, |part| part.gone = false);
    }
}

/// The same for a new visit, and only for the groups that a run or a leaving waits for.
pub fn retry_gone_with_errands(env: &mut Env) {
    for (url, part) in all(env).into_iter().filter(|(_, part)| part.gone) {
        let is_recent = |left: u32| env.time.date().saturating_sub(left) < LEAVING_SECONDS;
        let is_leaving = part.secret_to_leave().is_some() && part.left.is_some_and(is_recent);
        if is_leaving || !unsent(&url, env).is_empty() {
            change(&url, env, |part| part.gone = false);
        }
    }
}

pub fn forget(url: &str, env: &mut Env) {
    drop_unsent(url, env);
    env.store.remove::<Membership>(url);
}

/// Notes what any reply tells of its group.
pub fn note_reply(url: &str, reply: Reply, env: &mut Env) {
    change(url, env, |part| match reply {
        Ok(body) => {
            part.gone = false;
            if let Some(title) = body.get("name").text() {
                part.title = tidy(title, MOST_TITLE);
            }
        }
        Err(Failure::Gone) => part.gone = true,
        Err(Failure::Removed) => part.removed = true,
        Err(_) => {}
    });
    if reply == Err(Failure::Removed) {
        drop_unsent(url, env);
    }
}

/// Changes a membership, if there is one.
pub fn change(url: &str, env: &mut Env, change: impl FnOnce(&mut Membership)) {
    let Some(mut part) = env.store.get_fresh(url) else { return };
    change(&mut part);
    env.store.put(url, &part);
}

fn drop_unsent(url: &str, env: &mut Env) {
    unsent(url, env).iter().for_each(|id| env.store.remove::<UnsentRun>(id));
}

fn tidy(name: &str, most: usize) -> String {
    let name: String = name.trim().chars().filter(|it| !it.is_control()).take(most).collect();
    name.trim().into()
}
