//! How the game looks, without a browser.
//!
//! The [`Painter`] finds the look of each cell that may have changed, and has a brush paint those
//! that did on a [`Surface`], in the colours of a [`Palette`]. What has a fixed shape is an SVG
//! path in `art`; bodies and walls are worked out in `shape`.

mod art;
mod brush;
mod colour;
mod dirty;
mod drawing;
mod expression;
mod gallery;
mod glide;
mod hat;
mod layout;
mod look;
mod orientation;
mod page_colours;
mod painter;
mod palette;
mod scene;
mod scenery;
mod shape;
mod surface;
mod theme;

pub use colour::Colour;
pub use dirty::Dirty;
pub use gallery::Gallery;
pub use hat::Hat;
pub use layout::Space;
pub use orientation::Orientation;
pub use page_colours::PageColours;
pub use painter::Painter;
pub use palette::{Clash, Palette, Style};
pub use scene::{Picture, Pose};
pub use surface::{Ink, Outline, Pen, Point, Surface};
