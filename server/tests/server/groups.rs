//! The groups' routes. `tests/scoring.rs` has which board a run goes on.

use crosstail::{Game, Pilot, preset};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::api::{Api, played, races, secret_of, with_seed};
use crate::support::{Raw, Server};

/// A server with a working folder of its own.
pub struct Host {
    pub server: Server,
    pub api: Api,
    pub home: TempDir,
}

impl Host {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(home: TempDir, flags: &[&str]) -> Self {
        let server = Server::run(Server::command().current_dir(home.path()).args(flags));
        Self { api: Api::new(server.address), server, home }
    }

    pub fn group(&mut self) -> (String, String) {
        self.api.create(json!({ "name": "Class 7b" }))
    }

    pub fn post(&mut self, group: &str, name: &str, replay: &str) -> (u16, Value) {
        self.api.post(group, name, replay).unwrap()
    }

    pub fn delete(&mut self, path: &str, secret: &str) -> (u16, Value) {
        let header = format!("Authorization: Bearer {secret}\r\n");
        self.api.ask(&format!("DELETE {path}"), &header, "").unwrap()
    }

    /// The names on a board, in order.
    pub fn names(&mut self, group: &str, board: &str) -> Vec<String> {
        let (_, reply) = self.api.get(&format!("{group}/boards/{board}"));
        let entries = reply["entries"].as_array().unwrap_or_else(|| panic!("{reply}"));
        entries.iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
    }
}

pub fn refused(status: u16, code: &str) -> (u16, Value) {
    (status, json!({ "error": code }))
}

const DONE: (u16, Value) = (204, Value::Null);

/// A game of Solo that ends at the wall.
pub fn crash(seed: u32) -> String {
    let mut game = Game::new(with_seed(preset("mode=solo").unwrap(), seed)).unwrap();
    while game.tick() {}
    game.replay()
}

#[test]
fn a_board_holds_each_players_best_and_a_tie_goes_to_the_earlier() {
    let (mut host, races) = (Host::start(&[]), races(3));
    let (group, _) = host.group();
    assert!(group.starts_with("/groups/A") && group.len() == "/groups/".len() + 12);
    let posts = [("Ann", 2), ("Bo", 1), ("Cy", 1), ("Bo", 1), ("Ann", 1), ("Cy", 0), ("Cy", 2)];
    let replies = posts.map(|(name, race)| host.post(&group, name, &races[race].0).1);
    assert_eq!(replies.each_ref().map(|it| it["rank"].clone()), [1, 1, 2, 1, 3, 1, 1]);
    let id = &replies[6]["id"];
    let last = json!({ "board": "race", "time": races[2].1, "score": null, "id": id, "rank": 1 });
    assert_eq!(replies[6], last);

    assert_eq!(host.names(&group, "race"), ["Cy", "Bo", "Ann"]);
    assert_eq!(host.names(&group.to_lowercase(), "race?offset=1&limit=1"), ["Bo"]);
    let (replay, time) = &races[0];
    let first =
        json!({ "id": id, "rank": 1, "name": "Cy", "time": time, "score": null, "replay": replay });
    let top = host.api.get(&format!("{group}/boards/race?limit=1")).1;
    assert_eq!(top, json!({ "total": 3, "entries": [first] }));
    assert_eq!(host.api.get(&format!("{group}/boards/race?offset=2")).1["entries"][0]["rank"], 3);
}

#[test]
fn a_game_without_a_goal_ranks_by_length_and_boards_are_listed_latest_first() {
    let mut host = Host::start(&[]);
    let (group, _) = host.group();
    let long = played(with_seed(preset("mode=solo").unwrap(), 1));
    host.post(&group, "Ann", &crash(1));
    host.post(&group, "Ann", &races(1)[0].0);
    let (_, reply) = host.post(&group, "Bo", &long.replay());
    let length = json!(long.state().snakes[0].length);
    assert_eq!(
        [&reply["score"], &reply["time"], &reply["rank"]],
        [&length, &Value::Null, &json!(1)]
    );
    assert_eq!(host.api.get(&format!("{group}/boards/solo")).1["entries"][0]["score"], length);

    let boards = json!([{ "board": "solo", "players": 2 }, { "board": "race", "players": 1 }]);
    assert_eq!(host.api.get(&group).1, json!({ "name": "Class 7b", "total": 2, "boards": boards }));
    assert_eq!(host.api.get(&format!("{group}?offset=1")).1["boards"], json!([boards[1]]));
    assert_eq!(host.names(&group, "level:7"), [""; 0]);
}

#[test]
fn a_group_for_one_game_takes_only_that_and_keeps_its_empty_board() {
    let mut host = Host::start(&[]);
    let unplayed = Game::new(preset("mode=solo").unwrap()).unwrap().replay();
    let (group, owner) = host.api.create(json!({ "name": "Blog", "replay": unplayed }));
    assert_eq!(host.post(&group, "Ann", &races(1)[0].0), refused(409, "other-board"));
    assert_eq!(host.post(&group, "Ann", &crash(1)).0, 200);
    assert_eq!(host.delete(&format!("{group}/boards/solo"), &owner), DONE);
    assert_eq!(host.api.get(&group).1["boards"], json!([{ "board": "solo", "players": 0 }]));
}

#[test]
fn a_player_may_leave_and_come_back_but_one_who_was_removed_may_not() {
    let (mut host, run) = (Host::start(&[]), crash(1));
    let (group, owner) = host.group();
    let [ann, rude, _] = ["Ann", "Rude", "Cy"].map(|name| {
        format!("{group}/players/{}", host.post(&group, name, &run).1["id"].as_str().unwrap())
    });
    host.post(&group, "Ann", &races(1)[0].0);
    assert_eq!(host.delete(&ann, &secret_of("Rude")), refused(403, "wrong-secret"));
    assert_eq!(host.api.ask(&format!("DELETE {ann}"), "", "").unwrap(), refused(401, "no-secret"));
    assert_eq!(host.delete(&format!("{group}/players/0"), &owner), refused(404, "no-player"));

    assert_eq!([host.delete(&ann, &secret_of("Ann")), host.delete(&rude, &owner)], [DONE, DONE]);
    assert_eq!(host.api.get(&group).1["boards"], json!([{ "board": "solo", "players": 1 }]));
    assert_eq!(host.delete(&rude, &secret_of("Rude")), DONE);
    assert_eq!(host.post(&group, "Rude", &run), refused(403, "removed"));
    assert_eq!(host.post(&group, "Ann", &run).1["rank"], 2);
    assert_eq!(host.names(&group, "solo"), ["Cy", "Ann"]);
}

#[test]
fn only_its_own_owner_removes_a_board_or_a_group() {
    let mut host = Host::start(&[]);
    let [(group, owner), (other, other_owner)] = [(); 2].map(|()| host.group());
    for group in [&group, &other] {
        host.post(group, "Ann", &crash(1));
    }
    let board = format!("{group}/boards/solo");
    for (path, secret) in [(&board, &other_owner), (&group, &secret_of("Ann"))] {
        assert_eq!(host.delete(path, secret), refused(403, "wrong-secret"));
    }
    assert_eq!(host.delete(&board, &owner), DONE);
    assert_eq!(host.api.get(&group).1["total"], 0);
    host.post(&group, "Ann", &crash(1));
    assert_eq!(host.delete(&group, &owner), DONE);
    assert_eq!(host.api.get(&group), refused(404, "no-group"));
    assert_eq!(host.names(&other, "solo"), ["Ann"]);
}

#[test]
fn what_is_wrong_with_a_request_is_named_and_nothing_is_stored() {
    let (mut host, run) = (Host::start(&[]), crash(1));
    let (group, _) = host.group();
    let unplayed = |mode| Game::new(preset(mode).unwrap()).unwrap();
    let mut piloted = unplayed("mode=race");
    piloted.set_pilot(0, Pilot::Careful).unwrap();
    while piloted.tick() {}
    for (key, value, status, code) in [
        ("name", json!(7), 400, "bad-request"),
        ("name", json!(" "), 400, "bad-name"),
        ("name", json!("é".repeat(21)), 400, "bad-name"),
        ("name", json!("two\nlines"), 400, "bad-name"),
        ("player", json!("x".repeat(15)), 400, "bad-player"),
        ("player", json!("x".repeat(65)), 400, "bad-player"),
        ("replay", json!("hello"), 422, "replay-damaged"),
        ("replay", json!(run[..20]), 422, "replay-cut-short"),
        ("replay", json!(unplayed("mode=duel").replay()), 422, "not-solo"),
        ("replay", json!(unplayed("mode=solo").replay()), 422, "unfinished"),
        ("replay", json!(unplayed("day=2999-01-01").replay()), 422, "early"),
        ("replay", json!(piloted.replay()), 422, "unfair"),
        ("replay", json!("x".repeat(256 << 10)), 413, "too-large"),
    ] {
        let mut body = json!({ "player": secret_of("Ann"), "name": "Ann", "replay": run });
        body[key] = value;
        let reply = host.api.ask(&format!("POST {group}/runs"), "", &body.to_string());
        assert_eq!(reply.unwrap(), refused(status, code));
    }
    let mut api = Api::new(host.server.address);
    for (path, status, code) in [
        ("?limit=101", 400, "bad-page"),
        ("?offset=-1", 400, "bad-page"),
        ("/boards/duel", 404, "no-board"),
        ("/boards/%FF", 400, "bad-request"),
        ("/members", 404, "no-route"),
        ("/runs", 405, "method"),
    ] {
        assert_eq!(api.get(&format!("{group}{path}")), refused(status, code));
    }
    assert_eq!(api.get(&group).1["total"], 0);
}

#[test]
fn the_manual_lists_every_refusal() {
    let manual = include_str!("../../../docs/leaderboards.md");
    let codes = include_str!("../../src/groups/refusal.rs").split('"').skip(1).step_by(2);
    assert_eq!(
        codes.filter(|code| !manual.contains(&format!("`{code}`"))).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn names_stay_text_and_a_player_can_change_theirs() {
    let mut host = Host::start(&[]);
    let odd = "'); DROP--<b>\"蛇\\";
    let (group, _) = host.api.create(json!({ "name": odd }));
    host.post(&group, "Ann", &crash(1));
    let body = json!({ "player": secret_of("Ann"), "name": odd, "replay": crash(1) });
    host.api.ask(&format!("POST {group}/runs"), "", &body.to_string()).unwrap();
    assert_eq!(host.names(&group, "solo"), [odd]);
    assert_eq!(host.api.get(&group).1["name"], odd);
    assert!(host.api.head.contains("application/json") && host.api.head.contains("nosniff"));
}

#[test]
fn each_limit_refuses_what_is_new_and_deletes_nothing() {
    let limits = "--max-group-members 2 --max-group-boards 1 --max-groups-per-address 1 \
                  --max-runs-per-address 6";
    let (mut host, run) = (Host::start(&limits.split_whitespace().collect::<Vec<_>>()), crash(1));
    let (race, (group, owner)) = (races(1).remove(0).0, host.group());
    let second = host.api.ask("POST /groups", "", r#"{"name": "More"}"#);
    assert_eq!(second.unwrap(), refused(429, "too-many-groups"));
    host.post(&group, "Ann", &run);
    assert_eq!(host.post(&group, "Cy", &race), refused(409, "too-many-boards"));
    let (_, bo) = host.post(&group, "Bo", &run);
    assert_eq!(host.post(&group, "Cy", &run), refused(409, "too-many-members"));
    host.delete(&format!("{group}/players/{}", bo["id"].as_str().unwrap()), &owner);
    assert_eq!([host.post(&group, "Cy", &run).0, host.post(&group, "Ann", &run).0], [200; 2]);
    assert_eq!(host.post(&group, "Ann", &run), refused(429, "rate"));
    assert_eq!(host.names(&group, "solo"), ["Ann", "Cy"]);
}

#[test]
fn wrong_codes_are_guesses_and_shut_out_only_strangers() {
    let (mut host, run) = (Host::start(&["--max-guesses", "2"]), crash(1));
    let (group, _) = host.group();
    host.post(&group, "Ann", &run);
    assert_eq!(host.api.get("/groups/A00000000000"), refused(404, "no-group"));
    assert_eq!(host.post("/groups/A00000000001", "Ann", &run), refused(404, "no-group"));
    for path in ["/groups/A00000000002", &group] {
        assert_eq!(host.api.get(path), refused(429, "guesses"));
        assert_eq!(host.post(path, "Bo", &run), refused(429, "guesses"));
        assert_eq!(host.delete(path, "wrong"), refused(429, "guesses"));
    }
    let room = Raw::enter(host.server.address, "A0000000", &[]);
    assert_eq!(room.err(), Some(crosstail::internal::net::Refusal::Guesses));
    assert_eq!(host.post(&group, "Ann", &run).0, 200);
}

#[test]
fn members_who_still_post_to_a_deleted_group_shut_nobody_out() {
    let (mut host, run) = (Host::start(&["--max-guesses", "2"]), crash(1));
    let ((old, owner), (new, _)) = (host.group(), host.group());
    assert_eq!(host.delete(&old, &owner).0, 204);
    for name in ["Ann", "Bo", "Cy", "Di"] {
        assert_eq!(host.post(&old, name, &run), refused(404, "no-group"));
    }
    assert_eq!(host.api.get(&new).0, 200);
}

#[test]
fn other_sites_may_ask_as_allow_origin_says() {
    let ask = |host: &mut Host, request, origin| {
        let (status, _) = host.api.ask(request, &format!("Origin: {origin}\r\n"), "").unwrap();
        let allowed = "access-control-allow-origin: ";
        (status, host.api.head.lines().find_map(|it| Some(it.strip_prefix(allowed)?.to_owned())))
    };
    let mut open = Host::start(&[]);
    assert_eq!(ask(&mut open, "OPTIONS /groups/X/players/1", "null"), (204, Some("*".into())));
    assert!(open.api.head.contains("authorization") && open.api.head.contains("delete"));

    let (ours, wrong) = ("https://example.com", "GET /groups/A00000000000");
    let mut closed = Host::start(&["--allow-origin", ours]);
    assert_eq!(ask(&mut closed, wrong, ours), (404, Some(ours.into())));
    assert_eq!(ask(&mut closed, "POST /groups", "https://example.org"), (403, None));
}
