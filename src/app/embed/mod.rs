//! The game inside another site: the dialog that writes a snippet, and the page round the frame.

mod dialog;
mod parent;
mod shapes;

pub use dialog::{EmbedDialog, EmbedEdit, EmbedView};
pub use parent::ParentPage;
pub use shapes::{ParentEvent, Reply};
