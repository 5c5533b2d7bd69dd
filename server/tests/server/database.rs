//! The groups' file: what it keeps, who sees it, and what happens when it fails.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use crosstail::internal::engine::Dice;
use rusqlite::Connection;
use serde_json::json;

use crate::groups::{Host, crash, refused};
use crate::support::api::{Api, races, secret_of};
use crate::support::{Raw, get, wait_until};

fn file(host: &Host) -> PathBuf {
    host.home.path().join("crosstail-A.db")
}

fn files(host: &Host) -> Vec<String> {
    let entries = fs::read_dir(host.home.path()).unwrap();
    entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
}

fn rooms_go_on(host: &Host) -> bool {
    Raw::enter(host.server.address, "new", &[]).is_ok()
}

#[test]
fn the_file_comes_with_the_first_group_and_neither_it_nor_the_log_has_a_secret() {
    let mut host = Host::start(&["--log-level", "debug"]);
    assert_eq!(host.post("/groups/A00000000000", "Ann", &crash(1)), refused(404, "no-group"));
    assert_eq!(files(&host), [""; 0]);
    let (group, owner) = host.group();
    host.post(&group, "Ann", &crash(1));
    let (_, gone) = host.post(&group, "Forgotten", &crash(1));
    host.delete(&format!("{group}/players/{}", gone["id"].as_str().unwrap()), &owner);
    host.server.process.terminate();
    assert!(host.server.process.exit_status().success());

    assert_eq!(files(&host), ["crosstail-A.db"]);
    let all =
        String::from_utf8_lossy(&fs::read(file(&host)).unwrap()).into_owned() + &host.server.log();
    assert!(all.contains("Ann"));
    for secret in [&group["/groups/".len()..], &owner, &secret_of("Ann"), "Forgotten"] {
        assert!(!all.contains(secret), "{secret}");
    }
}

#[test]
fn with_the_database_off_there_are_no_groups_and_the_page_is_told() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("index.html"), "<head></head>").unwrap();
    let mut host = Host::start_in(home, &["--database", "off", "--site", "."]);
    assert_eq!(host.api.ask("POST /groups", "", "").unwrap(), refused(404, "groups-off"));
    assert!(get(host.server.address, "/", "").contains("crosstail-no-groups"));
    assert_eq!(files(&host), ["index.html"]);
}

#[test]
fn no_database_is_served_from_inside_the_site() {
    let home = tempfile::tempdir().unwrap();
    for name in ["index.html", "crosstail-B.db", "crosstail-B.db-wal"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    std::os::unix::fs::symlink("scores", home.path().join("link")).unwrap();
    let mut host = Host::start_in(home, &["--database", "scores", "--site", "."]);
    host.group();
    assert!(files(&host).contains(&"scores-wal".into()));
    for name in files(&host).into_iter().chain(["%73cores".into(), "./scores".into()]) {
        let expected = if name == "index.html" { 200 } else { 404 };
        assert_eq!(host.api.get(&format!("/{name}")).0, expected, "{name}");
    }
}

#[test]
fn a_kill_under_load_loses_no_acknowledged_run_and_doubles_none() {
    const POSTERS: usize = 6;
    let (mut host, races, mut dice) = (Host::start(&[]), races(8), Dice::new(1, 0));
    let (group, _) = host.group();
    let mut acknowledged: HashMap<String, u64> = HashMap::new();
    for round in 0..6 {
        let (count, address) = (AtomicUsize::new(0), host.server.address);
        // Players come back with better and worse runs, in this life of the server and later ones.
        let post_until_killed = |mut api: Api, poster: usize| {
            let (mut dice, mut answered) = (Dice::new(round, poster as u64), Vec::new());
            loop {
                let (name, (replay, time)) =
                    (format!("P{}", dice.below(150)), &races[dice.below(8)]);
                let Ok((status, _)) = api.post(&group, &name, replay) else { return answered };
                assert_eq!(status, 200);
                answered.push((name, *time));
                count.fetch_add(1, Relaxed);
            }
        };
        thread::scope(|scope| {
            let start = |poster| {
                let api = Api::new(address);
                scope.spawn(move || post_until_killed(api, poster))
            };
            let (posters, enough): (Vec<_>, _) =
                ((0..POSTERS).map(start).collect(), dice.below(80));
            wait_until(|| count.load(Relaxed) > enough);
            host.server.process.kill();
            for (name, time) in posters.into_iter().flat_map(|it| it.join().unwrap()) {
                acknowledged.entry(name).and_modify(|best| *best = time.min(*best)).or_insert(time);
            }
        });

        host = Host::start_in(host.home, &[]);
        let mut stored = HashMap::new();
        for offset in [0, 100] {
            let (_, page) = host.api.get(&format!("{group}/boards/race?limit=100&offset={offset}"));
            for entry in page["entries"].as_array().unwrap() {
                let name = entry["name"].as_str().unwrap().to_owned();
                assert!(stored.insert(name, entry.clone()).is_none(), "doubled: {entry}");
            }
        }
        assert_eq!(host.api.get(&group).1["boards"][0]["players"], stored.len());
        for (name, &time) in &acknowledged {
            assert!(stored[name]["time"].as_u64().unwrap() <= time, "lost: {name}");
        }
        let (name, entry) = stored.iter().max_by_key(|(name, _)| *name).unwrap();
        assert_eq!(host.post(&group, name, &races[7].0).1["rank"], entry["rank"]);
    }
}

#[test]
fn a_full_file_refuses_new_runs_and_takes_them_again_once_there_is_room() {
    let (mut host, run) = (Host::start(&["--max-database-mb", "1"]), crash(1));
    let [(group, _), (large, owner)] = [(); 2].map(|()| host.group());
    host.post(&group, "Ann", &run);
    host.post(&large, "Ann", &run);
    let db = Connection::open(file(&host)).unwrap();
    db.execute("UPDATE entries SET replay = hex(zeroblob(500000)) WHERE id = 2", []).unwrap();

    let mut posts =
        (0..1000).map(|number| (number, host.post(&group, &format!("P{number}"), &run)));
    let (stored, refusal) = posts.find(|(_, (status, _))| *status != 200).unwrap();
    assert_eq!(refusal, refused(503, "storage-full"));
    assert_eq!(host.api.get(&group).1["boards"][0]["players"], stored + 1);
    assert!(rooms_go_on(&host) && host.server.log().contains("storage-full"));
    assert_eq!(host.delete(&large, &owner).0, 204);
    assert_eq!(host.post(&group, "Bo", &run).0, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_takes_no_more_loses_nothing_and_stops_no_room() {
    let (mut host, run) = (Host::start(&[]), crash(1));
    let (group, _) = host.group();
    let server = host.server.process.0.id() as i32;
    let limit_files = |bytes| {
        rlimit::prlimit(server, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap()
    };
    limit_files(300_000);
    let mut posts = (0..100).map(|number| (number, host.post(&group, &format!("P{number}"), &run)));
    let (stored, refusal) = posts.find(|(_, (status, _))| *status != 200).unwrap();
    assert_eq!(refusal, refused(503, "storage-failed"));
    assert!(rooms_go_on(&host));
    limit_files(rlimit::INFINITY);
    assert_eq!(host.post(&group, "Bo", &run).1["rank"], stored + 1);
}

#[test]
fn a_locked_file_can_be_read_and_is_written_once_it_is_free() {
    let mut host = Host::start(&[]);
    let (group, _) = host.group();
    let other_program = Connection::open(file(&host)).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(host.post(&group, "Ann", &crash(1)), refused(503, "storage-locked"));
    assert!(host.names(&group, "solo").is_empty() && rooms_go_on(&host));
    drop(other_program);
    assert_eq!(host.post(&group, "Ann", &crash(1)).0, 200);
}

const FIXTURE: &[u8] = include_bytes!("../fixtures/groups-1.db");
const FIXTURE_GROUP: &str = "/groups/AWZQKTFMB98V";
const FIXTURE_OWNER: &str = "8b5704dbd918249fc7bd11990a09f180";

#[test]
fn a_file_that_cannot_be_used_is_left_as_it_is_until_it_is_mended() {
    let with = |offset: usize, bytes: &[u8]| {
        let mut changed = FIXTURE.to_vec();
        changed[offset..][..bytes.len()].copy_from_slice(bytes);
        changed
    };
    // The file's header has the schema's version at 60, and its owner's mark at 68.
    for (bytes, code) in [
        (b"This is no database at all.".repeat(40), "storage-damaged"),
        (with(4096, &vec![7; FIXTURE.len() - 4096]), "storage-damaged"),
        (with(68, b"Else"), "storage-damaged"),
        (with(60, &[0, 0, 1, 0]), "storage-too-new"),
    ] {
        let mut host = Host::start(&[]);
        fs::write(file(&host), &bytes).unwrap();
        assert_eq!(host.api.get(FIXTURE_GROUP), refused(503, code));
        let creation = host.api.ask("POST /groups", "", r#"{"name": "New"}"#);
        assert_eq!(creation.unwrap(), refused(503, code));
        assert!(rooms_go_on(&host) && fs::read(file(&host)).unwrap() == bytes);
        fs::write(file(&host), FIXTURE).unwrap();
        assert_eq!(host.api.get(FIXTURE_GROUP).0, 200);
    }
}

#[test]
fn the_first_releases_file_opens_whole() {
    let mut host = Host::start(&[]);
    fs::write(file(&host), FIXTURE).unwrap();
    let (_, group) = host.api.get(FIXTURE_GROUP);
    assert_eq!((&group["name"], &group["total"]), (&json!("Büro 蛇"), &json!(4)));
    // Each stored run still goes on the board where it is, with the same result, ID and rank.
    for board in group["boards"].as_array().unwrap() {
        let board = board["board"].as_str().unwrap();
        let (_, list) = host.api.get(&format!("{FIXTURE_GROUP}/boards/{board}"));
        for entry in list["entries"].as_array().unwrap() {
            let [name, replay] = ["name", "replay"].map(|key| entry[key].as_str().unwrap());
            let (_, again) = host.post(FIXTURE_GROUP, name, replay);
            assert_eq!(again["board"], board);
            assert!(["id", "rank", "time", "score"].iter().all(|key| again[key] == entry[key]));
        }
    }
    assert_eq!(host.names(FIXTURE_GROUP, "solo"), ["Bo", "Ann"]);
    assert_eq!(host.post(FIXTURE_GROUP, "Rude", &crash(1)), refused(403, "removed"));
    assert_eq!(host.delete(FIXTURE_GROUP, FIXTURE_OWNER).0, 204);
}
