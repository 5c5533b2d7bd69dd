//! What the lobby's buttons and the socket ask of a room.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Room;
use crate::app::replay::Replay;
use crate::app::{Asker, Effect, Env, Navigator, Page, Routing, RuleEdit, Transition};
use crate::engine::MAX_SEATS;
use crate::error::{Error, Expected};
use crate::net::{Client, Order, Request, check_rules, code};
use crate::options::Options;
use crate::replay::Recording;
use crate::scoring::Mode;

/// Something that concerns a room. Outside one, only the first three do anything.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RoomAction {
    Create,
    /// Looks for the room whose code or link was typed.
    Find(String),
    /// Joins a room by its code, with this tab's token or a blank, and those of other tabs.
    Join(String, String, Vec<String>),
    /// Gives up the seat, and returns to the local game.
    Leave,
    Retry,
    Opened,
    /// It has closed, or could not be opened.
    Closed,
    /// A quarter of a second has passed.
    Poll,
    Ready(bool),
    /// Moves to a free seat, or with none only watches.
    Sit(Option<usize>),
    EditRule(RuleEdit),
    /// The host takes a preset's growth, which decides how soon a duel ends, and keeps the rest.
    Pace(Mode),
    /// The host takes all the rules of a preset, with a person in each seat.
    Preset(Mode),
    /// Starts without those who are not ready.
    Start,
    /// Ends a match that only pilots play.
    Stop,
    /// Lets a server that the address names have the player's name.
    Introduce,
    Remove(u32),
    /// Opens the replay of a round of the latest match, from 0.
    Replay(usize),
}

impl RoomAction {
    /// Whether the player has chosen to deal with the server, as an address alone cannot for them.
    fn is_consent(&self) -> bool {
        use RoomAction::{Create, Find, Introduce, Ready, Sit, Start};
        matches!(self, Create | Find(_) | Introduce | Ready(true) | Sit(Some(_)) | Start)
    }
}

/// What the page's one WebSocket should do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SocketOrder {
    /// Answer with [`RoomAction::Join`], and the tokens that are kept for this code.
    Join(String),
    /// Open one to this path on the server.
    Open(String),
    Send(Vec<u8>),
    /// Close it, if there is one, and report no more of it.
    Close,
    /// Keep a room's code and its token, with which a reload or a new tab finds the seat.
    Keep(String, String),
    /// Send a message to this path, on a socket of its own, again and again until it is answered.
    Farewell(String, Vec<u8>),
}

pub fn act(action: RoomAction, navigator: &mut Navigator, env: &mut Env) -> Routing {
    let now = env.time.now;
    if action.is_consent() && std::mem::take(&mut env.address.has_strange_server) {
        // The name goes first, so that a round that now begins has it.
        navigator.room_mut().into_iter().for_each(|room| room.client.set_name(&env.settings.name));
    }
    match (action, navigator.room_mut().map(|room| &mut room.client)) {
        (RoomAction::Create, _) if env.address.is_locked => {
            open_link("new", Asker::Player, navigator, env)?
        }
        // A room that was lost is made again with its rules, which may hold a drawn map.
        (RoomAction::Create, Some(lost)) if lost.refusal().is_some() && lost.member().is_some() => {
            return Ok(Room::create_like(lost, env).map(|it| Transition::EnterRoom(it.into())));
        }
        (RoomAction::Create, _) => {
            return Ok(Some(Transition::CreateRoom(Some(Mode::Blitz.options(false).into()))));
        }
        (RoomAction::Find(typed), _) => {
            let no_code = || Error::unexpected("room", Expected::RoomCode, &[]);
            open_link(&code::read(&typed).ok_or_else(no_code)?, Asker::Player, navigator, env)?;
        }
        (RoomAction::Join(code, token, spares), _) => {
            return Ok(
                Room::join(&code, &token, spares, env).map(|it| Transition::EnterRoom(it.into()))
            );
        }
        (RoomAction::Introduce, _) | (_, None) => {}
        (RoomAction::Leave, _) => return Ok(Some(Transition::ShowGame)),
        (RoomAction::Retry, Some(client)) => client.retry(now),
        (RoomAction::Opened, Some(client)) => client.opened(now),
        (RoomAction::Closed, Some(client)) => client.closed(now),
        (RoomAction::Poll, Some(client)) => client.poll(now),
        (RoomAction::Ready(is_ready), Some(client)) => _ = client.send(&Request::Ready(is_ready)),
        (RoomAction::Sit(seat), Some(client)) => {
            client.send(&Request::Sit(seat.filter(|&seat| seat < MAX_SEATS)));
        }
        (RoomAction::EditRule(_) | RoomAction::Pace(_) | RoomAction::Preset(_), _)
            if env.address.is_locked => {}
        (RoomAction::EditRule(edit), _) => {
            navigator.room_mut().map_or(Ok(()), |room| edit_rule(room, &edit))?;
        }
        (RoomAction::Pace(mode), Some(client)) => {
            let growth = mode.options(false).growth;
            propose(client, &Options { growth, ..client.proposed_options().clone() })?;
        }
        (RoomAction::Preset(mode), Some(client)) => {
            // A map's title goes with the map. Any other is the room's own.
            let Options { title, map, .. } = client.proposed_options();
            let title = if map.is_none() { title.clone() } else { String::new() };
            propose(client, &Options { pilots: None, title, ..mode.options(false) })?;
        }
        (RoomAction::Start, Some(client)) => _ = client.send(&Request::Start),
        (RoomAction::Stop, Some(client)) => _ = client.send(&Request::Stop),
        (RoomAction::Remove(member), Some(client)) => _ = client.send(&Request::Remove(member)),
        (RoomAction::Replay(round), Some(client)) => {
            if let Some(text) = client.replays().get(round) {
                let replay = Replay::of_game(Recording::from_text(text)?)?;
                // A room's own rounds are part of it, so `menu=off` does not forbid them.
                navigator.go(Transition::Watch(replay.into()), Asker::Program, env)?;
            }
        }
    }
    Ok(None)
}

/// Makes the player ready at the parent page's word, which is not the player's own consent.
pub fn get_ready(navigator: &mut Navigator) {
    navigator.room_mut().into_iter().for_each(|room| _ = room.client.send(&Request::Ready(true)));
}

/// Follows `#room=new`, or `#room=CODE`.
pub fn open_link(
    typed: &str,
    asker: Asker,
    navigator: &mut Navigator,
    env: &mut Env,
) -> Result<(), Error> {
    if typed.eq_ignore_ascii_case("new") {
        // Rules that a room refuses are named, and it opens on its defaults.
        let asked = env.address.room_setup.as_ref().map(|setup| Box::new(setup.options.clone()));
        let refusal = asked.as_deref().map_or(Ok(()), check_rules);
        navigator.go(Transition::CreateRoom(asked.filter(|_| refusal.is_ok())), asker, env)?;
        return refusal;
    }
    let code = code::read(typed).unwrap_or_else(|| typed.into());
    let is_here = navigator.room().is_some_and(|room| room.is_open() && room.code() == code);
    navigator.go(
        if is_here { Transition::CloseReplay } else { Transition::FindRoom(code) },
        asker,
        env,
    )
}

pub fn ask_for_tokens(code: String, env: &mut Env) {
    env.effects.push(Effect::Socket { order: SocketOrder::Join(code) });
}

/// Takes in a message from the socket. A player whose round begins must see it.
pub fn receive(bytes: &[u8], navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    if navigator.room_mut().is_some_and(|room| room.receive(bytes, env.time.now)) {
        navigator.go(Transition::CloseReplay, Asker::Program, env)?;
    }
    Ok(())
}

/// Tells the room whether the player can see it, and the page what to do with the socket.
pub fn serve(navigator: &mut Navigator, env: &mut Env) {
    let (page, has_replay) = (navigator.menu().page(), navigator.replay().is_some());
    let Some(room) = navigator.room_mut() else { return };
    room.client.set_away(!env.window.is_seen() || page.is_some() || has_replay);
    work_socket(room, env);
    if page == Some(Page::RoomRules) && !room.client.is_host() {
        _ = navigator.go(Transition::CloseMenu, Asker::Program, env);
    }
}

pub fn work_socket(room: &mut Room, env: &mut Env) {
    for order in room.client.take_orders() {
        let order = match order {
            Order::Open(path) => SocketOrder::Open(path),
            Order::Send(bytes) => SocketOrder::Send(bytes),
            Order::Close => SocketOrder::Close,
            Order::Keep => SocketOrder::Keep(room.code().into(), room.client.token().into()),
            Order::Farewell(path, bytes) => SocketOrder::Farewell(path, bytes),
        };
        env.effects.push(Effect::Socket { order });
    }
}

fn edit_rule(room: &mut Room, edit: &RuleEdit) -> Result<(), Error> {
    let (mut options, mut rounds) = (room.client.proposed_options().clone(), None);
    edit.apply(&mut options, &mut rounds)?;
    if let Some(rounds) = rounds {
        room.client.send(&Request::Rounds(rounds));
        return Ok(());
    }
    if let Some(drawn) = room.drawn_map().filter(|it| options.map.as_ref() == Some(&it.map)) {
        options.title.clone_from(&drawn.title);
    }
    propose(&mut room.client, &options)
}

fn propose(client: &mut Client, options: &Options) -> Result<(), Error> {
    check_rules(options)?;
    client.send(&Request::Rules(&options.to_query()));
    Ok(())
}
