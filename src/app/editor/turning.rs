//! A wide draft is turned on an upright phone, as its game is. The page knows only what it shows,
//! so its places, directions, mirrors and sides are turned here, on their way in and out.

use super::EditorAction;
use crate::app::RuleEdit;
use crate::editor::{Mirror, Pen};
use crate::engine::{Arena, Cell, Flaw, Mark};
use crate::paint::Orientation;

/// How the draft lies on the screen.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    pub orientation: Orientation,
    pub arena: Arena,
}

impl Turning {
    /// The columns and the rows on the screen.
    pub fn size(self) -> (u8, u8) {
        self.orientation.size(self.arena)
    }

    pub fn cell(self, cell: Cell) -> Cell {
        self.orientation.cell(self.arena, cell)
    }

    pub fn flaw(self, flaw: Flaw) -> Flaw {
        Flaw { cell: flaw.cell.map(|cell| self.cell(cell)), ..flaw }
    }

    pub fn mark(self, mark: Mark) -> Mark {
        match mark {
            Mark::Start(heading) => Mark::Start(self.orientation.direction(heading)),
            _ => mark,
        }
    }

    /// This is the same both ways.
    pub fn pen(self, pen: Pen) -> Pen {
        let mirror = match (self.orientation, pen.mirror) {
            (Orientation::Turned, Mirror::Sides) => Mirror::Ends,
            (Orientation::Turned, Mirror::Ends) => Mirror::Sides,
            (_, mirror) => mirror,
        };
        Pen { mirror, ..pen }
    }

    /// What something that was done on the screen means on the board.
    pub fn board_action(self, action: EditorAction) -> EditorAction {
        use EditorAction::{EditRule, Point, Step, Take};
        match action {
            _ if self.orientation == Orientation::Level => action,
            Point(x, y) => Point(y, (i32::from(self.arena.height) - 1).saturating_sub(x)),
            Step(direction) => Step(self.orientation.board_direction(direction)),
            Take(pen) => Take(self.pen(pen)),
            EditRule(RuleEdit { name, value }) => {
                let name = match name.as_str() {
                    "width" => "height".into(),
                    "height" => "width".into(),
                    _ => name,
                };
                EditRule(RuleEdit { name, value })
            }
            _ => action,
        }
    }
}
