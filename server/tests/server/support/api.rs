//! A client of the groups' routes on one connection, and runs for it to post.

#[path = "../../../../tests/support/played.rs"]
mod played;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use crosstail::{Options, preset};
pub use played::played;
use serde_json::{Value, json};

pub struct Api {
    stream: BufReader<TcpStream>,
    /// Sent with every request. Each line ends in a line break.
    pub headers: String,
    /// The status line and the headers of the last reply.
    pub head: String,
}

impl Api {
    pub fn new(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream: BufReader::new(stream), headers: String::new(), head: String::new() }
    }

    /// The status and the body. `request` is a method and a path, such as `GET /groups/CODE`.
    pub fn ask(&mut self, request: &str, headers: &str, body: &str) -> io::Result<(u16, Value)> {
        let (usual, length) = (&self.headers, body.len());
        let whole = format!(
            "{request} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n{usual}{headers}\r\n{body}"
        );
        self.stream.get_mut().write_all(whole.as_bytes())?;
        self.head.clear();
        while !self.head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut self.head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        self.head.make_ascii_lowercase();
        let length = self.head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |it| it.parse().unwrap())];
        self.stream.read_exact(&mut body)?;
        Ok((self.head[9..12].parse().unwrap(), serde_json::from_slice(&body).unwrap_or_default()))
    }

    pub fn get(&mut self, path: &str) -> (u16, Value) {
        self.ask(&format!("GET {path}"), "", "").unwrap()
    }

    /// The new group's path, and its owner's secret.
    pub fn create(&mut self, body: Value) -> (String, String) {
        let (status, reply) = self.ask("POST /groups", "", &body.to_string()).unwrap();
        assert_eq!(status, 201, "{reply}");
        let text = |key| reply[key].as_str().unwrap().to_owned();
        (format!("/groups/{}", text("code")), text("owner"))
    }

    /// Posts as the player whose secret follows from their name.
    pub fn post(&mut self, group: &str, name: &str, replay: &str) -> io::Result<(u16, Value)> {
        let body = json!({ "player": secret_of(name), "name": name, "replay": replay });
        self.ask(&format!("POST {group}/runs"), "", &body.to_string())
    }
}

pub fn secret_of(name: &str) -> String {
    format!("the-secret-of-{name}-here")
}

/// Won races and their times, which all differ, the fastest first.
pub fn races(count: usize) -> Vec<(String, u64)> {
    let mut races: Vec<(String, u64)> = Vec::new();
    for seed in 0.. {
        let game = played(preset("mode=race").map(|it| with_seed(it, seed)).unwrap());
        let (state, is_new) = (game.state(), |time| races.iter().all(|it| it.1 != time));
        if state.outcome == Some(crosstail::Outcome::Won) && is_new(state.time) {
            races.push((game.replay(), state.time));
        }
        if races.len() == count {
            break;
        }
    }
    races.sort_by_key(|it| it.1);
    races
}

pub fn with_seed(mut options: Options, seed: u32) -> Options {
    options.seed = Some(seed);
    options
}
