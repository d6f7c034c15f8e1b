//! The yellow area: the kept cards and the stake, each seat with its last play, and the player's hand.

mod card;
mod hand;
mod painter;
mod thumbnail;

pub use card::paint_row;
pub use hand::HandView;
pub use painter::{Faces, Scene, show};
pub use thumbnail::picture;
