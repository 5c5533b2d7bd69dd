//! What the page shows of a room.

use serde::Serialize;
use ts_rs::TS;

use super::Room;
use crate::app::menu::Summary;
use crate::app::{Env, Scene, Screen};
use crate::engine::Grows;
use crate::named::named_enum;
use crate::net::{Client, Member, Refusal, Status};
use crate::pilot::Pilot;
use crate::scoring::Mode;

/// The presets whose pace two players can choose.
const PACES: [Mode; 2] = [Mode::Blitz, Mode::Duel];

named_enum! {
    /// Why the board of a match does not do what its player expects.
    enum Banner {
        Reconnecting = "reconnecting",
        /// The server is silent, so the board stands still.
        Stalled = "stalled",
        /// A pilot has the snake until the player steers.
        StandIn = "standIn",
        /// Only pilots are left, and they are played out quickly.
        FastForward = "fastForward",
        /// No person plays, and the host may end the match.
        OnlyPilots = "onlyPilots",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    status: Status,
    /// Why the page is not in the room.
    refusal: Option<Refusal>,
    can_retry: bool,
    /// Why it has not got in yet, while it keeps trying for the sake of its seat.
    setback: Option<Refusal>,
    can_stop: bool,
    /// The player's name, while the server has not been told it.
    withheld_name: Option<String>,
    /// The room's, or the one that was typed. Blank while a new room has none.
    code: String,
    /// This page's seat; null for a spectator.
    seat: Option<usize>,
    /// The round trip in ms.
    ping: Option<u32>,
    banner: Option<Banner>,
    /// Between matches.
    lobby: Option<LobbyView>,
}

/// The player's own changes show at once, before the room has answered them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LobbyView {
    is_host: bool,
    is_ready: bool,
    can_start: bool,
    /// In the order of joining.
    members: Vec<MemberView>,
    /// Who plays each seat when no person does; `human` for a free one.
    pilots: Vec<Pilot>,
    /// Text from a stranger, or a blank.
    title: String,
    summary: Summary,
    map: Option<String>,
    /// The wins that take a match.
    rounds: u32,
    /// The paces that the host can choose from; none unless the game is a duel.
    paces: Vec<Mode>,
    pace: Option<Mode>,
    /// How many rounds can be watched again.
    replays: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct MemberView {
    id: u32,
    name: String,
    seat: Option<usize>,
    /// The rounds that they won in the latest match, from whichever seat.
    wins: u32,
    is_you: bool,
    is_host: bool,
    is_ready: bool,
    is_connected: bool,
}

impl RoomView {
    pub fn of(room: &Room, env: &Env) -> Self {
        let (client, name) = (&room.client, &env.settings.name);
        let is_nameless = client.member().is_some_and(|it| it.name.is_empty());
        let is_withheld = env.address.has_strange_server && is_nameless && !name.is_empty();
        Self {
            status: client.status(),
            refusal: client.refusal(),
            can_retry: client.can_retry(),
            setback: client.setback(),
            can_stop: can_stop(client),
            withheld_name: is_withheld.then(|| name.clone()),
            code: if room.code() == "new" { "" } else { room.code() }.into(),
            seat: client.seat(),
            ping: client.ping(),
            banner: banner(room),
            lobby: (room.screen() == Screen::Lobby).then(|| LobbyView::of(client)),
        }
    }
}

fn banner(room: &Room) -> Option<Banner> {
    let (client, is_playing) = (&room.client, room.screen() == Screen::Playing);
    match client.status() {
        Status::Reconnecting => Some(Banner::Reconnecting),
        _ if is_playing && client.forecast().is_stalled() => Some(Banner::Stalled),
        _ if is_playing && client.forecast().is_fast_forward() => Some(Banner::FastForward),
        _ if client.has_stand_in() => Some(Banner::StandIn),
        _ => can_stop(client).then_some(Banner::OnlyPilots),
    }
}

fn can_stop(client: &Client) -> bool {
    client.status() == Status::Open && client.member().is_some_and(|it| client.lobby().may_stop(it))
}

impl LobbyView {
    fn of(client: &Client) -> Self {
        let (lobby, options) = (client.lobby(), client.proposed_options());
        let is_duel = options.players == 2 && options.grows == Grows::Rivals;
        let paces = if is_duel { PACES.to_vec() } else { Vec::new() };
        Self {
            is_host: client.is_host(),
            is_ready: client.is_ready(),
            can_start: client.member().is_some_and(|member| lobby.may_start(member)),
            members: lobby.members.iter().map(|member| MemberView::of(member, client)).collect(),
            pilots: client.options().seat_pilots(),
            title: options.title.clone(),
            summary: Summary::of(options),
            map: options.map.as_ref().map(ToString::to_string),
            rounds: client.proposed_rounds(),
            pace: paces.iter().copied().find(|mode| mode.options(false).growth == options.growth),
            paces,
            replays: client.replays().len(),
        }
    }
}

impl MemberView {
    fn of(member: &Member, client: &Client) -> Self {
        let lobby = client.lobby();
        let is_you = client.member().is_some_and(|own| own.id == member.id);
        let name = client.proposed_name().filter(|_| is_you).unwrap_or(&member.name);
        // As in the game, someone with no name of their own goes by their seat's.
        let seat = member.seat.filter(|_| name.is_empty());
        let seat_name = seat.and_then(|seat| client.options().seat_names().into_iter().nth(seat));
        Self {
            id: member.id,
            name: seat_name.unwrap_or_else(|| name.into()),
            seat: member.seat,
            wins: lobby.seat_played_by(member.id).map_or(0, |seat| lobby.wins[seat]),
            is_you,
            is_host: member.id == lobby.host,
            is_ready: if is_you { client.is_ready() } else { member.is_ready },
            is_connected: member.is_connected,
        }
    }
}
