//! What the page shows of the editor.

use serde::Serialize;
use ts_rs::TS;

use super::LevelEditor;
use crate::app::profile::{StorageFault, StoredLevel};
use crate::app::share::Link;
use crate::app::{Caption, Env};
use crate::editor::Pen;
use crate::engine::{Cell, Flaw, LONGEST_SIDE, SHORTEST_SIDE, Walls};
use crate::levels::{Measure, Medals};
use crate::options::{Field, OptionName};
use crate::pilot::Pilot;
use crate::scoring::places_beans;

/// So many faults are marked at once. A map of portals alone would have thousands.
const MOST_FAULTS: usize = 60;

/// The editor on show. Its places, sides and mirror are as they lie on the screen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    title: Caption,
    typed_title: String,
    columns: u8,
    rows: u8,
    /// The fewest and the most cells along a side.
    sides: [u8; 2],
    is_solid: bool,
    pen: Pen,
    cursor: Cell,
    /// What is drawn there, as its character in a map's text.
    letter: String,
    is_on_body: bool,
    /// Whether no bean will fall there.
    is_shaded: bool,
    has_shade: bool,
    is_pen_down: bool,
    is_out_of_portals: bool,
    faults: Vec<Flaw>,
    can_undo: bool,
    can_redo: bool,
    /// The rules' form, without the map.
    fields: Vec<Field>,
    /// Whether its beans are placed, and not dealt.
    places_beans: bool,
    /// Whether it is shared with a run.
    is_race: bool,
    /// The ms of the author's run.
    proof: Option<u32>,
    /// Why it lasts only for this visit.
    fault: Option<StorageFault>,
    /// Whether a gamepad works the buttons, and not the pen.
    is_on_buttons: bool,
    map: String,
}

/// The ways in which a draft can leave the editor.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelShare {
    /// The first of the faults that keep it from being played.
    fault: Option<Flaw>,
    is_race: bool,
    /// The ms of the author's run.
    time: Option<u32>,
    /// With that run.
    race: Option<Link>,
    free_play: Link,
    map: String,
    file: String,
}

impl EditorView {
    pub fn new(feature: &LevelEditor, env: &Env) -> Self {
        let editor = &feature.model;
        let (draft, map, cursor) = (editor.draft(), editor.map(), editor.cursor());
        let level = draft.level();
        let mut fields = level.options.fields(false);
        // A lone seat is the author's, who has a key for letting a pilot try.
        let is_alone = level.options.seat_pilots() == [Pilot::Human];
        fields.retain(|field| match field.name {
            OptionName::Map => false,
            OptionName::Pilots => !is_alone,
            _ => true,
        });
        let turning = feature.turning(env);
        let (columns, rows) = turning.size();
        Self {
            title: Caption::title_of(&level),
            typed_title: level.options.title.clone(),
            columns,
            rows,
            sides: [SHORTEST_SIDE, LONGEST_SIDE],
            is_solid: level.options.walls == Walls::Solid,
            pen: feature.shown_pen(env),
            cursor: turning.cell(cursor),
            letter: turning.mark(map.get(cursor)).letter().into(),
            is_on_body: editor.is_on_body(),
            is_shaded: editor.shaded().contains(&cursor),
            has_shade: !editor.shaded().is_empty(),
            is_pen_down: editor.is_pen_down(),
            is_out_of_portals: editor.is_out_of_portals(),
            faults: editor.faults().iter().take(MOST_FAULTS).map(|&it| turning.flaw(it)).collect(),
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            fields,
            places_beans: places_beans(&level.options),
            is_race: draft.is_race(),
            proof: feature.proof().and_then(|run| run.time),
            fault: env.store.fault_of::<StoredLevel>(&feature.id),
            is_on_buttons: feature.is_on_buttons,
            map: draft.map().to_string(),
        }
    }
}

impl LevelShare {
    pub fn new(feature: &LevelEditor, env: &Env) -> Self {
        let mut level = feature.draft().level();
        let time = feature.proof().and_then(|run| run.time);
        // The author's time is the gold that a file asks for, unless it came with medals.
        level.medals = level.medals.or(time.map(|time| {
            let gold = time.div_ceil(1000).saturating_mul(1000);
            Medals { measure: Measure::Time, silver: gold.saturating_add(gold / 2), gold }
        }));
        // What a chat adds to the end of a link would pass for a part of a title.
        let query = feature.free_play().to_query();
        let is_title_last = query.rsplit('&').next().is_some_and(|it| it.starts_with("title="));
        let query = match query.split_once('&') {
            Some((mode, rest)) if is_title_last => format!("{rest}&{mode}"),
            _ => query,
        };
        Self {
            fault: feature.model.faults().first().copied(),
            is_race: feature.draft().is_race(),
            time,
            race: feature.proof_fragment(env).map(|fragment| Link::new(&fragment.to_string())),
            free_play: Link::new(&format!("?{query}")),
            map: feature.draft().map().to_string(),
            file: level.to_string(),
        }
    }
}
