//! A server in a process of its own, so that its CPU time and memory are its own too.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{self, Command, Stdio};
use std::time::Duration;

use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub type Socket = WebSocketStream<TcpStream>;

pub struct Child {
    pub address: SocketAddr,
    process: process::Child,
}

impl Child {
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.split_once("http://").unwrap();
        Self { address: address.trim_end_matches(['/', '\n']).parse().unwrap(), process }
    }

    /// The game's server, with its default limits.
    pub fn server(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crosstail-server"));
        command.env_clear().args(["--listen", "127.0.0.1:0", "--log-level", "warn"]).args(flags);
        Self::start(command)
    }

    /// In the program and in the kernel, on all threads.
    pub fn cpu_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let time_of = |thread: std::io::Result<fs::DirEntry>| {
            let figures = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
            Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
        };
        threads.map(time_of).sum()
    }

    pub fn resident_kb(&self) -> usize {
        self.kb("VmRSS:")
    }

    pub fn peak_kb(&self) -> usize {
        self.kb("VmHWM:")
    }

    fn kb(&self, field: &str) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The library's default buffer would make the echo, and the clients, needlessly slow.
pub fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(256))
}

/// The way from one client's address to a server.
#[derive(Clone, Copy)]
pub struct Route {
    from: Ipv4Addr,
    to: SocketAddr,
}

impl Route {
    /// All of 127/8 is loopback on Linux, so each number is another address to the server.
    pub fn new(number: u32, to: SocketAddr) -> Self {
        Self { from: Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + number), to }
    }

    pub async fn stream(self) -> std::io::Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((self.from, 0).into())?;
        let stream = socket.connect(self.to).await?;
        stream.set_nodelay(true).map(|()| stream)
    }

    pub async fn socket(self, path: &str) -> Option<Socket> {
        let (url, stream) = (format!("ws://{}/{path}", self.to), self.stream().await.ok()?);
        Some(client_async_with_config(url, stream, small_buffers()).await.ok()?.0)
    }
}
