//! The search behind hints, studies and reviews.

use std::sync::Arc;

use shiziqi_ai::Level;
use shiziqi_ai::reversi::{Computer, DISC, Estimate};
use shiziqi_rules::reversi::{Move, Reversi};

use crate::screens::board::analysis::{Analysable, Analysis, Lead, Line, Purpose, Search, Worth, all_cores};

/// The most moves that are shown of a line that is not exact.
const ESTIMATED_LINE: usize = 10;

impl Analysable for Reversi {
    fn search() -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        Arc::new(move |game, purpose, stop, report| {
            let master = master.clone().with_time(purpose.time());
            let mut report = |found: Vec<Estimate>| {
                // Estimates from two depths would give mirror images different values.
                if found.iter().all(|one| one.depth == found[0].depth) {
                    Analysis::of_lines(found.into_iter().map(line)).into_iter().for_each(&mut *report);
                }
            };
            match purpose {
                // Every move gets a value, for its square.
                Purpose::Study { .. } => master.analyse_lines(game, usize::MAX, stop, &mut report),
                _ => report(Vec::from_iter(master.estimate(game, stop))),
            }
        })
    }

    fn without_history(&self) -> Self {
        self.position().into()
    }
}

fn line(Estimate { mut line, score, is_exact, share, depth, .. }: Estimate) -> Line<Move> {
    if !is_exact {
        line.truncate(ESTIMATED_LINE);
    }
    Line { moves: line, worth: Worth::Lead(Lead { points: score as f32 / DISC as f32, share, depth, is_exact }) }
}
