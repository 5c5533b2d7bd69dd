//! What a server sends to a page, which `server=` lets a link choose. A message is a byte for its
//! length and its bytes, and a key and a frame follow each.
#![no_main]

#[expect(dead_code, reason = "nothing here is JSON")]
mod page;

use crosstail::Direction;
use crosstail::internal::play::{Device, act_on_room};
use crosstail::internal::value::{ToValue, Value};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut input, mut page) = (input, page::Page::new());
    act_on_room(&mut page.session, &"enter".to_value(), &Value::Null, 0.0).unwrap();
    while let [length, rest @ ..] = input
        && let Some((bytes, rest)) = rest.split_at_checked((*length).into())
    {
        input = rest;
        page.session.receive(bytes, 0.0);
        page.session.press(Device::Keys, 0, Direction::ALL[input.len() % 4]);
        page.frame();
        page.session.stage().pose();
        page.session.stage().replay();
        page.session.take_orders();
    }
});
