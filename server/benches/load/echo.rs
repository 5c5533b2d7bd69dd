//! The least that a WebSocket server can do, on the same libraries and the same runtime.

use std::rc::Rc;
use std::time::Duration;

use crosstail::internal::engine::Dice;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::{Message, Result};

use crate::child::{Socket, small_buffers};
use crate::meter::Meter;

/// As long as a sealed tick.
const PAYLOAD: &[u8] = b"1234567";

#[tokio::main]
pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("http://{}/", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(answer(stream));
    }
}

async fn answer(stream: TcpStream) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut socket = accept_async_with_config(stream, small_buffers()).await?;
    while let Some(message) = socket.next().await {
        socket.send(message?).await?;
    }
    Ok(())
}

/// Sends a message once in each `period`, at a moment of its own.
pub async fn call(mut socket: Socket, period: Duration, seed: u32, meter: Rc<Meter>) {
    let phase = period.mul_f64(Dice::new(seed, 0).below(1000) as f64 / 1000.0);
    let mut beat = interval_at(Instant::now() + phase, period);
    loop {
        tokio::select! {
            _ = beat.tick() => {
                socket.send(Message::binary(PAYLOAD)).await.unwrap();
                meter.note_sent();
            }
            message = socket.next() => meter.note_received(message.unwrap().unwrap().len()),
        }
    }
}
