//! The flags. Their comments are the text of `--help`.

mod values;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, ValueEnum, value_parser};
use crosstail::internal::net::{MAX_MEMBERS, RoomLimits};
use ipnet::IpNet;

use crate::groups::GroupFlags;
use values::{network, origin, public_url, seconds, shard, site};

const LIMITS: &str = "Limits";

/// Serves Crosstail, its online rooms and its groups' leaderboards, with /healthz.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Config {
    /// Where to listen. 0.0.0.0:8080 lets other machines in; port 0 takes any free one
    #[arg(long, env = "CROSSTAIL_LISTEN", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// The folder of the game's files, such as dist. Without it only rooms and groups are served
    #[arg(long, env = "CROSSTAIL_SITE", value_parser = site)]
    pub site: Option<PathBuf>,

    /// Where the world finds the game, such as https://example.com/snake/. It goes into
    /// invitations and link previews. By default, this machine's address on its network
    #[arg(long, env = "CROSSTAIL_PUBLIC_URL", value_parser = public_url)]
    pub public_url: Option<String>,

    /// The letter or digit with which this server's codes of rooms and groups begin
    #[arg(long, env = "CROSSTAIL_SHARD", default_value = "A", value_parser = shard)]
    pub shard: char,

    /// The only sites whose pages may play, such as https://example.com, with commas.
    /// A file or a sandboxed frame is `null`. By default any may
    #[arg(long, env = "CROSSTAIL_ALLOW_ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub allow_origin: Vec<String>,

    /// The addresses or networks whose X-Forwarded-For is believed, with commas. By default none
    #[arg(long, env = "CROSSTAIL_TRUST_PROXY", value_delimiter = ',', value_parser = network)]
    pub trust_proxy: Vec<IpNet>,

    /// Where to serve /metrics for Prometheus, such as 127.0.0.1:9100. By default nowhere
    #[arg(long, env = "CROSSTAIL_METRICS", value_name = "ADDRESS")]
    pub metrics: Option<SocketAddr>,

    /// How long running rounds may go on after SIGTERM or Ctrl+C. A second signal ends them
    #[arg(long, env = "CROSSTAIL_DRAIN_SECONDS", default_value = "300", value_parser = seconds)]
    pub drain_seconds: Duration,

    /// How the log on stderr is written
    #[arg(long, env = "CROSSTAIL_LOG_FORMAT", default_value = "json")]
    pub log_format: LogFormat,

    /// error, warn, info or debug
    #[arg(long, env = "CROSSTAIL_LOG_LEVEL", default_value = "info")]
    pub log_level: tracing::Level,

    /// Rooms in all
    #[arg(long, env = "CROSSTAIL_MAX_ROOMS", default_value_t = 2000, help_heading = LIMITS)]
    pub max_rooms: usize,

    /// Open rooms that one address has made
    #[arg(long, env = "CROSSTAIL_MAX_ROOMS_PER_ADDRESS", default_value_t = 32)]
    #[arg(help_heading = LIMITS)]
    pub max_rooms_per_address: usize,

    /// WebSockets in all
    #[arg(long, env = "CROSSTAIL_MAX_CONNECTIONS", default_value_t = 8000, help_heading = LIMITS)]
    pub max_connections: usize,

    /// WebSockets from one address
    #[arg(long, env = "CROSSTAIL_MAX_CONNECTIONS_PER_ADDRESS", default_value_t = 128)]
    #[arg(help_heading = LIMITS)]
    pub max_connections_per_address: usize,

    /// The share of all the machine's cores beyond which heavy rooms close and no new ones open,
    /// averaged over 10 s
    #[arg(long, env = "CROSSTAIL_MAX_CPU_PERCENT", default_value_t = 75)]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..=100))]
    pub max_cpu_percent: u32,

    /// The share of one core for all that one address asks for, averaged over 10 s
    #[arg(long, env = "CROSSTAIL_MAX_CPU_PERCENT_PER_ADDRESS", default_value_t = 50)]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..=100))]
    pub max_cpu_percent_per_address: u32,

    /// What large rooms, long messages and requests' bodies may hold in all
    #[arg(long, env = "CROSSTAIL_MAX_MEMORY_MB", default_value_t = 512, help_heading = LIMITS)]
    pub max_memory_mb: usize,

    /// The same for one address
    #[arg(long, env = "CROSSTAIL_MAX_MEMORY_MB_PER_ADDRESS", default_value_t = 64)]
    #[arg(help_heading = LIMITS)]
    pub max_memory_mb_per_address: usize,

    /// Players and spectators in one room
    #[arg(long, env = "CROSSTAIL_MAX_MEMBERS", default_value_t = 20, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(2..=MAX_MEMBERS as i64))]
    pub max_members: u32,

    /// Wrong codes of rooms and groups from one address in a minute
    #[arg(long, env = "CROSSTAIL_MAX_GUESSES", default_value_t = 30, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub max_guesses: u32,

    /// The size of one message from a client. Only rules with a large map need more than 2048
    #[arg(long, env = "CROSSTAIL_MAX_MESSAGE_BYTES", default_value_t = 16384)]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(512..))]
    pub max_message_bytes: u32,

    /// Messages a second on one connection, averaged over 3 s. A change to the lobby counts as 10
    #[arg(long, env = "CROSSTAIL_MAX_MESSAGE_RATE", default_value_t = 200, help_heading = LIMITS)]
    #[arg(value_parser = value_parser!(u32).range(10..))]
    pub max_message_rate: u32,

    /// What may wait for a client that does not read, before it is dropped
    #[arg(long, env = "CROSSTAIL_MAX_BACKLOG_BYTES", default_value_t = 65536)]
    #[arg(help_heading = LIMITS)]
    pub max_backlog_bytes: u32,

    /// The share of one core that a room may use, averaged over 30 s. Only pilots come near it
    #[arg(long, env = "CROSSTAIL_MAX_ROOM_CPU_PERCENT", default_value_t = 10)]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..=100))]
    pub max_room_cpu_percent: u32,

    /// How long a connection may be silent. It is pinged three times in that span, and has a
    /// third of it for its first request
    #[arg(long, env = "CROSSTAIL_SILENCE_SECONDS", default_value = "30", value_parser = seconds)]
    #[arg(help_heading = LIMITS)]
    pub silence_seconds: Duration,

    /// How long a room lasts without a key or a change in its lobby
    #[arg(long, env = "CROSSTAIL_IDLE_SECONDS", default_value = "1800", value_parser = seconds)]
    #[arg(help_heading = LIMITS)]
    pub idle_seconds: Duration,

    /// How long a room lasts with nobody connected
    #[arg(long, env = "CROSSTAIL_EMPTY_SECONDS", default_value = "300", value_parser = seconds)]
    #[arg(help_heading = LIMITS)]
    pub empty_seconds: Duration,

    #[command(flatten)]
    pub groups: GroupFlags,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Json,
    Text,
}

impl Config {
    /// Reads the command line and the environment, or says what is wrong and exits.
    pub fn read() -> Self {
        let matches = Self::command().mut_args(tidy_variable).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn room_limits(&self) -> RoomLimits {
        RoomLimits {
            members: self.max_members as usize,
            idle: self.idle_seconds.as_millis() as u64,
            empty: self.empty_seconds.as_millis() as u64,
        }
    }

    /// How many cores' worth of time the server may use.
    pub fn cores_in_all(&self) -> f64 {
        cores() as f64 * f64::from(self.max_cpu_percent) / 100.0
    }

    /// The time between pings, and the time that a new connection has to speak.
    pub fn heartbeat(&self) -> Duration {
        self.silence_seconds / 3
    }
}

/// How many cores the machine, or its container, has for the server.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Files of settings leave variables empty, and spaces or a carriage return in them.
fn tidy_variable(flag: Arg) -> Arg {
    let Some(value) = flag.get_env().and_then(|name| std::env::var(name).ok()) else { return flag };
    match value.trim() {
        "" => flag.env(None),
        tidy if tidy == value => flag,
        tidy => flag.env(None).default_value(tidy.to_owned()),
    }
}
