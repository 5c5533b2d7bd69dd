//! The game's files.

mod cache;
mod page;

use std::io;
use std::net::SocketAddr;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_MODIFIED_SINCE,
    IF_NONE_MATCH, LAST_MODIFIED, RANGE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::config::Config;
use crate::groups::is_database;
use crate::scheduler::run_blocking;
use crate::visitor::{SharedBody, Visitor};
use cache::{Cache, File, Version};
use page::Whereabouts;

const PAGE: &str = "index.html";

const WITHOUT_SITE: &str = "This is a Crosstail server, with rooms but without the game's files.\n\
    To play, open the game elsewhere with ?server= and this address after it.\n\
    To serve the game from here, start the server with --site.\n";

struct Site {
    folder: PathBuf,
    cache: Cache,
    database: Option<PathBuf>,
}

pub fn router(config: &Config, address: SocketAddr) -> Router {
    let Some(folder) = config.site.clone() else {
        return Router::new().route("/", get(WITHOUT_SITE));
    };
    let cache = Cache::new(Whereabouts::new(config, address));
    let site = Site { folder, cache, database: config.groups.database(config.shard) };
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .fallback(get(serve))
        .with_state(Arc::new(site))
        // A release keeps its file names, so browsers must ask each time whether one has changed.
        .layer(header(CACHE_CONTROL, "no-cache"))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

async fn serve(
    State(site): State<Arc<Site>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    request: Request,
) -> Response {
    if let Some(link) = with_fragment_restored(request.uri()) {
        return Redirect::temporary(&link).into_response();
    }
    let is_public =
        |name: &PathBuf| !is_database(&site.folder.join(name), site.database.as_deref());
    let Some(name) = file_name(request.uri().path()).filter(is_public) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    serve_file(site, &visitor, &name, request).await.unwrap_or_else(|error| {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        if matches!(error.kind(), NotFound | NotADirectory | InvalidFilename | InvalidInput) {
            return StatusCode::NOT_FOUND.into_response();
        }
        if visitor.account().take_log_line() {
            tracing::warn!(%error, "cannot read a file of the site");
        }
        StatusCode::INTERNAL_SERVER_ERROR.into_response()
    })
}

async fn serve_file(
    site: Arc<Site>,
    visitor: &Visitor,
    name: &Path,
    mut request: Request,
) -> io::Result<Response> {
    let is_page = name == Path::new(PAGE);
    // The file's offsets are not the page's, so that is always sent whole.
    let is_whole = is_page || !request.headers().contains_key(RANGE);
    if let Some(version) = Version::of(site.folder.join(name), is_page)?.filter(|_| is_whole) {
        let mut file = site.cache.get(&version);
        if file.is_none() {
            let (site, version) = (site.clone(), version.clone());
            let loading = run_blocking(visitor.account(), move || site.cache.load(&version));
            file = loading.await.transpose()?.flatten();
        }
        if let Some(file) = file {
            return Ok(respond(&file, &version, name, request.headers()));
        }
    }
    // This would answer 304 for any older file too, and a rollback would then never arrive.
    request.headers_mut().remove(IF_MODIFIED_SINCE);
    Ok(ServeDir::new(&site.folder).try_call(request).await?.into_response())
}

/// Answers 304 only for the very file that the browser has.
fn respond(file: &File, version: &Version, name: &Path, asked: &HeaderMap) -> Response {
    let modified = httpdate::fmt_http_date(version.modified.max(std::time::UNIX_EPOCH));
    let is_same = match asked.contains_key(IF_NONE_MATCH) {
        true => items(asked, IF_NONE_MATCH).any(|tag| tag == file.tag),
        false => asked.get(IF_MODIFIED_SINCE).is_some_and(|date| *date == modified),
    };
    let version = [(ETAG, &*file.tag), (LAST_MODIFIED, &modified), (VARY, "accept-encoding")];
    if is_same {
        return (StatusCode::NOT_MODIFIED, version).into_response();
    }
    let gzipped = file.gzipped.as_ref().filter(|_| items(asked, ACCEPT_ENCODING).any(allows_gzip));
    let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    let encoding = gzipped.map(|_| [(CONTENT_ENCODING, "gzip")]);
    let body = gzipped.unwrap_or(&file.plain).clone();
    (version, [(CONTENT_TYPE, kind)], encoding, Extension(SharedBody), body).into_response()
}

/// The items of a header that is a list.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn allows_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse::<f32>().ok());
    name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
}

/// The file that a request's path names, from the site's folder. None if it leads out of that.
fn file_name(path: &str) -> Option<PathBuf> {
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let mut name = PathBuf::new();
    for component in Path::new(path.trim_start_matches('/')).components() {
        match component {
            Component::Normal(part) => name.push(part),
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(if path.ends_with('/') { name.join(PAGE) } else { name })
}

/// Some apps escape the `#` of a link, which makes its fragment part of the path. This is the link
/// as it was meant. It is relative, since a proxy may serve the site from a folder.
fn with_fragment_restored(uri: &Uri) -> Option<String> {
    let (before, fragment) = uri.path().split_once("%23")?;
    let page = before.rsplit('/').next().filter(|it| it.is_empty() || it.ends_with(".html"))?;
    let up = "../".repeat(fragment.matches('/').count());
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let fragment = fragment.replacen("%3D", "=", 1).replacen("%3d", "=", 1);
    Some(format!("./{up}{page}{query}#{fragment}"))
}
