//! The task of one room. It owns its members' sockets, so a message crosses no queue and wakes no
//! other task on its way in or out.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use crosstail::internal::net::{Connection, Delivery, Refusal, Room};
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinSet;
use tokio::time::{Instant, Sleep, sleep};

use crate::door::read_hello;
use crate::guard::Bucket;
use crate::hub::Hub;
use crate::peer::{End, Peer};

/// Over how long a room's share of the time is averaged.
const WORK_SPAN: Duration = Duration::from_secs(30);
/// The most that one call counts as. A longer one means that the whole machine was held up.
const LONGEST_WORK: Duration = Duration::from_millis(100);

/// What the rest of the server can ask of a room.
pub enum Errand {
    /// Let in a peer, whose hello is given.
    Admit(Box<Peer>, Vec<u8>),
    /// Close once no round is running.
    WindDown,
    /// Close now.
    Close,
}

struct RoomTask {
    hub: Arc<Hub>,
    room: Room,
    errands: Receiver<Errand>,
    peers: Vec<(Connection, Box<Peer>)>,
    last_connection: Connection,
    farewells: JoinSet<()>,
    opened_at: Instant,
    /// The µs for which the room may still work.
    work: Bucket,
}

/// Runs a room until it has closed and its members have been told.
pub async fn run(hub: Arc<Hub>, room: Room, errands: Receiver<Errand>) {
    let share = WORK_SPAN.as_micros() as u32 / 100 * hub.config.max_room_cpu_percent;
    let mut task = RoomTask {
        work: Bucket::new(share, WORK_SPAN, Instant::now()),
        hub,
        room,
        errands,
        peers: Vec::new(),
        last_connection: 0,
        farewells: JoinSet::new(),
        opened_at: Instant::now(),
    };
    let mut alarm = pin!(sleep(Duration::ZERO));
    poll_fn(|context| task.poll(context, alarm.as_mut())).await;
    task.errands.close();
    while let Ok(errand) = task.errands.try_recv() {
        if let Errand::Admit(peer, _) = errand {
            task.farewells.spawn(peer.refuse(Refusal::Gone));
        }
    }
    task.farewells.join_all().await;
}

impl RoomTask {
    fn poll(&mut self, context: &mut Context, mut alarm: Pin<&mut Sleep>) -> Poll<()> {
        let instant = Instant::now();
        let now = (instant - self.opened_at).as_millis() as u64;
        while let Poll::Ready(Some(errand)) = self.errands.poll_recv(context) {
            self.run_errand(errand, now);
        }
        // All input is read before any deadline is judged, so that a player is never blamed for
        // the server's own delay.
        self.for_each_peer(now, |room, connection, peer, _| {
            peer.read(context, instant, |request| room.handle(connection, request, now))
        });
        self.advance(now);
        self.deliver();
        self.for_each_peer(now, |_, _, peer, hub| peer.write(context, instant, &hub.config));
        self.hub.metrics.count(self.room.take_counts());
        if self.room.is_closed() {
            return Poll::Ready(());
        }

        // An alarm that rings early costs less than setting it again for every message.
        let wake_at = self.opened_at + Duration::from_millis(self.room.wake_at());
        if wake_at < alarm.deadline() || alarm.is_elapsed() {
            alarm.as_mut().reset(wake_at);
        }
        if alarm.poll(context).is_ready() {
            context.waker().wake_by_ref();
        }
        Poll::Pending
    }

    /// Experts on a large, fast board could take up a core, at the cost of all other rooms.
    fn advance(&mut self, now: u64) {
        let began = Instant::now();
        self.room.advance(now);
        if !self.work.take(began.elapsed().min(LONGEST_WORK).as_micros() as u32, began) {
            self.room.close(Refusal::Heavy);
        }
    }

    fn run_errand(&mut self, errand: Errand, now: u64) {
        match errand {
            Errand::Admit(peer, hello) => {
                self.last_connection += 1;
                match (read_hello(&hello), new_token()) {
                    (Ok(hello), Some(token)) => {
                        self.room.join(self.last_connection, &hello, token, now);
                    }
                    _ => self.room.refuse(self.last_connection, Refusal::Busy, now),
                }
                tracing::debug!(address = %peer.address, "connected");
                self.peers.push((self.last_connection, peer));
            }
            Errand::WindDown => self.room.wind_down(),
            Errand::Close => self.room.close(Refusal::Closing),
        }
    }

    /// Acts on each peer, and ends the connection of one for which that fails.
    fn for_each_peer(
        &mut self,
        now: u64,
        mut act: impl FnMut(&mut Room, Connection, &mut Peer, &Hub) -> Result<(), End>,
    ) {
        let Self { room, hub, peers, .. } = self;
        peers.retain_mut(|(connection, peer)| {
            match act(room, *connection, peer, hub) {
                Ok(()) => return true,
                Err(End::Refused(refusal)) => {
                    room.refuse(*connection, refusal, now);
                    return true;
                }
                Err(End::HungUp) => tracing::debug!(address = %peer.address, "disconnected"),
                Err(End::Slow) => hub.note_drop(peer.address, "slow"),
                Err(End::Silent) => hub.note_drop(peer.address, "silent"),
            }
            room.disconnect(*connection, now);
            false
        });
    }

    fn deliver(&mut self) {
        for Delivery { to, bytes, refusal } in self.room.take_deliveries() {
            let Some(place) = self.peers.iter().position(|&(it, _)| it == to) else { continue };
            self.peers[place].1.queue(bytes);
            if let Some(refusal) = refusal {
                let (_, peer) = self.peers.remove(place);
                self.hub.note_refusal(peer.address, refusal);
                while self.farewells.try_join_next().is_some() {}
                self.farewells.spawn(peer.close());
            }
        }
    }
}

fn new_token() -> Option<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(secret)))
}
