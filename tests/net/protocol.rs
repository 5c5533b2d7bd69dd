//! The bytes: what is written is read back, and nothing that is read can panic.

use std::collections::HashSet;

use crosstail::internal::engine::Command;
use crosstail::internal::net::{
    Hello, Lobby, Member, Move, Notice, Player, Refusal, Request, code, state_hash,
};
use crosstail::internal::replay::{Playback, Recording};
use crosstail::{Direction, Game, Pilot};

use crate::sim::{Chance, Network, commands_of};

const LEFT: Command = Command::Turn(Direction::Left);

fn requests() -> [Request<'static>; 20] {
    [
        Request::Hello(Hello {
            token: "secret",
            spare_tokens: vec!["spare"],
            name: "蛇",
            rules: "players=2",
            rounds: 3,
            ..Hello::default()
        }),
        Request::Ping(1 << 40),
        Request::Steer { round: 1, sequence: 200, tick: 70_000, command: LEFT },
        Request::Done { round: 2, tick: 128 },
        Request::Away(true),
        Request::Resync,
        Request::Replay(1),
        Request::Ready(false),
        Request::Name(""),
        Request::Sit(Some(3)),
        Request::Sit(None),
        Request::Rules("speed=10"),
        Request::Rounds(9),
        Request::Start,
        Request::Remove(7),
        Request::Leave,
        Request::Stop,
        Request::Present,
        Request::Farewell("secret"),
        Request::Wear("flame".parse().ok()),
    ]
}

fn notices() -> [Notice; 13] {
    let member = Member {
        id: 2,
        name: "Zoë".into(),
        seat: Some(1),
        is_ready: true,
        is_connected: false,
        hat: "crown".parse().ok(),
    };
    [
        Notice::Refused(Refusal::Malformed),
        Notice::Welcome { member: 2, code: "A10CDEFG".into(), token: "secret".into() },
        Notice::Pong { sent: 5, now: 1 << 40 },
        Notice::Rules("players=2&speed=50".into()),
        Notice::Answered,
        Notice::Replay { index: 1, replay: "ctz".into() },
        Notice::Lobby(Box::new(Lobby {
            players: [None, Some(Player { id: 2, name: "Zoë".into() }), None, None],
            replays: 3,
            rounds: 3,
            wins: [1, 2, 0, 0],
            matches: 4,
            is_in_match: true,
            is_overdue: false,
            host: 2,
            members: vec![member],
        })),
        Notice::Snapshot { round: 1, start: 2000, replay: "ctz".into() },
        Notice::Relay(Move { seat: 3, wanted: 300, command: Command::Reverse }),
        Notice::Taken(9),
        Notice::Handover(1, Pilot::Careful),
        Notice::Tick { commands: [Some(LEFT), None, None, Some(Command::Reverse)], hash: 1 << 27 },
        Notice::Probe,
    ]
}

fn encode(notice: &Notice) -> Vec<u8> {
    let mut bytes = Vec::new();
    notice.encode(&mut bytes);
    bytes
}

#[test]
fn a_request_is_read_back_whole_or_not_at_all() {
    for request in requests() {
        let bytes = request.encode();
        assert_eq!(Request::decode(&bytes), Ok(request.clone()));
        assert_eq!(Request::decode(&[&bytes[..], &[0]].concat()), Err(Refusal::Malformed));
        for cut in 0..bytes.len() {
            assert_eq!(Request::decode(&bytes[..cut]), Err(Refusal::Malformed));
        }
    }
}

#[test]
fn notices_are_read_back_one_after_another() {
    let bytes: Vec<u8> = notices().iter().flat_map(encode).collect();
    let mut rest = &bytes[..];
    for notice in notices() {
        assert!((0..encode(&notice).len()).all(|cut| Notice::decode(&rest[..cut]).is_none()));
        let (read, after) = Notice::decode(rest).unwrap();
        assert_eq!(read, notice);
        rest = after;
    }
}

/// If this fails, pages and servers of different releases no longer agree: raise `VERSION`.
#[test]
fn version_3_is_as_it_was() {
    let hex = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    assert_eq!(
        hex(requests().iter().flat_map(Request::encode).collect()),
        "000306736563726574010573706172650003e89b8709706c61796572733d3203018080808080200201c801\
         f0a204040302800104010506010700080009010309000a0873706565643d31300b090c0d070e0f101106\
         73656372657412010d"
    );
    assert_eq!(
        hex(notices().iter().flat_map(encode).collect()),
        "000e01020841313043444546470673656372657402058080808080200312706c61796572733d32267370\
         6565643d3530050b010363747a040301020000000102045a6fc3ab000004030100020102045a6fc3ab01\
         010100010306\
         01d00f0363747a0703ac020508090901030abc08808080400c"
    );
}

/// A tab or a cache can hold a page of any age, which must be told to reload.
#[test]
fn version_1_and_this_one_tell_each_other_that_they_differ() {
    let old_hello = b"\x00\x01\x03\x06secret\x03\xe8\x9b\x87\x09players=2";
    let old_refusal = [0, 0];
    assert_eq!(Request::decode(old_hello), Err(Refusal::Version));
    assert_eq!(encode(&Notice::Refused(Refusal::Version)), old_refusal);

    // Version 1 refuses a hello whose second byte is not 1.
    assert!(matches!(requests()[0].encode()[..], [0, 2..128, ..]));
    assert_eq!(Notice::decode(&old_refusal), Some((Notice::Refused(Refusal::Version), &[][..])));
}

#[test]
fn the_hash_tells_apart_boards_that_differ_only_in_a_second_bean_its_owner_or_rubble() {
    let hash = |rules: &str| {
        let options = format!("players=2&width=12&height=12&pilots=greedy,greedy&seed=1&{rules}");
        let mut game = Game::new(options.parse().unwrap()).unwrap();
        while rules.contains("rubble")
            && game.state().snakes.iter().map(|it| it.eaten).sum::<u32>() < 2
        {
            assert!(game.tick());
        }
        let recording = Recording::from_text(&game.replay()).unwrap();
        let mut playback = Playback::start(&recording).unwrap();
        playback.run_to(&recording, u32::MAX);
        state_hash(playback.world().board())
    };
    assert_ne!(hash("beans=1"), hash("beans=2"));
    assert_ne!(hash("beans=1"), hash("beans=2&food=shared"));
    assert_ne!(hash("deal=fixed&rubble=false"), hash("deal=fixed&rubble=true"));
}

#[test]
fn a_number_out_of_range_is_not_read() {
    let steer = |sequence, tick| Request::Steer { round: 1, sequence, tick, command: LEFT };
    for request in
        [Request::Sit(Some(4)), Request::Ping(u64::MAX), steer(u32::MAX, 1), steer(1, u32::MAX)]
    {
        assert_eq!(Request::decode(&request.encode()), Err(Refusal::Malformed), "{request:?}");
    }
    for notice in [
        Notice::Handover(4, Pilot::Careful),
        Notice::Relay(Move { seat: 4, wanted: 1, command: LEFT }),
        Notice::Snapshot { round: 1, start: u64::MAX, replay: String::new() },
    ] {
        assert_eq!(Notice::decode(&encode(&notice)), None, "{notice:?}");
    }
}

#[test]
fn a_code_is_read_however_it_was_typed() {
    let link = "https://example.com/?mode=teams#room=a10c%20defg.";
    let message = "Come! https://example.com/#room=A10CDEFG and bring a friend";
    let wide = "ａ１０ｃ\u{3000}ＤＥＦＧ";
    for typed in ["A10CDEFG", " a10c defg\n", "AlOC-DEFG", "aiocdefg", link, message, wide] {
        assert_eq!(code::read(typed).as_deref(), Some("A10CDEFG"), "{typed}");
    }
    for typed in ["", "new", "A10CDEF", "A10CDEFGH", "../../../", "蛇蛇蛇蛇蛇蛇蛇蛇"] {
        assert_eq!(code::read(typed), None, "{typed}");
    }
}

#[test]
fn a_code_is_its_own_spelling() {
    let mut chance = Chance::new(1);
    for _ in 0..100 {
        let made = code::make('7', chance.between(0.0, 1e15) as u64);
        assert!(made.starts_with('7'));
        assert_eq!(code::read(&made), Some(made));
    }
}

/// One of the samples with some bytes changed, which is a whole message far more often than noise.
fn damage(samples: &[Vec<u8>], chance: &mut Chance) -> Vec<u8> {
    let mut bytes = samples[chance.below(samples.len())].clone();
    while chance.hits(0.7) {
        let (index, limit) = (chance.below(bytes.len()), chance.pick(&[6, 16, 256]));
        match chance.hits(0.9) {
            true => bytes[index] = chance.below(limit) as u8,
            false => bytes.insert(index, chance.below(limit) as u8),
        }
    }
    bytes
}

#[test]
fn whatever_a_member_sends_the_other_keeps_their_seat_and_their_snake() {
    let (samples, mut kinds, mut sent) = (requests().map(|it| it.encode()), HashSet::new(), 0);
    for seed in 0..100 {
        let (mut network, mut chance) = (Network::playing("walls=wrap", 2), Chance::new(seed));
        for _ in 0..100 {
            let bytes = damage(&samples, &mut chance);
            let Ok(request) = Request::decode(&bytes) else { continue };
            // These end the sender's turn, so most are left out.
            let is_last =
                matches!(request, Request::Hello(_) | Request::Leave | Request::Farewell(_));
            if (!is_last || chance.hits(0.1)) && network.pages[1].request(&request) {
                kinds.insert(request.encode()[0]);
                sent += 1;
            }
            network.run(20.0);
        }
        network.run(1000.0);
        let client = network.pages[0].client();
        let commands = commands_of(&client.forecast().recording().to_text(), 0);
        assert_eq!((client.refusal(), client.seat(), commands), (None, Some(0), vec![]));
    }
    assert!(sent > 2000 && kinds.len() == 19, "{sent} requests of {} kinds", kinds.len());
}

#[test]
fn whatever_a_server_sends_the_page_can_still_be_shown() {
    let (mut kinds, mut heard) = (HashSet::new(), 0);
    for seed in 0..220 {
        let (mut network, mut chance) = (Network::playing("walls=wrap", 2), Chance::new(seed));
        let page = &mut network.pages[0];
        let mut samples = notices().map(|it| encode(&it)).to_vec();
        let replay = page.client().forecast().recording().to_text();
        samples.push(encode(&Notice::Snapshot { round: 2, start: 0, replay }));
        for _ in 0..100 {
            let Some((notice, _)) = Notice::decode(&damage(&samples, &mut chance)) else {
                continue;
            };
            // These mostly close the connection, so most are left out.
            let is_last = matches!(
                notice,
                Notice::Refused(_) | Notice::Rules(_) | Notice::Snapshot { round: 1, .. }
            );
            if page.client().refusal().is_none() && (!is_last || chance.hits(0.1)) {
                kinds.insert(encode(&notice)[0]);
                heard += 1;
                page.receive(&encode(&notice));
                page.press(Direction::Up);
                page.scene().pose();
                assert_eq!(page.tab.see("/scene/kind"), "room");
            }
        }
    }
    assert!(heard > 2000 && kinds.len() == 13, "{heard} notices of {} kinds", kinds.len());
}
