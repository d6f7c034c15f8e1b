//! Writing a game or a study in a format that the player has chosen.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use shiziqi_play::{Export, Record, RecordError, SavedGame, extension_of, writer_for};
use shiziqi_rules::{GameTree, NodeId, TreeGame, Writer};

use super::formats::FileFormats;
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

impl<G: FileFormats> Outgoing<G> {
    pub fn of(source: &Source<G>, translator: &Translator) -> Self {
        match source {
            Source::Game(record) => Self {
                tree: Arc::new(with_its_opening(record.tree(|player| names::name(player, translator)))),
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

/// A game's moves as other programs take them, from the usual start if it has one.
pub fn move_list<G: FileFormats>(record: &Record<G>) -> String {
    let Some((start, mut moves)) = record.start().opening_moves() else { return record.move_list() };
    moves.extend(record.written().actions);
    start.write_list(&moves) + &record.score().map(|score| format!("\n{score}")).unwrap_or_default()
}

fn with_its_opening<G: FileFormats>(tree: GameTree<G>) -> GameTree<G> {
    let Some((start, opening)) = tree.start.opening_moves() else { return tree };
    let mut whole = GameTree::new(start);
    whole.tags = tree.tags;
    whole.score = tree.score;
    let old_root = whole.moves.push_line(NodeId::ROOT, opening).pop().unwrap_or(NodeId::ROOT);
    let mut copies = HashMap::new();
    for node in tree.moves.nodes() {
        let copy = match tree.moves.parent(node).zip(tree.moves.value(node)) {
            Some((parent, &action)) => whole.moves.push(copies[&parent], action),
            None => old_root,
        };
        whole.moves.annotation_mut(copy).clone_from(tree.moves.annotation(node));
        copies.insert(node, copy);
    }
    whole
}

/// The other program's format to write, if any. The extension decides, since the player may have typed another.
pub fn writer_of<G: TreeGame>(path: &Path) -> Option<&'static Writer<G>> {
    writer_for(&extension_of(path))
}
