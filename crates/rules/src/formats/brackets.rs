//! Writes a tree as text: tags, then moves with their variations in brackets and their comments in braces.

use super::{Content, Writer, commands};
use crate::{Game, GameTree, NodeId, Notation, TreeGame};

pub const NAME: &str = "TXT";
/// Tags that say how a file is written. A tree's own tag of such a name would be taken for one of them.
const RESERVED_TAGS: [&str; 8] = ["game", "format", "variant", "setup", "fen", "result", "结果", "結果"];
const MOVES_IN_A_ROW: usize = 10;

/// How a format spells moves.
pub struct Style<'a, Action> {
    /// The number that the board's bottom row has.
    pub first_row: u8,
    /// The number to write before the move that follows so many others, and whether that move is a reply, which needs
    /// none straight after the move that it answers.
    pub number: &'a dyn Fn(usize) -> (usize, bool),
    pub name: fn(Action) -> String,
    /// Changes the text that goes between braces.
    pub comment: fn(String) -> String,
}

/// What is left to write.
enum Step {
    /// A move, with the count of the moves before it. Its variations and the rest of its line follow it.
    Move(NodeId, usize),
    Open,
    Close,
}

/// Writes the moves, with a line end before each round of the main line or every few of its moves.
pub fn write_moves<G: Game>(tree: &GameTree<G>, style: &Style<G::Action>) -> String {
    let moves = &tree.moves;
    let comment = |node| (style.comment)(commands::write(moves.annotation(node), style.first_row));
    let has_rounds = (style.number)(0).1 || (style.number)(1).1;
    let mut text = String::new();
    let mut needs_number = true;
    let mut depth = 0_usize;
    let preface = comment(NodeId::ROOT);
    if !preface.is_empty() {
        text += &format!("\n{{{preface}}}");
    }
    let mut steps = Vec::from_iter(moves.first_child(NodeId::ROOT).map(|first| Step::Move(first, 0)));
    while let Some(step) = steps.pop() {
        let (node, ply) = match step {
            Step::Move(node, ply) => (node, ply),
            Step::Open => {
                text += "\n(";
                depth += 1;
                needs_number = true;
                continue;
            }
            Step::Close => {
                text.push(')');
                depth -= 1;
                needs_number = true;
                continue;
            }
        };
        let (number, is_a_reply) = (style.number)(ply);
        let starts_a_row = if has_rounds && depth == 0 { !is_a_reply } else { ply % MOVES_IN_A_ROW == 0 };
        if !text.ends_with('(') {
            text.push(if starts_a_row || (needs_number && depth == 0) { '\n' } else { ' ' });
        }
        if !is_a_reply || needs_number {
            text += &format!("{number}{} ", if is_a_reply { "..." } else { "." });
        }
        text.extend(moves.value(node).map(|&action| (style.name)(action)));
        text.extend(moves.annotation(node).sign.map(|sign| sign.to_string()));
        let note = comment(node);
        needs_number = !note.is_empty();
        if needs_number {
            text += &format!("{}{{{note}}}", if depth == 0 { '\n' } else { ' ' });
        }

        steps.extend(moves.first_child(node).map(|next| Step::Move(next, ply + 1)));
        if let Some(parent) = moves.parent(node).filter(|&parent| moves.first_child(parent) == Some(node)) {
            let variations: Vec<NodeId> = moves.children(parent).skip(1).collect();
            steps.extend(
                variations.into_iter().rev().flat_map(|first| [Step::Close, Step::Move(first, ply), Step::Open]),
            );
        }
    }
    text
}

/// Writes a tag, escaped so that it stays one tag whatever its name and value hold.
pub fn write_tag(name: &str, value: &str) -> String {
    let name = name.replace(|mark: char| !mark.is_alphanumeric(), "_");
    let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    // The reader also takes a typographic quotation mark before a bracket for the tag's end.
    let value = ['“', '”', '＂'].into_iter().fold(value, |value, quote| value.replace(quote, &format!("\\{quote}")));
    format!("[{name} \"{value}\"]\n")
}

/// Writes a tree's own tags. Of two with one name the first is written, since a repeat would start another game.
pub fn write_tags<G: Game>(tree: &GameTree<G>) -> String {
    let is_written = |&(at, (name, _)): &(usize, &(String, String))| {
        let is_named = |other: &str| other.eq_ignore_ascii_case(name);
        !name.is_empty()
            && !RESERVED_TAGS.into_iter().any(is_named)
            && !tree.tags[..at].iter().any(|tag| is_named(&tag.0))
    };
    tree.tags.iter().enumerate().filter(is_written).map(|(_, (name, value))| write_tag(name, value)).collect()
}

/// Whether a text opens with the tag that [`write_list`] puts first.
pub fn is_headed_by<G: Notation>(text: &str) -> bool {
    text.trim_start().starts_with(write_tag("Game", G::NAME).trim_end())
}

/// A tree as a move list of the game's own. `moves_before` are those that the start's text lists.
pub fn write_list<G: Notation>(tree: &GameTree<G>, moves_before: usize) -> String {
    let number = |ply: usize| (moves_before + ply + 1, false);
    let style =
        Style { first_row: 1, number: &number, name: |action: G::Action| action.to_string(), comment: |text| text };
    let result = tree.score.map_or("*".into(), |score| score.to_string());
    let heading = write_tag("Game", G::NAME) + &write_tags(tree) + &tree.start.write_position();
    format!("{heading}{}\n{result}\n", write_moves(tree, &style))
}

/// The writer of move lists, for a game whose start lists no moves.
pub const fn list_writer<G: TreeGame>() -> Writer<G> {
    Writer {
        name: NAME,
        extensions: &["txt"],
        write: |trees| {
            Ok(Content::Text(trees.iter().map(|tree| write_list(tree, 0)).collect::<Vec<_>>().join("\n")).into())
        },
    }
}
