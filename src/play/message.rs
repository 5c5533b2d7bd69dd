//! Answers the requests that a host page posts to the game.

use super::{EventKind, Room, Session, Setup};
use crate::engine::Command;
use crate::error::Error;
use crate::named::named_enum;
use crate::options::{Mode, Options};
use crate::value::{ToValue, Value};

named_enum! {
    enum Method {
        Ping = "ping",
        State = "state",
        Start = "start",
        Pause = "pause",
        Resume = "resume",
        Replay = "replay",
        Turn = "turn",
        SetPilot = "set_pilot",
        Ready = "ready",
        Subscribe = "subscribe",
    }
}

/// The result of a request, or what was wrong with it. None for a message that is no request.
pub fn answer(session: &mut Session, message: &Value) -> Option<Result<Value, Error>> {
    // A page that is not framed is its own parent, and so hears its own replies and events.
    let has = |key| message.entries().iter().any(|(name, _)| name == key);
    let is_echo = !has("method") && (has("result") || has("error") || has("event"));
    let is_request = *message.get("crosstail") == Value::Number(1.0) && !is_echo;
    is_request
        .then(|| carry_out(session, message.get("method").choice("method")?, message.get("params")))
}

fn carry_out(session: &mut Session, method: Method, params: &Value) -> Result<Value, Error> {
    let last_seat = session.stage().board().snakes().len() as u32 - 1;
    let seat = || params.get("seat").within("seat", 0, last_seat).map(|seat| seat as usize);
    match method {
        Method::Ping => {}
        Method::State => {
            let mut state = session.stage().state().to_value();
            state.set("screen", session.screen().to_value());
            if let Some(place) = session.room.as_ref().and_then(Room::place) {
                state.set("room", place);
            }
            return Ok(state);
        }
        Method::Start => {
            Options::entries(params)?;
            session.start(Setup::strict(params, Mode::Solo, session.upright)?)?;
            session.stage_mut().resume();
        }
        Method::Pause => session.stage_mut().pause(),
        Method::Resume => {
            session.set_menu(false);
            session.stage_mut().resume();
        }
        Method::Replay => return Ok(Value::Text(session.stage().replay())),
        Method::Turn => {
            let (seat, direction) = (seat()?, params.get("direction").choice("direction")?);
            let is_queued = session.stage_mut().command(seat, Command::Turn(direction));
            return Ok(Value::Bool(is_queued));
        }
        Method::SetPilot => {
            session.stage_mut().set_pilot(seat()?, params.get("name").choice("name")?)?
        }
        Method::Ready if session.room.as_mut().is_some_and(Room::say_ready) => {}
        Method::Ready => return Err(Error::bad_value("ready", "sent while a lobby is open")),
        Method::Subscribe => {
            let not_a_list = || Error::bad_value("events", "a list, such as [\"eat\", \"over\"]");
            let mut kinds = Vec::new();
            for name in params.get("events").items().ok_or_else(not_a_list)? {
                kinds.push(name.choice::<EventKind>("events")?);
            }
            session.subscribed.retain(|kind| !kinds.contains(kind));
            session.subscribed.append(&mut kinds);
        }
    }
    Ok(Value::Bool(true))
}
