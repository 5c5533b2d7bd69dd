//! The server as a child process.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

use super::{GIVE_UP, wait_until};

/// A child that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn terminate(&self) {
        assert!(Command::new("kill").arg(self.0.id().to_string()).status().unwrap().success());
    }

    pub fn kill(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Server {
    pub address: SocketAddr,
    metrics: Option<SocketAddr>,
    pub process: Process,
    log: NamedTempFile,
}

impl Server {
    pub fn command() -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crosstail-server"));
        command.env_clear().env("CROSSTAIL_LISTEN", "127.0.0.1:0");
        command
    }

    pub fn start(flags: &[&str]) -> Self {
        Self::run(Self::command().env("CROSSTAIL_METRICS", "127.0.0.1:0").args(flags))
    }

    pub fn run(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut process = Process(command.spawn().unwrap());
        // The server prints its greeting in one piece.
        let mut greeting = [0; 1024];
        let length = process.0.stdout.take().unwrap().read(&mut greeting).unwrap();
        let address_after = |words| {
            let (_, rest) = str::from_utf8(&greeting[..length]).ok()?.split_once(words)?;
            rest.split_once('/')?.0.parse().ok()
        };
        let address = address_after("is at http://").expect("the server prints its address");
        Self { address, metrics: address_after("metrics are at http://"), process, log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// Zero for a series that has not appeared yet.
    pub fn metric(&self, series: &str) -> u64 {
        let report = get(self.metrics.unwrap(), "/metrics", "");
        let prefix = format!("crosstail_{series} ");
        report.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok()).unwrap_or(0)
    }

    pub fn refusals(&self, reason: &str) -> u64 {
        self.metric(&format!("refusals_total{{reason=\"{reason}\"}}"))
    }
}

/// The whole response; empty if there is none. Each of `headers` ends in a line break.
pub fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    let mut response = Vec::new();
    if let Ok(mut stream) = TcpStream::connect(address) {
        stream.set_read_timeout(Some(GIVE_UP)).unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n");
        let _ =
            stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_end(&mut response));
    }
    String::from_utf8_lossy(&response).into()
}
