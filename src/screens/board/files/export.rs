//! Writing a game or a study in a format that the player has chosen.

use std::path::Path;
use std::sync::Arc;

use shiziqi_play::{Export, Record, RecordError, SavedGame, extension_of, writer_for};
use shiziqi_rules::{GameTree, TreeGame, Writer};

use crate::services::{Translator, names};

/// What Save and Copy take.
#[derive(Clone, Copy)]
pub enum Source<'a, G: TreeGame> {
    Game(&'a Record<G>),
    Study(&'a Arc<GameTree<G>>),
}

impl<G: TreeGame> Source<'_, G> {
    pub fn start(&self) -> &G {
        match self {
            Self::Game(record) => record.start(),
            Self::Study(tree) => &tree.start,
        }
    }
}

/// A source that can go to another thread.
pub struct Outgoing<G: TreeGame> {
    tree: Arc<GameTree<G>>,
    /// A game as our own file holds it, with its players and its clocks.
    saved: Option<SavedGame>,
}

impl<G: TreeGame> Outgoing<G> {
    pub fn of(source: &Source<G>, translator: &Translator) -> Self {
        match source {
            Source::Game(record) => Self {
                tree: Arc::new(record.tree(|player| names::name(player, translator))),
                saved: Some(SavedGame::of(record)),
            },
            Source::Study(tree) => Self { tree: Arc::clone(tree), saved: None },
        }
    }

    /// Writes it in another program's format, or else in our own.
    pub fn export(self, writer: Option<&Writer<G>>) -> Result<Export, RecordError<G::Unreadable>> {
        match writer {
            Some(writer) => Export::of_trees(&[&self.tree], writer),
            None => Ok(Export::of_saved_games(&[self.saved.unwrap_or_else(|| SavedGame::of_tree(&self.tree))])?),
        }
    }
}

/// The other program's format to write, if any. The extension decides, since the player may have typed another.
pub fn writer_of<G: TreeGame>(path: &Path) -> Option<&'static Writer<G>> {
    writer_for(&extension_of(path))
}
