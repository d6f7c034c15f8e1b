//! The Smart Game Format, as far as it is the same for every game. Each game reads its own moves and set-up.

mod ownership;
mod properties;
mod split;
mod writer;

use sgf_parse::GameTree;
use sgf_parse::unknown_game::Prop;

use crate::draft::{GameText, Word};
use crate::notation::MAX_GAMES;
use crate::{GameError, plain_text};
pub use ownership::Ownership;
pub use properties::{read_annotation, read_tag, score_for_black, write_annotation, write_value};
pub use split::start_of;
use split::{Games, TidyGame};
pub use writer::{letter, tag_value, write_nodes, write_tags};

/// One game of a file.
pub struct FileGame {
    /// The value of `GM` in plain text, which is empty if there is none.
    pub name: String,
    /// The line that it starts on.
    pub line: usize,
    /// Each comes before its children.
    pub nodes: Vec<FileNode>,
}

/// One of the file's nodes, which may hold any number of moves.
pub struct FileNode {
    /// Its parent's place in the list of nodes.
    pub parent: Option<usize>,
    /// Each with its line.
    pub properties: Vec<(Prop, usize)>,
}

/// Whether the value of `GM`, in plain text, is one that Reversi's SGF and GGF have.
pub fn is_reversi(name: &str) -> bool {
    ["2", "othello", "reversi"].contains(&name)
}

/// Whether the first game of a plain text says that it is Reversi.
pub fn opens_with_reversi(text: &str) -> bool {
    let name = start_of(text).and_then(|start| text[start..].split_once("gm[")?.1.split_once(']'));
    name.is_some_and(|(name, _)| is_reversi(name.trim()))
}

/// The games of a text. There is one more than the limit, at most.
pub fn games<G: GameText>(text: &str) -> impl Iterator<Item = Result<FileGame, GameError<G::Unreadable>>> {
    Games::<G>::of(text).take(MAX_GAMES + 1).map(|game| {
        let game = game?;
        let line = game.lines[0];
        let nodes = parse(&game).ok_or(GameError { line, cause: G::BRACKETS })?;
        Ok(FileGame { name: word(&game.game, line).text, line, nodes })
    })
}

/// Parses a game in the strict mode, since the lenient one drops moves in silence.
fn parse(game: &TidyGame) -> Option<Vec<FileNode>> {
    let Some(GameTree::Unknown(root)) = sgf_parse::parse(&game.text).ok()?.pop() else { return None };
    // A tree drops recursively, so it is taken apart node by node.
    let mut lines = game.lines.iter().copied();
    let mut nodes = Vec::new();
    let mut waiting = vec![(root, None)];
    while let Some((node, parent)) = waiting.pop() {
        waiting.extend(node.children.into_iter().rev().map(|child| (child, Some(nodes.len()))));
        nodes.push(FileNode { parent, properties: node.properties.into_iter().zip(&mut lines).collect() });
    }
    Some(nodes)
}

/// A property's value in plain text.
pub fn word(text: &str, line: usize) -> Word {
    Word { line, text: plain_text(text).trim().into() }
}
