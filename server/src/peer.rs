//! One WebSocket. Nothing here waits for the other end, so a slow one cannot hold up its room.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker, ready};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use crosstail::internal::net::{Notice, Refusal, Request};
use futures_util::task::AtomicWaker;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, timeout};

use crate::config::Config;
use crate::guard::{Account, Bucket, Permit};
use crate::shared::Shared;
use crate::visitor::ORDINARY_BYTES;

/// The seconds of messages that may come at once, as they do after a stall.
const BURST: u32 = 3;
/// What a request counts as if it makes the room write to everyone, or write a snapshot.
const COSTLY: u32 = 10;
/// The bytes before the payload of a short frame.
const FRAME_HEADER: usize = 2;
/// How long the other end has to read its last message.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a connection ends.
#[derive(Clone, Copy, Debug)]
pub enum End {
    /// The other end closed it, or it broke.
    HungUp,
    /// It broke a rule, and is told which.
    Refused(Refusal),
    /// It does not read, so it cannot be told.
    Slow,
    /// It does not answer pings.
    Silent,
}

/// Notes that a socket has input, and wakes its room, which then need not try all the others.
struct InputWaker {
    has_input: AtomicBool,
    room: AtomicWaker,
}

impl Wake for InputWaker {
    fn wake(self: Arc<Self>) {
        self.has_input.store(true, Ordering::SeqCst);
        self.room.wake();
    }
}

pub struct Peer {
    pub account: Arc<Account>,
    pub permit: Option<Permit>,
    socket: WebSocket,
    waker: Arc<InputWaker>,
    allowance: Bucket,
    /// Notices can be joined, so all that waits is one message.
    backlog: Vec<u8>,
    is_flushed: bool,
    /// The bytes of the library's own answers to pings that it has yet to send.
    pongs: usize,
    /// The library's buffer has grown to hold this, and never shrinks.
    longest_message: usize,
    memory: Permit,
    heard_at: Instant,
    pinged_at: Instant,
}

impl Peer {
    pub fn new(socket: WebSocket, account: Arc<Account>, shared: &Shared) -> Self {
        let now = Instant::now();
        let burst = shared.config.max_message_rate.saturating_mul(BURST);
        Self {
            memory: shared.memory.permit(Some(account.address)),
            account,
            permit: None,
            socket,
            waker: Arc::new(InputWaker { has_input: true.into(), room: AtomicWaker::new() }),
            allowance: Bucket::new(burst, Duration::from_secs(BURST.into()), now),
            backlog: Vec::new(),
            is_flushed: true,
            pongs: 0,
            longest_message: 0,
            heard_at: now,
            pinged_at: now,
        }
    }

    /// Waits for the next message.
    pub async fn receive(&mut self) -> Result<Vec<u8>, Refusal> {
        match poll_fn(|context| self.poll_message(context, Instant::now())).await {
            Ok(bytes) => Ok(bytes.into()),
            Err(End::Refused(refusal)) => Err(refusal),
            Err(_) => Err(Refusal::Lost),
        }
    }

    /// Hands over the requests that have arrived, up to the first costly one. That is at the
    /// sender's cost, and the rest wait until the room has dealt with it.
    pub fn read(
        &mut self,
        context: &mut Context,
        now: Instant,
        mut handle: impl FnMut(&Request),
    ) -> Result<(), End> {
        self.waker.room.register(context.waker());
        if !self.waker.has_input.swap(false, Ordering::SeqCst) {
            return Ok(());
        }
        let waker = Waker::from(self.waker.clone());
        let context = &mut Context::from_waker(&waker);
        while let Poll::Ready(bytes) = self.poll_message(context, now)? {
            let request = Request::decode(&bytes).map_err(End::Refused)?;
            if matches!(request, Request::Ping(_) | Request::Steer { .. } | Request::Done { .. }) {
                handle(&request);
                continue;
            }
            self.spend(COSTLY - 1, now)?;
            if self.account.is_overdrawn(now) {
                return Err(End::Refused(Refusal::Flood));
            }
            self.account.pay_for(|| handle(&request));
            waker.wake_by_ref();
            return if request == Request::Leave { Err(End::HungUp) } else { Ok(()) };
        }
        Ok(())
    }

    pub fn queue(&mut self, bytes: Vec<u8>) {
        if self.backlog.is_empty() { self.backlog = bytes } else { self.backlog.extend(bytes) }
    }

    /// Sends as much as the socket takes, and pings when that is due.
    pub fn write(
        &mut self,
        context: &mut Context,
        now: Instant,
        config: &Config,
    ) -> Result<(), End> {
        if now > self.heard_at + config.silence_seconds {
            return Err(End::Silent);
        }
        // Browsers answer pings even for a page whose timers they have stopped.
        let ping_at = self.pinged_at + config.heartbeat();
        let sent = self.poll_send(context, (now >= ping_at).then_some(now));
        let is_blocked = sent.map_err(|_| End::HungUp)?.is_pending();
        if is_blocked && self.backlog.len() + self.pongs > config.max_backlog_bytes as usize {
            return Err(End::Slow);
        }
        // The library's buffer doubles as it grows.
        let held = self.backlog.capacity() + 2 * (self.longest_message + self.pongs);
        self.memory.resize(held.saturating_sub(ORDINARY_BYTES)).map_err(|_| End::Slow)
    }

    pub async fn refuse(mut self, refusal: Refusal) {
        Notice::Refused(refusal).encode(&mut self.backlog);
        self.close().await;
    }

    /// Sends what waits, and closes. Dropping a socket with unread input would reset it, and the
    /// other end might then never see why.
    pub async fn close(mut self) {
        let closing = async {
            poll_fn(|context| self.poll_send(context, None)).await?;
            self.socket.send(Message::Close(None)).await?;
            while self.socket.next().await.transpose()?.is_some() {}
            Ok::<(), axum::Error>(())
        };
        let _ = timeout(CLOSE_TIMEOUT, closing).await;
    }

    fn spend(&mut self, cost: u32, now: Instant) -> Result<(), End> {
        self.allowance.take(cost, now).then_some(()).ok_or(End::Refused(Refusal::Flood))
    }

    fn poll_message(&mut self, context: &mut Context, now: Instant) -> Poll<Result<Bytes, End>> {
        loop {
            let message = ready!(self.socket.poll_next_unpin(context)).ok_or(End::HungUp)?;
            self.heard_at = now;
            self.spend(1, now)?;
            match message.map_err(end_of)? {
                Message::Binary(bytes) => return Poll::Ready(Ok(bytes)),
                Message::Text(_) => return Poll::Ready(Err(End::Refused(Refusal::Malformed))),
                Message::Ping(bytes) => {
                    (self.pongs, self.is_flushed) =
                        (self.pongs + FRAME_HEADER + bytes.len(), false);
                }
                // After a close, the stream ends.
                Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    fn poll_send(
        &mut self,
        context: &mut Context,
        mut ping: Option<Instant>,
    ) -> Poll<Result<(), axum::Error>> {
        loop {
            if !self.is_flushed {
                ready!(self.socket.poll_flush_unpin(context))?;
                (self.is_flushed, self.pongs) = (true, 0);
            }
            if self.backlog.is_empty() && ping.is_none() {
                return Poll::Ready(Ok(()));
            }
            ready!(self.socket.poll_ready_unpin(context))?;
            self.longest_message = self.longest_message.max(self.backlog.len());
            let message = match ping.take() {
                Some(now) => {
                    self.pinged_at = now;
                    Message::Ping(Bytes::new())
                }
                None => Message::Binary(std::mem::take(&mut self.backlog).into()),
            };
            self.socket.start_send_unpin(message)?;
            self.is_flushed = false;
        }
    }
}

fn end_of(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => End::Refused(Refusal::Malformed),
        _ => End::HungUp,
    }
}
