//! A page in a room, with a stranger who sends any bytes to either.
//!
//! The input is steps with 0xff between them. A step's first byte tells where the rest goes (bit 0)
//! and how long to wait afterwards.
#![no_main]

mod page;

use crosstail::internal::net::{Hello, Request, Room, RoomLimits};
use crosstail::internal::app::{Action, Effect, RoomAction, SocketOrder};

const CODE: &str = "ABCD2345";
const HOST: u64 = 0;
const PAGE: u64 = 1;

fn hear(room: &mut Room, from: u64, bytes: &[u8], now: u64) {
    let Ok(request) = Request::decode(bytes) else { return };
    assert_eq!(Request::decode(&request.encode()), Ok(request.clone()));
    match &request {
        Request::Hello(hello) if from == PAGE => room.join(from, hello, "page".into(), now),
        _ => room.handle(from, &request, now),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rules = "players=2&width=8&height=8&speed=100&reverse=true";
    let hello = Hello { rules, rounds: 2, ..Hello::default() };
    let limits = RoomLimits { members: 4, idle: 600_000, empty: 60_000 };
    let mut room = Room::new(CODE, &hello, limits, 1).unwrap();
    room.join(HOST, &hello, "host".into(), 0);

    let mut tab = page::Tab::open("");
    tab.act(Action::Room(RoomAction::Join(CODE.into(), String::new(), Vec::new())));
    tab.act(Action::Room(RoomAction::Opened));
    let receive = |tab: &mut page::Tab, bytes: &[u8]| tab.call(|it, time| it.receive(bytes, time));

    for step in bytes.split(|&byte| byte == 0xff).take(24) {
        let Some((control, message)) = step.split_first() else { continue };
        match control & 1 {
            0 => hear(&mut room, HOST, message, tab.now as u64),
            _ => receive(&mut tab, message),
        }
        for _ in 0..=control >> 4 {
            for effect in tab.effects.drain(..) {
                if let Effect::Socket { order: SocketOrder::Send(bytes) } = effect {
                    hear(&mut room, PAGE, &bytes, tab.now as u64);
                }
            }
            room.advance(tab.now as u64);
            for delivery in room.take_deliveries().filter(|delivery| delivery.to == PAGE) {
                receive(&mut tab, &delivery.bytes);
            }
            tab.act(Action::Room(RoomAction::Poll));
            tab.draw();
        }
    }
});
