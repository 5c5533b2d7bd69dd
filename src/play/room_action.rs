//! All that the page's scripts can ask of a room; `www/js/room-core.d.ts` types and documents it.
//!
//! It is one function, because each export would cost the page some hundred bytes.

use super::{Session, Setup};
use crate::engine::MAX_SEATS;
use crate::error::Error;
use crate::named::named_enum;
use crate::net::{Client, Request, check_rules};
use crate::options::Mode;
use crate::value::Value;

named_enum! {
    enum Action {
        Enter = "enter",
        Leave = "leave",
        Opened = "opened",
        Closed = "closed",
        Poll = "poll",
        Ready = "ready",
        Name = "name",
        Sit = "sit",
        Rules = "rules",
        Rounds = "rounds",
        Start = "start",
        Remove = "remove",
        Replay = "replay",
    }
}

/// Carries out an action. Outside a room, only `enter` does anything.
pub fn act_on_room(
    session: &mut Session,
    action: &Value,
    value: &Value,
    now: f64,
) -> Result<(), Error> {
    let action = action.choice("action")?;
    if action == Action::Enter {
        return enter(session, value, now);
    }
    let Some(room) = &mut session.room else { return Ok(()) };
    let (client, is_true) = (&mut room.client, value.flag() == Some(true));
    let number = value.whole();
    match action {
        Action::Enter => {}
        Action::Leave => session.leave_room(),
        Action::Opened => client.opened(now),
        Action::Closed => client.closed(now),
        Action::Poll => {
            room.is_hidden = is_true;
            client.poll(now);
        }
        Action::Ready => _ = client.send(&Request::Ready(is_true)),
        Action::Name => client.set_name(value.text().unwrap_or_default()),
        Action::Sit => {
            let seat = number.map(|seat| seat as usize).filter(|&seat| seat < MAX_SEATS);
            client.send(&Request::Sit(seat));
        }
        Action::Rules => _ = client.send(&Request::Rules(&read_rules(value)?.options.to_query())),
        Action::Rounds => _ = client.send(&Request::Rounds(number.unwrap_or_default())),
        Action::Start => _ = client.send(&Request::Start),
        Action::Remove => _ = client.send(&Request::Remove(number.unwrap_or_default())),
        Action::Replay => {
            if let Some(replay) = room.replays.get(number.unwrap_or_default() as usize).cloned() {
                return session.open_replay(&replay);
            }
        }
    }
    Ok(())
}

fn enter(session: &mut Session, wish: &Value, now: f64) -> Result<(), Error> {
    let text = |key| wish.get(key).text();
    let options = read_rules(wish.get("rules"))?.options;
    let name = text("name").unwrap_or_default();
    if let Some(mut client) = Client::new(options, session.rounds, name, now) {
        if let Some(code) = text("code") {
            client.join(code, text("token").unwrap_or_default());
        }
        client.poll(now);
        session.enter_room(client);
    }
    Ok(())
}

fn read_rules(rules: &Value) -> Result<Setup, Error> {
    let setup = Setup::strict(rules, Mode::Duel, false);
    if let Ok(setup) = &setup {
        check_rules(&setup.options)?;
    }
    setup
}
