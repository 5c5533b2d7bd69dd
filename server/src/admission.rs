//! A WebSocket's way from its handshake to its room.
//!
//! A page cannot read the status of a failed handshake, so a refusal is sent over the socket.

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::WebSocket;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::ORIGIN;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use crosstail::internal::net::{Refusal, Request};
use tokio::sync::mpsc::{OwnedPermit, Sender};
use tokio::time::{Instant, timeout};

use crate::guard::{Account, is_trusted};
use crate::hub::Hub;
use crate::peer::Peer;
use crate::room_task::{Arrival, RoomMessage};
use crate::scheduler::metered;
use crate::visitor::Visitor;

/// The path that asks for a new room. It is too short to be a code.
const NEW: &str = "new";
/// Most requests have under ten bytes, and the default is 128 KB for each connection.
const READ_BUFFER: usize = 256;

pub async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let config = &hub.shared.config;
    if room == NEW && hub.is_closing() && is_trusted(visitor.peer, &config.trust_proxy) {
        // The proxy then tries another shard.
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let is_welcome = is_origin_allowed(&headers, &config.allow_origin);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(config.max_message_bytes as usize)
        .max_message_size(config.max_message_bytes as usize)
        .on_upgrade(move |socket| async move {
            let entering = enter(&hub, socket, visitor.account(), &room, is_welcome);
            metered(|| visitor.account(), entering).await;
        })
}

async fn enter(
    hub: &Arc<Hub>,
    socket: WebSocket,
    from: Arc<Account>,
    room: &str,
    is_welcome: bool,
) {
    let mut peer = Box::new(Peer::new(socket, from, &hub.shared));
    let admission =
        if is_welcome { admit(hub, &mut peer, room).await } else { Err(Refusal::Origin) };
    match admission {
        Ok(Some((slot, arrival))) => _ = slot.send(RoomMessage::Join(peer, arrival)),
        Ok(None) => peer.refuse(Refusal::Gone).await,
        Err(refusal) => {
            hub.shared.log_refusal(&peer.account, refusal);
            peer.refuse(refusal).await;
        }
    }
}

/// Only browsers send an origin, and only they cannot lie about it, so none at all is allowed.
pub fn is_origin_allowed(headers: &HeaderMap, allowed: &[String]) -> bool {
    let is_listed = |origin| allowed.iter().any(|allowed| origin == allowed);
    allowed.is_empty() || headers.get(ORIGIN).is_none_or(is_listed)
}

/// A slot in the room's queue, and what the room must know of the peer. None for a farewell.
async fn admit(
    hub: &Arc<Hub>,
    peer: &mut Peer,
    room: &str,
) -> Result<Option<(OwnedPermit<RoomMessage>, Arrival)>, Refusal> {
    peer.permit = Some(hub.connection_quota.take(Some(peer.account.address))?);
    let first = timeout(hub.shared.config.heartbeat(), peer.receive()).await;
    let first = first.map_err(|_| Refusal::Idle)??;
    let (room, is_shut_out) = match Request::decode(&first)? {
        Request::Hello(hello) if room == NEW => (hub.open_room(&peer.account, &hello)?, false),
        Request::Hello(_) => find_room(hub, &peer.account, room)?,
        // Its answer does not tell whether the code was right, so it costs no guess.
        Request::Farewell(token) => {
            if let Some(room) = hub.find_room(room) {
                let _ = room.send(RoomMessage::Farewell(token.into())).await;
            }
            return Ok(None);
        }
        _ => return Err(Refusal::Malformed),
    };
    let gone = if is_shut_out { Refusal::Guesses } else { Refusal::Gone };
    let slot = room.reserve_owned().await.map_err(|_| gone)?;
    Ok(Some((slot, Arrival { hello: first, is_shut_out })))
}

/// A room, and whether the address has no guesses left. It then gets the same answer for a right
/// code as for a wrong one, unless the room finds that it has a member's token.
fn find_room(
    hub: &Hub,
    seeker: &Account,
    code: &str,
) -> Result<(Sender<RoomMessage>, bool), Refusal> {
    let now = Instant::now();
    let is_shut_out = !seeker.has_guesses(now);
    match hub.find_room(code) {
        Some(room) => Ok((room, is_shut_out)),
        None if is_shut_out => Err(Refusal::Guesses),
        None => {
            seeker.count_wrong_guess(code, now);
            Err(Refusal::Gone)
        }
    }
}
