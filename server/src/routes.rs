//! What is at each path.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::IntoResponse;
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::hub::Hub;
use crate::{door, metrics};

pub fn router(hub: &Arc<Hub>) -> Router {
    let mut site = Router::new();
    if let Some(folder) = &hub.config.site {
        // A release keeps its file names, so browsers must ask each time whether one has changed.
        site = site
            .fallback_service(ServeDir::new(folder))
            .layer(CompressionLayer::new())
            .layer(header(CACHE_CONTROL, "no-cache"))
            .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"));
    }
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(report))
        .route("/rooms/{room}", get(door::knock))
        .route_layer(header(CACHE_CONTROL, "no-store"))
        .with_state(hub.clone())
        .fallback_service(site)
}

fn header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    match hub.is_closing() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "closing\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn report(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let report = hub.metrics.report(hub.room_quota.in_use(), hub.connection_quota.in_use());
    ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], report)
}
