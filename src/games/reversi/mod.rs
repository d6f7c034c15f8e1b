//! Reversi on the board screen.

mod analysis;
mod board;
mod board_game;
mod coach;
mod course;
mod editor;
mod options;
mod preferences;
mod print;
mod rules_page;
mod texts;

use shiziqi_rules::reversi::Reversi;

use crate::screens::board::course::summary;
use crate::screens::board::{Abilities, BoardScreen, entry};
use crate::screens::{GameEntry, Screen};
use crate::services::Services;
use editor::Editor;

pub const ENTRY: GameEntry = GameEntry {
    course: Some(summary::<Reversi>),
    ..entry::<Reversi>("game-reversi", crate::services::translations!("reversi"), open)
};

fn open(services: &mut Services) -> Box<dyn Screen> {
    let abilities = Abilities::default().with_course().with_editor::<Editor>().with_external_opponent();
    BoardScreen::<Reversi>::open(abilities, services)
}
