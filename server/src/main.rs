//! Serves Crosstail and its online rooms. The game's logic is in `crosstail::internal::net`; this
//! program gives it sockets, a clock and limits.

mod admission;
mod config;
mod groups;
mod guard;
mod hub;
mod listen;
mod metrics;
mod network;
mod peer;
mod room_task;
mod routes;
mod scheduler;
mod shared;
mod site;
mod visitor;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;

use config::{Config, LogFormat};
use hub::Hub;
use scheduler::Scheduler;
use shared::Shared;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

fn main() -> ExitCode {
    match start(Config::read()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn start(config: Config) -> io::Result<()> {
    start_logs(&config);
    raise_file_limit(&config);
    // However much waits in the background, half of the cores are left to the rooms.
    let rooms = runtime("rooms", config::cores())?;
    let background = runtime("background", (config::cores() / 2).max(1))?;
    let scheduler =
        Scheduler { rooms: rooms.handle().clone(), background: background.handle().clone() };
    rooms.block_on(run(Shared::new(config, scheduler)))
}

fn runtime(name: &str, threads: usize) -> io::Result<Runtime> {
    let mut builder = Builder::new_multi_thread();
    builder.thread_name(name).worker_threads(threads).max_blocking_threads(4 * threads);
    builder.enable_all().build()
}

async fn run(shared: Arc<Shared>) -> io::Result<()> {
    let (config, background) = (&shared.config, &shared.scheduler.background);
    let listener = bind(config.listen, "--listen")?;
    let metrics_listener = config.metrics.map(|it| bind(it, "--metrics")).transpose()?;
    let address = listener.local_addr()?;
    let mut stop = StopSignals::listen()?;
    let reachable = network::reachable(address);
    let hub = Arc::new(Hub::new(shared.clone()));
    let router = routes::router(&hub, site::router(config, reachable));
    let router = router.merge(groups::router(&shared)?);
    background.spawn(listen::serve(listener, router, shared.clone()));
    let mut greeting = greeting(config, reachable);
    if let Some(listener) = metrics_listener {
        greeting += &format!("Its metrics are at http://{}/metrics\n", listener.local_addr()?);
        background.spawn(axum::serve(listener, routes::metrics_router(&hub)).into_future());
    }
    tracing::info!(%address, shard = %config.shard, "listening");
    // Nobody need be reading.
    let _ = io::stdout().write_all(greeting.as_bytes());

    // The listener stays open, so that a player can still get back into a running round.
    stop.next().await;
    tracing::info!("stopping once the running rounds have ended");
    tokio::select! {
        () = hub.wind_down() => {}
        () = tokio::time::sleep(config.drain_seconds) => {}
        () = stop.next() => {}
    }
    hub.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn bind(address: SocketAddr, flag: &str) -> io::Result<TcpListener> {
    listen::bind(address).map_err(|error| {
        io::Error::other(format!("cannot listen on {address}: {error}; try another {flag}"))
    })
}

/// Programs read the address from the first line.
fn greeting(config: &Config, address: SocketAddr) -> String {
    let advice = match &config.public_url {
        _ if config.site.is_none() => {
            "It serves rooms only. --site adds the game's files.\n".into()
        }
        Some(url) => format!("Friends find it at {url}\n"),
        None if config.listen.ip().is_loopback() => {
            "Only this machine can open it. --listen 0.0.0.0:8080 lets friends in.\n".into()
        }
        None => String::new(),
    };
    format!("Crosstail is at http://{address}/\n{advice}")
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
    if allowed < config.max_connections as u64 {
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
        // By default, a file that reaches the process's limit on sizes would stop it too. With a
        // handler, which outlives this listener, the write fails instead.
        let _ = signal(SignalKind::from_raw(libc::SIGXFSZ))?;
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
