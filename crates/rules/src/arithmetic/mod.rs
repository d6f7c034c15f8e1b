//! Card arithmetic: making a number with one card or two, and making 24 with four.

mod expression;
mod game;
mod input;
mod make24;
mod options;
mod parser;
mod solver;
mod sums;

pub use expression::{Expression, Fraction, Sign};
pub use game::CardArithmetic;
pub use input::{Event, Input, Mistake, Play};
pub use make24::{Finished, Make24};
pub use options::{Card, Grade, Highest, Mode, Options, Pace, Signs};
pub use parser::{MAX_CHARS, SyntaxError};
pub use solver::{grade, hands, solutions};
pub use sums::{Sum, Sums};
