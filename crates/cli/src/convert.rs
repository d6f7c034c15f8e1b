//! The `convert` command.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use shiziqi_play::{Export, Player, SavedGame, extension_of, replace, writer_for, written_extensions};
use shiziqi_rules::{GameTree, TreeGame};

use crate::game_file::{self, ReadGame};
use crate::stderr::report;

/// Writes the games of `input` that can be read, and reports the others. It fails if any could not be read.
pub fn run<G: TreeGame>(start: &G, input: &Path, output: &Path) -> Result<()> {
    let cannot_read = || format!("cannot read {}", input.display());
    let cannot_write = || format!("cannot write {}", output.display());
    let extension = extension_of(output);
    let writer = writer_for::<G>(&extension);
    let known = written_extensions::<G>();
    ensure!(
        known.contains(&extension.as_str()),
        "{}: for {}, its name must end in one of: {}",
        cannot_write(),
        G::NAME,
        known.iter().map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" "),
    );
    let is_one_file = input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output));
    ensure!(!is_one_file, "{}: it is the file that is being read", cannot_write());

    let (games, faults) = game_file::read(start, input).with_context(cannot_read)?;
    if !games.is_empty() {
        let export = match writer {
            Some(writer) => {
                let trees: Vec<GameTree<G>> = games.into_iter().map(tree_of).collect();
                Export::of_trees(&trees.iter().collect::<Vec<_>>(), writer).with_context(cannot_write)?
            }
            None => Export::of_saved_games(&games.iter().map(saved_game_of).collect::<Vec<_>>())
                .with_context(cannot_write)?,
        };
        for loss in &export.losses {
            report!("note: in {}, {loss}", writer.map_or("", |writer| writer.name));
        }
        replace(output, &export.bytes).with_context(cannot_write)?;
    }
    faults.finish::<G>().with_context(cannot_read)
}

fn tree_of<G: TreeGame>(game: ReadGame<G>) -> GameTree<G> {
    match game {
        ReadGame::Saved(record) => record.tree(name_of),
        ReadGame::Tree(tree) => *tree,
    }
}

fn saved_game_of<G: TreeGame>(game: &ReadGame<G>) -> SavedGame {
    match game {
        ReadGame::Saved(record) => SavedGame::of(record),
        ReadGame::Tree(tree) => SavedGame::of_tree(tree),
    }
}

fn name_of(player: &Player) -> String {
    match player {
        Player::Named(profile) => profile.name.clone(),
        Player::Engine(name) | Player::Entrant(name) | Player::Remote { name, .. } => name.clone(),
        Player::Step(step) => format!("Computer (step {step})"),
        Player::Computer(level) => format!("Computer ({level})"),
        Player::Perfect => "Computer (perfect)".into(),
        _ => String::new(),
    }
}
