//! The routes under `/groups`, and who may use each.

use std::io;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, RawQuery};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{any, delete, get, post};
use crosstail::internal::net::code;
use crosstail::internal::scoring::BoardId;
use rusqlite::Connection;
use serde_json::json;
use tokio::time::Instant;

use super::database::Database;
use super::envelope::{self, Json};
use super::input::{MAX_BODY, NewGroup, Page, PostedRun, bearer};
use super::queries::Group;
use super::rates::Rates;
use super::refusal::Refusal;
use crate::guard::Account;
use crate::scheduler::run_blocking;
use crate::shared::Shared;
use crate::visitor::{self, Visitor};

struct Groups {
    shared: Arc<Shared>,
    database: Database,
    rates: Rates,
}

/// Every route here is within its visitor's budgets.
pub fn router(shared: &Arc<Shared>) -> io::Result<Router> {
    let flags = &shared.config.groups;
    let routes = match flags.database(shared.config.shard) {
        None => Router::new()
            .route("/groups", any(Refusal::Off))
            .route("/groups/{*rest}", any(Refusal::Off)),
        Some(file) => Router::new()
            .route("/groups", post(create))
            .route("/groups/{code}", get(list_boards).delete(remove_group))
            .route("/groups/{code}/runs", post(post_run))
            .route("/groups/{code}/boards/{board}", get(list_entries).delete(remove_board))
            .route("/groups/{code}/players/{id}", delete(remove_player))
            .route("/groups/{code}/{*rest}", any(Refusal::NoRoute))
            .with_state(Arc::new(Groups {
                shared: shared.clone(),
                database: Database::new(file, flags.max_database_mb)?,
                rates: Rates::new(flags),
            })),
    };
    Ok(routes
        .route_layer(DefaultBodyLimit::max(MAX_BODY))
        .route_layer(from_fn_with_state(shared.clone(), visitor::keep_to_budget))
        .route_layer(from_fn_with_state(shared.clone(), envelope::wrap)))
}

/// Whoever makes a request, who also pays for its work.
#[derive(Clone)]
struct Caller {
    groups: Arc<Groups>,
    account: Arc<Account>,
    secret: Option<String>,
}

impl FromRequestParts<Arc<Groups>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, groups: &Arc<Groups>) -> Result<Self, Refusal> {
        let visitor: &Arc<Visitor> = parts.extensions.get().ok_or(Refusal::Busy)?;
        let header = parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok());
        let secret = header.and_then(bearer).map(String::from);
        Ok(Self { groups: groups.clone(), account: visitor.account(), secret })
    }
}

impl Caller {
    /// Does work that holds up a thread. An address has one such job under way at most.
    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(Self) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let caller = self.clone();
        run_blocking(self.account.clone(), move || work(caller)).await.ok_or(Refusal::Busy)?
    }

    /// Reads from the group with a code. An address that has no guesses left gets the same answer
    /// for a right code as for a wrong one, unless it brings a secret that the group knows.
    fn read<T>(
        &self,
        typed: &str,
        query: impl FnOnce(Group, &Connection) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let is_shut_out = !self.account.has_guesses(Instant::now());
        let result = self.groups.database.read(|db| {
            let group = Group::find(db, &code::read_group(typed).ok_or(Refusal::NoGroup)?)?;
            match &self.secret {
                _ if !is_shut_out => query(group, db),
                Some(secret) if group.knows(db, secret)? => query(group, db),
                _ => Err(Refusal::Guesses),
            }
        });
        match result {
            Err(Refusal::NoGroup) if is_shut_out => Err(Refusal::Guesses),
            Err(Refusal::NoGroup) => {
                self.account.count_wrong_guess(typed, Instant::now());
                result
            }
            _ => result,
        }
    }

    /// Changes a group that [`Self::read`] has found. It may have changed or gone since.
    async fn change<T: Send + 'static>(
        self,
        found: Group,
        change: impl FnOnce(Group, &Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Self { groups, account, .. } = self;
        let paid = move |db: &_| account.pay_for(|| change(Group::find(db, found.code())?, db));
        groups.database.write(paid).await
    }

    /// The group with a code, and the secret that the caller must have brought.
    async fn present_secret(&self, code: String) -> Result<(Group, String), Refusal> {
        let group = self.work(move |caller| caller.read(&code, |group, _| Ok(group))).await?;
        Ok((group, self.secret.clone().ok_or(Refusal::NoSecret)?))
    }

    /// Removes something as the owner of the group.
    async fn remove(
        self,
        code: String,
        removal: impl FnOnce(Group, &Connection) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<StatusCode, Refusal> {
        let (group, secret) = self.present_secret(code).await?;
        if !group.is_owner(&secret) {
            return Err(Refusal::WrongSecret);
        }
        self.change(group, removal).await.map(|()| StatusCode::NO_CONTENT)
    }
}

async fn create(caller: Caller, body: Bytes) -> Result<impl IntoResponse, Refusal> {
    let new = caller.work(move |_| NewGroup::read(&body)).await?;
    caller.groups.rates.count_group(caller.account.address)?;
    let random = || getrandom::u64().map_err(|_| Refusal::Busy);
    let code = code::make_group(caller.groups.shared.config.shard, random()?);
    let owner = format!("{:016x}{:016x}", random()?, random()?);
    let reply = Json(json!({ "code": code, "owner": owner }));
    caller.groups.database.write(move |db| Group::create(db, &code, &owner, new)).await?;
    Ok((StatusCode::CREATED, reply))
}

async fn list_boards(
    caller: Caller,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<impl IntoResponse, Refusal> {
    let page = Page::read(&query.unwrap_or_default())?;
    let list = move |caller: Caller| caller.read(&code, |group, db| group.list_boards(db, page));
    caller.work(list).await.map(Json)
}

async fn list_entries(
    caller: Caller,
    Path((code, board)): Path<(String, String)>,
    RawQuery(query): RawQuery,
) -> Result<impl IntoResponse, Refusal> {
    let page = Page::read(&query.unwrap_or_default())?;
    let board = BoardId::read(&board).ok_or(Refusal::NoBoard)?;
    let list = move |caller: Caller| {
        let entries = caller.read(&code, |group, db| group.list_entries(db, &board, page))?;
        // A hundred long replays take a while to write out, so that is done here too.
        Ok(Json(entries).into_response())
    };
    caller.work(list).await
}

async fn post_run(
    caller: Caller,
    Path(code): Path<String>,
    body: Bytes,
) -> Result<impl IntoResponse, Refusal> {
    caller.groups.rates.count_run(caller.account.address)?;
    let check = move |caller: Caller| {
        let posted = PostedRun::read(&body)?;
        let player = Caller { secret: Some(posted.player.clone()), ..caller };
        let group = player.read(&code, |group, _| Ok(group))?;
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as f64;
        Ok((group, posted.check(now)?, posted.player))
    };
    let (group, run, secret) = caller.work(check).await?;
    caller.groups.rates.count_replay(caller.account.address, &run.replay)?;
    let shared = caller.groups.shared.clone();
    let store = move |group: Group, db: &_| group.post(db, &secret, run, &shared.config.groups);
    caller.change(group, store).await.map(Json)
}

async fn remove_player(
    caller: Caller,
    Path((code, id)): Path<(String, String)>,
) -> Result<StatusCode, Refusal> {
    let (group, secret) = caller.present_secret(code).await?;
    let removal = if group.is_owner(&secret) {
        Group::remove_player
    } else if group.player_id(&secret) == id {
        Group::leave
    } else {
        return Err(Refusal::WrongSecret);
    };
    caller.change(group, move |group, db| removal(&group, db, &id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn remove_board(
    caller: Caller,
    Path((code, board)): Path<(String, String)>,
) -> Result<StatusCode, Refusal> {
    let board = BoardId::read(&board).ok_or(Refusal::NoBoard)?;
    caller.remove(code, move |group, db| group.remove_board(db, &board)).await
}

async fn remove_group(caller: Caller, Path(code): Path<String>) -> Result<StatusCode, Refusal> {
    caller.remove(code, |group, db| group.remove(db)).await
}
