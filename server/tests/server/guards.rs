//! Each guard refuses what is past its limit, says why, and leaves everyone else alone.

use std::io::{Read, Write};
use std::net::TcpStream;

use crosstail::internal::net::{Hello, Member, Notice, Refusal, Request, VERSION};
use crosstail::internal::options::escape;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{
    LONG_DUEL, Player, Raw, Server, get, hello, noisy_map, play_until, wait_until,
};

const BEHIND_PROXY: [&str; 2] = ["--trust-proxy", "127.0.0.1"];

fn enter(server: &Server, room: &str) -> Result<(Raw, String), Refusal> {
    Raw::enter(server.address, room, &[])
}

fn enter_from(server: &Server, room: &str, address: &str) -> Result<(Raw, String), Refusal> {
    Raw::enter(server.address, room, &[("X-Forwarded-For", address)])
}

/// What a member is told for `misdeed`. Another member must not notice.
fn refusal_for(flags: &[&str], misdeed: impl FnOnce(&mut Raw)) -> Refusal {
    let server = Server::start(flags);
    let (mut bystander, code) = enter(&server, "new").unwrap();
    let (mut culprit, _) = enter(&server, &code).unwrap();
    misdeed(&mut culprit);
    let refusal = culprit.refusal();
    assert!(bystander.is_in_room());
    assert_eq!(server.refusals(&refusal.to_string()), 1);
    refusal
}

#[test]
fn a_message_may_have_16384_bytes_and_no_more() {
    let of_size = |size: usize| Request::Name(&"x".repeat(size - 3)).encode();
    let refusal = refusal_for(&[], |culprit| {
        culprit.0.send(Message::binary(of_size(16384))).unwrap();
        assert!(culprit.is_in_room());
        culprit.0.send(Message::binary(of_size(16385))).unwrap();
    });
    assert_eq!(refusal, Refusal::Malformed);
}

#[test]
fn the_longest_rules_pass_every_guard() {
    let server = Server::start(&[]);
    let (name, title) = (escape(&"🐍".repeat(20)), escape(&"🐍".repeat(40)));
    let rules = format!(
        "players=2&speed=10&walls=solid&names={name},{name}&title={title}&map={}",
        noisy_map(1)
    );
    let mut host = Player::create(server.address, &rules, &"🐍".repeat(20));
    let mut guest = Player::join(server.address, host.code(), "");
    assert!(guest.client.options().to_string().len() > 6000);
    for growth in 1..=9 {
        let mut options = host.client.proposed_options().clone();
        options.growth = growth;
        host.client.send(&Request::Rules(&options.to_string()));
    }
    host.client.send(&Request::Start);
    play_until(&mut [&mut host, &mut guest], |it| it.client.replays().len() == 1);
    assert_eq!((guest.client.options().growth, server.metric("resyncs_total")), (9, 0));
}

#[test]
fn nonsense_is_refused() {
    let bad_rules = Request::Hello(Hello { rules: "speed=ramp", ..Hello::default() });
    for message in [Message::text("hello"), vec![99].into(), hello().encode().into()] {
        assert_eq!(refusal_for(&[], |it| it.0.send(message).unwrap()), Refusal::Malformed);
    }
    let server = Server::start(&[]);
    for first in [Request::Start, bad_rules] {
        let mut raw = Raw::open(server.address, "new");
        raw.send(&first);
        assert_eq!(raw.refusal(), Refusal::Malformed);
    }
    assert_eq!(server.metric("rooms"), 0);
}

#[test]
fn another_version_is_told_so() {
    let server = Server::start(&[]);
    let first_release = b"\x00\x01\x03\x00\x03Ada\x09players=2".to_vec();
    for hello in [first_release, vec![0, VERSION as u8 + 1, 0xff]] {
        let mut raw = Raw::open(server.address, "new");
        raw.0.send(Message::binary(hello)).unwrap();
        assert_eq!(raw.0.read().unwrap(), Message::binary(vec![0, 0]));
    }
}

#[test]
fn a_burst_passes_and_a_flood_does_not() {
    let refusal = refusal_for(&["--max-message-rate", "20"], |culprit| {
        (0..50).for_each(|_| assert!(culprit.send(&Request::Ping(0))));
        assert!(culprit.is_in_room());
        (0..1000).for_each(|_| _ = culprit.send(&Request::Ping(0)));
    });
    assert_eq!(refusal, Refusal::Flood);
}

#[test]
fn changes_to_the_lobby_count_tenfold() {
    let rename = |culprit: &mut Raw| (0..50).for_each(|_| _ = culprit.send(&Request::Name("x")));
    assert_eq!(refusal_for(&["--max-message-rate", "20"], rename), Refusal::Flood);
}

#[test]
fn rooms_are_limited_for_each_address_and_in_all() {
    let limits = ["--max-rooms", "2", "--max-rooms-per-address", "1"];
    let server = Server::start(&[&limits[..], &BEHIND_PROXY].concat());
    let (mut first, code) = enter_from(&server, "new", "192.0.2.1").unwrap();
    assert_eq!(enter_from(&server, "new", "192.0.2.1").err(), Some(Refusal::Quota));
    let _second = enter_from(&server, "new", "192.0.2.2").unwrap();
    assert_eq!(enter_from(&server, "new", "192.0.2.3").err(), Some(Refusal::Busy));

    first.send(&Request::Leave);
    wait_until(|| server.metric("rooms") == 1);
    assert_eq!(enter(&server, &code).err(), Some(Refusal::Gone));
    assert!(enter_from(&server, "new", "192.0.2.1").is_ok());
}

#[test]
fn connections_are_limited_for_each_address_and_in_all() {
    let limits = ["--max-connections", "2", "--max-connections-per-address", "1"];
    let server = Server::start(&[&limits[..], &BEHIND_PROXY].concat());
    let (first, code) = enter_from(&server, "new", "192.0.2.1").unwrap();
    assert_eq!(enter_from(&server, &code, "192.0.2.1").err(), Some(Refusal::Quota));
    let _second = enter_from(&server, &code, "192.0.2.2").unwrap();
    assert_eq!(enter_from(&server, &code, "192.0.2.3").err(), Some(Refusal::Busy));

    drop(first);
    wait_until(|| server.metric("connections") == 1);
    assert!(enter_from(&server, &code, "192.0.2.1").is_ok());
}

#[test]
fn connections_that_are_not_yet_websockets_are_limited_too() {
    let server = Server::start(&["--max-connections-per-address", "1"]);
    let held: Vec<_> = (0..33).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    assert_eq!(get(server.address, "/healthz", ""), "");
    drop(held);
    wait_until(|| server.refusals("http") > 0);
}

#[test]
fn a_forwarded_address_is_not_believed_from_a_stranger() {
    let server = Server::start(&["--max-rooms-per-address", "1", "--trust-proxy", "192.0.2.0/24"]);
    let _first = enter_from(&server, "new", "198.51.100.1").unwrap();
    assert_eq!(enter_from(&server, "new", "198.51.100.2").err(), Some(Refusal::Quota));
}

#[test]
fn a_room_takes_only_so_many() {
    let server = Server::start(&["--max-members", "2"]);
    let (_host, code) = enter(&server, "new").unwrap();
    let _guest = enter(&server, &code).unwrap();
    assert_eq!(Player::join(server.address, &code, "").client.refusal(), Some(Refusal::Full));
}

#[test]
fn a_guesser_is_shut_out_even_with_a_right_code() {
    let server = Server::start(&[&["--max-guesses", "2"][..], &BEHIND_PROXY].concat());
    let (_host, code) = enter(&server, "new").unwrap();
    let refusals = [&code, &code, &code, "B0000000", "nonsense", &code]
        .map(|guess| enter_from(&server, guess, "192.0.2.1").err());
    let gone = Some(Refusal::Gone);
    assert_eq!(refusals, [None, None, None, gone, gone, Some(Refusal::Guesses)]);
    assert!(enter_from(&server, &code, "192.0.2.2").is_ok());
}

#[test]
fn a_seated_player_comes_back_from_an_address_that_is_shut_out() {
    let server = Server::start(&["--max-guesses", "1"]);
    let player = Player::create(server.address, LONG_DUEL, "");
    assert_eq!(enter(&server, "B0000000").err(), Some(Refusal::Gone));
    let join = |token| Player::join(server.address, player.code(), token).client;
    assert_eq!(join("not a token").refusal(), Some(Refusal::Guesses));
    assert_eq!(join(player.client.token()).seat(), Some(0));
}

#[test]
fn a_farewell_frees_a_seat_and_tells_a_guesser_nothing() {
    let server = Server::start(&["--max-guesses", "1"]);
    let mut host = Player::create(server.address, LONG_DUEL, "");
    let token = Player::join(server.address, host.code(), "").client.token().to_owned();
    for code in ["B0000000", host.code()] {
        let mut raw = Raw::open(server.address, code);
        raw.send(&Request::Farewell(&token));
        assert_eq!(raw.refusal(), Refusal::Gone);
    }
    play_until(&mut [&mut host], |it| {
        let lobby = it.client.lobby();
        lobby.members.len() == 1 && server.metric("connections") == 1
    });
    let mut next = Player::join(server.address, host.code(), "");
    play_until(&mut [&mut next], |it| it.client.seat() == Some(1));
}

#[test]
fn origins_are_checked_only_if_some_are_listed() {
    let refusals = |flags: &[&str]| {
        let server = Server::start(flags);
        ["https://a.example", "https://a.example.org", "null"]
            .map(|origin| Raw::enter(server.address, "new", &[("Origin", origin)]).err())
    };
    let refused = Some(Refusal::Origin);
    assert_eq!(refusals(&[]), [None; 3]);
    assert_eq!(refusals(&["--allow-origin", "https://A.example/"]), [None, refused, refused]);
    assert_eq!(refusals(&["--allow-origin", "https://a.example:443"]), [None, refused, refused]);
    assert_eq!(refusals(&["--allow-origin", "https://a.example:80"]), [refused; 3]);
    assert_eq!(refusals(&["--allow-origin", "https://a.example,null"]), [None, refused, None]);
}

#[test]
fn a_room_whose_pilots_hog_the_server_closes_alone() {
    let server = Server::start(&["--max-room-cpu-percent", "1"]);
    let (mut bystander, _) = enter(&server, "new").unwrap();
    let (mut hog, _) = enter(&server, "new").unwrap();
    let experts = "pilots=expert,expert,expert,expert&collisions=all";
    hog.send(&Request::Rules(&format!("players=4&width=128&height=128&speed=10&{experts}")));
    hog.send(&Request::Rounds(9));
    hog.send(&Request::Start);
    assert_eq!(hog.refusal(), Refusal::Heavy);
    assert!(bystander.is_in_room());
}

#[test]
fn an_idle_room_closes() {
    let server = Server::start(&["--idle-seconds", "2"]);
    assert_eq!(enter(&server, "new").unwrap().0.refusal(), Refusal::Idle);
    wait_until(|| server.metric("rooms") == 0);
}

#[test]
fn an_empty_room_closes() {
    let server = Server::start(&["--empty-seconds", "1"]);
    let (_, code) = enter(&server, "new").unwrap();
    wait_until(|| server.metric("rooms") == 0);
    assert_eq!(enter(&server, &code).err(), Some(Refusal::Gone));
}

#[test]
fn silent_connections_are_dropped_at_every_stage() {
    let server = Server::start(&["--silence-seconds", "3"]);
    let (mut listener, code) = enter(&server, "new").unwrap();
    let _deaf = enter(&server, &code).unwrap();
    let mut without_hello = Raw::open(server.address, &code);
    let mut half_a_request = TcpStream::connect(server.address).unwrap();
    half_a_request.write_all(b"GET / HTTP/1.1\r\n").unwrap();

    // Reading answers the server's pings, and this member does nothing else.
    let is_down = |member: &Member| !member.is_connected;
    listener.wait_for(|notice| match notice {
        Notice::Lobby(lobby) => lobby.members.iter().any(is_down).then_some(()),
        _ => None,
    });
    assert!(listener.is_in_room());
    assert_eq!(server.refusals("silent"), 1);
    assert_eq!(without_hello.refusal(), Refusal::Idle);
    half_a_request.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_slow_reader_is_dropped_and_its_room_goes_on() {
    let server = Server::start(&["--max-message-rate", "1000000"]);
    let (mut talker, code) = enter(&server, "new").unwrap();
    let _slow = enter(&server, &code).unwrap();
    // Each new name sends the lobby to both, and only one of them reads it.
    let names = ["🐍".repeat(20), "🫘".repeat(20)];
    let is_dropped = |_| {
        for name in names.iter().cycle().take(200) {
            talker.send(&Request::Name(name));
            assert!(talker.is_in_room());
        }
        server.refusals("slow") == 1
    };
    assert!((0..500).any(is_dropped));
    assert_eq!(server.metric("connections"), 1);
}

#[test]
fn so_is_one_that_leaves_the_answers_to_its_pings_unread() {
    let server = Server::start(&["--max-message-rate", "1000000"]);
    let (mut pinger, _) = enter(&server, "new").unwrap();
    let ping = Message::Ping(vec![0; 125].into());
    assert!((0..100_000).any(|_| pinger.0.send(ping.clone()).is_err()));
    assert_eq!(server.refusals("slow"), 1);
}
