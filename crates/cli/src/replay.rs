//! The `replay` command.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use shiziqi_rules::NodeId;

use crate::cli_game::{CliGame, write_result, write_score_and_position};
use crate::game_file::{self, ReadGame};

/// Prints each game of a file that can be read, and reports the others. It fails if any could not be read.
pub fn run<G: CliGame>(start: &G, file: &Path, counts_nodes: bool, out: &mut dyn Write) -> Result<()> {
    let (games, faults) = game_file::read(start, file)?;
    let mut out = BufWriter::new(out);
    for game in games {
        let nodes = match game {
            ReadGame::Saved(record) => {
                write_result(&record, &mut out)?;
                record.written().actions.into_iter().filter(|&action| G::is_a_move(action)).count()
            }
            ReadGame::Tree(tree) => {
                let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
                write_score_and_position(tree.score.or_else(|| tree.result_at(&end)), &end, &mut out)?;
                tree.moves
                    .nodes()
                    .filter_map(|node| tree.moves.value(node))
                    .filter(|&&action| G::is_a_move(action))
                    .count()
            }
        };
        if counts_nodes {
            writeln!(out, "{nodes}")?;
        }
    }
    out.flush()?;
    faults.finish::<G>()
}
