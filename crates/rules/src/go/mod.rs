//! Go (围棋): stones with no liberty are captured, and whoever surrounds more of the board wins.
//!
//! ```
//! use shiziqi_rules::go::Go;
//! use shiziqi_rules::{Game, Side};
//!
//! // 3  . b .
//! // 2  b w b     B1 takes the white stone's last liberty.
//! // 1  . . .
//! //    A B C
//! let mut game: Go = ".b./bwb/... b".parse()?;
//! game.apply(game.read_action("B1")?)?;
//! assert_eq!(game.captures(Side::Black), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod files;
mod game;
mod moves;
mod point;
mod position;
mod rules;

pub use count::Count;
pub use files::GameTextError;
pub use game::{Ending, Go, MoveError};
pub use moves::{Edit, Move};
pub use point::{MAX_SIZE, Point, Points};
pub use position::Position;
pub use rules::{Komi, RuleSet, Rules};
