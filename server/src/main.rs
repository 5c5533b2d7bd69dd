//! Serves Crosstail and its online rooms. The game's logic is in `crosstail::internal::net`; this
//! program gives it sockets, a clock and limits.

mod config;
mod door;
mod guard;
mod hub;
mod listen;
mod metrics;
mod peer;
mod room_task;
mod routes;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use config::{Config, LogFormat};
use hub::Hub;

#[tokio::main]
async fn main() -> ExitCode {
    match run(Config::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(config: Config) -> io::Result<()> {
    start_logs(&config);
    raise_file_limit(&config);
    let listener = listen::bind(config.listen).map_err(|error| {
        io::Error::other(format!("cannot listen on {}: {error}; try --listen", config.listen))
    })?;
    let address = listener.local_addr()?;
    let mut stop = StopSignals::listen()?;
    let hub = Arc::new(Hub::new(config));
    tokio::spawn(listen::serve(listener, hub.clone()));
    tracing::info!(%address, shard = %hub.config.shard, "listening");
    // Nobody need be reading.
    let _ = writeln!(io::stdout(), "Crosstail is at http://{address}/");

    // The listener stays open, so that a player can still get back into a running round.
    stop.next().await;
    tracing::info!("stopping once the running rounds have ended");
    tokio::select! {
        () = hub.wind_down() => {}
        () = tokio::time::sleep(hub.config.drain_seconds) => {}
        () = stop.next() => {}
    }
    hub.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn start_logs(config: &Config) {
    let logs = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .with_max_level(config.log_level);
    match config.log_format {
        LogFormat::Json => logs.json().flatten_event(true).init(),
        LogFormat::Text => logs.init(),
    }
}

/// Many systems allow only 1,024 open files until a program asks for more.
fn raise_file_limit(config: &Config) {
    let allowed = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_default();
    if allowed < u64::from(config.max_connections) {
        tracing::warn!(allowed, "the limit on open files is below --max-connections");
    }
}

/// SIGTERM and Ctrl+C.
struct StopSignals {
    #[cfg(unix)]
    signals: [tokio::signal::unix::Signal; 2],
}

#[cfg(unix)]
impl StopSignals {
    fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { signals: [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?] })
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.signals;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
impl StopSignals {
    fn listen() -> io::Result<Self> {
        Ok(Self {})
    }

    async fn next(&mut self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
