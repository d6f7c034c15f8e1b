//! A game's review on the disk. Its file is named after the game's moves, so it is found again wherever the game comes from.

use std::path::Path;

use serde::{Deserialize, Serialize};
use shiziqi_ai::Evaluation;
use shiziqi_play::{FileError, Store, Stored};
use shiziqi_rules::Value;

use super::report::{Finding, Report};
use crate::screens::board::analysis::{Lead, Worth};
use crate::screens::board::board_game::BoardGame;
use crate::services::Notices;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedReview {
    start: String,
    moves: String,
    findings: Vec<SavedFinding>,
}

impl Stored for SavedReview {
    const VERSION: u32 = 1;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFinding {
    /// How many moves come before the position.
    ply: usize,
    worth: SavedWorth,
    line: String,
    confirmed: bool,
}

/// For the side to move. An estimate's last number is its depth, and a value's flag is whether it is exact.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedWorth {
    Win(u16, bool),
    Draw(bool),
    Loss(u16, bool),
    ForcedWin(u16, u8),
    ForcedLoss(u16, u8),
    Chance(f32, u8),
    /// The points, and the share that they bring.
    Lead(f32, f32, u8, bool),
}

impl From<Worth> for SavedWorth {
    fn from(worth: Worth) -> Self {
        match worth {
            Worth::Solved { value: Value::Win(plies), is_exact } => Self::Win(plies, is_exact),
            Worth::Solved { value: Value::Draw, is_exact } => Self::Draw(is_exact),
            Worth::Solved { value: Value::Loss(plies), is_exact } => Self::Loss(plies, is_exact),
            Worth::Estimated { evaluation: Evaluation::Win(moves), depth } => Self::ForcedWin(moves, depth),
            Worth::Estimated { evaluation: Evaluation::Loss(moves), depth } => Self::ForcedLoss(moves, depth),
            Worth::Estimated { evaluation: Evaluation::Chance(share), depth } => Self::Chance(share, depth),
            Worth::Lead(Lead { points, share, depth, is_exact }) => Self::Lead(points, share, depth, is_exact),
        }
    }
}

impl SavedWorth {
    fn worth(self) -> Option<Worth> {
        Some(match self {
            Self::Win(plies, is_exact) => Worth::Solved { value: Value::Win(plies), is_exact },
            Self::Draw(is_exact) => Worth::Solved { value: Value::Draw, is_exact },
            Self::Loss(plies, is_exact) => Worth::Solved { value: Value::Loss(plies), is_exact },
            Self::ForcedWin(moves, depth) => Worth::Estimated { evaluation: Evaluation::Win(moves), depth },
            Self::ForcedLoss(moves, depth) => Worth::Estimated { evaluation: Evaluation::Loss(moves), depth },
            Self::Chance(share @ 0.0..=1.0, depth) => Worth::Estimated { evaluation: Evaluation::Chance(share), depth },
            Self::Lead(points @ -1000.0..=1000.0, share @ 0.0..=1.0, depth, is_exact) => {
                Worth::Lead(Lead { points, share, depth, is_exact })
            }
            Self::Chance(..) | Self::Lead(..) => return None,
        })
    }
}

fn words<Action: ToString>(actions: &[Action]) -> String {
    actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

/// The file for a report's game, in a data folder.
pub fn of<G: BoardGame>(report: &Report<G>, data_folder: &Path) -> Store<SavedReview> {
    let game = format!("{}\n{}", report.games[0].write_position(), words(&report.actions));
    Store::new(data_folder.join("reviews").join(format!("{}-{:08x}.ron", G::NAME, crc32fast::hash(game.as_bytes()))))
}

/// Takes the findings that are stored for this very game. One that does not fit its position is worked out again.
pub fn load<G: BoardGame>(report: &mut Report<G>, store: &Store<SavedReview>, notices: &mut Notices) {
    let Some(saved) = notices.opened(store.path(), store.open()) else { return };
    if !saved.start.eq_ignore_ascii_case(&report.games[0].write_position())
        || !saved.moves.eq_ignore_ascii_case(&words(&report.actions))
    {
        return;
    }
    for SavedFinding { ply, worth, line, confirmed } in saved.findings {
        let Some(mut game) = report.games.get(ply).filter(|game| game.outcome().is_none()).cloned() else { continue };
        let line: Vec<G::Action> = line.split_whitespace().map_while(|word| game.follow_word(word, 1).ok()).collect();
        let worth = worth.worth().filter(|_| !line.is_empty());
        report.findings[ply] = worth.map(|worth| Finding { worth, line, is_confirmed: confirmed });
    }
}

pub fn save<G: BoardGame>(report: &Report<G>, store: &Store<SavedReview>) -> Result<(), FileError> {
    let saved = |(ply, finding): (usize, &Option<Finding<G::Action>>)| {
        let Finding { worth, line, is_confirmed } = finding.as_ref()?;
        Some(SavedFinding { ply, worth: (*worth).into(), line: words(line), confirmed: *is_confirmed })
    };
    let findings = report.findings.iter().enumerate().filter_map(saved).collect();
    store.save(&SavedReview { start: report.games[0].write_position(), moves: words(&report.actions), findings })
}
