//! What a cell looks like, and when that changes. There is no canvas here.

mod dirty;

pub use dirty::Dirty;
