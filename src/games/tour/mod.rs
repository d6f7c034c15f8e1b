//! The knight's tour: a ladder of boards to play, and a tour of any size to watch.

mod content;
mod painter;
mod preferences;
mod texts;
mod view;
mod watch;

use shiziqi_rules::tour::Tour;

use crate::screens::{GameEntry, solo};

pub const ENTRY: GameEntry = solo::entry::<Tour>(crate::services::translations!("tour"));
