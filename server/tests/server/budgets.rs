//! CPU time and memory, for each address and in all. `benches/load` measures what they achieve.

use std::io::Write;
use std::net::TcpStream;

use crosstail::internal::net::{Notice, Refusal, Request};

use crate::support::{Player, Raw, SHORT_DUEL, Server, get, noisy_rules, play_until, wait_until};

const HOG: &str = "192.0.2.1";
const OTHER: &str = "192.0.2.2";
const EXPERTS: &str = "players=4&width=128&height=128&pilots=expert,expert,expert,expert";

fn behind_proxy(flags: &[&str]) -> Server {
    Server::start(&[flags, &["--trust-proxy", "127.0.0.1"]].concat())
}

fn enter_from(server: &Server, room: &str, address: &str) -> (Raw, String) {
    Raw::enter(server.address, room, &[("X-Forwarded-For", address)]).unwrap()
}

/// The host of a room whose match has begun, and its code.
fn start(server: &Server, address: &str, rules: &str) -> Result<(Raw, String), Refusal> {
    let (mut host, code) = enter_from(server, "new", address);
    for request in [Request::Rules(rules), Request::Rounds(9), Request::Start, Request::Ping(0)] {
        host.send(&request);
    }
    let begun = host.wait_for(|notice| match notice {
        Notice::Pong { .. } => Some(Ok(())),
        Notice::Refused(refusal) => Some(Err(refusal)),
        _ => None,
    });
    begun.map(|()| (host, code))
}

#[test]
fn a_class_of_30_plays_behind_one_address() {
    let server = Server::start(&[]);
    let mut class = Vec::new();
    for _ in 0..15 {
        let host = Player::create(server.address, SHORT_DUEL, "");
        class.extend([Player::join(server.address, host.code(), ""), host]);
    }
    class.iter_mut().for_each(|player| assert!(player.client.send(&Request::Ready(true))));
    play_until(&mut class.iter_mut().collect::<Vec<_>>(), Player::is_over);
    assert!(class.iter().all(|player| player.client.refusal().is_none()));
}

#[test]
fn large_rooms_are_limited_by_memory_and_ordinary_ones_are_not() {
    let server = behind_proxy(&["--max-memory-mb", "25", "--max-memory-mb-per-address", "12"]);
    let large = format!("{EXPERTS}&speed=1000");
    let first = start(&server, HOG, &large).unwrap();
    assert_eq!(start(&server, HOG, &large).err(), Some(Refusal::Heavy));
    let _second = start(&server, OTHER, &large).unwrap();
    assert_eq!(start(&server, "192.0.2.3", &large).err(), Some(Refusal::Heavy));
    let held = server.metric("budgeted_bytes");
    let _ordinary = start(&server, HOG, "players=4&width=48&height=32&speed=1000").unwrap();
    assert_eq!(server.metric("budgeted_bytes"), held);

    // Pilots forget what they have worked out once nobody watches.
    drop(first);
    wait_until(|| server.metric("budgeted_bytes") < held * 3 / 4);
}

#[test]
fn an_address_that_is_short_of_cpu_loses_its_demanding_rooms_and_no_others() {
    let server = behind_proxy(&["--max-cpu-percent-per-address", "2"]);
    let (mut modest, _) = enter_from(&server, "new", HOG);
    let (mut other, _) = enter_from(&server, "new", OTHER);
    let (mut hog, _) = start(&server, HOG, &format!("{EXPERTS}&speed=10&collisions=all")).unwrap();
    assert_eq!(hog.refusal(), Refusal::Heavy);
    assert!(modest.is_in_room() && other.is_in_room());
    // A room's own share alone would have allowed it three seconds of work, and more ticks.
    assert!(server.metric("ticks_total") < 500);
}

#[test]
fn a_server_that_is_short_of_cpu_opens_no_more_rooms() {
    let server = behind_proxy(&["--max-cpu-percent", "1", "--max-message-rate", "100000"]);
    let (mut hog, _) = enter_from(&server, "new", HOG);
    let rules = noisy_rules(1);
    wait_until(|| {
        (0..10).for_each(|_| _ = hog.send(&Request::Rules(&rules)));
        assert!(hog.is_in_room());
        Raw::enter(server.address, "new", &[]).map(|mut it| it.0.send(&Request::Leave)).err()
            == Some(Refusal::Busy)
    });
}

#[test]
fn what_a_guest_makes_a_room_do_is_at_the_guests_cost() {
    let flags = ["--max-cpu-percent-per-address", "1", "--max-message-rate", "100000"];
    let server = behind_proxy(&flags);
    let (mut maker, code) = enter_from(&server, "new", OTHER);
    let (mut hog, _) = enter_from(&server, &code, HOG);
    maker.send(&Request::Leave);
    hog.wait_for(|it| matches!(it, Notice::Lobby(lobby) if lobby.host == 2).then_some(()));
    let rules = noisy_rules(1);
    wait_until(|| !(hog.send(&Request::Rules(&rules)) && hog.is_in_room()));
    assert_eq!(server.refusals("flood"), 1);
    assert!(enter_from(&server, &code, OTHER).0.is_in_room());
}

#[test]
fn requests_through_a_proxy_count_against_the_address_that_made_them() {
    let server = behind_proxy(&["--max-connections-per-address", "1"]);
    let forwarded = |address| format!("X-Forwarded-For: {address}\r\n");
    let hold = |_| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        write!(stream, "GET / HTTP/1.1\r\nHost: test\r\n{}\r\n", forwarded(HOG)).unwrap();
        stream.peek(&mut [0]).unwrap();
        stream
    };
    let _held: Vec<_> = (0..33).map(hold).collect();
    assert!(get(server.address, "/", &forwarded(HOG)).starts_with("HTTP/1.1 429"));
    assert!(get(server.address, "/", &forwarded(OTHER)).starts_with("HTTP/1.1 200"));
}

#[test]
fn a_requests_body_needs_memory_on_any_route() {
    let server = Server::start(&["--max-memory-mb-per-address", "0"]);
    let ask = |bytes| get(server.address, "/healthz", &format!("Content-Length: {bytes}\r\n"));
    assert!(ask(1000).starts_with("HTTP/1.1 200") && ask(100_000).starts_with("HTTP/1.1 429"));
}
