//! All that one page is doing. Each file beside this one carries out one family of actions.

mod dispatch;
mod gamepads;
mod games;
mod import;
mod input;
mod keyboard;
mod links;
mod offers;
mod pointer;
mod preferences;
mod records;
mod saves;
mod settle;

use std::rc::Rc;

use super::editor::Workshop;
use super::embed::Embed;
use super::host::Host;
use super::input::Gamepads;
use super::menu::Menu;
use super::notice::Notices;
use super::profile::{Setting, Settings, Storage, StorageFault, Store, Switch};
use super::stages::Stages;
use super::table::Benchmark;
use super::{
    Action, Address, Context, Device, Effect, Fragment, Frame, Mode, Notice, Screen, Setup, Stage,
    Surroundings, Table, Time, Viewer, Visit,
};
use crate::contest::Tally;
use crate::engine::{Cell, Dice};
use crate::error::Error;
use crate::levels::Day;
use crate::paint::{Orientation, PageColours, Palette, Picture, Style};
use saves::SaveSlot;

/// A visit to the page. Each call that changes it ends in [`Session::settle`].
pub struct Session {
    pub(super) address: Address,
    pub(super) surroundings: Surroundings,
    pub(super) time: Time,
    pub(super) is_guest: bool,
    pub(super) is_portal: bool,
    pub(super) can_share: bool,
    /// The kind of input that was used last, which hints follow.
    pub(super) device: Device,
    gamepads: Gamepads,

    pub(super) store: Store,
    /// The defaults, then the profile, then what the address gives.
    pub(super) settings: Rc<Settings>,
    /// The stored settings from before the last change that can be undone.
    undo: Option<Vec<Setting>>,
    told_fault: Option<StorageFault>,
    slot: SaveSlot,

    /// The colours, and what they were derived from.
    palette: (Style, Palette),
    /// Those of the page, which are too slow to derive for each frame's view.
    pub(super) page_colours: PageColours,

    pub(super) stages: Stages,
    pub(super) lesson: Option<Viewer>,
    pub(super) workshop: Workshop,
    pub(super) menu: Menu,
    pub(super) notices: Notices,
    pub(super) host: Host,
    pub(super) embed: Embed,

    dice: Dice,
    told_countdown: u32,
    told_fragment: Fragment,
    pub(super) effects: Vec<Effect>,
}

impl Session {
    /// Opens what the address asks for, or else what the player left.
    pub fn new(
        visit: &Visit,
        surroundings: Surroundings,
        storage: Box<dyn Storage>,
        time: Time,
    ) -> Result<Self, Error> {
        let store = Store::open(storage);
        let context = context(&store, surroundings, time);
        let mut address = Address::read(visit, context);
        let is_guest = visit.is_framed && !address.is_standalone;
        if is_guest {
            address.settings.insert(0, Setting::Sound(Switch::Off));
        }
        let solo = Setup::of_mode(Mode::Solo, context);
        let mut session = Self {
            stages: Stages::new(Table::new(solo, 0, Tally::first_to(1), Benchmark::default())?),
            embed: Embed::new(address.brand),
            address,
            surroundings,
            time,
            is_guest,
            is_portal: visit.is_portal,
            can_share: visit.can_share,
            device: if surroundings.is_handheld { Device::Touch } else { Device::Keys },
            gamepads: Gamepads::default(),
            store,
            settings: Rc::default(),
            undo: None,
            // A sandboxed frame never has storage. Its settings say so, and its first sight is clean.
            told_fault: visit.is_framed.then_some(StorageFault::Blocked),
            slot: SaveSlot::default(),
            palette: (Style::default(), Palette::default()),
            page_colours: Palette::default().page(),
            lesson: None,
            workshop: Workshop::default(),
            menu: Menu::default(),
            notices: Notices::default(),
            host: Host::default(),
            dice: Dice::new(visit.seed, 0),
            told_countdown: 0,
            told_fragment: Fragment::None,
            effects: Vec::new(),
        };
        session.open(visit)?;
        Ok(session)
    }

    fn open(&mut self, visit: &Visit) -> Result<(), Error> {
        self.gather_settings();
        let table = self.set_table(self.opening_setup(), None)?;
        self.stages.show_table(table);
        let mut errors = std::mem::take(&mut self.address.errors);
        let fragment = Fragment::read(&visit.fragment);
        errors.extend(self.restore_left_game(visit.tab_game.as_deref(), &fragment).err());
        errors.extend(self.open_fragment(fragment).err());
        if visit.is_framed && !self.is_guest {
            self.effects.push(Effect::TakeFocus);
        }
        self.settle();
        if !errors.is_empty() {
            self.notices.add(Notice::Errors { errors });
        }
        Ok(())
    }

    /// Carries out an action. What is refused becomes a notice, and changes nothing.
    pub fn act(&mut self, action: Action, time: Time) {
        self.time = time;
        // If the browser's new fragment is refused, the one that is on show must be put back.
        if matches!(action, Action::Navigate(_)) {
            self.told_fragment = Fragment::None;
        }
        if let Err(error) = self.consider(action) {
            self.notices.add(error.into());
        }
        self.settle();
    }

    /// Lets time pass, until `is_spent` says that the frame has had its share of work.
    pub fn advance(&mut self, time: Time, is_spent: &dyn Fn() -> bool) {
        self.time = time;
        let frame = Frame { now: time.now, is_spent };
        self.stages.stage_mut().advance(&frame);
        self.lesson.iter_mut().for_each(|lesson| lesson.advance(&frame));
        self.finish_restoring();
        // A link can be long, and no tick changes it.
        if self.stage().is_running() { self.settle_game() } else { self.settle() }
    }

    /// Whether anything moves, so that another frame is needed.
    pub fn is_moving(&self) -> bool {
        self.stage().is_moving() || self.lesson.as_ref().is_some_and(Viewer::is_moving)
    }

    /// What the page has been asked to do since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The stage on show.
    pub fn stage(&self) -> &dyn Stage {
        self.stages.stage()
    }

    /// What the page shows.
    pub fn screen(&self) -> Screen {
        if self.menu.is_open() { Screen::Menu } else { self.screen_beneath() }
    }

    /// What the page shows, or would without the menu.
    pub(super) fn screen_beneath(&self) -> Screen {
        if self.stages.is_drawing() { Screen::Editor } else { self.stage().screen() }
    }

    /// Which way up the board is painted.
    pub fn orientation(&self) -> Orientation {
        if self.stages.is_drawing() {
            return self.editor_orientation();
        }
        self.surroundings.orientation(self.stage().board().arena())
    }

    /// The colours of the page and the board.
    pub fn palette(&self) -> &Palette {
        &self.palette.1
    }

    /// What the player has chosen, or the address has for them.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What to paint on the board.
    pub fn picture(&self) -> Picture<'_> {
        let ghost = self.stages.table().and_then(|table| table.benchmark().ghost.as_ref());
        let stage = self.stage();
        Picture { board: stage.board(), pose: stage.pose(), ghost: ghost.map(|it| it.board()) }
    }

    /// The cells that ticks have changed since the last call; none if it is another stage.
    pub fn take_dirty(&mut self) -> Option<Vec<Cell>> {
        let cells = self.stages.stage_mut().take_dirty();
        (!self.stages.take_switch()).then_some(cells)
    }

    /// The lesson, which has a board of its own to paint.
    pub fn lesson_mut(&mut self) -> Option<&mut Viewer> {
        self.lesson.as_mut()
    }

    /// Whether this is a frame that its reader has not turned to.
    pub(super) fn is_idle(&self) -> bool {
        self.is_guest && !self.surroundings.has_focus
    }

    pub(super) fn context(&self) -> Context {
        context(&self.store, self.surroundings, self.time)
    }

    pub(super) fn today(&self) -> Day {
        Day::from_unix_ms(self.time.unix)
    }

    fn draw(&mut self) -> u32 {
        self.dice.below(u32::MAX as usize) as u32
    }

    fn surround(&mut self, surroundings: Surroundings) {
        let (before, orientation) = (self.surroundings, self.orientation());
        self.surroundings = surroundings;
        let has_turned = self.orientation() != orientation;
        let has_left = before.has_focus && !surroundings.has_focus;
        if has_turned || has_left || before.is_seen() && !surroundings.is_seen() {
            self.stages.table_mut().into_iter().for_each(Table::lose_attention);
        }
        if surroundings.is_hidden {
            // A phone may close a hidden page without another word.
            self.save_game();
        }
    }
}

fn context(store: &Store, surroundings: Surroundings, time: Time) -> Context {
    let (today, next_level) = (Day::from_unix_ms(time.unix), store.profile().next_level());
    Context { upright: surroundings.is_upright(), today, next_level }
}
