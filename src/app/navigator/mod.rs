//! What is on show, and the one function that changes it: [`Navigator::go`].

mod transition;

pub use transition::{Asker, Routing, Transition};

use super::activities;
use super::editor::LevelEditor;
use super::leaderboards::Leaderboards;
use super::menu::{Menu, Task};
use super::online::{self, Room};
use super::replay::Replay;
use super::saves::{Loading, Occasion, Saves};
use super::share::Sent;
use super::{
    Device, Env, EventKind, Fragment, Frame, LocalGame, News, Page, Scene, Screen, Sight,
    WindowState, has_looked_away,
};
use crate::engine::{Board, Cell};
use crate::error::Error;
use crate::paint::Orientation;

/// What is on show beneath the menu. All but the first cover the local game, which is paused.
pub enum Shown {
    Game,
    Editor,
    /// A saved game that is being played through, which takes several frames if it is long.
    Loading(Box<Loading>),
    Room(Box<Room>),
    /// A replay, and the room that goes on beneath it.
    Replay(Box<Replay>, Option<Box<Room>>),
}

/// Owns all that can be on show.
pub struct Navigator {
    shown: Shown,
    menu: Menu,
    game: LocalGame,
    pub saves: Saves,
    pub editor: LevelEditor,
    pub leaderboards: Leaderboards,
    /// Whether the board is another than when it was last painted.
    has_switched: bool,
}

impl Navigator {
    /// Begins with the game that the address asks for, or else the one last chosen.
    pub fn new(env: &mut Env) -> Result<Self, Error> {
        let game = LocalGame::new(activities::first_game(env), None, env)?;
        let (menu, saves, editor, leaderboards) = Default::default();
        Ok(Self { shown: Shown::Game, menu, game, saves, editor, leaderboards, has_switched: true })
    }

    /// Whether the address lets the player make a transition.
    pub fn allows(&self, transition: &Transition, env: &Env) -> bool {
        transition.destination().is_allowed(Asker::Player, &env.address, self.room().is_some())
    }

    /// Makes a transition, unless the address forbids it or the player must be asked first.
    pub fn go(&mut self, transition: Transition, asker: Asker, env: &mut Env) -> Result<(), Error> {
        let destination = transition.destination();
        if !destination.is_allowed(asker, &env.address, self.room().is_some()) {
            return Ok(());
        }
        let has_seat = self.room().is_some_and(Room::is_open);
        if has_seat && !destination.keeps_seat() && asker != Asker::Program {
            self.menu.ask(transition, env);
            return Ok(());
        }
        match transition {
            Transition::Open(page) => self.menu.open(page, env),
            Transition::Back => self.menu.back(env),
            Transition::CloseMenu => self.menu.close(),
            Transition::Share(sent) => {
                let sent = sent.unwrap_or_else(|| Sent::of_shown(self, env).into());
                sent.send(env);
                self.menu.open(Page::Share, env);
                self.menu.task = Task::Share(sent);
            }

            Transition::Play(setup) => {
                let game = LocalGame::new(setup, None, env)?;
                game.setup().activity.kind.begin(env);
                self.show_game(game, env);
            }
            Transition::Start(setup) => {
                self.replace_game(LocalGame::new(setup, None, env)?, Occasion::Replaced, env);
                self.show(Shown::Game, env);
            }
            Transition::Choose(setup) => {
                self.show_game(LocalGame::new(setup, None, env)?, env);
                activities::remember(self.game.setup(), env);
            }
            Transition::Swap(setup) => {
                self.replace_game(LocalGame::new(setup, None, env)?, Occasion::Left, env)
            }
            Transition::TakeOver(game) => {
                self.replace_game(*game, Occasion::Left, env);
                self.show(Shown::Game, env);
            }
            Transition::Resume(saved) => {
                let loading = Loading::start(*saved, env)?;
                self.show(Shown::Loading(loading.into()), env);
                self.finish_loading(env);
            }
            Transition::PlayOn => {
                if let Some(replay) = self.replay() {
                    self.show_game(LocalGame::play_on(replay.viewer.game(), env), env);
                }
            }
            Transition::NextRound => {
                self.game = self.game.next_round(env)?;
                self.show(Shown::Game, env);
            }
            Transition::Restart { new_beans } => {
                self.game = self.game.restarted(new_beans, env)?;
                self.show(Shown::Game, env);
            }
            Transition::ShowGame => self.show(Shown::Game, env),

            Transition::Watch(mut replay) => {
                // A leaderboard's runs are often watched one after another.
                if self.menu.page() == Some(Page::Board) {
                    replay.menu = std::mem::take(&mut self.menu);
                }
                let room = self.take_room();
                self.show(Shown::Replay(replay, room), env);
                env.notices.clear();
            }
            Transition::CloseReplay => {
                let menu = self.replay_mut().map(|replay| std::mem::take(&mut replay.menu));
                let room = self.take_room();
                self.show(room.map_or(Shown::Game, Shown::Room), env);
                // A room's round also closes a replay, and nothing may cover that.
                self.menu = menu.filter(|_| asker == Asker::Player).unwrap_or_default();
            }

            Transition::Edit(opening) => {
                self.show(Shown::Editor, env);
                env.notices.clear();
                if let Some(next) = self.editor.open(opening, env) {
                    self.go(next, asker, env)?;
                }
            }
            Transition::CloseEditor => {
                self.show(Shown::Game, env);
                if self.game.is_test_run() {
                    self.go(Transition::Play(activities::first_game(env)), asker, env)?;
                    if let Some(saved) = self.saves.open_game(&Fragment::None, env) {
                        self.go(Transition::Resume(saved.into()), asker, env)?;
                    }
                }
            }

            Transition::CreateRoom(options) => {
                if let Some(room) = Room::create(options.map(|it| *it), env) {
                    self.go(Transition::EnterRoom(room.into()), Asker::Program, env)?;
                }
            }
            Transition::FindRoom(code) => {
                self.show(Shown::Game, env);
                online::ask_for_tokens(code, env);
            }
            Transition::EnterRoom(room) => {
                self.show(Shown::Room(room), env);
                env.notices.clear();
            }
        }
        Ok(())
    }

    /// Makes the transition that the menu has asked about.
    pub fn confirm(&mut self, env: &mut Env) -> Result<(), Error> {
        self.menu.take_question().map_or(Ok(()), |it| self.go(it, Asker::Program, env))
    }

    /// Replaces what is on show. A room that was part of it is left.
    fn show(&mut self, shown: Shown, env: &mut Env) {
        if let Some(room) = self.take_room() {
            room.leave(env);
        }
        if !matches!(shown, Shown::Game) {
            self.game.pause();
        }
        self.editor.drop_stroke();
        self.menu.close();
        (self.shown, self.has_switched) = (shown, true);
    }

    fn show_game(&mut self, game: LocalGame, env: &mut Env) {
        self.replace_game(game, Occasion::Left, env);
        self.show(Shown::Game, env);
        env.notices.clear();
    }

    /// The game that is replaced waits among the saves, if it is unfinished.
    fn replace_game(&mut self, game: LocalGame, occasion: Occasion, env: &mut Env) {
        self.saves.leave(&self.game, &game, occasion, env);
        (self.game, self.has_switched) = (game, true);
    }

    fn take_room(&mut self) -> Option<Box<Room>> {
        match std::mem::replace(&mut self.shown, Shown::Game) {
            Shown::Room(room) => Some(room),
            Shown::Replay(_, room) => room,
            _ => None,
        }
    }

    fn finish_loading(&mut self, env: &mut Env) {
        let Shown::Loading(loading) = &self.shown else { return };
        if let Some((game, saved)) = loading.finish(env) {
            self.show_game(game, env);
            self.saves.take_up(saved, &self.game, env);
        }
    }

    /// Lets time pass in the scene on show.
    pub fn advance(&mut self, frame: &Frame, env: &mut Env) {
        self.scene_mut().advance(frame);
        self.finish_loading(env);
    }

    /// Takes in a changed window. The game pauses if its players look away, or its board turns.
    pub fn follow_window(&mut self, window: WindowState, env: &mut Env) {
        let (before, orientation) = (env.window, self.orientation(env));
        env.window = window;
        if has_looked_away(before, window) || self.orientation(env) != orientation {
            self.game.pause_for_people();
        }
    }

    /// The parent page can set off a game beneath the menu or the editor, by handing it to a pilot.
    pub fn pause_covered_scene(&mut self) {
        if self.menu.is_open() || self.is_editing() {
            self.scene_mut().pause();
        }
    }

    /// Stores what the local game has earned since the last call, and returns every scene's news.
    pub fn record_news(&mut self, env: &mut Env) -> News {
        self.game.follow_pace(env);
        let mut news = self.game.take_news();
        self.game.store_score(env);
        let has_ended = news.events.iter().any(|event| event.kind == EventKind::Over);
        if has_ended {
            self.leaderboards.record(&self.game, env);
        }
        if has_ended && self.game.is_fair() {
            self.game.setup().activity.kind.record(&self.game, env);
            self.editor.record_test_run(&self.game, env);
        }
        if let Shown::Replay(_, Some(room)) = &mut self.shown {
            news.events.extend(room.take_news().events);
        }
        news.append(self.scene_mut().take_news());
        news
    }

    /// Saves the local game if that is due. One that nobody has touched follows the date, and the
    /// turning of a phone.
    pub fn keep_game_current(&mut self, env: &mut Env) {
        self.saves.follow(&self.game, env);
        let Some(setup) = self.game_on_show().filter(|it| it.is_waiting()).map(LocalGame::setup)
        else {
            return;
        };
        if (setup.activity.day.is_some() || env.device == Device::Touch)
            && let Some(renewed) = setup.activity.kind.renewed(setup, env.context())
        {
            // If the new game cannot be set up, the present one stays.
            _ = self.go(Transition::Swap(renewed), Asker::Program, env);
        }
    }

    /// Saves the local game now, as the page is about to go.
    pub fn save_game(&mut self, env: &mut Env) {
        self.saves.unload(&self.game, env);
    }

    /// The cells that ticks have changed since the last call; none if the board is another.
    pub fn take_dirty(&mut self) -> Option<Vec<Cell>> {
        let cells = self.scene_mut().take_dirty();
        (!std::mem::take(&mut self.has_switched)).then_some(cells)
    }

    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    /// The scene on show. Beneath the editor, that is the local game.
    pub fn scene(&self) -> &dyn Scene {
        match &self.shown {
            Shown::Game | Shown::Editor => &self.game,
            Shown::Loading(loading) => &loading.viewer,
            Shown::Room(room) => &**room,
            Shown::Replay(replay, _) => &replay.viewer,
        }
    }

    pub fn scene_mut(&mut self) -> &mut dyn Scene {
        match &mut self.shown {
            Shown::Game | Shown::Editor => &mut self.game,
            Shown::Loading(loading) => &mut loading.viewer,
            Shown::Room(room) => &mut **room,
            Shown::Replay(replay, _) => &mut replay.viewer,
        }
    }

    pub fn screen(&self) -> Screen {
        if self.menu.is_open() { Screen::Menu } else { self.screen_beneath_menu() }
    }

    pub fn screen_beneath_menu(&self) -> Screen {
        if self.is_editing() { Screen::Editor } else { self.scene().screen() }
    }

    /// Which way up the board lies on the screen.
    pub fn orientation(&self, env: &Env) -> Orientation {
        let is_editing = self.is_editing();
        env.window.orientation(if is_editing {
            self.editor.first_shape()
        } else {
            self.scene().board().arena()
        })
    }

    /// The board on show, as those in the seats of `humans` see it.
    pub fn sight<'a>(&'a self, humans: &'a [usize], env: &Env) -> Sight<'a> {
        let scene = self.scene();
        Sight {
            board: scene.board(),
            pose: scene.pose(),
            screen: scene.screen(),
            is_running: scene.is_running(),
            humans,
            orientation: self.orientation(env),
            window: env.window,
        }
    }

    pub fn ghost(&self) -> Option<&Board> {
        Some(self.game_on_show()?.scorecard().targets.ghost.as_ref()?.board())
    }

    /// Whether a person has a living snake that moves, or is about to.
    pub fn is_steered(&self) -> bool {
        let scene = self.scene();
        let has_person = scene.humans().iter().any(|&seat| scene.board().is_playing(seat));
        has_person && scene.is_running() && !self.menu.is_open()
    }

    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    /// What the menu's page is in the middle of.
    pub fn task_mut(&mut self) -> &mut Task {
        &mut self.menu.task
    }

    /// The local game, on show or not.
    pub fn game(&self) -> &LocalGame {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut LocalGame {
        &mut self.game
    }

    pub fn game_on_show(&self) -> Option<&LocalGame> {
        matches!(self.shown, Shown::Game).then_some(&self.game)
    }

    pub fn game_on_show_mut(&mut self) -> Option<&mut LocalGame> {
        matches!(self.shown, Shown::Game).then_some(&mut self.game)
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.shown, Shown::Editor)
    }

    /// Whether the local game is a test of the draft, so that the editor is one key away.
    pub fn is_testing(&self) -> bool {
        self.game.is_test_run() && !self.is_editing() && self.room().is_none()
    }

    /// The room, on show or not, as its connection needs care in either case.
    pub fn room(&self) -> Option<&Room> {
        match &self.shown {
            Shown::Room(room) | Shown::Replay(_, Some(room)) => Some(room),
            _ => None,
        }
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        match &mut self.shown {
            Shown::Room(room) | Shown::Replay(_, Some(room)) => Some(room),
            _ => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Shown::Replay(replay, _) = &self.shown { Some(replay) } else { None }
    }

    pub fn replay_mut(&mut self) -> Option<&mut Replay> {
        if let Shown::Replay(replay, _) = &mut self.shown { Some(replay) } else { None }
    }
}
