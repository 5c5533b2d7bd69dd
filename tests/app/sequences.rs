//! Long random sequences of actions, reloads, tabs and failures of storage, and what must hold after each step.
//!
//! `PROPTEST_RNG_SEED` and `PROPTEST_CASES` try others.

use crosstail::internal::app::{Action, EditorAction, EditorCommand, ReplayAction, Screen};
use crosstail::{Direction, Game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::editor::STRAIGHT;
use crate::steps::{Step, files, steps};

/// A round at one tick, with the score of its match.
#[derive(Clone, Debug, PartialEq)]
struct Position {
    replay: String,
    wins: Vec<u64>,
}

impl Position {
    fn new(replay: &str, wins: &Json) -> Self {
        let wins = (0..4).map(|seat| wins[seat].as_u64().unwrap_or_default()).collect();
        Self { replay: replay.into(), wins }
    }

    /// Whether `later` is this round played on, or the next round of its match.
    fn leads_to(&self, later: &Self) -> bool {
        let board = |replay, tick| {
            let state = Game::from_replay(replay, tick).unwrap().state();
            let cells: Vec<_> = state.snakes.into_iter().map(|snake| snake.cells).collect();
            (state.tick, state.outcome, state.seed, cells)
        };
        let here = board(&self.replay, None);
        let is_next_round = here.1.is_some() && self.wins == later.wins;
        is_next_round || here == board(&later.replay, Some(here.0))
    }
}

/// The local game on show.
struct Shown {
    position: Position,
    /// Whether a player would miss it.
    is_unfinished: bool,
}

impl Shown {
    fn in_tab(tab: &Tab) -> Option<Self> {
        let view = tab.view();
        let table = view["scene"].get("game")?;
        let tally = tab.session.scene().tally();
        let is_in_round = tab.tick() > 0 && table["result"].is_null();
        let is_in_match = tally.wins != [0; 4] && !tally.is_decided();
        let is_watched = tab.session.scene().humans().is_empty();
        let is_passing = is_watched || table["show"]["repeats"] == true || table["isDraft"] == true;
        let position = Position::new(&tab.replay(), &json!(tally.wins));
        Some(Self { position, is_unfinished: (is_in_round || is_in_match) && !is_passing })
    }
}

fn saved(stored: &Json) -> Vec<(&String, Position)> {
    let saves = stored["saves"].as_object().into_iter().flatten();
    saves
        .map(|(key, it)| (key, Position::new(it["replay"].as_str().unwrap(), &it["wins"])))
        .collect()
}

struct Visitor {
    tab: Tab,
    /// The stored records that the tab has changed, and will write once storage lets it.
    outdated: Vec<(&'static str, String, Json)>,
}

/// Takes a step, and checks that it lost nothing that the player did not give up.
fn take(step: &Step, Visitor { tab, outdated }: &mut Visitor) {
    let (before, mut stored_before) = (Shown::in_tab(tab), tab.browser.stored());
    for (kind, key, record) in outdated.drain(..) {
        stored_before[kind]
            .as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|id, it| (id, &*it) != (&key, &record)));
    }
    let was_playing = tab.screen() == Screen::Playing;
    let draft = tab.browser.visit.draft.clone();
    let discarded = step.take(tab);
    // What storage has refused is still kept for Export.
    let (held, stored) = (tab.export(), tab.browser.stored());
    for kind in ["saves", "levels", "results", "scores"] {
        let records = stored[kind].as_object().into_iter().flatten();
        let changed = records.filter(|(key, it)| held[kind][key] != **it);
        outdated.extend(changed.map(|(key, it)| (kind, key.clone(), it.clone())));
    }
    if let Step::Undo(_) = step {
        // It takes back an import or a deletion, and leaves the player's own drafts.
        let imported = files().map(|file| file["levels"].to_string()).concat();
        let is_imported = |level: &Json| imported.contains(&level["file"].to_string());
        return assert_no_level_is_lost(&stored_before, &stored, &|_, it| is_imported(it));
    }
    let after = Shown::in_tab(tab);
    let kept: Vec<_> =
        [saved(&held), saved(&stored)].concat().into_iter().map(|(_, position)| position).collect();

    let earlier = saved(&stored_before);
    let was_saved = |position: &Position| earlier.iter().any(|(_, save)| save == position);
    for (key, save) in earlier.iter().filter(|(_, save)| !kept.contains(save)) {
        let shown = before.iter().chain(&after).map(|it| &it.position);
        let mut heirs = shown.chain(kept.iter().filter(|it| !was_saved(it)));
        let is_safe = heirs.any(|it| save.leads_to(it))
            || discarded.as_ref() == Some(key)
            || key.ends_with(":spare");
        assert!(is_safe, "{step:?} has lost {save:?}");
    }
    if let Some(Shown { position, is_unfinished: true }) = &before {
        let now = after.as_ref().map(|it| &it.position);
        let is_overtaken = !was_playing && !was_saved(position);
        match step {
            Step::Reload => assert_eq!(now, Some(position), "a reload has lost the game"),
            Step::Fail => {}
            // A game that another tab has played on from is stored again only when it is left.
            _ if is_overtaken && now.is_none() => {}
            _ if step.restarts() && tab.tick() == 0 && tab.game("canRestart") == true => {}
            _ => assert!(
                kept.contains(position) || now.is_some_and(|now| position.leads_to(now)),
                "{step:?} has lost the game on show"
            ),
        }
    }
    assert_no_best_falls(&stored_before, &stored);
    let is_edit = matches!(step, Step::Draw(_) | Step::Key(_) | Step::Act(_));
    let may_change = |key: &String, _: &Json| {
        discarded.as_ref() == Some(key)
            || is_edit && draft.as_ref() == Some(key) && stored["levels"].get(key).is_some()
    };
    assert_no_level_is_lost(&stored_before, &stored, &may_change);
    if let (Step::Draw(_) | Step::Paste(STRAIGHT), Some(editor)) = (step, tab.session.editor()) {
        let has_it = |all: &Json| all["levels"].to_string().contains(&editor.map().code());
        assert!(
            has_it(&stored)
                || has_it(&held) && tab.see("/scene/editor/fault") == "full"
                || tab.see("/scene/editor/canUndo") == false
        );
    }
}

fn assert_no_level_is_lost(
    before: &Json,
    after: &Json,
    may_change: &dyn Fn(&String, &Json) -> bool,
) {
    for (key, old) in before["levels"].as_object().into_iter().flatten() {
        let new = &after["levels"][key];
        let sent = |level: &Json| level["sent"].as_array().cloned().unwrap_or_default();
        let has_runs =
            (old["run"].is_null() || !new["run"].is_null()) && sent(new).starts_with(&sent(old));
        assert!(
            new["file"] == old["file"] && has_runs || may_change(key, old),
            "{old} became {new}"
        );
    }
}

fn assert_no_best_falls(before: &Json, after: &Json) {
    let medal =
        |it: &Json| ["bronze", "silver", "gold"].iter().position(|name| it["medal"] == *name);
    let speed = |it: &Json| Some(-it["splits"].as_array()?.last()?.as_i64()?);
    let total = |count: &Json| -> u64 {
        count.as_object().into_iter().flatten().filter_map(|(_, it)| it.as_u64()).sum()
    };
    for (key, score) in before["scores"].as_object().into_iter().flatten() {
        assert!(after["scores"][key].as_u64() >= score.as_u64(), "{key}");
    }
    for (key, old) in before["results"].as_object().into_iter().flatten() {
        let new = &after["results"][key];
        assert!(medal(new) >= medal(old) && speed(new) >= speed(old), "{key}");
        assert!(["wins", "losses"].iter().all(|it| total(&new[it]) >= total(&old[it])), "{key}");
    }
}

/// Uses what the screen offers, without choosing another game while the one on show has a seat.
fn find_way_back(tab: &mut Tab) {
    tab.change_window(|it| (it.has_focus, it.is_hidden) = (true, false));
    for _ in 0..40 {
        match tab.screen() {
            Screen::Playing if tab.see("/isSteered") == true => return,
            Screen::Menu => tab.press("Escape"),
            Screen::Editor => tab.act(Action::Editor(EditorAction::Do(EditorCommand::Close))),
            Screen::Replay => tab.act(ReplayAction::Close),
            _ if tab.session.scene().humans().is_empty() => {
                ["KeyE", "Digit1"].into_iter().for_each(|code| tab.press(code));
                tab.key(0, Direction::Left);
            }
            _ => {
                tab.press("Enter");
                for _ in 0..25 {
                    tab.frame(100.0);
                    if tab.screen() == Screen::Playing {
                        break;
                    }
                }
            }
        }
    }
    panic!("no way back to playing: {}", tab.view());
}

fn seeded() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..Default::default() };
    match config.rng_seed {
        RngSeed::Random => ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..config },
        RngSeed::Fixed(_) => config,
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_is_lost_no_best_falls_and_there_is_a_way_back(is_phone: bool, steps in steps()) {
        let browser = if is_phone { Browser::phone() } else { Browser::new() };
        let open = |address| Visitor { tab: browser.open(address), outdated: Vec::new() };
        let (mut tabs, mut front) = (vec![open("")], 0);
        for step in &steps {
            match *step {
                Step::OpenTab(address) if tabs.len() < 3 => {
                    front = tabs.len();
                    tabs.push(open(address));
                }
                Step::SwitchTab => front = (front + 1) % tabs.len(),
                Step::CloseTab if tabs.len() > 1 => {
                    take(&Step::Reload, &mut tabs[front]);
                    tabs.remove(front);
                    front = 0;
                }
                _ => take(step, &mut tabs[front]),
            }
        }
        tabs.iter_mut().for_each(|it| find_way_back(&mut it.tab));
    }
}
