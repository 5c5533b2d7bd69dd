//! The level editor as a part of the page: its draft, test runs, sharing, and My levels.

mod actions;
pub mod my_levels;
mod pasting;
mod turning;
mod view;

pub use actions::{
    EditorAction, EditorCommand, LevelCommand, act, can_edit_shown, edit_shown, open_link, paste,
    reopen,
};
pub use my_levels::{LevelCard, LevelsView};
pub use pasting::keep_linked_levels;
pub use view::{EditorView, LevelShare};

use self::turning::Turning;
use super::activities::{self, test_run};
use super::profile::{Proof, StoredLevel};
use super::{Env, Fragment, LocalGame, Navigator, Page, Scene, Setup, Transition, share};
use crate::editor::{Draft, Editor, Pen, Source};
use crate::engine::{Arena, Walls};
use crate::error::Error;
use crate::pilot::Pilot;
use crate::replay::Recording;
use crate::scoring::{Mode, RunResult};

/// What the editor comes on show with.
pub enum Opening {
    /// The draft that it has.
    Current,
    /// The same, under the page that shares it.
    Share,
    /// A draft in My levels, which with `tests` is played at once.
    Stored { id: String, draft: Draft, tests: bool },
    /// A new level, which is stored at its first change.
    Copy(Draft),
    /// A new level from a paste or a link. This may be its only copy, so it is stored at once.
    Text(Source),
    /// The same from the page's address, unless that stands for a stored draft.
    Address(Source),
}

impl Opening {
    fn blank(env: &Env) -> Self {
        Self::Copy(Draft::blank(env.window.is_upright()))
    }
}

/// Ends a test run whose draft the editor has let go of, as clearing it would prove nothing.
pub fn end_stale_test(navigator: &Navigator, env: &Env) -> Option<Transition> {
    let tested = navigator.game().setup().activity.draft_key.as_ref();
    let is_stale = navigator.editor.record.is_none() && tested != Some(&navigator.editor.id);
    (navigator.is_testing() && is_stale).then(|| Transition::Swap(activities::first_game(env)))
}

/// The draft that is being worked on. It lasts while other games are played.
pub struct LevelEditor {
    model: Editor,
    /// The board's shape when it came on show, so that resizing never turns the board.
    first_shape: Arena,
    /// The draft's ID in My levels, which it keeps through every edit.
    id: String,
    /// What this tab last read or wrote under that ID; none until the draft is first stored.
    record: Option<StoredLevel>,
    /// The draft as it was opened or last stored.
    unchanged: Draft,
    /// Whether a gamepad works the buttons round the board, and not the pen.
    is_on_buttons: bool,
    /// The author's fastest clearing of each version, so that undoing a change brings it back.
    proofs: Vec<(Draft, Proof)>,
}

impl Default for LevelEditor {
    fn default() -> Self {
        Self::new(Draft::blank(false), String::new())
    }
}

impl LevelEditor {
    fn new(draft: Draft, id: String) -> Self {
        let (model, first_shape) = (Editor::new(draft.clone()), draft.map().arena(Walls::Solid));
        Self {
            model,
            first_shape,
            id,
            record: None,
            unchanged: draft,
            is_on_buttons: false,
            proofs: Vec::new(),
        }
    }

    /// Gets ready to be shown, and returns where to go on to.
    pub fn open(&mut self, opening: Opening, env: &mut Env) -> Option<Transition> {
        let mut next = None;
        match opening {
            Opening::Current => {}
            Opening::Share => next = Some(Transition::Open(Page::LevelShare)),
            Opening::Stored { id, draft, tests } => {
                // The draft that was open last keeps its history of changes.
                if id != self.id || draft != *self.draft() {
                    *self = Self::new(draft, id);
                }
                self.record = env.store.get_fresh(&self.id);
                self.record.clone().into_iter().for_each(|level| self.learn_proof(level));
                next = tests.then(|| self.test(None, env));
            }
            Opening::Copy(draft) => *self = Self::new(draft, env.new_id()),
            Opening::Text(source) => self.take_in(source, false, env),
            // After a reload, an address that came with no ID stands for a copy that is unchanged.
            Opening::Address(source) => self.take_in(source, !env.is_reloading, env),
        }
        (self.is_on_buttons, self.first_shape) = (false, self.draft().map().arena(Walls::Solid));
        next
    }

    /// Opens a text, and stores it unless My levels has its twin. With `may_be_twin` it is that very
    /// draft, and otherwise a copy.
    fn take_in(&mut self, source: Source, may_be_twin: bool, env: &mut Env) {
        let is_built_in = matches!(&source, Source::Map(map) if map.name().is_some());
        let strays = source.strays().to_vec();
        let draft = source.into_draft();
        let draft = if may_be_twin { my_levels::completed(draft, env) } else { draft };
        let last = std::mem::replace(self, Self::new(draft, env.new_id()));
        self.model.ring(strays);
        // The browser's Forward button leads back to an unchanged copy.
        let is_copy = is_built_in || last.record.is_none() && last.draft() == self.draft();
        let twins = self.twins(env);
        twins.iter().take(1).for_each(|(id, twin)| my_levels::claim(id, twin, env));
        let is_kept = is_built_in || !twins.is_empty();
        match twins.into_iter().find(|(_, it)| !it.received) {
            Some((id, twin)) => {
                if may_be_twin && !is_copy {
                    (self.id, self.record) = (id, Some(twin.clone()));
                }
                self.learn_proof(twin);
            }
            None if is_kept => {}
            None => self.store(env),
        }
    }

    /// The stored levels that are the same as the draft.
    fn twins(&self, env: &Env) -> Vec<(String, StoredLevel)> {
        let (file, mut levels) =
            (self.draft().short_file(), my_levels::on_map_of(self.draft(), env));
        levels.retain(|(_, it)| it.file == file);
        levels
    }

    /// The draft's own record, or for a copy that is not stored, the draft that it is a copy of.
    fn stored_as(&self, env: &Env) -> Option<(String, StoredLevel)> {
        let is_copy = self.record.is_none();
        self.twins(env).into_iter().find(|(id, it)| *id == self.id || is_copy && !it.received)
    }

    /// A level has been deleted. If it is this draft, a blank one takes its place.
    fn forget(&mut self, id: &str, env: &mut Env) {
        if id == self.id {
            self.open(Opening::blank(env), env);
        }
    }

    fn store_if_changed(&mut self, env: &mut Env) {
        if !self.model.is_pen_down() && *self.draft() != self.unchanged {
            self.store(env);
        }
    }

    /// Stores the draft. If another tab has changed it meanwhile, this version becomes a new level.
    fn store(&mut self, env: &mut Env) {
        let mut last = env.store.get_fresh::<StoredLevel>(&self.id);
        if last.as_ref().map(|it| &it.file) != self.record.as_ref().map(|it| &it.file) {
            (self.id, last) = (env.new_id(), self.record.take());
        }
        last.iter().for_each(|level| self.learn_proof(level.clone()));
        // The run of an earlier version stays until this one has its own.
        let run = self.proof().cloned().or(last.and_then(|level| level.run));
        let level = StoredLevel {
            file: self.draft().short_file(),
            run,
            date: env.time.date(),
            ..StoredLevel::default()
        };
        env.store.put(&self.id, &level);
        (self.record, self.unchanged) = (Some(level), self.draft().clone());
    }

    /// The draft's ID, if storage holds it as it stands.
    pub fn stored_id(&self, env: &Env) -> Option<&str> {
        (self.record.is_some() && env.store.fault_of::<StoredLevel>(&self.id).is_none())
            .then_some(&self.id)
    }

    /// Plays the draft. If it has a fault, the cursor goes there instead.
    fn test(&mut self, pilot: Option<Pilot>, env: &mut Env) -> Transition {
        self.model.lift();
        let Some(flaw) = self.model.faults().first().copied() else {
            return Transition::Play(test_run::setup(self.draft().level(), self.id.clone(), pilot));
        };
        flaw.cell.into_iter().for_each(|cell| self.model.point(cell.x.into(), cell.y.into()));
        // The cursor shows where it is, whichever way the board lies.
        env.notices.add(Error::from(flaw.fault.anywhere()).into());
        Transition::CloseMenu
    }

    /// A local game has ended. If a person has cleared the draft, that run is kept with it.
    pub fn record_test_run(&mut self, game: &LocalGame, env: &mut Env) {
        let run =
            my_levels::proof(game.recording(), &RunResult::of(game.board(), game.recording()));
        let is_proof = game.is_test_run() && self.draft().is_played_by(game.recording().options());
        if !is_proof || run.time.is_none() {
            return;
        }
        if run.rank() > self.proof().and_then(Proof::rank) {
            self.proofs.push((self.draft().clone(), run));
            self.store(env);
        } else if let Some((id, level)) = self.stored_as(env) {
            // The faster run may have come with an import, which may yet be undone.
            env.store.merge(&id, &StoredLevel { run: Some(run), ..level.without_runs() });
        }
    }

    /// An Undo may have taken back the import that brought the draft, or its run.
    pub fn follow_undo(&mut self, env: &mut Env) {
        let Some(known) = &self.record else {
            // A copy that is not stored has no run but its twin's.
            self.proofs.clear();
            return self.stored_as(env).into_iter().for_each(|(_, twin)| self.learn_proof(twin));
        };
        match env.store.get_fresh::<StoredLevel>(&self.id) {
            None => _ = self.open(Opening::blank(env), env),
            Some(stored) if stored.file == known.file => {
                self.proofs.retain(|(_, run)| Some(run) != known.run.as_ref());
                self.record = Some(stored.clone());
                self.learn_proof(stored);
            }
            Some(_) => {}
        }
    }

    /// Notes a stored level's run, with the version that it proves.
    fn learn_proof(&mut self, level: StoredLevel) {
        let run = level
            .run
            .filter(|run| run.time.is_some() && self.proofs.iter().all(|(_, known)| known != run));
        if let Some((recording, run)) =
            run.and_then(|run| Some((Recording::from_text(&run.replay).ok()?, run)))
        {
            self.proofs.push((Draft::of_game(recording.options()), run));
        }
    }

    /// The author's fastest clearing of the level as it stands. Its title makes no difference.
    fn proof(&self) -> Option<&Proof> {
        let proofs = self.proofs.iter().filter(|(proven, _)| self.draft().plays_like(proven));
        proofs.map(|(_, run)| run).max_by_key(|run| run.rank())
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
