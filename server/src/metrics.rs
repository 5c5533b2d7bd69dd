//! What `/metrics` reports.

use crosstail::internal::net::Counts;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    registry: Registry,
    rooms: Gauge,
    connections: Gauge,
    memory: Gauge,
    rounds: Counter,
    ticks: Counter,
    turns: Counter,
    late_turns: Counter,
    missed_deadlines: Counter,
    resyncs: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    pub faults: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("crosstail");
        let to = &mut registry;
        Self {
            rooms: add(to, "rooms", "Open rooms"),
            connections: add(to, "connections", "Open WebSockets"),
            memory: add(to, "budgeted_bytes", "What counts against --max-memory-mb"),
            rounds: add(to, "rounds", "Rounds played to their end"),
            ticks: add(to, "ticks", "Ticks sealed"),
            turns: add(to, "turns", "Players' commands"),
            late_turns: add(to, "late_turns", "Commands that lost their tick"),
            missed_deadlines: add(to, "missed_deadlines", "Players not waited for any longer"),
            resyncs: add(to, "resyncs", "Snapshots asked for after a wrong hash"),
            refusals: add(to, "refusals", "Connections refused or dropped"),
            faults: add(to, "room_faults", "Rooms ended by a bug"),
            registry,
        }
    }

    pub fn count(&self, counts: Counts) {
        let counters = [
            (&self.rounds, counts.rounds),
            (&self.ticks, counts.ticks),
            (&self.turns, counts.turns),
            (&self.late_turns, counts.late_turns),
            (&self.missed_deadlines, counts.missed_deadlines),
            (&self.resyncs, counts.resyncs),
        ];
        // Every room shares these, so adding nothing would still make cores contend.
        for (counter, count) in counters.into_iter().filter(|&(_, count)| count > 0) {
            counter.inc_by(count);
        }
    }

    pub fn count_refusal(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn report(&self, rooms: usize, connections: usize, memory: usize) -> String {
        self.rooms.set(rooms as i64);
        self.connections.set(connections as i64);
        self.memory.set(memory as i64);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = encode(&mut text, &self.registry);
        text
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
