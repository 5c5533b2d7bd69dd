//! What is at each path.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::get;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::hub::Hub;
use crate::{admission, metrics, visitor};

/// Every route here is within its visitor's budgets, and runs off the rooms' threads.
pub fn router(hub: &Arc<Hub>, site: Router) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/rooms/{room}", get(admission::upgrade))
        .route_layer(SetResponseHeaderLayer::overriding(
            CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
        .with_state(hub.clone())
        .fallback_service(site)
        .layer(DefaultBodyLimit::max(visitor::MAX_BODY))
        .layer(from_fn_with_state(hub.shared.clone(), visitor::keep_to_budget))
}

/// What only the host may see, on a listener of its own.
pub fn metrics_router(hub: &Arc<Hub>) -> Router {
    Router::new().route("/metrics", get(report)).with_state(hub.clone())
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    match hub.is_closing() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "closing\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn report(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let (rooms, connections) = (hub.room_quota.in_use(), hub.connection_quota.in_use());
    let report = hub.shared.metrics.report(rooms, connections, hub.shared.memory.in_use());
    ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], report)
}
