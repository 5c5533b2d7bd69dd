//! The level editor as a part of the page: its draft, test runs, sharing, and My levels.

mod actions;
pub mod my_levels;
mod pasting;
mod turning;
mod view;

pub use actions::{
    EditorAction, EditorCommand, LevelCommand, act, can_edit_shown, edit_shown, open_link,
};
pub use my_levels::LevelsView;
pub use view::{EditorView, LevelShare};

use self::my_levels::{MyLevels, draft_key};
use self::turning::Turning;
use super::activities::test_run;
use super::local::Ghost;
use super::profile::{Proof, StoredLevel};
use super::{Env, Fragment, LocalGame, Page, Scene, Setup, Transition, share};
use crate::editor::{Draft, Editor, Pen, Source};
use crate::engine::{Arena, Blueprint, Walls};
use crate::error::Error;
use crate::pilot::Pilot;
use crate::replay::Recording;
use crate::scoring::Mode;

/// What the editor comes on show with.
pub enum Opening {
    /// The draft that it has.
    Current,
    /// The same, under the page that shares it.
    Share,
    /// The same, with another map.
    Map(Blueprint),
    Draft(Draft),
    /// A draft that is played at once.
    Test(Draft),
    /// A pasted or linked level. This may be its only copy, so it goes into My levels.
    Text(Source),
}

impl Opening {
    fn blank(env: &Env) -> Self {
        Self::Draft(Draft::blank(env.window.is_upright()))
    }
}

/// The draft that is being worked on. It lasts while other games are played.
pub struct LevelEditor {
    model: Editor,
    /// The board's shape when it came on show, so that resizing never turns the board.
    first_shape: Arena,
    /// The draft as it was opened or last stored. One that nobody has changed is not stored.
    stored: Draft,
    /// The draft's entry in My levels, which its next version replaces.
    key: Option<String>,
    /// Whether a gamepad works the buttons round the board, and not the pen.
    is_on_buttons: bool,
    /// The author's fastest clearing of each version, so that undoing a change brings it back.
    proofs: Vec<(Draft, Proof)>,
    my_levels: MyLevels,
}

impl Default for LevelEditor {
    fn default() -> Self {
        let stored = Draft::blank(false);
        let (model, first_shape) = (Editor::new(stored.clone()), stored.map().arena(Walls::Solid));
        let (key, is_on_buttons, proofs, my_levels) = Default::default();
        Self { model, first_shape, stored, key, is_on_buttons, proofs, my_levels }
    }
}

impl LevelEditor {
    /// Gets ready to be shown, and returns where to go on to.
    pub fn open(&mut self, opening: Opening, env: &mut Env) -> Option<Transition> {
        let mut next = None;
        match opening {
            Opening::Current => {}
            Opening::Share => next = Some(Transition::Open(Page::LevelShare)),
            Opening::Map(map) => self.model.set_map(map),
            Opening::Draft(draft) => self.take_up(draft, env),
            Opening::Test(draft) => {
                self.take_up(draft, env);
                next = Some(self.test(None, env));
            }
            Opening::Text(source) => {
                let is_built_in = matches!(&source, Source::Map(map) if map.name().is_some());
                self.take_up(source.into_draft(), env);
                let stored = self.my_levels.get(&draft_key(self.draft()), env);
                if !is_built_in && stored.is_none_or(|it| it.file != self.draft().short_file()) {
                    self.store(env);
                }
            }
        }
        self.store_if_changed(env);
        (self.is_on_buttons, self.first_shape) = (false, self.draft().map().arena(Walls::Solid));
        next
    }

    /// Takes up the draft's entry in My levels if it has one, and with it the author's run.
    fn take_up(&mut self, draft: Draft, env: &Env) {
        let key = draft_key(&draft);
        let stored = self.my_levels.get(&key, env).cloned();
        // An address leaves out the hints and medals, which the entry has.
        let whole = stored.as_ref().and_then(StoredLevel::draft);
        let draft =
            whole.filter(|it| draft.is_bare() && it.options() == draft.options()).unwrap_or(draft);
        if draft != *self.draft() {
            self.model = Editor::new(draft.clone());
        }
        (self.stored, self.key) = (draft, stored.is_some().then_some(key));
        if let Some(run) = stored.and_then(|level| level.run) {
            self.take_proof(&run.replay);
        }
    }

    fn store_if_changed(&mut self, env: &mut Env) {
        if !self.model.is_pen_down() && *self.draft() != self.stored {
            self.store(env);
        }
    }

    /// Stores the draft in place of its last version.
    fn store(&mut self, env: &mut Env) {
        let (key, file, run) =
            (draft_key(self.draft()), self.draft().short_file(), self.proof().cloned());
        env.store.refresh();
        let last = self.key.take();
        // A draft that becomes the same as another must not take that one along when it moves on.
        let is_own = last.as_ref() == Some(&key) || self.my_levels.get(&key, env).is_none();
        let level = StoredLevel { file, run, received: false, date: env.time.date() };
        self.my_levels.keep(&key, level, last.as_deref(), env);
        (self.key, self.stored) = (is_own.then_some(key), self.draft().clone());
    }

    /// Plays the draft. If it has a fault, the cursor goes there instead.
    fn test(&mut self, pilot: Option<Pilot>, env: &mut Env) -> Transition {
        self.model.lift();
        let Some(flaw) = self.model.faults().first().copied() else {
            return Transition::Play(test_run::setup(
                self.draft().level(),
                draft_key(self.draft()),
                pilot,
            ));
        };
        flaw.cell.into_iter().for_each(|cell| self.model.point(cell.x.into(), cell.y.into()));
        // The cursor shows where it is, whichever way the board lies.
        env.notices.add(Error::from(flaw.fault.anywhere()).into());
        Transition::CloseMenu
    }

    /// A local game has ended, which may prove the draft.
    pub fn record_test_run(&mut self, game: &LocalGame, env: &mut Env) {
        if game.is_test_run() && self.take_proof(&game.recording().to_text()) {
            self.store(env);
        }
    }

    /// Keeps a run if a person cleared this very level in it, faster than before.
    fn take_proof(&mut self, replay: &str) -> bool {
        let Ok(ghost) = Ghost::read(replay) else { return false };
        let (run, draft) = (Proof::of(&ghost), self.draft().clone());
        let is_proof = run.time.is_some() && draft.is_played_by(ghost.recording().options());
        let is_best = is_proof && self.proof().is_none_or(|best| run.time < best.time);
        if is_best {
            self.proofs.insert(0, (draft, run));
        }
        is_best
    }

    /// The author's fastest clearing of the level as it stands. Its title makes no difference.
    fn proof(&self) -> Option<&Proof> {
        self.proofs.iter().find(|(proven, _)| self.draft().plays_like(proven)).map(|(_, run)| run)
    }

    /// The link that holds the level with the author's run.
    pub fn proof_fragment(&self, env: &Env) -> Option<Fragment> {
        let recording = Recording::from_text(&self.proof()?.replay).ok()?;
        Some(share::challenge_fragment(recording, &self.draft().rules().title, env))
    }

    /// The address holds the whole draft, so a reload finds it even where nothing can be stored.
    pub fn fragment(&self) -> Fragment {
        let is_blank = [false, true].iter().any(|&upright| *self.draft() == Draft::blank(upright));
        Fragment::Edit(if is_blank { String::new() } else { self.draft().options().to_string() })
    }

    /// The draft's map for its own sake.
    pub fn free_play(&self) -> Setup {
        Setup::of_options(Some(Mode::Classic), self.draft().for_free_play())
    }

    pub fn drop_stroke(&mut self) {
        if self.model.is_pen_down() {
            self.model.cancel();
        }
    }

    pub fn model(&self) -> &Editor {
        &self.model
    }

    pub fn my_levels(&self) -> &MyLevels {
        &self.my_levels
    }

    pub fn first_shape(&self) -> Arena {
        self.first_shape
    }

    pub fn is_on_buttons(&self) -> bool {
        self.is_on_buttons
    }

    /// The pen, with its mirror as it lies on the screen.
    pub fn shown_pen(&self, env: &Env) -> Pen {
        self.turning(env).pen(self.model.pen)
    }

    fn draft(&self) -> &Draft {
        self.model.draft()
    }

    fn turning(&self, env: &Env) -> Turning {
        Turning {
            orientation: env.window.orientation(self.first_shape),
            arena: self.model.map().arena(Walls::Solid),
        }
    }
}
