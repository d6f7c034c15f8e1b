//! Writing a game's tags and its tree of moves.

use super::properties::{TAGS, write_annotation, write_value};
use crate::{Game, GameTree, NodeId, Side, Spot};

/// What is left to write.
enum Step {
    /// A move, with the colour that makes it.
    Move(NodeId, Side),
    Text(&'static str),
}

pub fn write_tags<G: Game>(tree: &GameTree<G>) -> String {
    let write = |(name, property): (&str, &str)| {
        let value = tree.tag(name)?.replace('\n', " ");
        Some(property.to_owned() + &write_value(&tag_value(name, &value)))
    };
    TAGS.into_iter().filter_map(write).collect()
}

/// A tag's value as SGF has it. Our dates have PGN's dots, and SGF's have hyphens.
pub fn tag_value(name: &str, value: &str) -> String {
    let is_a_date = name == "Date" && value.chars().all(|mark| mark.is_ascii_digit() || mark == '.');
    if is_a_date { value.replace('.', "-") } else { value.into() }
}

/// Writes the root's annotation, every move, and the bracket that ends the game. The colours take turns from `first`.
pub fn write_nodes<G: Game>(
    tree: &GameTree<G>,
    first: Side,
    write_move: impl Fn(G::Action) -> String,
    write_spot: impl Fn(Spot) -> Option<String>,
) -> String {
    let mut text = write_annotation(tree.moves.annotation(NodeId::ROOT), &write_spot) + "\n";
    let mut steps = steps_after(tree, NodeId::ROOT, first);
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(bracket) => text += bracket,
            Step::Move(node, side) => {
                let point = tree.moves.value(node).map(|&action| write_move(action)).unwrap_or_default();
                text += &format!(";{}[{point}]", letter(side));
                text += &write_annotation(tree.moves.annotation(node), &write_spot);
                steps.extend(steps_after(tree, node, !side));
            }
        }
    }
    text + ")\n"
}

/// The steps for a node's children, last first.
fn steps_after<G: Game>(tree: &GameTree<G>, node: NodeId, side: Side) -> Vec<Step> {
    match tree.moves.children(node).collect::<Vec<_>>()[..] {
        [only] => vec![Step::Move(only, side)],
        ref children => children
            .iter()
            .rev()
            .flat_map(|&child| [Step::Text(")"), Step::Move(child, side), Step::Text("\n(")])
            .collect(),
    }
}

pub fn letter(side: Side) -> char {
    if side == Side::Black { 'B' } else { 'W' }
}
