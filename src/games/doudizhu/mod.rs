//! Dou Dizhu for four, on a screen of its own.

mod autopilot;
mod command;
mod ending;
mod files;
mod preferences;
mod replay;
mod rules_page;
mod score_sheet;
mod screen;
mod session;
mod setup;
mod status;
mod table;
mod texts;

use shiziqi_play::Autosave;
use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::Deal;

use crate::screens::GameEntry;
use crate::services::GameInfo;
use screen::DoudizhuScreen;
pub use setup::Setup;

pub const ENTRY: GameEntry = GameEntry {
    info: GameInfo {
        name: Deal::NAME,
        title: "game-doudizhu",
        translations: crate::services::translations!("doudizhu"),
        ladder: None,
        is_own_text: |_| false,
        is_own_binary: |_, _| false,
        claims: |_| false,
    },
    open: DoudizhuScreen::open,
    blurb: "blurb-doudizhu",
    picture: table::picture,
    unfinished: Autosave::<Deal>::unfinished,
    course: None,
    solo: None,
};
