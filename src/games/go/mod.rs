//! Go and Capture Go on the board screen.

mod analysis;
mod board;
mod board_game;
mod coach;
mod course;
mod editor;
mod engines;
mod options;
mod preferences;
mod print;
mod rules_page;
mod sums;
mod texts;

use shiziqi_rules::go::Go;

use crate::screens::board::course::summary;
use crate::screens::board::{Abilities, BoardScreen, entry};
use crate::screens::{GameEntry, Screen};
use crate::services::Services;
use editor::Editor;

pub const ENTRY: GameEntry =
    GameEntry { course: Some(summary::<Go>), ..entry::<Go>("game-go", crate::services::translations!("go"), open) };

fn open(services: &mut Services) -> Box<dyn Screen> {
    let abilities =
        Abilities::default().with_course().with_editor::<Editor>().with_external_opponent().with_external_analyst();
    BoardScreen::<Go>::open(abilities, services)
}
