//! What a cell looks like, and when that changes. There is no canvas here.

mod dirty;
mod layout;
mod palette;
mod scene;
mod shape;

pub use dirty::Dirty;
pub use layout::Space;
pub use palette::{Clash, Colour, Palette};
pub use scene::{Look, Piece, Pose, Scene};
pub use shape::{Pen, Point, bean, eyes, leaf, marking};
