//! What an operator relies on: the site, the metrics, the logs, and a gentle stop.

use std::fs;

use crosstail::internal::engine::Command;
use crosstail::internal::net::Refusal;
use crosstail::{Direction, Game};

use crate::support::{LONG_DUEL, Player, SHORT_DUEL, Server, duel, get, play_until, wait_until};

#[test]
fn a_match_with_a_spectator_and_a_reload_ends_alike_for_all() {
    let server = Server::start(&[]);
    let (mut host, guest) = duel(server.address, SHORT_DUEL);
    let mut spectator = Player::join(server.address, &host.code().to_lowercase(), "");
    let (code, token) = (guest.code().to_owned(), guest.client.token().to_owned());
    drop(guest);
    let mut guest = Player::join(server.address, &code, &token);
    assert_eq!([&host, &guest, &spectator].map(|it| it.client.seat()), [Some(0), Some(1), None]);

    let mut turns = [Direction::Up, Direction::Left].into_iter();
    assert!(turns.any(|direction| host.client.steer(Command::Turn(direction)).is_some()));
    play_until(&mut [&mut host, &mut guest, &mut spectator], Player::is_over);

    let replays = [&host, &guest, &spectator].map(|it| it.client.forecast().recording().to_text());
    assert!(replays.iter().all(|replay| *replay == replays[0]));
    assert_eq!(Game::from_replay(&replays[0], None).unwrap().state().tick, host.tick());
    wait_until(|| server.metric("rounds_total") == 1);
    let series = ["rooms", "connections", "ticks_total", "turns_total", "resyncs_total"];
    assert_eq!(series.map(|it| server.metric(it)), [1, 3, host.tick().into(), 1, 0]);
}

#[test]
fn the_site_is_compressed_and_checked_on_each_visit() {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), "<p>Crosstail</p>".repeat(100)).unwrap();
    fs::write(site.path().join("game.wasm"), [0; 1000]).unwrap();
    let server = Server::start(&["--site", site.path().to_str().unwrap()]);
    let get = |path, headers| get(server.address, path, headers);

    let page = get("/?mode=duel", "");
    assert!(page.contains("<p>Crosstail</p>") && page.contains("cache-control: no-cache"));
    let modified = page.lines().find_map(|line| line.strip_prefix("last-modified:")).unwrap();
    let condition = format!("If-Modified-Since:{modified}\r\n");
    assert!(get("/", &condition).starts_with("HTTP/1.1 304"));

    let wasm = get("/game.wasm", "Accept-Encoding: gzip\r\n");
    for header in ["content-type: application/wasm", "encoding: gzip", "vary: accept-encoding"] {
        assert!(wasm.contains(header), "{header} is not in {wasm}");
    }
    assert!(get("/missing", "").starts_with("HTTP/1.1 404"));
    let health = get("/healthz", "");
    assert!(health.starts_with("HTTP/1.1 200") && health.contains("cache-control: no-store"));
}

#[test]
fn a_wrong_flag_is_explained() {
    let taken = Server::start(&[]);
    let mistakes = [
        (["--site", "no-such-folder"], "index.html"),
        (["--shard", "AB"], "one letter"),
        (["--allow-origin", "example.com"], "https://example.com"),
        (["--trust-proxy", "nginx"], "10.0.0.0/8"),
        (["--listen", &taken.address.to_string()], "cannot listen"),
    ];
    for (flags, advice) in mistakes {
        let output = Server::command().args(flags).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{flags:?}");
    }
}

#[test]
fn logs_are_json_and_hold_no_token_or_name() {
    let mut server = Server::start(&["--log-level", "trace"]);
    let player = Player::create(server.address, LONG_DUEL, "Zoë\"\n{");
    let again = Player::join(server.address, player.code(), player.client.token());
    assert_eq!(again.client.member().unwrap().name, "Zoë\"{");
    server.process.terminate();
    assert!(server.process.exit_status().success());

    let log = server.log();
    assert!(log.contains(&format!(r#""message":"room opened","code":"{}""#, player.code())));
    assert!(log.lines().all(|line| line.starts_with("{\"timestamp\"") && line.ends_with('}')));
    assert!(!log.contains(player.client.token()) && !log.contains("Zo"));
}

#[test]
fn sigterm_lets_a_running_round_end() {
    let mut server = Server::start(&[]);
    let mut waiting = Player::create(server.address, SHORT_DUEL, "");
    let (mut host, guest) = duel(server.address, SHORT_DUEL);
    server.process.terminate();

    let is_sent_away = |it: &Player| it.client.refusal() == Some(Refusal::Closing);
    play_until(&mut [&mut waiting], is_sent_away);
    assert!(get(server.address, "/healthz", "").starts_with("HTTP/1.1 503"));
    assert!(is_sent_away(&Player::create(server.address, SHORT_DUEL, "")));
    let mut guest = Player::join(server.address, guest.code(), guest.client.token());

    play_until(&mut [&mut host, &mut guest], is_sent_away);
    assert!(host.is_over() && guest.is_over());
    assert!(server.process.exit_status().success());
}

#[test]
fn a_round_cannot_hold_up_the_stop_for_ever() {
    let mut server = Server::start(&["--drain-seconds", "1"]);
    let (mut host, mut guest) = duel(server.address, LONG_DUEL);
    server.process.terminate();
    play_until(&mut [&mut host, &mut guest], |it| it.client.refusal() == Some(Refusal::Closing));
    assert!(!host.is_over() && server.process.exit_status().success());
}
