//! A bare WebSocket, for sending what the real client never would.

use std::net::{SocketAddr, TcpStream};

use crosstail::internal::net::{Hello, Notice, Refusal, Request};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{GIVE_UP, LONG_DUEL};

pub fn hello() -> Request<'static> {
    Request::Hello(Hello { rules: LONG_DUEL, ..Hello::default() })
}

pub struct Raw(pub WebSocket<TcpStream>);

impl Raw {
    pub fn try_open(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Option<Self> {
        Self::over(TcpStream::connect(address).ok()?, path, headers)
    }

    pub fn over(stream: TcpStream, path: &str, headers: &[(&str, &str)]) -> Option<Self> {
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(GIVE_UP)).unwrap();
        let mut request = ClientRequestBuilder::new(format!("ws://test/{path}").parse().unwrap());
        for &(name, value) in headers {
            request = request.with_header(name, value);
        }
        Some(Self(tungstenite::client(request, stream).ok()?.0))
    }

    /// A socket that has said nothing yet. `room` is a code, or `new`.
    pub fn open(address: SocketAddr, room: &str) -> Self {
        Self::try_open(address, &format!("rooms/{room}"), &[]).unwrap()
    }

    /// A socket that has been let in, and its room's code.
    pub fn enter(
        address: SocketAddr,
        room: &str,
        headers: &[(&str, &str)],
    ) -> Result<(Self, String), Refusal> {
        let mut raw = Self::try_open(address, &format!("rooms/{room}"), headers).unwrap();
        raw.send(&hello());
        let answer = raw.wait_for(|notice| match notice {
            Notice::Welcome { code, .. } => Some(Ok(code)),
            Notice::Refused(refusal) => Some(Err(refusal)),
            _ => None,
        });
        answer.map(|code| (raw, code))
    }

    /// Tells whether the socket still took it.
    pub fn send(&mut self, request: &Request) -> bool {
        self.0.send(Message::binary(request.encode())).is_ok()
    }

    /// Reads up to the first notice of which `pick` makes something.
    pub fn wait_for<T>(&mut self, mut pick: impl FnMut(Notice) -> Option<T>) -> T {
        loop {
            let Message::Binary(bytes) = self.0.read().unwrap() else { continue };
            let mut rest = &bytes[..];
            while let Some((notice, after)) = Notice::decode(rest) {
                match pick(notice) {
                    Some(picked) => return picked,
                    None => rest = after,
                }
            }
        }
    }

    pub fn refusal(&mut self) -> Refusal {
        self.wait_for(|notice| if let Notice::Refused(why) = notice { Some(why) } else { None })
    }

    /// Whether the room answers a ping, or else has refused this socket.
    pub fn is_in_room(&mut self) -> bool {
        self.send(&Request::Ping(4711));
        self.wait_for(|notice| match notice {
            Notice::Pong { sent: 4711, .. } => Some(true),
            Notice::Refused(_) => Some(false),
            _ => None,
        })
    }
}
