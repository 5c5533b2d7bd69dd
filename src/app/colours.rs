//! The colours of the page and the board, which are too slow to derive for each frame.

use super::profile::Theme;
use super::{Env, Navigator};
use crate::paint::{PageColours, Palette, Style};

pub struct Colours {
    style: Style,
    palette: Palette,
    page: PageColours,
}

impl Default for Colours {
    fn default() -> Self {
        Self::of(Style::default())
    }
}

impl Colours {
    fn of(style: Style) -> Self {
        let palette = Palette::new(&style);
        Self { page: palette.page(), palette, style }
    }

    /// Derives them anew if the theme, the world or a chosen colour has changed.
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
        if style != self.style {
            *self = Self::of(style);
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

/// Whether a theme comes out dark on this system.
pub fn is_dark(theme: Theme, env: &Env) -> bool {
    theme == Theme::Dark || theme == Theme::Auto && env.window.prefers_dark
}
