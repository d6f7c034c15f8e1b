//! Guan Yu's five passes, an action game played as a shadow-puppet show.

mod animation;
mod art;
mod booth;
mod cards;
mod cloth;
mod content;
mod cues;
mod effects;
mod pictures;
mod preferences;
mod prompt;
mod texts;
mod view;

use shiziqi_rules::guan_yu::Journey;

use crate::screens::{GameEntry, solo};

pub const ENTRY: GameEntry = solo::entry::<Journey>(crate::services::translations!("guan_yu"));
