//! Two shards behind real nginx, with the configuration and the unit that are shipped.

use std::collections::HashMap;
use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::process::Command;

use crosstail::internal::net::{Refusal, SEAT_KEPT, Status};
use tempfile::TempDir;

use crate::support::api::{Api, races};
use crate::support::{LONG_DUEL, Player, Process, Raw, Server, duel, get, play_until, wait_until};

struct Cluster {
    address: SocketAddr,
    shards: [Server; 2],
    _nginx: Process,
    home: TempDir,
}

/// The variables that the unit gives a shard, with those that its first lines say to add.
fn variables(shard: &str) -> HashMap<String, String> {
    let unit = include_str!("../../crosstail@.service").replace("%i", shard);
    let own_file = format!("> /etc/crosstail/{shard}.env");
    let lines = unit.lines().filter(|it| it.starts_with("Environment=") || it.ends_with(&own_file));
    let words = lines.rev().flat_map(|line| line.trim_start_matches("Environment=").split(' '));
    words.filter_map(|it| it.split_once('=')).map(|(a, b)| (a.into(), b.into())).collect()
}

impl Cluster {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("index.html"), "").unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut shipped = include_str!("../../nginx.conf")
            .replace("listen 80;", &format!("listen {address};"))
            .replace("/var/log/nginx/", "");
        let shards = ["A", "B"].map(|name| {
            let (variables, mut command) = (variables(name), Server::command());
            command.current_dir(home.path()).envs(&variables).args([
                "--listen",
                "127.0.0.1:0",
                "--metrics",
                "127.0.0.1:0",
            ]);
            let shard = Server::run(command.arg("--site").arg(home.path()));
            shipped = shipped.replace(&variables["CROSSTAIL_LISTEN"], &shard.address.to_string());
            shard
        });
        assert!(!shipped.contains("127.0.0.1:808"), "nginx.conf and the unit differ in a port");
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let whole = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log access.log; {scratch}\n{shipped} }}"
        );
        fs::write(home.path().join("nginx.conf"), whole).unwrap();

        // Debian puts it where only root's PATH looks.
        let nginx = ["nginx", "/usr/sbin/nginx"].into_iter().find_map(|program| {
            let flags = ["-c", "nginx.conf", "-e", "error.log", "-p"];
            Command::new(program).args(flags).arg(home.path()).spawn().ok()
        });
        let nginx = Process(nginx.expect("nginx is missing; on Debian, install nginx-light"));
        wait_until(|| get(address, "/healthz", "").starts_with("HTTP/1.1 200"));
        Self { address, shards, _nginx: nginx, home }
    }

    /// A duel on each shard. New rooms go to the one with fewer connections.
    fn duels(&self) -> [(Player, Player); 2] {
        let mut duels = [(); 2].map(|()| duel(self.address, LONG_DUEL));
        duels.sort_by_key(|(host, _)| host.code().to_owned());
        assert_eq!(duels.each_ref().map(|(host, _)| &host.code()[..1]), ["A", "B"]);
        duels
    }
}

#[test]
fn players_meet_on_their_shard_and_a_killed_shard_takes_only_its_own() {
    let mut cluster = Cluster::start();
    let [(mut a1, mut a2), (mut b1, mut b2)] = cluster.duels();
    for shard in &cluster.shards {
        assert_eq!((shard.metric("rooms"), shard.metric("connections")), (1, 2));
    }
    assert!(get(cluster.address, "/metrics", "").starts_with("HTTP/1.1 404"));
    play_until(&mut [&mut a1, &mut a2, &mut b1, &mut b2], |it| it.tick() > 0);

    cluster.shards[0].process.kill();
    play_until(&mut [&mut a1, &mut a2], |it| it.client.status() == Status::Reconnecting);
    (a1.skipped_ms, a2.skipped_ms) = (SEAT_KEPT as f64, SEAT_KEPT as f64);
    play_until(&mut [&mut a1, &mut a2], |it| it.client.refusal() == Some(Refusal::Lost));

    b1.frame();
    let tick = b1.tick();
    play_until(&mut [&mut b1, &mut b2], |it| it.tick() > tick + 5);
    assert!(Player::create(cluster.address, LONG_DUEL, "").code().starts_with('B'));
}

#[test]
fn new_rooms_avoid_a_shard_that_is_shutting_down() {
    let cluster = Cluster::start();
    let [(on_a, _), _on_b] = cluster.duels();
    cluster.shards[0].process.terminate();
    wait_until(|| get(cluster.shards[0].address, "/healthz", "").starts_with("HTTP/1.1 503"));

    for _ in 0..3 {
        assert!(Player::create(cluster.address, LONG_DUEL, "").code().starts_with('B'));
    }
    let back = Player::join(cluster.address, on_a.code(), on_a.client.token());
    assert_eq!(back.client.seat(), Some(0));
}

#[test]
fn the_site_stays_up_while_every_shard_is_shutting_down() {
    let cluster = Cluster::start();
    let _duels = cluster.duels();
    for shard in &cluster.shards {
        shard.process.terminate();
        wait_until(|| get(shard.address, "/healthz", "").starts_with("HTTP/1.1 503"));
    }
    assert!(Player::create(cluster.address, LONG_DUEL, "").client.can_retry());
    assert!(get(cluster.address, "/", "").starts_with("HTTP/1.1 200"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_guesser_behind_nginx_shuts_out_nobody_else() {
    let cluster = Cluster::start();
    let host = Player::create(cluster.address, LONG_DUEL, "");
    let tries = std::cell::Cell::new(0);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    let guess = || {
        let wrong = format!("{}{:07}", &host.code()[..1], tries.replace(tries.get() + 1));
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 2], 0).into()).unwrap();
        let stream = runtime.block_on(socket.connect(cluster.address)).unwrap().into_std().unwrap();
        stream.set_nonblocking(false).unwrap();
        let mut raw = Raw::over(stream, &format!("rooms/{wrong}"), &[]).unwrap();
        raw.send(&crate::support::hello());
        raw.refusal()
    };
    wait_until(|| guess() == Refusal::Guesses);
    assert_eq!(Player::join(cluster.address, host.code(), "").client.seat(), Some(1));
}

#[test]
fn a_group_stays_on_the_shard_that_made_it() {
    let (cluster, race) = (Cluster::start(), races(1).remove(0).0);
    let mut api = Api::new(cluster.address);
    let mut groups = [(); 2].map(|()| api.create(serde_json::json!({ "name": "Office" })).0);
    groups.sort();
    for (group, shard) in groups.iter().zip(&cluster.shards) {
        assert_eq!([(); 2].map(|()| api.post(group, "Ann", &race).unwrap().0), [200; 2]);
        assert_eq!([(); 2].map(|()| api.get(group).0), [200; 2]);
        assert_eq!(Api::new(shard.address).get(group).1["total"], 1);
    }
}

#[test]
fn no_log_of_nginx_holds_a_code() {
    let mut cluster = Cluster::start();
    let code = Player::create(cluster.address, LONG_DUEL, "").code().to_owned();
    assert!(Raw::enter(cluster.address, &code, &[]).is_ok());
    let link = get(cluster.address, &format!("/%23room={code}"), "");
    assert!(link.contains(&format!("./#room={code}")), "{link}");
    cluster.shards.iter_mut().for_each(|shard| shard.process.kill());
    assert!(get(cluster.address, &format!("/rooms/{code}"), "").starts_with("HTTP/1.1 502"));

    let log = |name| fs::read_to_string(cluster.home.path().join(name)).unwrap_or_default();
    wait_until(|| log("crosstail.log").contains("GET /rooms/ 502"));
    assert!(!["crosstail.log", "access.log", "error.log"].map(log).concat().contains(&code));
}
