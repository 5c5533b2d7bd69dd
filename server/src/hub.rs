//! What all connections share: the list of rooms, the limits and the metrics.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crosstail::internal::net::{Hello, Refusal, Room, code};
use crosstail::internal::value::Named;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::Instant;
use tracing::Instrument;

use crate::config::Config;
use crate::guard::{Address, Guesses, Quota, lock};
use crate::metrics::Metrics;
use crate::room_task::{self, Errand};

/// How many errands can wait for one room. Further senders wait their turn.
const ERRANDS: usize = 8;

#[derive(Default)]
struct Directory {
    rooms: HashMap<String, Sender<Errand>>,
    is_closing: bool,
}

pub struct Hub {
    pub config: Config,
    pub metrics: Metrics,
    pub room_quota: Quota,
    pub connection_quota: Quota,
    guesses: Guesses,
    directory: Mutex<Directory>,
    /// Each room holds a receiver, so that the hub can wait until there are none.
    open_rooms: tokio::sync::watch::Sender<()>,
}

impl Hub {
    pub fn new(config: Config) -> Self {
        Self {
            metrics: Metrics::new(),
            room_quota: Quota::new(config.max_rooms, config.max_rooms_per_address),
            connection_quota: Quota::new(
                config.max_connections,
                config.max_connections_per_address,
            ),
            guesses: Guesses::new(config.max_guesses),
            directory: Mutex::default(),
            open_rooms: tokio::sync::watch::Sender::new(()),
            config,
        }
    }

    pub fn open_room(
        self: &Arc<Self>,
        maker: Address,
        hello: &Hello,
    ) -> Result<Sender<Errand>, Refusal> {
        let seed = getrandom::u32().map_err(|_| Refusal::Busy)?;
        self.open(maker, |code, errands| {
            let room = Room::new(code, hello, self.config.room_limits(), seed)?;
            Ok(room_task::run(self.clone(), room, errands))
        })
    }

    pub fn find_room(&self, seeker: Address, typed: &str) -> Result<Sender<Errand>, Refusal> {
        let found = code::read(typed).and_then(|it| lock(&self.directory).rooms.get(&it).cloned());
        self.guesses.judge(seeker, found, Instant::now())
    }

    pub fn note_refusal(&self, address: Address, refusal: Refusal) {
        self.note_drop(address, refusal.name());
    }

    pub fn note_drop(&self, address: Address, reason: &'static str) {
        self.metrics.count_refusal(reason);
        tracing::info!(%address, reason, "connection ended");
    }

    pub fn is_closing(&self) -> bool {
        lock(&self.directory).is_closing
    }

    /// Takes no new rooms, and waits until the running rounds have ended.
    pub async fn wind_down(&self) {
        self.end_rooms(|| Errand::WindDown).await;
    }

    /// Closes every room, and waits until their members have been told.
    pub async fn close(&self) {
        self.end_rooms(|| Errand::Close).await;
    }

    async fn end_rooms(&self, errand: fn() -> Errand) {
        let rooms: Vec<_> = {
            let mut directory = lock(&self.directory);
            directory.is_closing = true;
            directory.rooms.values().cloned().collect()
        };
        for room in rooms {
            // One that has closed meanwhile needs no telling.
            let _ = room.send(errand()).await;
        }
        self.open_rooms.closed().await;
    }

    /// Lists a room under a new code, and runs what `make` gives in a task of its own, where a
    /// panic ends nothing else.
    fn open<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        maker: Address,
        make: impl FnOnce(&str, Receiver<Errand>) -> Result<F, Refusal>,
    ) -> Result<Sender<Errand>, Refusal> {
        let permit = self.room_quota.take(Some(maker))?;
        let mut directory = lock(&self.directory);
        if directory.is_closing {
            return Err(Refusal::Closing);
        }
        let code = loop {
            let code = code::make(self.config.shard, getrandom::u64().map_err(|_| Refusal::Busy)?);
            if !directory.rooms.contains_key(&code) {
                break code;
            }
        };
        let (sender, errands) = mpsc::channel(ERRANDS);
        let span = tracing::info_span!("room", code);
        let task = tokio::spawn(make(&code, errands)?.instrument(span));
        directory.rooms.insert(code.clone(), sender.clone());

        let (hub, presence) = (self.clone(), self.open_rooms.subscribe());
        tokio::spawn(async move {
            tracing::info!(code, address = %maker, "room opened");
            if let Err(error) = task.await {
                hub.metrics.faults.inc();
                tracing::error!(code, %error, "room failed");
            }
            lock(&hub.directory).rooms.remove(&code);
            tracing::info!(code, "room closed");
            drop((permit, presence));
        });
        Ok(sender)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_room_that_panics_is_cleared_away_and_the_others_stay() {
        let hub = Arc::new(Hub::new(Config::parse_from(["server"])));
        let maker = Address::new(Ipv4Addr::LOCALHOST.into());
        let hello = Hello { token: "", name: "", rules: "players=2&speed=125", rounds: 1 };
        let sound = hub.open_room(maker, &hello).unwrap();
        let faulty = hub.open(maker, |_, _| Ok(async { panic!("a bug") })).unwrap();
        faulty.closed().await;
        while hub.room_quota.in_use() > 1 {
            tokio::task::yield_now().await;
        }

        let codes: Vec<_> = lock(&hub.directory).rooms.keys().cloned().collect();
        assert_eq!((codes.len(), hub.metrics.faults.get()), (1, 1));
        assert!(hub.find_room(maker, &codes[0]).unwrap().same_channel(&sound));
        assert!(!sound.is_closed());
    }
}
