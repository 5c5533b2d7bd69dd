//! What every part of the server can use: the flags, the budgets, the metrics and the log.

use std::sync::Arc;

use crosstail::internal::net::Refusal;
use crosstail::internal::value::Named;

use crate::config::Config;
use crate::guard::{Account, Accounts, Quota};
use crate::metrics::Metrics;
use crate::scheduler::Scheduler;

/// Plain connections are allowed beyond the limits on WebSockets, so that there is a way to say no.
const SPARE_CONNECTIONS: usize = 32;

pub struct Shared {
    pub config: Config,
    pub metrics: Metrics,
    pub scheduler: Scheduler,
    pub accounts: Accounts,
    /// Connections that are not WebSockets in a room.
    pub http_quota: Quota,
    /// The bytes that rooms and connections hold beyond what ordinary ones do. Their number bounds
    /// the rest, so ordinary play is never refused for what others hold.
    pub memory: Quota,
}

impl Shared {
    pub fn new(config: Config, scheduler: Scheduler) -> Arc<Self> {
        let bytes = |megabytes: usize| megabytes.saturating_mul(1 << 20);
        Arc::new(Self {
            metrics: Metrics::new(),
            scheduler,
            accounts: Accounts::new(&config),
            http_quota: Quota::new(
                config.max_connections.saturating_add(SPARE_CONNECTIONS),
                config.max_connections_per_address.saturating_add(SPARE_CONNECTIONS),
            ),
            memory: Quota::new(
                bytes(config.max_memory_mb),
                bytes(config.max_memory_mb_per_address),
            ),
            config,
        })
    }

    pub fn log_refusal(&self, account: &Account, refusal: Refusal) {
        self.log_drop(account, refusal.name());
    }

    pub fn log_drop(&self, account: &Account, reason: &'static str) {
        self.metrics.count_refusal(reason);
        if account.take_log_line() {
            tracing::info!(address = %account.address, reason, "connection ended");
        }
    }
}
