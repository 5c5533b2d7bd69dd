//! A WebSocket's way from its handshake to its room.
//!
//! A page cannot read the status of a failed handshake, so a refusal is sent over the socket.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::ORIGIN;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use crosstail::internal::net::{Hello, Refusal, Request};
use tokio::sync::mpsc::OwnedPermit;
use tokio::time::timeout;

use crate::guard::{Address, is_trusted};
use crate::hub::Hub;
use crate::listen::Visitor;
use crate::peer::Peer;
use crate::room_task::Errand;

/// The path that asks for a new room. It is too short to be a code.
const NEW: &str = "new";
/// Most requests have under ten bytes, and the default is 128 KB for each connection.
const READ_BUFFER: usize = 256;

pub async fn knock(
    State(hub): State<Arc<Hub>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let config = &hub.config;
    if room == NEW && hub.is_closing() && is_trusted(visitor.peer, &config.trust_proxy) {
        // The proxy then tries another shard.
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let address = Address::of_request(visitor.peer, &headers, &config.trust_proxy);
    let is_welcome = is_origin_allowed(&headers, &config.allow_origin);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(config.max_message_bytes as usize)
        .max_message_size(config.max_message_bytes as usize)
        .on_upgrade(move |socket| async move {
            let mut peer = Peer::new(socket, address, &hub.config);
            let admission = match is_welcome {
                true => admit(&hub, &mut peer, &room).await,
                false => Err(Refusal::Origin),
            };
            match admission {
                Ok((place, hello)) => _ = place.send(Errand::Admit(Box::new(peer), hello)),
                Err(refusal) => {
                    hub.note_refusal(address, refusal);
                    peer.refuse(refusal).await;
                }
            }
            drop(visitor);
        })
}

/// Only browsers send an origin, and only they cannot lie about it, so none at all is allowed.
fn is_origin_allowed(headers: &HeaderMap, allowed: &[String]) -> bool {
    let is_listed = |origin| allowed.iter().any(|allowed| origin == allowed);
    allowed.is_empty() || headers.get(ORIGIN).is_none_or(is_listed)
}

/// A place in the room's queue, and the peer's first message, which is a sound hello.
async fn admit(
    hub: &Arc<Hub>,
    peer: &mut Peer,
    room: &str,
) -> Result<(OwnedPermit<Errand>, Vec<u8>), Refusal> {
    peer.permit = Some(hub.connection_quota.take(Some(peer.address))?);
    let first = timeout(hub.config.heartbeat(), peer.receive()).await;
    let first = first.map_err(|_| Refusal::Idle)??;
    let hello = read_hello(&first)?;
    let room = match room {
        NEW => hub.open_room(peer.address, &hello)?,
        code => hub.find_room(peer.address, code)?,
    };
    Ok((room.reserve_owned().await.map_err(|_| Refusal::Gone)?, first))
}

pub fn read_hello(bytes: &[u8]) -> Result<Hello<'_>, Refusal> {
    match Request::decode(bytes)? {
        Request::Hello(hello) => Ok(hello),
        _ => Err(Refusal::Malformed),
    }
}
