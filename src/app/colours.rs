//! The colours of the page and the board, which are too slow to derive for each frame.

use super::profile::Theme;
use super::{Env, Navigator, Page};
use crate::paint::{PageColours, Palette, Style};

pub struct Colours {
    style: Style,
    /// For each seat of the game on show, the rung of the rival whose colour it has.
    rivals: Vec<Option<usize>>,
    palette: Palette,
    page: PageColours,
}

impl Default for Colours {
    fn default() -> Self {
        Self::of(Style::default(), Vec::new())
    }
}

impl Colours {
    fn of(style: Style, rivals: Vec<Option<usize>>) -> Self {
        let mut palette = Palette::new(&style);
        for (seat, rung) in rivals.iter().enumerate() {
            // A colour that the player or the site's owner chose stays.
            if let Some(rung) = rung.filter(|_| style.seats[seat].is_none()) {
                palette = palette.with_rival(seat, rung, rivals.len());
            }
        }
        Self { page: palette.page(), palette, style, rivals }
    }

    /// Derives them anew if the theme, the world, a rival or a chosen colour has changed.
    pub fn follow(&mut self, navigator: &Navigator, env: &Env) {
        let brand = env.address.brand;
        let style = Style {
            dark: is_dark(env.settings.theme, env),
            high_contrast: env.window.prefers_contrast,
            world: navigator.game_on_show().and_then(|game| game.setup().activity.world),
            seats: env.settings.seat_colours(),
            accent: brand.accent,
            board: brand.board,
            background: brand.background,
        };
        let rivals = rivals(navigator);
        if style != self.style || rivals != self.rivals {
            *self = Self::of(style, rivals);
        }
    }

    pub fn style(&self) -> &Style {
        &self.style
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn page(&self) -> &PageColours {
        &self.page
    }
}

/// Where the seats' own colours are being chosen or drawn with, no rival stands in the way.
fn rivals(navigator: &Navigator) -> Vec<Option<usize>> {
    let shows_seats = matches!(navigator.menu().page(), Some(Page::Seats | Page::Embed));
    if shows_seats || navigator.is_editing() {
        return Vec::new();
    }
    let scene = navigator.scene();
    (0..scene.board().snakes().len()).map(|seat| scene.rival(seat)).collect()
}

/// Whether a theme comes out dark on this system.
pub fn is_dark(theme: Theme, env: &Env) -> bool {
    theme == Theme::Dark || theme == Theme::Auto && env.window.prefers_dark
}
