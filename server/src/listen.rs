//! Accepts connections. `axum::serve` has no limit on their number, and no timeouts.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tower_layer::Layer;

use crate::scheduler::metered;
use crate::shared::Shared;
use crate::visitor::Visitor;

/// Left to itself, the kernel would keep megabytes for a client that does not read, or is not read.
const SOCKET_BUFFER: u32 = 64 * 1024;
const HTTP_BUFFER: usize = 32 * 1024;
/// For how long a connection that is no WebSocket takes requests, and then has to finish the last.
const HTTP_LIFE: Duration = Duration::from_secs(60);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SOCKET_BUFFER)?;
    socket.set_recv_buffer_size(SOCKET_BUFFER)?;
    socket.bind(address)?;
    socket.listen(1024)
}

/// Runs in the background.
pub async fn serve(listener: TcpListener, router: Router, shared: Arc<Shared>) {
    loop {
        let accepted = poll_fn(|context| {
            // Any connection may become a player's, so the rooms' driver must watch it.
            let _rooms = shared.scheduler.rooms.enter();
            listener.poll_accept(context)
        });
        let (stream, peer) = match accepted.await {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(error) => {
                // Most likely there are no files left, and trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match Visitor::new(&shared, peer).map(Arc::new) {
            Ok(visitor) => {
                let header_timeout = shared.config.heartbeat();
                let work =
                    serve_connection(stream, visitor.clone(), router.clone(), header_timeout);
                tokio::spawn(metered(move || visitor.account(), work));
            }
            Err(_) => shared.metrics.count_refusal("http"),
        }
    }
}

async fn serve_connection(
    stream: TcpStream,
    visitor: Arc<Visitor>,
    router: Router,
    header_timeout: Duration,
) {
    // Without it the game only feels slower.
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(visitor).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(header_timeout)
        .max_buf_size(HTTP_BUFFER)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if timeout(HTTP_LIFE, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFE, connection).await;
    }
}
