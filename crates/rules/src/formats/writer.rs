//! The formats that trees are written in, and what each cannot hold.

use std::fmt;

use super::{FormatError, sgf};
use crate::{Game, GameTree, NodeId, TreeGame};

/// A format that games can be written in.
#[non_exhaustive]
pub struct Writer<G: Game> {
    /// The format's usual name, such as `PGN`.
    pub name: &'static str,
    /// Its extensions, the usual one first.
    pub extensions: &'static [&'static str],
    /// Writes some games as one file.
    pub write: WriteTrees<G>,
}

type WriteTrees<G> = fn(&[&GameTree<G>]) -> Result<WrittenFile, FormatError>;

/// A file that has been written, but not stored.
#[non_exhaustive]
pub struct WrittenFile {
    /// What the file holds.
    pub content: Content,
    /// What the writer knows to be lost, that reading the file back would not show.
    pub losses: Vec<Loss>,
}

/// What a file holds, before any text is encoded.
pub enum Content {
    /// A binary file.
    Bytes(Vec<u8>),
    /// Text for UTF-8.
    Text(String),
    /// Text for programs that read only GBK.
    ChineseText(String),
}

impl From<Content> for WrittenFile {
    fn from(content: Content) -> Self {
        Self { content, losses: Vec::new() }
    }
}

/// Something that a format cannot hold as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// Several games become variations of one.
    SeparateGames,
    /// The starting position, its side to move or its counts, or an opening's swap.
    Start,
    /// The rule that the game is played under.
    Rule,
    /// Some variations.
    Variations,
    /// Some comments, or some of their characters.
    Comments,
    /// The signs on the moves.
    Signs,
    /// Some arrows, circles or letters.
    Marks,
    /// These tags, or part of them.
    Tags(Vec<String>),
    /// The result.
    Result,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeparateGames => f.write_str("the games become variations of one"),
            Self::Start => f.write_str("the start is not kept exactly"),
            Self::Rule => f.write_str("the rule is not kept"),
            Self::Variations => f.write_str("variations are left out"),
            Self::Comments => f.write_str("some notes are changed or left out"),
            Self::Signs => f.write_str("the signs on the moves are left out"),
            Self::Marks => f.write_str("some arrows, circles or letters are changed or left out"),
            Self::Tags(names) => write!(f, "these tags are shortened or left out: {}", names.join(", ")),
            Self::Result => f.write_str("the result is left out"),
        }
    }
}

impl Loss {
    /// What `copies`, which were read back from a file, lack of the `originals` that it was written from.
    pub fn between<G: TreeGame>(originals: &[&GameTree<G>], copies: &[&GameTree<G>]) -> Vec<Self> {
        let [original, copy] = [originals, copies].map(Inventory::of);
        let pairs = || originals.iter().zip(copies.iter().cycle());
        let mut lost_tags: Vec<String> = pairs().flat_map(|(original, copy)| lost_tags(original, copy)).collect();
        lost_tags.sort();
        lost_tags.dedup();
        let is_merged = copies.len() < originals.len();
        let has_other_result = |(original, copy): (&&GameTree<G>, &&GameTree<G>)| {
            original.score.is_some() && original.score != copy.result()
        };
        let losses = [
            (is_merged, Self::SeparateGames),
            (!is_merged && pairs().any(|(original, copy)| !passes_through(copy, &original.start)), Self::Start),
            (!is_merged && copy.lines < original.lines, Self::Variations),
            (!original.comments.iter().all(|comment| copy.comments.binary_search(comment).is_ok()), Self::Comments),
            (copy.signs < original.signs, Self::Signs),
            (!original.marks.iter().all(|mark| copy.marks.binary_search(mark).is_ok()), Self::Marks),
            (!lost_tags.is_empty(), Self::Tags(lost_tags)),
            (pairs().any(has_other_result), Self::Result),
        ];
        losses.into_iter().filter(|(is_lost, _)| *is_lost).map(|(_, loss)| loss).collect()
    }
}

/// What some trees hold, wherever they hold it, since a format may move a start's stones into the moves.
#[derive(Default)]
struct Inventory<'a> {
    lines: usize,
    signs: usize,
    /// Each line of each comment, sorted.
    comments: Vec<&'a str>,
    /// Sorted.
    marks: Vec<&'a crate::Mark>,
}

impl<'a> Inventory<'a> {
    fn of<G: Game>(trees: &[&'a GameTree<G>]) -> Self {
        let mut inventory = Self::default();
        for tree in trees {
            for node in tree.moves.nodes() {
                let annotation = tree.moves.annotation(node);
                inventory.lines += usize::from(tree.moves.first_child(node).is_none());
                inventory.signs += usize::from(annotation.sign.is_some());
                inventory.comments.extend(annotation.comment.trim().lines());
                inventory.marks.extend(&annotation.marks);
            }
        }
        inventory.comments.sort_unstable();
        inventory.marks.sort_unstable();
        inventory
    }
}

fn lost_tags<G: Game>(original: &GameTree<G>, copy: &GameTree<G>) -> Vec<String> {
    let is_kept = |name: &str, value: &str| {
        // A date that SGF writes in its own way is not lost.
        let plain = |text: &str| sgf::tag_value(name, text.trim());
        value.trim().is_empty()
            || copy.tags.iter().any(|kept| kept.0.eq_ignore_ascii_case(name) && plain(&kept.1) == plain(value))
    };
    original.tags.iter().filter(|(name, value)| !is_kept(name, value)).map(|(name, _)| name.clone()).collect()
}

/// Whether a tree starts at `start`, or reaches it by the first moves of its main line.
fn passes_through<G: TreeGame>(tree: &GameTree<G>, start: &G) -> bool {
    const MAX_STONES: usize = 400;
    let wanted = start.write_position();
    let mut game = tree.start.clone();
    tree.moves.line_from(NodeId::ROOT).take(MAX_STONES).any(|node| {
        if let Some(&action) = tree.moves.value(node) {
            game.follow(action).ok();
        }
        game.write_position() == wanted
    })
}
