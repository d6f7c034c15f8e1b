//! Card arithmetic, and 24.

mod card;
mod content;
mod keypad;
mod make24_table;
mod make24_texts;
mod solutions_page;
mod sums_table;
mod sums_texts;
mod view;

use shiziqi_rules::arithmetic::CardArithmetic;

use crate::screens::{GameEntry, solo};

pub const ENTRY: GameEntry = solo::entry::<CardArithmetic>(crate::services::translations!("arithmetic"));
