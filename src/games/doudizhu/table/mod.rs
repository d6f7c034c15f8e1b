//! The yellow area: the kept cards and the stake, each seat with its last play, and the player's hand.

mod card;
mod counter;
pub mod effect;
mod hand;
mod painter;
mod portrait;
mod rows;
mod scene;
mod thumbnail;
mod view;

pub use card::paint_row;
pub use hand::HandView;
pub use portrait::CHARACTERS;
pub use scene::{FEW, Faces, Scene};
pub use thumbnail::picture;
pub use view::{is_compact, show, show_before_panel};
