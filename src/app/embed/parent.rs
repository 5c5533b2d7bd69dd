//! Answers the requests that the page round a frame posts to the game, and tells it of events.

use super::{ParentEvent, Reply};
use crate::app::{
    Asker, Effect, Env, Event, EventKind, Navigator, Scene, Screen, Setup, Transition, online,
};
use crate::engine::Command;
use crate::error::Error;
use crate::named::named_enum;
use crate::options::Options;
use crate::pilot::Pilot;
use crate::scoring::Mode;
use crate::value::Value;

const MOST_STEPS: u32 = 1000;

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
        Focus = "focus",
        Step = "step",
    }
}

/// The page round the frame. A page that is not framed is its own parent.
#[derive(Default)]
pub struct ParentPage {
    subscribed: Vec<EventKind>,
}

impl ParentPage {
    /// The result of a request, or what was wrong with it. None for a message that is no request.
    pub fn answer(
        &mut self,
        message: &Value,
        navigator: &mut Navigator,
        env: &mut Env,
    ) -> Option<Result<Reply, Error>> {
        // A page that is its own parent hears its own replies and events.
        let has = |key| message.entries().iter().any(|(name, _)| name == key);
        let is_echo = !has("method") && (has("result") || has("error") || has("event"));
        if *message.get("crosstail") != Value::Number(1.0) || is_echo {
            return None;
        }
        let method = message.get("method").choice("method");
        Some(method.and_then(|method| self.obey(method, message.get("params"), navigator, env)))
    }

    fn obey(
        &mut self,
        method: Method,
        params: &Value,
        navigator: &mut Navigator,
        env: &mut Env,
    ) -> Result<Reply, Error> {
        let last_seat = navigator.scene().board().snakes().len() as u32 - 1;
        let seat = || params.get("seat").within("seat", 0, last_seat).map(|seat| seat as usize);
        match method {
            Method::Ping => {}
            Method::State => return Ok(Reply::state(navigator)),
            Method::Start => {
                let setup =
                    Setup::strict(Options::entries(params)?, Some(Mode::Solo), env.context())?;
                navigator.go(Transition::Start(setup), Asker::Program, env)?;
                navigator.scene_mut().resume();
            }
            Method::Pause => navigator.scene_mut().pause(),
            // The editor covers the game, and only the person at it may close it.
            Method::Resume if navigator.is_editing() => {}
            Method::Resume => {
                navigator.go(Transition::CloseMenu, Asker::Program, env)?;
                navigator.scene_mut().resume();
            }
            Method::Replay => return Ok(Reply::Text(navigator.scene().recording().to_text())),
            Method::Turn => {
                let (seat, direction) = (seat()?, params.get("direction").choice("direction")?);
                return Ok(Reply::Flag(
                    navigator.scene_mut().command(seat, Command::Turn(direction)),
                ));
            }
            Method::SetPilot => {
                let (seat, pilot) = (seat()?, params.get("name").choice("name").ok());
                let refusal = || Error::not_one_of("name", &Pilot::names_but_bot());
                let pilot = pilot.filter(|&it| it != Pilot::Bot).ok_or_else(refusal)?;
                navigator.scene_mut().set_pilot(seat, pilot)?
            }
            Method::Ready if navigator.room().is_some_and(|room| room.is_open()) => {
                online::get_ready(navigator);
            }
            Method::Ready => return Err(Error::bad_value("ready", "sent while a lobby is open")),
            Method::Subscribe => self.subscribe(params.get("events"))?,
            Method::Focus => env.effects.push(Effect::TakeFocus),
            Method::Step => {
                step(params, navigator, env)?;
                return Ok(Reply::state(navigator));
            }
        }
        Ok(Reply::Flag(true))
    }

    fn subscribe(&mut self, events: &Value) -> Result<(), Error> {
        let not_a_list = || Error::bad_value("events", "a list, such as [\"eat\", \"over\"]");
        let names = events.items().ok_or_else(not_a_list)?;
        let kinds: Vec<_> =
            names.iter().map(|name| name.choice("events")).collect::<Result<_, _>>()?;
        for kind in kinds {
            if !self.subscribed.contains(&kind) {
                self.subscribed.push(kind);
            }
        }
        Ok(())
    }

    /// Posts the events that it has subscribed to. A restored game was paused before it could
    /// listen, so that is told once it does.
    pub fn tell(&self, events: &[Event], navigator: &mut Navigator, env: &mut Env) {
        let game =
            navigator.game_on_show_mut().filter(|_| self.subscribed.contains(&EventKind::Pause));
        let owed = game.filter(|game| game.screen() == Screen::Paused).and_then(|game| {
            let pause = Event { kind: EventKind::Pause, tick: game.board().tick(), snake: None };
            std::mem::take(&mut game.is_just_restored).then_some(pause)
        });
        for &event in events.iter().chain(&owed).filter(|it| self.subscribed.contains(&it.kind)) {
            env.effects.push(Effect::Tell { message: ParentEvent::new(event, navigator) });
        }
    }
}

fn step(params: &Value, navigator: &mut Navigator, env: &Env) -> Result<(), Error> {
    if !matches!(params, Value::Map(_) | Value::Null) {
        return Err(Error::bad_value("step", "sent with an object, such as {ticks: 5}"));
    }
    let ticks = Some(params.get("ticks")).filter(|ticks| !ticks.is_null());
    let ticks = ticks.map_or(Ok(1), |ticks| ticks.within("ticks", 1, MOST_STEPS))?;
    let is_paused = navigator.screen() == Screen::Paused;
    let game = navigator.game_on_show_mut().filter(|_| is_paused);
    game.ok_or_else(|| Error::bad_value("step", "sent while a local game is paused"))?
        .step(ticks, env);
    Ok(())
}
