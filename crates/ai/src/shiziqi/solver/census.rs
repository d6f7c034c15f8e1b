use std::fmt;

use rayon::prelude::*;
use shiziqi_rules::shiziqi::{Position, Side, Value};

use super::numbering::{Material, Numbering};
use super::solution::{Code, Solution, decode};
use super::symmetry::SYMMETRIES;

/// How all placements with one pair of stone counts end, for the side to move. It displays as a row under
/// [`Self::HEADING`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusRow {
    /// The stones of the side to move.
    pub mover: usize,
    /// The stones of the other side.
    pub other: usize,
    /// How many placements are won.
    pub wins: u64,
    /// How many placements are drawn.
    pub draws: u64,
    /// How many placements are lost.
    pub losses: u64,
    /// How many of the losses have no legal move.
    pub blocked: u64,
    /// The longest win in plies, or 0 if there is no win.
    pub longest_win: u16,
    /// A position with the longest win.
    pub example: Option<Position>,
}

impl CensusRow {
    /// The names of the columns, separated by tabs.
    pub const HEADING: &str = "mover\tother\twins\tdraws\tlosses\tblocked\tlongest_win\texample";
}

impl fmt::Display for CensusRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mover, other, wins, draws, losses, blocked, longest_win, example } = self;
        let example = example.map_or("-".into(), |position| position.to_string());
        write!(f, "{mover}\t{other}\t{wins}\t{draws}\t{losses}\t{blocked}\t{longest_win}\t{example}")
    }
}

impl Solution {
    /// Counts the wins, draws and losses for each pair of stone counts.
    pub fn census(&self) -> Vec<CensusRow> {
        let materials: Vec<Material> = Numbering::of(self.board()).materials().collect();
        materials.into_par_iter().map(|material| self.census_of(material)).collect()
    }

    fn census_of(&self, material: Material) -> CensusRow {
        let numbering = Numbering::of(self.board());
        let section = self.section(material);
        let mut counts = [0_u64; 256];
        for (codes, &shape) in section.chunks(numbering.row_length(material)).zip(numbering.shapes(material.other)) {
            let unchanged = (0..SYMMETRIES).filter(|&g| numbering.symmetries.image(g, shape) == shape).count();
            let placements = (SYMMETRIES / unchanged) as u64;
            for &code in codes {
                counts[usize::from(code)] += placements;
            }
        }

        let mut row = CensusRow { mover: material.mover, other: material.other, ..CensusRow::default() };
        for (code, count) in (0..=Code::MAX).zip(counts).filter(|&(_, count)| count > 0) {
            match decode(code) {
                Value::Win(plies) => {
                    row.wins += count;
                    row.longest_win = plies;
                }
                Value::Draw => row.draws = count,
                Value::Loss(0) => {
                    row.losses = count;
                    row.blocked = count;
                }
                Value::Loss(_) => row.losses += count,
            }
        }
        let example = section.iter().position(|&code| decode(code) == Value::Win(row.longest_win));
        row.example = example.and_then(|number| {
            let stones = numbering.position(material, number);
            Position::new(self.board(), stones.mover, stones.other, Side::Black).ok()
        });
        row
    }
}
