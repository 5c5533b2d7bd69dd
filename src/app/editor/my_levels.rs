//! My levels: the drafts and the received levels in the profile.

use serde::Serialize;
use ts_rs::TS;

use super::{LevelCommand, Opening};
use crate::app::activities::challenge;
use crate::app::menu::{Paging, Row};
use crate::app::profile::{Achievement, Proof, StorageFault, StoredLevel};
use crate::app::share::Sent;
use crate::app::{Caption, Env, Navigator, Routing, Setup, Transition};
use crate::checksum::crc32;
use crate::editor::{Draft, Source};
use crate::levels::{Level, campaign};
use crate::maps;
use crate::options::Options;
use crate::replay::Recording;
use crate::scoring::{GameId, RunResult};

pub fn act(command: LevelCommand, id: &str, navigator: &mut Navigator, env: &mut Env) -> Routing {
    let Some(level) = env.store.get_fresh::<StoredLevel>(id) else { return Ok(None) };
    let draft = || Source::read(&level.file).map(Source::into_draft);
    Ok(Some(match (command, level.run_to_beat()) {
        (LevelCommand::Play, Some(run)) => {
            challenge::open(Recording::from_text(&run.replay)?, navigator.game(), env)?
        }
        (LevelCommand::Play, None) if level.received => {
            let options = draft()?.options();
            Transition::Play(Setup::of_options(None, options))
        }
        (LevelCommand::Edit, _) if level.received => Transition::Edit(Opening::Copy(draft()?)),
        (LevelCommand::Play | LevelCommand::Edit, _) => Transition::Edit(Opening::Stored {
            id: id.into(),
            draft: draft()?,
            tests: command == LevelCommand::Play,
        }),
        (LevelCommand::Send, _) => {
            let Some(run) = &level.run else { return Ok(None) };
            // The level may have got its title after it was cleared.
            let mut recording = Recording::from_text(&run.replay)?;
            recording.relabel(None, &draft()?.rules().title)?;
            Transition::Share(Some(Sent::of_stored(recording, env)?.into()))
        }
        (LevelCommand::Delete, _) => {
            env.store.undoably(|store| store.remove::<StoredLevel>(id));
            navigator.editor.forget(id, env);
            return Ok(super::end_stale_test(navigator, env));
        }
    }))
}

/// The stored levels on a map. Finding them reads no level but those.
pub fn on_map_of(draft: &Draft, env: &Env) -> Vec<(String, StoredLevel)> {
    let (files, ending) =
        (env.store.index::<StoredLevel>("", "file"), format!("map: {}", draft.map().code()));
    let found =
        files.iter().filter(|(_, file)| file.text().is_some_and(|it| it.ends_with(&ending)));
    found.filter_map(|(id, _)| Some((id.clone(), env.store.get(id)?))).collect()
}

/// An address has no room for a hint or medals. They come from the player's draft of that address.
pub fn completed(draft: Draft, env: &Env) -> Draft {
    let mut own = on_map_of(&draft, env).into_iter().filter(|(_, it)| !it.received);
    let is_its = |it: &Draft| draft.is_bare() && it.options() == draft.options();
    own.find_map(|(_, it)| it.draft().filter(is_its)).unwrap_or(draft)
}

/// Keeps a level that came by a link, with the run that came with it. The game's own maps count
/// only under a title, and the player's own drafts are kept already.
pub fn receive(options: &Options, run: Option<Proof>, env: &mut Env) {
    let is_made =
        options.map.as_ref().is_some_and(|map| map.name().is_none() || !options.title.is_empty());
    // After a reload it has been kept before, and may have been deleted since.
    if !is_made || env.address.is_locked || env.has_kept_link() {
        return;
    }
    let draft = Draft::of_game(options);
    let known = on_map_of(&draft, env);
    let is_its_source = |own: Draft| {
        let is_free_play = || Draft::of_game(&own.for_free_play()) == draft;
        own.rules().title == options.title && (own.is_played_by(options) || is_free_play())
    };
    if let Some((id, own)) =
        known.iter().find(|(_, it)| !it.received && it.draft().is_some_and(is_its_source))
    {
        return claim(id, own, env);
    }
    let (id, level) = received(&draft, known).unwrap_or_else(|| {
        let (id, file) = (crc32(draft.options().to_string().as_bytes()), draft.short_file());
        (
            format!("received:{id:08x}"),
            StoredLevel { file, received: true, ..StoredLevel::default() },
        )
    });
    // The player's own answer is no run to beat.
    let run = run.filter(|run| level.run.as_ref().is_none_or(|own| !has_same_moves(own, run)));
    let (sent, date) = (run.into_iter().collect(), env.time.date());
    env.store.merge(&id, &StoredLevel { sent, date, ..level.without_runs() });
}

/// The player has brought in a level that is stored already. If that came with an import, it must
/// now outlast the import's Undo.
pub fn claim(id: &str, level: &StoredLevel, env: &mut Env) {
    env.store.merge(id, &level.without_runs());
}

/// Keeps the player's clearing of a received level, if it is their fastest.
pub fn store_own_run(recording: &Recording, result: &RunResult, env: &mut Env) {
    let draft = Draft::of_game(recording.options());
    if let Some((id, level)) =
        received(&draft, on_map_of(&draft, env)).filter(|_| result.time.is_some())
    {
        let run = Some(proof(recording, result));
        env.store.merge(&id, &StoredLevel { run, ..level.without_runs() });
    }
}

fn received(draft: &Draft, levels: Vec<(String, StoredLevel)>) -> Option<(String, StoredLevel)> {
    levels.into_iter().find(|(_, it)| it.received && it.draft().as_ref() == Some(draft))
}

pub fn proof(recording: &Recording, result: &RunResult) -> Proof {
    let time = result.time.filter(|_| !result.is_assisted);
    Proof { replay: recording.to_text(), time, eased: result.is_eased }
}

/// A link adds the player's name to their run.
fn has_same_moves(one: &Proof, other: &Proof) -> bool {
    let bare = |run: &Proof| {
        let mut recording = Recording::from_text(&run.replay).ok()?;
        recording.relabel(None, "").ok().map(|()| recording)
    };
    bare(one) == bare(other)
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LevelsView {
    cards: Vec<LevelCard>,
    paging: Paging,
}

/// A level in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelCard {
    /// Its ID in My levels, or else the text that opens it.
    key: String,
    title: Caption,
    /// The map's text.
    rows: String,
    is_received: bool,
    /// Once it has been deleted, the step that brings it back.
    undo: Option<usize>,
    /// Why it lasts only for this visit.
    fault: Option<StorageFault>,
    /// The player's fastest clearing and the sender's, in ms.
    best: Option<u32>,
    to_beat: Option<u32>,
    /// Whether there is a run of the player's to send.
    can_send: bool,
}

impl LevelCard {
    fn new(key: String, level: &Level) -> Self {
        let rows = level.options.map.as_ref().map(ToString::to_string).unwrap_or_default();
        Self { key, title: Caption::title_of(level), rows, ..Self::default() }
    }

    /// The built-in maps, and then the campaign's levels.
    pub fn starters() -> Vec<Self> {
        let map = |&name: &&str| {
            let options = Options { map: maps::built_in(name), ..Options::default() };
            Self::new(name.into(), &Level { options, ..Level::default() })
        };
        let level = |number| {
            let card = Self::new(format!("?level={number}"), &campaign::level(number)?);
            Some(Self { title: Caption::built_in(format!("level{number}")), ..card })
        };
        maps::NAMES.iter().map(map).chain((1..=campaign::COUNT).filter_map(level)).collect()
    }
}

impl LevelsView {
    pub fn new(navigator: &Navigator, env: &Env) -> Self {
        let rows = Row::newest_first(&env.store, "", 0, |level: &StoredLevel| level.date);
        let (rows, paging) = Paging::cut(rows, navigator.menu().list_page());
        let card = |(id, stored, undo): (String, StoredLevel, _)| {
            let draft = stored.draft()?;
            let level = draft.level();
            let own = stored.run.as_ref().filter(|run| run.time.is_some() && run.is_of(&draft));
            let played =
                env.store.get::<Achievement>(&GameId::of_options(&level.options).to_string());
            Some(LevelCard {
                is_received: stored.received,
                undo,
                fault: env.store.fault_of::<StoredLevel>(&id),
                best: played
                    .and_then(|it| it.time())
                    .into_iter()
                    .chain(own.filter(|run| !run.eased).and_then(|run| run.time))
                    .min(),
                to_beat: stored.run_to_beat().and_then(|run| run.time),
                can_send: own.is_some(),
                ..LevelCard::new(id, &level)
            })
        };
        Self {
            cards: rows.into_iter().filter_map(|row| card(row.read(&env.store)?)).collect(),
            paging,
        }
    }
}
