//! The list of rooms, and the limits on getting into them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crosstail::internal::net::{Hello, Refusal, Room, code};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::Instant;
use tracing::Instrument;

use crate::guard::{Account, Quota, lock};
use crate::room_task::{self, RoomMessage};
use crate::shared::Shared;

/// How many messages can wait for one room. Further senders wait their turn.
const INBOX: usize = 8;

#[derive(Default)]
struct Directory {
    rooms: HashMap<String, Sender<RoomMessage>>,
    /// The log names a room by its place in this count, since a code is all it takes to get in.
    opened: u64,
    is_closing: bool,
}

pub struct Hub {
    pub shared: Arc<Shared>,
    pub room_quota: Quota,
    pub connection_quota: Quota,
    directory: Mutex<Directory>,
    /// Each room holds a receiver, so that the hub can wait until there are none.
    open_rooms: tokio::sync::watch::Sender<()>,
}

impl Hub {
    pub fn new(shared: Arc<Shared>) -> Self {
        let config = &shared.config;
        Self {
            room_quota: Quota::new(config.max_rooms, config.max_rooms_per_address),
            connection_quota: Quota::new(
                config.max_connections,
                config.max_connections_per_address,
            ),
            directory: Mutex::default(),
            open_rooms: tokio::sync::watch::Sender::new(()),
            shared,
        }
    }

    pub fn open_room(
        self: &Arc<Self>,
        maker: &Arc<Account>,
        hello: &Hello,
    ) -> Result<Sender<RoomMessage>, Refusal> {
        if maker.server_load(Instant::now()) > room_task::STRAINED {
            return Err(Refusal::Busy);
        }
        let seed = getrandom::u32().map_err(|_| Refusal::Busy)?;
        self.open(maker, |code, inbox| {
            let room = Room::new(code, hello, self.shared.config.room_limits(), seed)?;
            Ok(room_task::run(self.shared.clone(), maker.clone(), room, inbox))
        })
    }

    pub fn find_room(&self, typed: &str) -> Option<Sender<RoomMessage>> {
        lock(&self.directory).rooms.get(&code::read(typed)?).cloned()
    }

    pub fn is_closing(&self) -> bool {
        lock(&self.directory).is_closing
    }

    /// Takes no new rooms, and waits until the running rounds have ended.
    pub async fn wind_down(&self) {
        self.end_rooms(|| RoomMessage::WindDown).await;
    }

    /// Closes every room, and waits until their members have been told.
    pub async fn close(&self) {
        self.end_rooms(|| RoomMessage::Close).await;
    }

    async fn end_rooms(&self, message: fn() -> RoomMessage) {
        let rooms: Vec<_> = {
            let mut directory = lock(&self.directory);
            directory.is_closing = true;
            directory.rooms.values().cloned().collect()
        };
        for room in rooms {
            // One that has closed meanwhile needs no telling.
            let _ = room.send(message()).await;
        }
        self.open_rooms.closed().await;
    }

    /// Lists a room under a new code, and runs what `make` gives in a task of its own, where a
    /// panic ends nothing else.
    fn open<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        maker: &Arc<Account>,
        make: impl FnOnce(&str, Receiver<RoomMessage>) -> Result<F, Refusal>,
    ) -> Result<Sender<RoomMessage>, Refusal> {
        let permit = self.room_quota.take(Some(maker.address))?;
        let code =
            code::make(self.shared.config.shard, getrandom::u64().map_err(|_| Refusal::Busy)?);
        let (sender, inbox) = mpsc::channel(INBOX);
        // Reading a large map takes a while, so it is done outside the lock.
        let room = make(&code, inbox)?;
        let mut directory = lock(&self.directory);
        if directory.is_closing {
            return Err(Refusal::Closing);
        }
        if directory.rooms.contains_key(&code) {
            return Err(Refusal::Busy);
        }
        directory.opened += 1;
        let number = directory.opened;
        let room = room.instrument(tracing::info_span!("room", number));
        let task = self.shared.scheduler.spawn_room(maker.clone(), room);
        directory.rooms.insert(code.clone(), sender.clone());

        let (hub, presence) = (self.clone(), self.open_rooms.subscribe());
        let (address, is_logged) = (maker.address, maker.take_log_line());
        tokio::spawn(async move {
            if is_logged {
                tracing::info!(room = number, %address, "room opened");
            }
            if let Err(error) = task.await {
                hub.shared.metrics.faults.inc();
                tracing::error!(room = number, %error, "room failed");
            }
            lock(&hub.directory).rooms.remove(&code);
            if is_logged {
                tracing::info!(room = number, "room closed");
            }
            drop((permit, presence));
        });
        Ok(sender)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use clap::Parser;
    use tokio::runtime::Handle;

    use super::*;
    use crate::config::Config;
    use crate::guard::ClientIp;
    use crate::scheduler::Scheduler;

    #[tokio::test]
    async fn a_room_that_panics_is_cleared_away_and_the_others_stay() {
        let scheduler = Scheduler { rooms: Handle::current(), background: Handle::current() };
        let hub = Arc::new(Hub::new(Shared::new(Config::parse_from(["server"]), scheduler)));
        let maker =
            &hub.shared.accounts.of(ClientIp::new(Ipv4Addr::LOCALHOST.into()), Instant::now());
        let hello = Hello { rules: "players=2&speed=125", ..Hello::default() };
        let sound = hub.open_room(maker, &hello).unwrap();
        let faulty = hub.open(maker, |_, _| Ok(async { panic!("a bug") })).unwrap();
        faulty.closed().await;
        while hub.room_quota.in_use() > 1 {
            tokio::task::yield_now().await;
        }

        let codes: Vec<_> = lock(&hub.directory).rooms.keys().cloned().collect();
        assert_eq!((codes.len(), hub.shared.metrics.faults.get()), (1, 1));
        assert!(hub.find_room(&codes[0]).unwrap().same_channel(&sound));
        assert!(!sound.is_closed());
    }
}
