//! Posts runs to a group: as fast as they are taken, and then at a steady rate while rooms play.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crosstail::{Outcome, preset};
use serde_json::json;

use crate::api::{Api, played, races};
use crate::child::Child;
use crate::{Played, play};

/// Each has an address and a connection of its own.
const POSTERS: usize = 64;
const SMALL_BOARD: usize = 1000;
const LARGE_BOARD: usize = 100_000;
/// Runs a second while the rooms play.
const STEADY_RATE: u32 = 1100;
const ROOMS: usize = 50;
const READS: usize = 500;
/// A server ends a connection after a minute.
const CONNECTION_LIFE: Duration = Duration::from_secs(30);

pub fn compare() {
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = home.path().join("groups.db");
    let flags = ["--trust-proxy", "127.0.0.1", "--database", file.to_str().unwrap()];
    let server = Child::server(&flags);
    let [small, large] = [(); 2].map(|()| Api::new(server.address).create(json!({"name": "x"})).0);
    let mut runs: Vec<_> = races(50).into_iter().map(|(replay, _)| replay).collect();

    let bare = bare_inserts(&home.path().join("bare.db"), &runs[0]);
    let fill = |group, players| post(server.address, group, &runs, &|number| number < players);
    fill(&small, SMALL_BOARD);
    let fastest = fill(&large, LARGE_BOARD);
    let [small_read, large_read] = read_times(server.address, [&small, &large]);
    println!("Groups, with {POSTERS} addresses posting");
    println!("  runs checked and stored a second {fastest:.0}");
    println!("  bare inserts a second            {bare:.0}, each synced");
    println!(
        "  top 20 of {SMALL_BOARD} and of {LARGE_BOARD}     {small_read:.1?}, {large_read:.1?}"
    );
    println!("    their ratio                    {:.2}", large_read.div_duration_f64(small_read));

    let days = (1..=7).map(|day| played(preset(&format!("day=2026-11-0{day}")).unwrap()));
    runs.extend(days.filter(|it| it.state().outcome == Some(Outcome::Won)).map(|it| it.replay()));
    let (began, is_over) = (Instant::now(), AtomicBool::new(false));
    let wait_for_turn = |number: usize| {
        let due = began + Duration::from_secs(number as u64) / STEADY_RATE;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        !is_over.load(Relaxed)
    };
    let (steady, Played { everyone, .. }) = thread::scope(|scope| {
        let posting = scope.spawn(|| post(server.address, &small, &runs, &wait_for_turn));
        let rooms = scope.spawn(|| play(&server, ROOMS)).join();
        is_over.store(true, Relaxed);
        (posting.join().unwrap(), rooms.unwrap())
    });
    println!("  while {ROOMS} rooms play, runs a second {steady:.0}");
    println!("    their ticks within 25 ms       {:.2}%", everyone.share_within(25));
    println!(
        "    median and 99th centile        {:.1?}, {:.1?}",
        everyone.lag(0.5),
        everyone.lag(0.99)
    );
}

/// Posts each run for a new player, for as long as `goes_on` says. Returns the runs a second.
fn post(
    server: SocketAddr,
    group: &str,
    runs: &[String],
    goes_on: &(dyn Fn(usize) -> bool + Sync),
) -> f64 {
    static PLAYERS: AtomicUsize = AtomicUsize::new(0);
    let (began, next, players_before) =
        (Instant::now(), AtomicUsize::new(0), PLAYERS.load(Relaxed));
    let poster = |address: usize| loop {
        let (mut api, opened) = (Api::new(server), Instant::now());
        api.headers = format!("X-Forwarded-For: 192.0.2.{address}\r\n");
        while opened.elapsed() < CONNECTION_LIFE {
            if !goes_on(next.fetch_add(1, Relaxed)) {
                return;
            }
            let player = PLAYERS.fetch_add(1, Relaxed);
            let reply = api.post(group, &format!("P{player}"), &runs[player % runs.len()]).unwrap();
            assert_eq!(reply.0, 200, "{}", reply.1);
        }
    };
    thread::scope(|scope| (0..POSTERS).for_each(|it| _ = scope.spawn(move || poster(it))));
    (PLAYERS.load(Relaxed) - players_before) as f64 / began.elapsed().as_secs_f64()
}

/// The median time for the top of each group's board, read by turns.
fn read_times(server: SocketAddr, groups: [&str; 2]) -> [Duration; 2] {
    let (mut api, mut times) = (Api::new(server), [Vec::new(), Vec::new()]);
    for _ in 0..READS {
        for (group, times) in groups.iter().zip(&mut times) {
            let began = Instant::now();
            let (_, board) = api.get(&format!("{group}/boards/race"));
            times.push(began.elapsed());
            assert_eq!(board["entries"][19]["rank"], 20);
        }
    }
    times.map(|mut times| *times.select_nth_unstable(READS / 2).1)
}

/// Inserts a second into one table, each as durable as a run is.
fn bare_inserts(file: &std::path::Path, replay: &str) -> f64 {
    const INSERTS: u32 = 2000;
    let db = rusqlite::Connection::open(file).unwrap();
    let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE runs (replay)";
    db.execute_batch(setup).unwrap();
    let (mut insert, began) = (db.prepare("INSERT INTO runs VALUES (?)").unwrap(), Instant::now());
    (0..INSERTS).for_each(|_| _ = insert.execute([replay]).unwrap());
    f64::from(INSERTS) / began.elapsed().as_secs_f64()
}
