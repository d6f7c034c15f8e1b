//! Games on their way out, in our own format or another program's.

use shiziqi_rules::{Content, GameTree, Loss, TreeGame, Writer};

use crate::collection::read_trees;
use crate::files::{encode_for_chinese_programs, versioned};
use crate::{FileError, RecordError, SavedGame};

/// The extensions of our own files of games, the usual one first.
pub const SAVED_GAME_EXTENSIONS: [&str; 2] = ["shiziqi", "ron"];

/// A file that is ready to be stored.
#[non_exhaustive]
pub struct Export {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What its format could not hold.
    pub losses: Vec<Loss>,
}

impl Export {
    /// Our own file: a saved game, or for several, one on each line as in the history.
    pub fn of_saved_games(games: &[SavedGame]) -> Result<Self, FileError> {
        let text = match games {
            [only] => versioned::write(only)?,
            _ => games.iter().map(versioned::write_line).collect::<Result<String, _>>()?,
        };
        crate::files::check_game_text_size(&text)?;
        Ok(Self { bytes: text.into(), losses: Vec::new() })
    }

    /// Another program's file. It is read back to see what it has lost, and one that would not open whole is refused.
    pub fn of_trees<G: TreeGame>(
        trees: &[&GameTree<G>],
        writer: &Writer<G>,
    ) -> Result<Self, RecordError<G::Unreadable>> {
        let written = (writer.write)(trees)?;
        let bytes = match written.content {
            Content::Bytes(bytes) => bytes,
            Content::Text(text) => text.into(),
            Content::ChineseText(text) => encode_for_chinese_programs(&text),
        };
        let mut losses = written.losses;
        if let Some(first) = trees.first() {
            let mut copies = Vec::new();
            for copy in read_trees(&bytes, writer.extensions[0], &first.start)? {
                let mut copy = copy.map_err(|error| RecordError::Unreadable(error.cause))?;
                if !copy.cuts.is_empty() {
                    return Err(RecordError::Unreadable(copy.cuts.swap_remove(0).error.cause));
                }
                copies.push(copy.tree);
            }
            losses.extend(Loss::between(trees, &copies.iter().collect::<Vec<_>>()));
        }
        Ok(Self { bytes, losses })
    }
}

/// The format that has this extension, in any letter case, unless that is our own or none.
pub fn writer_for<G: TreeGame>(extension: &str) -> Option<&'static Writer<G>> {
    G::WRITERS.iter().find(|writer| writer.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension)))
}

/// The extensions that a game can be saved under.
pub fn written_extensions<G: TreeGame>() -> Vec<&'static str> {
    SAVED_GAME_EXTENSIONS.iter().chain(G::WRITERS.iter().flat_map(|writer| writer.extensions)).copied().collect()
}

/// The extensions of the files that may hold a game.
pub fn read_extensions<G: TreeGame>() -> Vec<&'static str> {
    [&SAVED_GAME_EXTENSIONS, G::EXTENSIONS, &["txt"]].concat()
}
