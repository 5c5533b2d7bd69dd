//! The browser's window, and how a board fits it.

use serde::Deserialize;
use ts_rs::TS;

use crate::engine::Arena;
use crate::paint::Orientation;

/// Cells narrower than this many CSS pixels are worth turning the picture for. Someone at a desk
/// does not expect it, so there they must be smaller.
const SMALL_CELL_IN_HAND: f64 = 17.0;
const SMALL_CELL_AT_DESK: f64 = 9.0;
/// Roughly what the bar and the tray take of the window's height, and the walls of its width.
const MARGINS: (f64, f64) = (14.0, 116.0);

/// What the browser reports whenever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WindowState {
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Whether a finger is the main pointer.
    pub is_handheld: bool,
    pub prefers_dark: bool,
    pub prefers_contrast: bool,
    pub prefers_reduced_motion: bool,
    /// Whether keys reach the page.
    pub has_focus: bool,
    pub is_hidden: bool,
    /// False for a frame that its parent page has scrolled away.
    pub is_in_view: bool,
    /// False too for one of which only an edge shows.
    pub is_mostly_in_view: bool,
}

impl Default for WindowState {
    /// A desktop window in front of its user.
    fn default() -> Self {
        Self {
            width: 1280.0,
            height: 720.0,
            is_handheld: false,
            prefers_dark: true,
            prefers_contrast: false,
            prefers_reduced_motion: false,
            has_focus: true,
            is_hidden: false,
            is_in_view: true,
            is_mostly_in_view: true,
        }
    }
}

impl WindowState {
    pub fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// Whether the player can see the page.
    pub fn is_seen(self) -> bool {
        self.is_in_view && !self.is_hidden
    }

    /// A wide board is turned on an upright screen, if its cells are small and that helps.
    pub fn orientation(self, arena: Arena) -> Orientation {
        let (width, height) = (self.width - MARGINS.0, self.height - MARGINS.1);
        let cell =
            |columns: u8, rows: u8| (width / f64::from(columns)).min(height / f64::from(rows));
        let (level, turned) = (cell(arena.width, arena.height), cell(arena.height, arena.width));
        let small = if self.is_handheld { SMALL_CELL_IN_HAND } else { SMALL_CELL_AT_DESK };
        let helps = self.is_upright() && level < small && turned > 1.15 * level;
        if helps { Orientation::Turned } else { Orientation::Level }
    }

    /// Roughly how much of the stage's height a board fills, as it lies on the screen.
    pub fn share_of_height(self, columns: u8, rows: u8) -> f64 {
        let height = (self.width - MARGINS.0) * f64::from(rows) / f64::from(columns);
        (height / (self.height - MARGINS.1).max(1.0)).clamp(0.0, 1.0)
    }
}
