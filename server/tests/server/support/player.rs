//! The page's own client, on a real socket.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Instant;

use crosstail::internal::net::{Client, Order, Request, Status};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{LONG_DUEL, Raw, wait_until};

pub struct Player {
    pub client: Box<Client>,
    /// Added to the player's clock, so that a test need not sit through a long timeout.
    pub skipped_ms: f64,
    server: SocketAddr,
    socket: Option<Raw>,
    began: Instant,
}

impl Player {
    /// Returns once it has been let in or refused, as does [`Player::join`].
    pub fn create(server: SocketAddr, rules: &str, name: &str) -> Self {
        Self::settle(server, Client::new(rules.parse().unwrap(), 1, name, 0.0).unwrap())
    }

    pub fn join(server: SocketAddr, code: &str, token: &str) -> Self {
        let mut client = Client::new(LONG_DUEL.parse().unwrap(), 1, "", 0.0).unwrap();
        client.join(code, token);
        Self::settle(server, client)
    }

    pub fn code(&self) -> &str {
        self.client.code().unwrap()
    }

    /// The last sealed tick.
    pub fn tick(&self) -> u32 {
        self.client.forecast().confirmed().tick()
    }

    pub fn is_over(&self) -> bool {
        self.client.forecast().confirmed().outcome().is_some()
    }

    fn settle(server: SocketAddr, client: Box<Client>) -> Self {
        let mut player =
            Self { client, skipped_ms: 0.0, server, socket: None, began: Instant::now() };
        play_until(&mut [&mut player], |it| it.client.status() != Status::Connecting);
        player
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1000.0 + self.skipped_ms
    }

    /// What a page does in one frame.
    pub fn frame(&mut self) {
        while let Some(socket) = &mut self.socket {
            match socket.0.read() {
                Ok(Message::Binary(bytes)) => self.client.receive(&bytes, self.now()),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => {
                    self.socket = None;
                    self.client.closed(self.now());
                }
            }
        }
        self.client.poll(self.now());
        self.client.advance(self.now(), &[]);
        for order in self.client.take_orders() {
            match (order, &mut self.socket) {
                (Order::Open(path), _) => self.dial(&path),
                (Order::Send(bytes), Some(socket)) => _ = socket.0.send(Message::binary(bytes)),
                (Order::Close, _) => self.socket = None,
                (Order::Send(_) | Order::Keep | Order::Farewell(..), _) => {}
            }
        }
    }

    fn dial(&mut self, path: &str) {
        self.socket = Raw::try_open(self.server, path, &[]);
        match &self.socket {
            Some(socket) => {
                socket.0.get_ref().set_nonblocking(true).unwrap();
                self.client.opened(self.now());
            }
            None => self.client.closed(self.now()),
        }
    }
}

/// Runs the players' pages until something holds for each of them.
#[track_caller]
pub fn play_until(players: &mut [&mut Player], is_so: impl Fn(&Player) -> bool) {
    wait_until(|| {
        players.iter_mut().for_each(|player| player.frame());
        players.iter().all(|player| is_so(player))
    });
}

/// The host and the guest of a new room, in the countdown of their first round.
pub fn duel(server: SocketAddr, rules: &str) -> (Player, Player) {
    let mut host = Player::create(server, rules, "");
    let mut guest = Player::join(server, host.code(), "");
    assert!(host.client.send(&Request::Ready(true)) && guest.client.send(&Request::Ready(true)));
    play_until(&mut [&mut host, &mut guest], |it| it.client.is_running());
    (host, guest)
}
