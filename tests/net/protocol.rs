//! The bytes: what is written is read back, and nothing that is read can panic.

use crosstail::internal::engine::Command;
use crosstail::internal::net::{Hello, Lobby, Member, Move, Notice, Refusal, Request, code};
use crosstail::{Direction, Pilot};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::sim::Network;

const LEFT: Command = Command::Turn(Direction::Left);

fn requests() -> [Request<'static>; 15] {
    [
        Request::Hello(Hello { token: "secret", name: "蛇", rules: "players=2", rounds: 3 }),
        Request::Ping(1 << 40),
        Request::Steer { round: 1, sequence: 200, tick: 70_000, command: LEFT },
        Request::Done { round: 2, tick: 128 },
        Request::Away(true),
        Request::Resync,
        Request::Ready(false),
        Request::Name(""),
        Request::Sit(Some(3)),
        Request::Sit(None),
        Request::Rules("speed=10"),
        Request::Rounds(9),
        Request::Start,
        Request::Remove(7),
        Request::Leave,
    ]
}

fn notices() -> [Notice; 9] {
    let member =
        Member { id: 2, name: "Zoë".into(), seat: Some(1), is_ready: true, is_connected: false };
    [
        Notice::Refused(Refusal::Malformed),
        Notice::Welcome { member: 2, code: "A10CDEFG".into(), token: "secret".into() },
        Notice::Pong { sent: 5, now: 1 << 40 },
        Notice::Lobby(Lobby {
            rules: "players=2".into(),
            rounds: 3,
            wins: [1, 2, 0, 0],
            matches: 4,
            is_in_match: true,
            is_overdue: false,
            host: 2,
            members: vec![member],
        }),
        Notice::Snapshot { round: 1, start: 2000, replay: "ctz".into() },
        Notice::Relay(Move { seat: 3, wanted: 300, command: Command::Reverse }),
        Notice::Taken(9),
        Notice::Handover(1, Pilot::Careful),
        Notice::Tick { commands: [Some(LEFT), None, None, Some(Command::Reverse)], hash: 1 << 27 },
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
        assert_eq!(Request::decode(&bytes), Ok(request));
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
fn version_1_is_as_it_was() {
    let hex = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    assert_eq!(
        hex(requests().iter().flat_map(Request::encode).collect()),
        "0001030673656372657403e89b8709706c61796572733d32018080808080200201c801f0a2040403\
         0280010401050600070008030804090873706565643d31300a090b0c070d"
    );
    assert_eq!(
        hex(notices().iter().flat_map(encode).collect()),
        "000e01020841313043444546470673656372657402058080808080200309706c61796572733d32010200\
         0003040201000102010100035a6feb010401d00f0363747a0503ac0205060907010308bc0880808040"
    );
}

#[test]
fn a_code_is_read_however_it_was_typed() {
    let link = "https://example.com/?mode=teams#room=a10c%20defg.";
    for typed in ["A10CDEFG", " a10c defg\n", "AlOC-DEFG", "aiocdefg", link] {
        assert_eq!(code::read(typed).as_deref(), Some("A10CDEFG"), "{typed}");
    }
    for typed in ["", "new", "A10CDEF", "A10CDEFGH", "../../../", "蛇蛇蛇蛇蛇蛇蛇蛇"] {
        assert_eq!(code::read(typed), None, "{typed}");
    }
}

/// Small bytes make whole messages far more often than uniform ones.
fn messages() -> impl Strategy<Value = Vec<Vec<u8>>> {
    vec(vec(prop_oneof![8 => 0..6_u8, 2 => 0..14_u8, 1 => any::<u8>()], 0..7), 0..200)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_code_is_its_own_spelling(random: u64) {
        let made = code::make('7', random);
        prop_assert!(made.starts_with('7'));
        prop_assert_eq!(code::read(&made), Some(made));
    }

    #[test]
    fn whatever_a_member_sends_the_other_keeps_their_seat_and_their_snake(messages in messages()) {
        let mut network = Network::playing("walls=wrap", 2);
        for request in messages.iter().filter_map(|bytes| Request::decode(bytes).ok()) {
            network.pages[1].client_mut().send(&request);
            network.run(20.0);
        }
        network.run(1000.0);
        let page = &network.pages[0];
        let commands = crate::sim::commands_of(&page.session.stage().replay(), 0);
        prop_assert_eq!((page.client().refusal(), commands), (None, vec![]));
    }

    #[test]
    fn whatever_a_server_sends_the_page_can_still_be_shown(messages in messages()) {
        let mut network = Network::playing("walls=wrap", 2);
        let page = &mut network.pages[0];
        for bytes in messages.iter().filter(|bytes| Notice::decode(bytes).is_some()) {
            let (notice, _) = Notice::decode(bytes).unwrap();
            if !matches!(notice, Notice::Refused(_) | Notice::Welcome { .. }) {
                page.session.receive(&encode(&notice), page.clock());
                page.press(Direction::Up);
                page.session.stage().pose();
                prop_assert_eq!(&page.view()["stage"], "room");
            }
        }
    }
}
