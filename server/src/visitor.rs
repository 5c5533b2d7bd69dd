//! The other end of an HTTP connection, and the budgets that each of its requests falls under.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONNECTION, RETRY_AFTER};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use crosstail::internal::net::Refusal;
use tokio::task::yield_now;
use tokio::time::Instant;

use crate::guard::{Account, ClientIp, Permit, is_trusted, lock};
use crate::shared::Shared;

/// The most bytes of a request's body that any route reads.
pub const MAX_BODY: usize = 1 << 20;
/// What a connection may hold before that counts against the budget for memory.
pub const ORDINARY_BYTES: usize = 32 << 10;

/// Marks a response whose body all visitors share, and which therefore costs this one no memory.
#[derive(Clone)]
pub struct SharedBody;

/// The other end of a connection, which holds its place until it is dropped.
pub struct Visitor {
    pub peer: IpAddr,
    /// A proxy's own at first, and then that of the address for which it asks.
    claim: Mutex<Claim>,
}

/// What a connection holds of an address's budgets.
struct Claim {
    account: Arc<Account>,
    _place: Permit,
    memory: Permit,
}

impl Claim {
    /// A proxy speaks for many, so only the limits in all apply to it.
    fn new(shared: &Shared, address: ClientIp, is_proxy: bool) -> Result<Self, Refusal> {
        let holder = (!is_proxy).then_some(address);
        Ok(Self {
            _place: shared.http_quota.take(holder)?,
            memory: shared.memory.permit(holder),
            account: shared.accounts.of(address, Instant::now()),
        })
    }
}

impl Visitor {
    pub fn new(shared: &Shared, peer: IpAddr) -> Result<Self, Refusal> {
        let is_proxy = is_trusted(peer, &shared.config.trust_proxy);
        Ok(Self { peer, claim: Mutex::new(Claim::new(shared, ClientIp::new(peer), is_proxy)?) })
    }

    /// Who pays for the connection's work.
    pub fn account(&self) -> Arc<Account> {
        lock(&self.claim).account.clone()
    }

    fn hold(&self, bytes: usize) -> Result<(), Refusal> {
        lock(&self.claim).memory.resize(bytes.saturating_sub(ORDINARY_BYTES))
    }

    async fn ask(
        &self,
        shared: &Shared,
        request: Request,
        next: Next,
    ) -> Result<Response, Refusal> {
        let address =
            ClientIp::of_request(self.peer, request.headers(), &shared.config.trust_proxy);
        if address != self.account().address {
            *lock(&self.claim) = Claim::new(shared, address, false)?;
            // The connection goes on in the turn of the address that pays from now on.
            yield_now().await;
        }
        let announced = request.body().size_hint().upper().unwrap_or(u64::MAX);
        self.hold(announced.min(MAX_BODY as u64) as usize)?;
        let response = next.run(request).await;
        // A client that does not read leaves the whole body here.
        let is_shared = response.extensions().get::<SharedBody>().is_some();
        self.hold(if is_shared { 0 } else { response.body().size_hint().lower() as usize })?;
        Ok(response)
    }
}

/// Puts a request on the account of the address that made it, and counts the bodies that it holds.
pub async fn keep_to_budget(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    request: Request,
    next: Next,
) -> Response {
    visitor.ask(&shared, request, next).await.unwrap_or_else(|refusal| {
        shared.metrics.count_refusal("http");
        let (status, words) = match refusal {
            Refusal::Quota => (StatusCode::TOO_MANY_REQUESTS, "Your network asks for too much.\n"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "The server is full.\n"),
        };
        (status, [(RETRY_AFTER, "5"), (CONNECTION, "close")], words).into_response()
    })
}
