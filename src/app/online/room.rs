//! A room as a scene: its screens, and the news of its predicted board.

use crate::app::input::{command_for, side_to_turn_round};
use crate::app::menu::RulesForm;
use crate::app::{Env, EventKind, Fragment, Frame, News, RoomAction, Scene, Screen};
use crate::contest::{Countdown, Tally};
use crate::engine::{Blueprint, Board, Cell, Command, Direction, MAX_SEATS};
use crate::net::{Client, Status};
use crate::options::Options;
use crate::paint::{Dirty, Hat, Pose};
use crate::pilot::Pilot;
use crate::replay::Recording;
use crate::scoring::Mode;

/// Roughly how many times as fast as the clock a room plays its pilots out.
const FAST_FORWARD_PACE: f64 = 100.0;

/// A map that is not built in, with its level's title.
pub struct DrawnMap {
    pub map: Blueprint,
    pub title: String,
}

impl DrawnMap {
    fn of(options: &Options) -> Option<Self> {
        let map = options.map.clone().filter(|map| map.name().is_none())?;
        Some(Self { map, title: options.title.clone() })
    }
}

/// The room that this page is in, or is trying to enter.
pub struct Room {
    /// Its connection and its prediction.
    pub client: Box<Client>,
    /// What the address said when the room was asked for: a code, or `new`.
    asked: String,
    /// The latest that the room has had. It stays among the host's choices.
    drawn_map: Option<DrawnMap>,
    /// The board up to which events have been told and cells marked.
    told: Board,
    /// The beans of each seat that have been told.
    meals: [u32; MAX_SEATS],
    /// What the last key of the countdown asks for. Players try their keys, so only that one counts.
    opening: Vec<Command>,
    dirty: Dirty,
    news: News,
}

impl Room {
    /// Asks for a new room, with these rules or else those of a duel.
    pub fn create(options: Option<Options>, env: &Env) -> Option<Self> {
        Self::connect(options, env.settings.rounds, "new", env, |_| {})
    }

    /// Asks for a new room with the rules and the rounds of another.
    pub fn create_like(other: &Client, env: &Env) -> Option<Self> {
        Self::connect(Some(other.options().clone()), other.proposed_rounds(), "new", env, |_| {})
    }

    /// Asks for the room with a code, with this tab's token or a blank, and those of other tabs.
    pub fn join(code: &str, token: &str, spares: Vec<String>, env: &Env) -> Option<Self> {
        Self::connect(None, env.settings.rounds, code, env, |client| {
            client.join(code, token);
            client.add_spare_tokens(spares);
        })
    }

    fn connect(
        options: Option<Options>,
        rounds: u32,
        asked: &str,
        env: &Env,
        aim: impl FnOnce(&mut Client),
    ) -> Option<Self> {
        let options = options.unwrap_or_else(|| Mode::Duel.options(false));
        let name = if env.address.has_strange_server { "" } else { &env.settings.name };
        let mut client = Client::new(options, rounds, name, env.time.now)?;
        aim(&mut client);
        client.poll(env.time.now);
        let told = client.forecast().shown().clone();
        let (meals, opening, news) = Default::default();
        Some(Self {
            drawn_map: DrawnMap::of(client.options()),
            client,
            asked: asked.into(),
            dirty: Dirty::new(&told),
            told,
            meals,
            opening,
            news,
        })
    }

    /// Gives up the seat, and closes the socket.
    pub fn leave(mut self, env: &mut Env) {
        self.client.leave();
        super::work_socket(&mut self, env);
    }

    /// Whether the page has a place in the room, which leaving would cost.
    pub fn is_open(&self) -> bool {
        matches!(self.client.status(), Status::Open | Status::Reconnecting)
    }

    pub fn rules_form(&self) -> RulesForm {
        RulesForm::new(self.client.proposed_options(), self.client.proposed_rounds(), true)
            .offering(self.drawn_map().map(|drawn| &drawn.map))
    }

    pub fn drawn_map(&self) -> Option<&DrawnMap> {
        self.drawn_map.as_ref()
    }

    /// The room's code, or what was asked for until the server has given one.
    pub fn code(&self) -> &str {
        self.client.code().unwrap_or(&self.asked)
    }

    /// What a reload needs to come back here.
    pub fn fragment(&self) -> Fragment {
        Fragment::Room(self.code().into())
    }

    /// What the main key does.
    pub fn main_action(&self) -> RoomAction {
        match self.client.status() {
            Status::Open | Status::Reconnecting => RoomAction::Ready(true),
            Status::Connecting | Status::Closed => RoomAction::Retry,
        }
    }

    /// Takes in a message, and tells whether it began a round in which this page has a seat.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> bool {
        let number = self.client.board_number();
        self.client.receive(bytes, now);
        let board = self.client.forecast().shown();
        let is_new_board = number != self.client.board_number();
        if is_new_board {
            // Whoever comes in the middle of a round is not told its past.
            (self.told, self.dirty) = (board.clone(), Dirty::new(board));
            self.opening.clear();
            self.meals = [u32::MAX; MAX_SEATS];
        }
        self.narrate();
        if is_new_board && let Some(drawn) = DrawnMap::of(self.client.options()) {
            self.drawn_map = Some(drawn);
        }
        is_new_board && self.client.is_running() && self.client.seat().is_some()
    }

    /// Tells how the board differs from when it was last told. A tick may be played many times
    /// before it is sealed, so a tick's own report would tell things twice.
    fn narrate(&mut self) {
        let forecast = self.client.forecast();
        let (board, told) = (forecast.shown(), &self.told);
        if board.tick() > told.tick() {
            self.opening.clear();
            if told.tick() == 0 {
                self.news.of_game(EventKind::Start, told);
            }
            self.news.of_game(EventKind::Tick, board);
            (0..board.snakes().len()).for_each(|seat| self.news.of_passage(board, seat));
        }
        for seat in 0..board.snakes().len() {
            // A player hears their own bite at once, and the others' when they are certain.
            let known = if self.client.seat() == Some(seat) { board } else { forecast.confirmed() };
            let eaten = known.snakes()[seat].eaten();
            if eaten > std::mem::replace(&mut self.meals[seat], eaten) {
                self.news.of_meal(known, seat);
            }
            if told.snakes()[seat].is_alive() && !board.snakes()[seat].is_alive() {
                self.news.of_death(forecast.confirmed(), seat);
            }
        }
        let has_ended = board.outcome().is_some() && told.outcome().is_none();
        self.dirty.mark_jump(told, board);
        self.told = board.clone();
        if has_ended {
            self.news.of_game(EventKind::Over, board);
        }
    }
}

impl Scene for Room {
    fn board(&self) -> &Board {
        self.client.forecast().shown()
    }

    fn recording(&self) -> &Recording {
        self.client.forecast().recording()
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.client.forecast().recording().pilots_at(u32::MAX)
    }

    fn screen(&self) -> Screen {
        match self.client.status() {
            Status::Connecting | Status::Closed => Screen::Paused,
            _ if !self.client.is_running() => Screen::Lobby,
            _ if self.board().outcome().is_some() => Screen::Over,
            _ if self.board().tick() == 0 => Screen::Ready,
            _ => Screen::Playing,
        }
    }

    fn pose(&self) -> Pose {
        let forecast = self.client.forecast();
        let mut pose = Pose { fraction: forecast.fraction(), gaze: [None; _] };
        if let Some(seat) = self.client.seat() {
            let heading = forecast.final_heading(seat);
            pose.gaze[seat] = Some(match self.opening.first() {
                Some(&Command::Turn(direction)) if heading.crosses(direction) => direction,
                _ => heading,
            });
        }
        pose
    }

    fn countdown(&self) -> u32 {
        let left = self.client.forecast().countdown();
        if self.screen() == Screen::Ready {
            Countdown::of(self.board().rules()).number(left)
        } else {
            0
        }
    }

    fn tally(&self) -> Tally {
        self.client.lobby().tally()
    }

    fn names(&self) -> Vec<String> {
        let lobby = self.client.lobby();
        let mut names = self.client.options().seat_names();
        for (seat, name) in names.iter_mut().enumerate() {
            let own = match self.client.forecast().round() {
                0 => lobby.members.iter().find(|it| it.seat == Some(seat)).map(|it| &it.name),
                _ => lobby.players[seat].as_ref().map(|player| &player.name),
            };
            own.filter(|own| !own.is_empty()).into_iter().for_each(|own| name.clone_from(own));
        }
        // The board is the server's word, and need not fit the rules that it sent.
        names.resize(self.board().snakes().len(), String::new());
        names
    }

    fn is_persons_seat(&self, seat: usize) -> bool {
        self.client.lobby().players[seat].is_some()
    }

    fn hat(&self, seat: usize, own: Option<Hat>) -> Option<Hat> {
        if self.client.seat() == Some(seat) {
            return own;
        }
        self.client.lobby().members.iter().find(|member| member.seat == Some(seat))?.hat
    }

    fn pace(&self) -> f64 {
        if self.client.forecast().is_fast_forward() { FAST_FORWARD_PACE } else { 1.0 }
    }

    fn advance(&mut self, frame: &Frame) {
        self.client.advance(frame.now, &self.opening);
        if self.board().tick() != self.told.tick() {
            self.narrate();
        }
    }

    fn is_moving(&self) -> bool {
        let is_settled =
            self.board().outcome().is_some() && self.client.forecast().fraction() >= 1.0;
        self.client.is_running() && !is_settled
    }

    fn take_dirty(&mut self) -> Vec<Cell> {
        self.dirty.take()
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// A result stays with whoever played for it, wherever they sit now.
    fn humans(&self) -> Vec<usize> {
        let played = self.client.played_seat().filter(|&seat| seat < self.board().snakes().len());
        let seat = if self.board().outcome().is_some() { played } else { self.client.seat() };
        seat.into_iter().collect()
    }

    fn press(&mut self, seat: usize, direction: Direction) {
        let heading = self.client.forecast().final_heading(seat);
        let command = command_for(direction, heading, self.board().rules());
        if self.screen() != Screen::Ready {
            self.command(seat, command);
            return;
        }
        // A snake never sets off against the key, if it has room to turn round.
        let is_back = command == Command::Turn(heading.opposite());
        let side = side_to_turn_round(self.board(), seat).filter(|_| is_back);
        self.opening = side.map(Command::Turn).into_iter().chain([command]).collect();
        self.client.take_over();
    }

    fn command(&mut self, seat: usize, command: Command) -> bool {
        self.client.seat() == Some(seat) && self.client.steer(command).is_some()
    }
}
