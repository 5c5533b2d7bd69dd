//! What every reply about a group has in common: JSON, and the headers that let other sites ask.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_MAX_AGE, CACHE_CONTROL, CONTENT_TYPE, ORIGIN, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::json;

use super::refusal::Refusal;
use crate::admission::is_origin_allowed;
use crate::shared::Shared;
use crate::visitor::Visitor;

pub struct Json<T>(pub T);

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        // Writing text and numbers to a vector cannot fail.
        let body = serde_json::to_vec(&self.0).unwrap_or_default();
        ([(CONTENT_TYPE, "application/json")], body).into_response()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::SERVICE_UNAVAILABLE);
        (status, Extension(self), Json(json!({ "error": code }))).into_response()
    }
}

/// Answers for the origin, and makes every refusal an `{error}`, whichever layer it came from.
pub async fn wrap(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    request: Request,
    next: Next,
) -> Response {
    let allowed = &shared.config.allow_origin;
    let is_welcome = is_origin_allowed(request.headers(), allowed);
    let reader = match allowed.is_empty() {
        true => Some(HeaderValue::from_static("*")),
        false => request.headers().get(ORIGIN).filter(|_| is_welcome).cloned(),
    };
    let mut response = match *request.method() {
        _ if !is_welcome => Refusal::Origin.into_response(),
        Method::OPTIONS => preflight(),
        _ => next.run(request).await,
    };
    if let Some(refusal) = refusal_of(&response) {
        report(&shared, &visitor, refusal);
        response = refusal.into_response();
    }
    let usual =
        [(CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (VARY, "origin")];
    (usual, reader.map(|it| [(ACCESS_CONTROL_ALLOW_ORIGIN, it)]), response).into_response()
}

fn preflight() -> Response {
    let headers = [
        (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
        (ACCESS_CONTROL_MAX_AGE, "7200"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}

fn refusal_of(response: &Response) -> Option<Refusal> {
    response.extensions().get().copied().or(match response.status() {
        status if status.is_success() => None,
        StatusCode::METHOD_NOT_ALLOWED => Some(Refusal::Method),
        StatusCode::PAYLOAD_TOO_LARGE => Some(Refusal::TooLarge),
        StatusCode::TOO_MANY_REQUESTS => Some(Refusal::Rate),
        status if status.is_client_error() => Some(Refusal::BadRequest),
        _ => Some(Refusal::Busy),
    })
}

/// The log has only what the host can mend, and never a code, a secret or a name.
fn report(shared: &Shared, visitor: &Visitor, refusal: Refusal) {
    let (status, reason) = refusal.status_and_code();
    shared.metrics.count_refusal(reason);
    if status >= 500 && visitor.account().take_log_line() {
        tracing::error!(reason, "cannot serve a group");
    }
}
