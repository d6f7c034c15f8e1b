//! Shiziqi on the board screen.

mod board;
mod board_game;
mod coach;
mod course;
#[cfg(test)]
mod course_tests;
mod editor;
mod handicap;
mod options;
mod print;
mod rules_page;
mod table_obstacle;
mod tablebase;
mod texts;

use shiziqi_rules::shiziqi::Shiziqi;

use crate::screens::board::course::summary;
use crate::screens::board::{Abilities, BoardScreen, entry};
use crate::screens::{GameEntry, Screen};
use crate::services::Services;
pub use board::{BoardStyle, paint_sample};
use editor::Editor;
pub use options::Options;
use tablebase::Tablebases;

pub const ENTRY: GameEntry = GameEntry {
    course: Some(summary::<Shiziqi>),
    ..entry::<Shiziqi>("game-shiziqi", crate::services::translations!("shiziqi", "coach"), open)
};

fn open(services: &mut Services) -> Box<dyn Screen> {
    let abilities =
        Abilities::default().with_course().with_editor::<Editor>().with_tablebase(Tablebases::new(services));
    BoardScreen::<Shiziqi>::open(abilities, services)
}
