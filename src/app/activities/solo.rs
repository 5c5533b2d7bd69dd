//! Solo, with the speed, the size and the edges that the player has chosen for it.

use crate::app::profile::Setting;
use crate::app::{Env, Setup, Transition};
use crate::engine::Speed;
use crate::named::named_enum;
use crate::options::Options;
use crate::scoring::Mode;

named_enum! {
    pub enum SoloSpeed {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
    }
}

named_enum! {
    pub enum SoloSize {
        Small = "small",
        Medium = "medium",
        Large = "large",
    }
}

/// The preset, as the settings change it. Its board still turns with the screen.
pub fn setup(env: &Env) -> Setup {
    let preset = Setup::of_mode(Mode::Solo, env.context());
    let Options { width, height, speed, .. } = preset.options;
    let speed = match env.settings.solo_speed {
        SoloSpeed::Slow => Speed::Fixed(170),
        SoloSpeed::Normal => speed,
        SoloSpeed::Fast => Speed::Fixed(85),
    };
    let [width, height] = [width, height].map(|side| match env.settings.solo_size {
        SoloSize::Small => side - 6,
        SoloSize::Medium => side,
        SoloSize::Large => side + 6,
    });
    let walls = env.settings.solo_walls;
    preset.with_options(Options { width, height, speed, walls, ..preset.options.clone() })
}

/// Whether a game is Solo with no rule that an address or a link has set.
pub fn is_own(setup: &Setup) -> bool {
    setup.mode == Some(Mode::Solo) && setup.is_bare_mode()
}

/// Stores a choice, and shows its board beneath the menu.
pub fn tune(setting: Setting, env: &mut Env) -> Transition {
    env.choose(setting);
    Transition::Swap(setup(env))
}
