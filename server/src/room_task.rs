//! The task of one room. It owns its members' sockets, so a message crosses no queue and wakes no
//! other task on its way in or out.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use cpu_time::ThreadTime;
use crosstail::internal::net::{Connection, Delivery, Refusal, Request, Room};
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinSet;
use tokio::time::{Instant, Sleep, sleep};

use crate::guard::{Account, CpuShare, Permit};
use crate::peer::{End, Peer};
use crate::scheduler::metered;
use crate::shared::Shared;

/// Over how long a room's share of a core is averaged.
const WORK_SPAN: Duration = Duration::from_secs(30);
/// Playing pilots out does minutes of work in seconds, so it has a share with a longer span.
const FAST_FORWARD_SPAN: Duration = Duration::from_secs(300);
/// A room that uses more than this part of its share, over a few seconds, counts as demanding.
const MODEST_PART: f64 = 0.1;
const MODEST_SPAN: Duration = Duration::from_secs(5);

/// The [load](Account::load) up to which pilots are hurried. That can always wait.
const RELAXED: f64 = 0.25;
/// The load beyond which demanding rooms close, well before any work would have to wait.
pub const STRAINED: f64 = 0.5;

/// What a room may hold before that counts against the budget for memory. Any preset stays below.
const ORDINARY_BYTES: usize = 512 << 10;
/// It counts in steps of this, since all rooms share the budget's lock.
const MEMORY_STEP: usize = 64 << 10;

/// What the rest of the server can ask of a room.
pub enum RoomMessage {
    /// Let in a peer.
    Join(Box<Peer>, Arrival),
    /// The page with this token has been left.
    Farewell(String),
    /// Close once no round is running.
    WindDown,
    /// Close now.
    Close,
}

/// What is known of a peer that wants to join.
pub struct Arrival {
    /// Its first message, which is a sound hello.
    pub hello: Vec<u8>,
    /// Whether its address has tried too many wrong codes, so that only a member may come in.
    pub is_shut_out: bool,
}

struct RoomTask {
    shared: Arc<Shared>,
    maker: Arc<Account>,
    room: Room,
    inbox: Receiver<RoomMessage>,
    peers: Vec<(Connection, Box<Peer>)>,
    last_connection: Connection,
    closing_peers: JoinSet<()>,
    opened_at: Instant,
    work: CpuShare,
    modest_work: CpuShare,
    fast_forward_work: CpuShare,
    memory: Permit,
    alarm: Pin<Box<Sleep>>,
}

/// Runs a room until it has closed and its members have been told.
pub fn run(
    shared: Arc<Shared>,
    maker: Arc<Account>,
    room: Room,
    inbox: Receiver<RoomMessage>,
) -> impl Future<Output = ()> + use<> {
    let (cores, now) = (f64::from(shared.config.max_room_cpu_percent) / 100.0, Instant::now());
    let alarm = {
        // A timer belongs to the runtime in which it is made, wherever its task runs.
        let _rooms = shared.scheduler.rooms.enter();
        Box::pin(sleep(Duration::ZERO))
    };
    let task = RoomTask {
        work: CpuShare::new(cores, WORK_SPAN, now),
        modest_work: CpuShare::new(cores * MODEST_PART, MODEST_SPAN, now),
        fast_forward_work: CpuShare::new(cores, FAST_FORWARD_SPAN, now),
        memory: shared.memory.permit(Some(maker.address)),
        alarm,
        shared,
        maker,
        room,
        inbox,
        peers: Vec::new(),
        last_connection: 0,
        closing_peers: JoinSet::new(),
        opened_at: now,
    };
    task.run()
}

impl RoomTask {
    async fn run(mut self) {
        poll_fn(|context| self.poll(context)).await;
        self.inbox.close();
        while let Ok(message) = self.inbox.try_recv() {
            if let RoomMessage::Join(peer, arrival) = message {
                let refusal = if arrival.is_shut_out { Refusal::Guesses } else { Refusal::Gone };
                self.see_off(peer.account.clone(), peer.refuse(refusal));
            }
        }
        drop((self.room, self.memory));
        self.closing_peers.join_all().await;
    }

    fn poll(&mut self, context: &mut Context) -> Poll<()> {
        let instant = Instant::now();
        let now = (instant - self.opened_at).as_millis() as u64;
        if let Poll::Ready(Some(message)) = self.inbox.poll_recv(context) {
            self.handle(message, now);
            // One at a time, so that a crowd at the door cannot make this turn a long one.
            context.waker().wake_by_ref();
        }
        // Moves are read before any deadline is judged, so that a player is never blamed for
        // the server's own delay.
        self.for_each_peer(now, |room, connection, peer, _| {
            peer.read(context, instant, |request| room.handle(connection, request, now))
        });
        self.advance(now, instant);
        self.keep_to_budget(instant);
        self.deliver();
        self.for_each_peer(now, |_, _, peer, shared| peer.write(context, instant, &shared.config));
        self.shared.metrics.count(self.room.take_counts());
        if self.room.is_closed() {
            return Poll::Ready(());
        }

        // An alarm that rings early costs less than setting it again for every message.
        let wake_at = self.opened_at + Duration::from_millis(self.wake_at(instant));
        if wake_at < self.alarm.deadline() || self.alarm.is_elapsed() {
            self.alarm.as_mut().reset(wake_at);
        }
        if self.alarm.as_mut().poll(context).is_ready() {
            context.waker().wake_by_ref();
        }
        Poll::Pending
    }

    fn advance(&mut self, now: u64, instant: Instant) {
        if now >= self.room.wake_at() {
            let spent = cpu_time(|| self.room.advance(now));
            self.work.charge(spent, instant);
            self.modest_work.charge(spent, instant);
        }
        if self.fast_forward_at(instant).is_some_and(|at| now >= at) {
            self.fast_forward_work.charge(cpu_time(|| self.room.fast_forward(now)), instant);
        }
    }

    /// Experts on a large, fast board could take up a core and megabytes, at the cost of all others.
    fn keep_to_budget(&mut self, instant: Instant) {
        let is_too_demanding =
            self.modest_work.is_used_up(instant) && self.maker.load(instant) > STRAINED;
        let memory = self.room.memory().saturating_sub(ORDINARY_BYTES);
        let fits = self.memory.resize(memory.next_multiple_of(MEMORY_STEP)).is_ok();
        if self.work.is_used_up(instant) || is_too_demanding || !fits {
            self.room.close(Refusal::Heavy);
        }
    }

    fn fast_forward_at(&self, instant: Instant) -> Option<u64> {
        let at = self.room.fast_forward_at()?;
        let can_spare =
            !self.fast_forward_work.is_used_up(instant) && self.maker.load(instant) < RELAXED;
        can_spare.then_some(at)
    }

    fn wake_at(&self, instant: Instant) -> u64 {
        self.room.wake_at().min(self.fast_forward_at(instant).unwrap_or(u64::MAX))
    }

    fn join(&mut self, peer: Box<Peer>, arrival: &Arrival, now: u64) {
        self.last_connection += 1;
        let connection = self.last_connection;
        peer.account.pay_for(|| match (Request::decode(&arrival.hello), new_token()) {
            (Ok(Request::Hello(hello)), _) if arrival.is_shut_out && !self.room.knows(&hello) => {
                self.room.refuse(connection, Refusal::Guesses, now);
            }
            (Ok(Request::Hello(hello)), Some(token)) => {
                self.room.join(connection, &hello, token, now)
            }
            _ => self.room.refuse(connection, Refusal::Busy, now),
        });
        tracing::debug!(address = %peer.account.address, "connected");
        self.peers.push((connection, peer));
    }

    fn handle(&mut self, message: RoomMessage, now: u64) {
        match message {
            RoomMessage::Join(peer, arrival) => self.join(peer, &arrival, now),
            RoomMessage::Farewell(token) => self.room.farewell(&token, now),
            RoomMessage::WindDown => self.room.wind_down(),
            RoomMessage::Close => self.room.close(Refusal::Closing),
        }
    }

    /// Acts on each peer, and ends the connection of one for which that fails.
    fn for_each_peer(
        &mut self,
        now: u64,
        mut act: impl FnMut(&mut Room, Connection, &mut Peer, &Shared) -> Result<(), End>,
    ) {
        let Self { room, shared, peers, .. } = self;
        peers.retain_mut(|(connection, peer)| {
            match act(room, *connection, peer, shared) {
                Ok(()) => return true,
                Err(End::Refused(refusal)) => {
                    room.refuse(*connection, refusal, now);
                    return true;
                }
                Err(End::HungUp) => {
                    tracing::debug!(address = %peer.account.address, "disconnected")
                }
                Err(End::Slow) => shared.log_drop(&peer.account, "slow"),
                Err(End::Silent) => shared.log_drop(&peer.account, "silent"),
            }
            room.disconnect(*connection, now);
            false
        });
    }

    fn deliver(&mut self) {
        let mut refused = Vec::new();
        for Delivery { to, bytes, refusal } in self.room.take_deliveries() {
            let Some(index) = self.peers.iter().position(|&(it, _)| it == to) else { continue };
            self.peers[index].1.queue(bytes);
            if let Some(refusal) = refusal {
                let (_, peer) = self.peers.remove(index);
                self.shared.log_refusal(&peer.account, refusal);
                refused.push(peer);
            }
        }
        refused.into_iter().for_each(|peer| self.see_off(peer.account.clone(), peer.close()));
    }

    fn see_off(&mut self, payer: Arc<Account>, closing: impl Future<Output = ()> + Send + 'static) {
        while self.closing_peers.try_join_next().is_some() {}
        let closing = metered(move || payer.clone(), closing);
        self.closing_peers.spawn_on(closing, &self.shared.scheduler.background);
    }
}

fn cpu_time(work: impl FnOnce()) -> Duration {
    let began = ThreadTime::now();
    work();
    began.elapsed()
}

fn new_token() -> Option<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(secret)))
}
