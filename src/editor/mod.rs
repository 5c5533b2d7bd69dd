//! The level editor's model: a draft, a pen that draws on it, and the way back from every change.
//!
//! It knows no browser and no session. A draft may break any rule: its faults are only reported.

mod draft;
mod foreign_maps;
mod history;
mod pen;
mod portals;
mod resize;
mod source;
mod starts;
mod stroke;

pub use draft::Draft;
pub use history::MOST_STEPS;
pub use pen::{Mirror, Pen, Shape, Tool};
pub use source::{Source, SourceError};

use crate::engine::{Blueprint, Cell, Direction, Flaw, MapFault, Mark, Survey};
use crate::error::Error;
use crate::value::Value;
use history::History;
use stroke::Stroke;

/// A draft that is being drawn.
#[derive(Clone, Debug)]
pub struct Editor {
    /// What the next stroke draws with.
    pub pen: Pen,
    history: History,
    cursor: Cell,
    stroke: Option<Stroke>,
    /// The map on show: the draft's, with the stroke that is under way.
    map: Blueprint,
    faults: Vec<Flaw>,
    shaded: Vec<Cell>,
    /// Where a pasted text had unknown marks. Each is a fault until the pen has been there.
    strays: Vec<Cell>,
}

impl Editor {
    /// Begins with a draft, and with nothing to undo.
    pub fn new(draft: Draft) -> Self {
        let map = draft.map.clone();
        let mut editor = Self {
            pen: Pen::default(),
            history: History::new(draft),
            cursor: Cell::new(map.width() / 2, map.height() / 2),
            stroke: None,
            map,
            faults: Vec::new(),
            shaded: Vec::new(),
            strays: Vec::new(),
        };
        editor.look_over();
        editor
    }

    /// Has these cells count as faults, until the player has drawn or erased there.
    pub fn ring(&mut self, strays: Vec<Cell>) {
        self.strays = strays;
        self.look_over();
    }

    /// The level, without any stroke that is under way.
    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    /// The map, with the stroke that is under way.
    pub fn map(&self) -> &Blueprint {
        &self.map
    }

    /// All that keeps that map from being played.
    pub fn faults(&self) -> &[Flaw] {
        &self.faults
    }

    /// The floor on which no bean will fall.
    pub fn shaded(&self) -> &[Cell] {
        &self.shaded
    }

    /// Where the pen is.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Whether a snake's body lies there, which nothing is drawn over.
    pub fn is_on_body(&self) -> bool {
        starts::head_over(&self.map, self.cursor) != self.cursor
    }

    /// Whether a stroke is under way.
    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether the pen is for portals, and every digit is in a pair already.
    pub fn is_out_of_portals(&self) -> bool {
        self.pen.tool == Tool::Portal && portals::are_all_paired(&self.map)
    }

    /// Moves the pen to the cell nearest to a place, drawing if it is down.
    pub fn point(&mut self, x: i32, y: i32) {
        let within = |at: i32, side: u8| at.clamp(0, i32::from(side) - 1) as u8;
        self.cursor = Cell::new(within(x, self.map.width()), within(y, self.map.height()));
        if self.stroke.as_mut().is_some_and(|stroke| stroke.reach(self.cursor)) {
            self.look_over();
        }
    }

    /// Moves the pen by one cell.
    pub fn step(&mut self, direction: Direction) {
        let (x, y) = direction.offset();
        self.point(i32::from(self.cursor.x) + x, i32::from(self.cursor.y) + y);
    }

    /// Begins a stroke with a tool under the cursor, unless one is under way.
    pub fn press(&mut self, tool: Tool) {
        self.stroke.get_or_insert(Stroke::new(Pen { tool, ..self.pen }, self.cursor));
        self.look_over();
    }

    /// Ends the stroke, which is one step to undo.
    pub fn lift(&mut self) {
        if self.stroke.take().is_some() {
            self.history.push(self.draft().with_map(self.map.clone()), None);
        }
    }

    /// Drops the stroke, as when a second finger shows that the first did not mean to draw.
    pub fn cancel(&mut self) {
        self.stroke = None;
        self.look_over();
    }

    /// Takes back the stroke that is under way, or else the last change.
    pub fn undo(&mut self) {
        if self.stroke.is_none() {
            self.history.undo();
        }
        self.cancel();
    }

    /// Makes the change that was last taken back.
    pub fn redo(&mut self) {
        self.lift();
        self.history.redo();
        self.look_over();
    }

    /// Puts another map under the same rules.
    pub fn set_map(&mut self, map: Blueprint) {
        self.lift();
        self.history.push(self.draft().with_map(map), None);
        self.look_over();
    }

    /// Rubs out everything but the starts.
    pub fn clear(&mut self) {
        let mut map = Blueprint::new(self.map.width(), self.map.height());
        starts::all(&self.map).into_iter().for_each(|cell| map.set(cell, self.map.get(cell)));
        self.set_map(map);
    }

    /// Sets an option, as the form spells it. Changes to one option in a row are one step, and
    /// each starts from the draft before the first: a side that shrinks and grows loses nothing.
    pub fn set_rule(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.lift();
        let base = self.history.before_run_of(name);
        let draft = base.with_rule(name, &Value::Text(value.into()), self.pen.mirror)?;
        self.history.push(draft, Some(name));
        self.look_over();
        Ok(())
    }

    fn look_over(&mut self) {
        let draft = self.history.present();
        let (walls, players) = (draft.rules().walls, draft.rules().players.into());
        if (self.map.width(), self.map.height()) != (draft.map.width(), draft.map.height()) {
            self.strays.clear();
        }
        self.map.clone_from(&draft.map);
        if let Some(stroke) = &self.stroke {
            stroke.draw(&mut self.map, players);
            self.strays.retain(|&cell| cell != self.cursor && self.map.get(cell) == Mark::Floor);
        }
        let Survey { mut faults, map } = Survey::of(&self.map, walls, players);
        faults.splice(..0, self.strays.iter().map(|&cell| MapFault::StrangeCharacter.at(cell)));
        // Without a start there is no ground at all, and shading every cell would not help.
        let is_bare = |&cell: &Cell| {
            !map.starts().is_empty() && map.mark(cell) == Mark::Floor && !map.is_ground(cell)
        };
        (self.faults, self.shaded) = (faults, map.arena().cells().filter(is_bare).collect());
        self.cursor.x = self.cursor.x.min(self.map.width() - 1);
        self.cursor.y = self.cursor.y.min(self.map.height() - 1);
    }
}

/// The cells whose marks pass a test, in reading order.
fn cells_with(map: &Blueprint, is_wanted: &dyn Fn(Mark) -> bool) -> Vec<Cell> {
    map.marks().filter(|&(_, mark)| is_wanted(mark)).map(|(cell, _)| cell).collect()
}
