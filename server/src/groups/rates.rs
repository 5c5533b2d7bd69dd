//! How much each address may add to the database.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::GroupFlags;
use super::refusal::Refusal;
use crate::guard::{Bucket, ClientIp, lock};

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(86_400);

#[derive(Clone, Copy)]
struct Allowance {
    groups: Bucket,
    runs: Bucket,
    replay_kb: Bucket,
}

pub struct Rates {
    unused: Allowance,
    by_address: Mutex<HashMap<ClientIp, Allowance>>,
}

impl Rates {
    pub fn new(flags: &GroupFlags) -> Self {
        let now = Instant::now();
        let unused = Allowance {
            groups: Bucket::new(flags.max_groups_per_address, DAY, now),
            runs: Bucket::new(flags.max_runs_per_address, MINUTE, now),
            replay_kb: Bucket::new(flags.max_replay_mb_per_address << 10, DAY, now),
        };
        Self { unused, by_address: Mutex::default() }
    }

    pub fn count_group(&self, address: ClientIp) -> Result<(), Refusal> {
        self.take(address, 1, |it| &mut it.groups).ok_or(Refusal::TooManyGroups)
    }

    pub fn count_run(&self, address: ClientIp) -> Result<(), Refusal> {
        self.take(address, 1, |it| &mut it.runs).ok_or(Refusal::Rate)
    }

    pub fn count_replay(&self, address: ClientIp, replay: &str) -> Result<(), Refusal> {
        let kb = replay.len().div_ceil(1 << 10) as u32;
        self.take(address, kb, |it| &mut it.replay_kb).ok_or(Refusal::Rate)
    }

    fn take(
        &self,
        address: ClientIp,
        tokens: u32,
        bucket: fn(&mut Allowance) -> &mut Bucket,
    ) -> Option<()> {
        let (mut all, now) = (lock(&self.by_address), Instant::now());
        // Addresses whose allowance has come back make way before the map grows.
        if all.len() == all.capacity() {
            all.retain(|_, it| {
                ![it.groups, it.runs, it.replay_kb].iter().all(|it| it.is_full(now))
            });
            let kept = all.len();
            all.reserve(kept);
        }
        bucket(all.entry(address).or_insert(self.unused)).take(tokens, now).then_some(())
    }
}
