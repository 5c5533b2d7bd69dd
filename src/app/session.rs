//! One visit to the page. The session gives each action to the feature that it concerns.

use super::colours::Colours;
use super::dropped_files::DroppedFiles;
use super::embed::{EmbedDialog, ParentPage};
use super::import::{Import, Slice};
use super::input::{self, Gamepads};
use super::links::{self, AddressBar};
use super::local::{Lesson, next_steps};
use super::news::Announcer;
use super::online::{self, Room};
use super::profile::{Settings, Storage};
use super::rewards::Rewards;
use super::saves::{Occasion, Saves};
use super::{
    Action, Asker, Effect, Env, EventKind, Fragment, Frame, Handover, Input, MenuAction, Navigator,
    Notice, ReplayAction, Reply, Scene, Screen, Shown, Time, Transition, View, Viewer, Visit,
    WindowState, activities, editor, leaderboards, menu, replay, saves, settings, share,
};
use crate::editor::Editor;
use crate::engine::{Cell, MAX_SEATS};
use crate::error::Error;
use crate::paint::{Gallery, Hat, Orientation, Palette, Picture};
use crate::value::Value;

/// A visit to the page. Each call that changes it ends in [`Session::finish_change`].
pub struct Session {
    env: Env,
    navigator: Navigator,
    gamepads: Gamepads,
    lesson: Lesson,
    parent: ParentPage,
    embed: EmbedDialog,
    import: Import,
    dropped: DroppedFiles,
    colours: Colours,
    rewards: Rewards,
    announcer: Announcer,
    address_bar: AddressBar,
}

impl Session {
    /// Opens what the address asks for, or else what the player left.
    pub fn new(
        visit: &Visit,
        window: WindowState,
        storage: Box<dyn Storage>,
        time: Time,
    ) -> Result<Self, Error> {
        let mut env = Env::new(visit, window, storage, time);
        let mut navigator = Navigator::new(&mut env)?;
        let mut errors = std::mem::take(&mut env.address.errors);
        let fragment = Fragment::read(&visit.fragment);
        if let Some(saved) = navigator.saves.first_game(&fragment, &env) {
            errors.extend(
                navigator.go(Transition::Resume(saved.into()), Asker::Program, &mut env).err(),
            );
        }
        errors.extend(links::open_first(visit, &mut navigator, &mut env).err());
        leaderboards::retry_gone_with_errands(&mut env);
        if visit.is_framed && !env.is_guest {
            env.effects.push(Effect::TakeFocus);
        }
        let mut session = Self {
            embed: EmbedDialog::new(env.address.brand),
            rewards: Rewards::new(&env),
            env,
            navigator,
            gamepads: Gamepads::default(),
            lesson: Lesson::default(),
            parent: ParentPage::default(),
            import: Import::default(),
            dropped: DroppedFiles::default(),
            colours: Colours::default(),
            announcer: Announcer::default(),
            address_bar: AddressBar::default(),
        };
        session.finish_change();
        if !errors.is_empty() {
            session.env.notices.add(Notice::errors(&errors));
        }
        Ok(session)
    }

    /// Goes on with the game that was begun while the page was loading.
    pub fn take_over(&mut self, handover: &Handover, time: Time) {
        self.change(time, |session| {
            let Self { env, navigator, .. } = session;
            let mut game = handover.catch_up(env)?;
            if links::fragment_of(navigator) == Fragment::None {
                return session.go(Some(Transition::TakeOver(game.into())));
            }
            // A link has been opened meanwhile, so the game waits in the menu.
            game.store_score(env);
            Saves::default().leave(&game, navigator.game(), Occasion::Left, env);
            Ok(())
        });
    }

    /// Carries out an action. What is refused becomes a notice, and changes nothing.
    pub fn act(&mut self, action: Action, time: Time) {
        self.change(time, |session| session.route(action));
    }

    /// Merges an exported profile, or a slice of one, into the stored one.
    pub fn import(&mut self, file: &Value, slice: Slice, time: Time) {
        self.change(time, |session| {
            let transition =
                session.import.take_in(file, slice, &session.navigator, &mut session.env);
            session.go(transition)
        });
    }

    /// Takes in a message from the room's socket.
    pub fn receive(&mut self, bytes: &[u8], time: Time) {
        self.change(time, |session| {
            online::receive(bytes, &mut session.navigator, &mut session.env)
        });
    }

    /// Takes in the reply of a group's server to a request. The status is 0 if none came.
    pub fn receive_reply(&mut self, id: u32, status: u32, body: &Value, time: Time) {
        self.change(time, |session| {
            let Self { env, navigator, .. } = session;
            let transition = leaderboards::receive(id, status, body, navigator, env);
            session.go(transition)
        });
    }

    /// The result of the parent page's request. None for a message that is no request.
    pub fn answer(&mut self, message: &Value, time: Time) -> Option<Result<Reply, Error>> {
        self.env.time = time;
        let reply = self.parent.answer(message, &mut self.navigator, &mut self.env)?;
        self.finish_change();
        Some(reply)
    }

    /// Lets time pass, until `is_spent` says that the frame has had its share of work.
    pub fn advance(&mut self, time: Time, is_spent: &dyn Fn() -> bool) {
        self.env.time = time;
        let frame = Frame { now: time.now, is_spent };
        self.navigator.advance(&frame, &mut self.env);
        self.lesson.viewer_mut().into_iter().for_each(|viewer| viewer.advance(&frame));
        // Ticks never change the address, which can be slow to write, so a running game skips it.
        if self.scene().is_running() { self.finish_tick() } else { self.finish_change() }
    }

    fn change(&mut self, time: Time, change: impl FnOnce(&mut Self) -> Result<(), Error>) {
        self.env.time = time;
        if let Err(error) = change(self) {
            self.env.notices.add(error.into());
        }
        self.finish_change();
    }

    fn route(&mut self, action: Action) -> Result<(), Error> {
        let Self { env, navigator, .. } = self;
        let mut transition = None;
        if action.is_request() {
            env.notices.take_replies();
        }
        match action {
            Action::Window(window) => navigator.follow_window(window, env),
            Action::Navigate(fragment) => self.address_bar.follow(&fragment, navigator, env)?,
            Action::Refresh => env.refresh(),
            Action::Unload => navigator.save_game(env),

            Action::Input(Input::Gamepads(report)) => {
                for event in self.gamepads.update(&report) {
                    let action = input::of_gamepad(event, &mut self.navigator, &mut self.env);
                    action.map_or(Ok(()), |action| self.route(action))?;
                }
            }
            Action::Input(input) => {
                let action = input::meaning(input, navigator, self.lesson.is_open(), env);
                action.map_or(Ok(()), |action| self.route(action))?;
            }
            Action::Steer(seat, direction) => {
                let direction = navigator.orientation(env).board_direction(direction);
                navigator.scene_mut().press(seat, direction);
            }
            Action::Turn(seat, direction) => navigator.scene_mut().press(seat, direction),
            Action::Toggle if navigator.scene().is_running() => navigator.scene_mut().pause(),
            Action::Proceed | Action::Toggle => self.proceed()?,
            Action::Autopilot => match navigator.game_on_show_mut() {
                Some(_) if env.address.is_locked => {}
                Some(game) => game.toggle_autopilot(env.settings.autopilot),
                None => transition = replay::act(ReplayAction::PlayFromHere, navigator),
            },
            Action::Pace(pace) => navigator.scene_mut().set_pace(pace),
            Action::Play(choice) => transition = Some(activities::choose(choice, env)?),
            Action::Next(step) => transition = next_steps::transition(step, navigator, env)?,
            Action::EditRule(edit) => activities::free_play::edit_custom_game(&edit, env)?,
            Action::OpenText(text) => links::open_text(&text, navigator, env)?,
            Action::OpenFile(text) => links::open_file(&text, navigator, env)?,
            Action::EndFile(name, is_last) => self.dropped.note(name, is_last, &mut env.notices),
            Action::EndLesson => self.lesson.end(env),
            Action::RepeatLesson => self.lesson.repeat(),

            Action::Notify(message) => env.notices.add(message.into()),
            Action::Dismiss(place) => env.notices.dismiss(place),
            Action::Undo(step) => {
                transition = settings::undo(step, navigator, env);
                navigator.editor.follow_undo(env);
                transition = transition.or_else(|| editor::end_stale_test(navigator, env));
            }
            Action::SendBest(key) => transition = share::send_best(&key, env)?,

            Action::Menu(action) => menu::act(action, navigator, env)?,
            Action::Replay(action) => transition = replay::act(action, navigator),
            Action::Saves(action) => transition = saves::act(action, env),
            Action::Settings(action) => transition = settings::act(action, navigator, env),
            Action::Embed(edit) => self.embed.edit(edit),
            Action::Leaderboard(action) => {
                transition = leaderboards::act(action, &self.embed, navigator, env)?
            }
            Action::Room(action) => transition = online::act(action, navigator, env)?,
            Action::Editor(action) => transition = editor::act(action, navigator, env)?,
        }
        self.go(transition)
    }

    fn go(&mut self, transition: Option<Transition>) -> Result<(), Error> {
        transition.map_or(Ok(()), |it| self.navigator.go(it, Asker::Player, &mut self.env))
    }

    /// What the main key does.
    fn proceed(&mut self) -> Result<(), Error> {
        self.route(Action::Menu(MenuAction::Close))?;
        let Self { env, navigator, .. } = self;
        let action = match navigator.shown() {
            _ if self.lesson.is_open() => Some(Action::EndLesson),
            Shown::Room(room) => Some(Action::Room(room.main_action())),
            Shown::Game if navigator.game().ignores_keys(env.time.now) => None,
            Shown::Game if navigator.game().screen() == Screen::Over => {
                next_steps::list(navigator, env).first().copied().map(Action::Next)
            }
            Shown::Game | Shown::Replay(..) | Shown::Loading(_) => {
                navigator.scene_mut().proceed();
                None
            }
            Shown::Editor => None,
        };
        action.map_or(Ok(()), |action| self.route(action))
    }

    /// All that must follow any change: saving, sounds, messages and the address. It is done here,
    /// in one order, so that no action can forget a part.
    fn finish_change(&mut self) {
        self.finish_tick();
        self.address_bar.update(&self.navigator, &mut self.env);
    }

    fn finish_tick(&mut self) {
        let Self { env, navigator, .. } = self;
        navigator.pause_covered_scene();
        let mut news = navigator.record_news(env);
        self.rewards.follow_game(&mut news, navigator, env);
        let sets_off = |kind| matches!(kind, EventKind::Start | EventKind::Resume);
        // Pilots that set off beneath the menu must not close its notices.
        if news.events.iter().any(|event| sets_off(event.kind)) && !navigator.menu().is_open() {
            env.notices.clear();
        }
        self.parent.tell(&news.events, navigator, env);
        self.announcer.play(news.cues, navigator, env);
        navigator.keep_game_current(env);
        self.lesson.follow(navigator, env);
        if let Some(room) = navigator.room_mut() {
            room.client.wear(self.rewards.worn(env));
        }
        online::serve(navigator, env);
        leaderboards::serve(navigator, env);
        if env.store_changes(navigator.scene().is_running()) {
            navigator.game_mut().follow_profile(env);
            if !navigator.scene().is_running() {
                self.rewards.follow_profile(env);
            }
        }
        self.colours.follow(navigator, env);
    }

    /// What to show. While a game runs, its cost grows with neither the snakes nor the board.
    pub fn view(&self) -> View {
        let Self { navigator, env, lesson, colours, embed, rewards, .. } = self;
        View::new(navigator, env, lesson, colours, embed, rewards)
    }

    /// What the page has been asked to do since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.env.effects)
    }

    /// Whether anything moves, so that another frame is needed.
    pub fn is_moving(&self) -> bool {
        self.scene().is_moving() || self.lesson.is_moving()
    }

    pub fn scene(&self) -> &dyn Scene {
        self.navigator.scene()
    }

    pub fn screen(&self) -> Screen {
        self.navigator.screen()
    }

    pub fn orientation(&self) -> Orientation {
        self.navigator.orientation(&self.env)
    }

    pub fn palette(&self) -> &Palette {
        self.colours.palette()
    }

    /// What each snake on the board wears.
    pub fn hats(&self) -> [Option<Hat>; MAX_SEATS] {
        self.rewards.hats(self.scene(), &self.env)
    }

    pub fn gallery() -> Gallery {
        Gallery::default()
    }

    pub fn window(&self) -> WindowState {
        self.env.window
    }

    pub fn settings(&self) -> &Settings {
        &self.env.settings
    }

    pub fn picture(&self) -> Picture<'_> {
        let scene = self.scene();
        Picture { board: scene.board(), pose: scene.pose(), ghost: self.navigator.ghost() }
    }

    /// The cells that ticks have changed since the last call; none if every cell needs painting.
    pub fn take_dirty(&mut self) -> Option<Vec<Cell>> {
        self.navigator.take_dirty()
    }

    /// The lesson, which has a board of its own to paint.
    pub fn lesson_mut(&mut self) -> Option<&mut Viewer> {
        self.lesson.viewer_mut()
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.navigator.is_editing().then(|| self.navigator.editor.model())
    }

    /// The room that the page is in, or is trying to enter.
    pub fn room(&self) -> Option<&Room> {
        self.navigator.room()
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        self.navigator.room_mut()
    }
}
