//! What an operator relies on: the flags, the metrics, the logs, and a gentle stop.

use std::fs;

use crosstail::internal::engine::Command;
use crosstail::internal::net::Refusal;
use crosstail::{Direction, Game};

use crate::support::{
    LONG_DUEL, Player, Raw, SHORT_DUEL, Server, duel, get, play_until, wait_until,
};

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
fn a_wrong_flag_is_explained() {
    let taken = Server::start(&[]);
    let mistakes = [
        (["--site", "no-such-folder"], "index.html"),
        (["--shard", "AB"], "one letter"),
        (["--allow-origin", "example.com"], "https://example.com"),
        (["--public-url", "example.com"], "https://example.com/snake/"),
        (["--public-url", "https://example.com/\"><script>"], "https://example.com/snake/"),
        (["--trust-proxy", "nginx"], "10.0.0.0/8"),
        (["--listen", &taken.address.to_string()], "cannot listen"),
        (["--metrics", &taken.address.to_string()], "try another --metrics"),
    ];
    for (flags, advice) in mistakes {
        let output = Server::command().args(flags).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{flags:?}");
    }
}

#[test]
fn an_empty_variable_is_unset_and_an_untidy_one_is_trimmed() {
    let mut command = Server::command();
    for name in ["SITE", "ALLOW_ORIGIN", "TRUST_PROXY", "MAX_ROOMS", "LOG_LEVEL", "PUBLIC_URL"] {
        command.env(format!("CROSSTAIL_{name}"), "");
    }
    command.env("CROSSTAIL_SHARD", " b\r").env("CROSSTAIL_MAX_MEMBERS", " ");
    let server = Server::run(&mut command);
    assert!(Player::create(server.address, LONG_DUEL, "").code().starts_with('B'));
}

#[test]
#[cfg(target_os = "linux")]
fn systemd_accepts_the_unit() {
    let folder = tempfile::tempdir().unwrap();
    let unit = include_str!("../../crosstail@.service")
        .replace("/usr/local/bin/crosstail-server", env!("CARGO_BIN_EXE_crosstail-server"));
    let path = folder.path().join("crosstail@A.service");
    fs::write(&path, unit).unwrap();
    let output = std::process::Command::new("systemd-analyze").arg("verify").arg(path).output();
    let output = output.expect("systemd-analyze is missing; on Debian, install systemd");
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !complaints.contains("crosstail@"), "{complaints}");
}

#[test]
fn logs_are_json_and_hold_no_code_token_or_name() {
    let mut server = Server::start(&["--log-level", "trace"]);
    let player = Player::create(server.address, LONG_DUEL, "Zoë\"\n{");
    let again = Player::join(server.address, player.code(), player.client.token());
    assert_eq!(again.client.member().unwrap().name, "Zoë\"{");
    server.process.terminate();
    assert!(server.process.exit_status().success());

    let log = server.log();
    assert!(log.contains(r#""message":"room opened","room":1"#) && !log.contains(player.code()));
    assert!(log.lines().all(|line| line.starts_with("{\"timestamp\"") && line.ends_with('}')));
    assert!(!log.contains(player.client.token()) && !log.contains("Zo"));
}

#[test]
fn one_address_cannot_fill_the_log() {
    let server = Server::start(&[]);
    (0..300).for_each(|_| assert!(Raw::enter(server.address, "B0000000", &[]).is_err()));
    assert_eq!(server.refusals("gone") + server.refusals("guesses"), 300);
    assert!(server.log().lines().count() < 200);
}

#[test]
fn metrics_are_only_on_their_own_listener() {
    for server in [Server::run(&mut Server::command()), Server::start(&[])] {
        assert!(get(server.address, "/metrics", "").starts_with("HTTP/1.1 404"));
    }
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

#[test]
fn the_stop_does_not_wait_for_a_round_that_everyone_has_left() {
    let mut server = Server::start(&[]);
    // These snakes would outlast the test.
    drop(duel(server.address, "players=2&width=128&height=128&speed=1000"));
    server.process.terminate();
    assert!(server.process.exit_status().success());
}
