//! What each address has used lately.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::guesses::Guesses;
use super::{Bucket, ClientIp, CpuShare, lock, measure};
use crate::config::Config;

const MINUTE: Duration = Duration::from_secs(60);
/// Over how long the CPU time of an address, and that of the whole server, is averaged.
const CPU_SPAN: Duration = Duration::from_secs(10);
/// Work that waits for its turn never gets this far into debt. Only requests to others' rooms do.
const OVERDRAWN: Duration = Duration::from_secs(2);

/// An address's rooms are light while they use this part of a core, over a span so short that
/// they cannot hold up other rooms. A class of 30 uses about a tenth of that.
const LIGHT_CORES: f64 = 0.1;
const LIGHT_SPAN: Duration = Duration::from_millis(100);
/// How long they then count as heavy. Each new chance may cost the other rooms one late tick.
const HEAVY_FOR: Duration = Duration::from_secs(30);

/// So that one address can neither fill the disk nor bury the others' lines.
const LOG_LINES_A_MINUTE: u32 = 120;

/// The accounts of all addresses.
pub struct Accounts {
    by_address: Mutex<HashMap<ClientIp, Arc<Account>>>,
    cpu_in_all: Arc<Mutex<CpuShare>>,
    cores_for_each: f64,
    guesses: u32,
}

/// One address's account.
pub struct Account {
    pub address: ClientIp,
    /// Its tasks in the background queue here, so that addresses take turns and not tasks.
    pub turn: tokio::sync::Mutex<()>,
    /// The same for its blocking work.
    pub blocking_turn: Arc<tokio::sync::Mutex<()>>,
    usage: Mutex<Usage>,
    cpu_in_all: Arc<Mutex<CpuShare>>,
}

struct Usage {
    cpu: CpuShare,
    rooms_cpu: CpuShare,
    heavy_until: Instant,
    guesses: Guesses,
    log_lines: Bucket,
}

impl Accounts {
    pub fn new(config: &Config) -> Self {
        let cpu_in_all = CpuShare::new(config.cores_in_all(), CPU_SPAN, Instant::now());
        Self {
            by_address: Mutex::default(),
            cpu_in_all: Arc::new(Mutex::new(cpu_in_all)),
            cores_for_each: f64::from(config.max_cpu_percent_per_address) / 100.0,
            guesses: config.max_guesses,
        }
    }

    pub fn of(&self, address: ClientIp, now: Instant) -> Arc<Account> {
        let mut accounts = lock(&self.by_address);
        // Old entries make way before the map grows.
        if accounts.len() == accounts.capacity() {
            accounts.retain(|_, it| Arc::strong_count(it) > 1 || !lock(&it.usage).is_as_new(now));
            let kept = accounts.len();
            accounts.reserve(kept);
        }
        accounts.entry(address).or_insert_with(|| self.open(address, now)).clone()
    }

    fn open(&self, address: ClientIp, now: Instant) -> Arc<Account> {
        Arc::new(Account {
            address,
            turn: Default::default(),
            blocking_turn: Default::default(),
            usage: Mutex::new(Usage {
                cpu: CpuShare::new(self.cores_for_each, CPU_SPAN, now),
                rooms_cpu: CpuShare::new(LIGHT_CORES, LIGHT_SPAN, now),
                heavy_until: now,
                guesses: Guesses::new(self.guesses, now),
                log_lines: Bucket::new(LOG_LINES_A_MINUTE, MINUTE, now),
            }),
            cpu_in_all: self.cpu_in_all.clone(),
        })
    }
}

impl Usage {
    fn is_as_new(&self, now: Instant) -> bool {
        let are_buckets_full = self.guesses.are_all_left(now) && self.log_lines.is_full(now);
        are_buckets_full && self.cpu.load(now) == 0.0 && self.heavy_until <= now
    }
}

impl Account {
    /// Does some work at this address's cost, even in the midst of another's.
    pub fn pay_for<T>(&self, work: impl FnOnce() -> T) -> T {
        let (result, spent) = measure(work);
        self.charge(spent.own, Instant::now());
        result
    }

    /// The same for a turn of one of its rooms. What guests make a room do is at their own cost,
    /// but holds up a thread all the same.
    pub fn pay_for_room<T>(&self, work: impl FnOnce() -> T) -> T {
        let ((result, spent), now) = (measure(work), Instant::now());
        self.charge(spent.own, now);
        let mut usage = lock(&self.usage);
        usage.rooms_cpu.charge(spent.whole, now);
        if usage.rooms_cpu.is_used_up(now) {
            usage.heavy_until = now + HEAVY_FOR;
        }
        result
    }

    pub fn charge(&self, spent: Duration, now: Instant) {
        lock(&self.usage).cpu.charge(spent, now);
        lock(&self.cpu_in_all).charge(spent, now);
    }

    /// How long its work must wait.
    pub fn debt(&self, now: Instant) -> Duration {
        lock(&self.usage).cpu.debt(now)
    }

    pub fn is_overdrawn(&self, now: Instant) -> bool {
        self.debt(now) > OVERDRAWN
    }

    /// The [load](CpuShare::load) on the whole server's CPU budget.
    pub fn server_load(&self, now: Instant) -> f64 {
        lock(&self.cpu_in_all).load(now)
    }

    /// That on its own, or on the server's if that is greater.
    pub fn load(&self, now: Instant) -> f64 {
        let own = lock(&self.usage).cpu.load(now);
        own.max(self.server_load(now))
    }

    pub fn has_heavy_rooms(&self, now: Instant) -> bool {
        now < lock(&self.usage).heavy_until
    }

    /// Whether it may still try a code.
    pub fn has_guesses(&self, now: Instant) -> bool {
        lock(&self.usage).guesses.are_left(now)
    }

    /// Only a wrong code costs a guess.
    pub fn count_wrong_guess(&self, code: &str, now: Instant) {
        lock(&self.usage).guesses.count(code, now);
    }

    /// Whether a line about it may go into the log, which this counts.
    pub fn take_log_line(&self) -> bool {
        lock(&self.usage).log_lines.take(1, Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use clap::Parser;

    use super::*;

    fn address(number: u32) -> ClientIp {
        ClientIp::new(Ipv4Addr::from_bits(number).into())
    }

    #[test]
    fn an_address_is_forgotten_once_its_guesses_have_come_back() {
        let accounts = Accounts::new(&Config::parse_from(["server", "--max-guesses", "1"]));
        let start = Instant::now();
        for number in 0..1000 {
            let now = start + MINUTE * number;
            accounts.of(address(number), now).count_wrong_guess("A", now);
            assert!(accounts.of(address(number + 1), now).has_guesses(now));
            assert!(!accounts.of(address(number), now).has_guesses(now));
        }
        assert!(lock(&accounts.by_address).len() < 10);
    }

    #[test]
    fn each_address_owes_its_own_work_and_all_of_it_loads_the_server() {
        let config = Config::parse_from(["server"]);
        let (accounts, now) = (Accounts::new(&config), Instant::now());
        let [hog, other] = [1, 2].map(|number| accounts.of(address(number), now));
        hog.charge(Duration::from_secs(6), now);
        assert_eq!([hog.debt(now), other.debt(now)].map(|it| it.as_secs()), [2, 0]);
        assert!((other.load(now) - 0.6 / config.cores_in_all()).abs() < 1e-6);
    }
}
