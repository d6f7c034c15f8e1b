//! Xiangqi on the board screen.

mod board;
mod board_game;
mod course;
mod editor;
mod handicap;
mod hints;
mod options;
mod preferences;
mod print;
mod rules_page;
mod texts;

use shiziqi_rules::xiangqi::Xiangqi;

use crate::screens::board::course::summary;
use crate::screens::board::{Abilities, BoardScreen, entry};
use crate::screens::{GameEntry, Screen};
use crate::services::Services;
use editor::Editor;
pub use options::Options;
pub use preferences::Preferences;

pub const ENTRY: GameEntry = GameEntry {
    course: Some(summary::<Xiangqi>),
    ..entry::<Xiangqi>("game-xiangqi", crate::services::translations!("xiangqi"), open)
};

fn open(services: &mut Services) -> Box<dyn Screen> {
    let abilities =
        Abilities::default().with_course().with_editor::<Editor>().with_external_opponent().with_external_analyst();
    BoardScreen::<Xiangqi>::open(abilities, services)
}
