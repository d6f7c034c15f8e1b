//! A tree as the rows of a score sheet, with each variation indented under the move that it replaces.
//!
//! A folded variation is one row whatever it holds, so a tree of millions has only as many rows as have been opened.

use std::collections::HashMap;

use shiziqi_rules::{GameTree, NodeId};

use crate::screens::board::board_game::BoardGame;
use crate::services::Services;
use crate::widgets::SideColour;

/// A tree with up to so many moves opens with every variation unfolded.
const MAX_UNFOLDED_MOVES: usize = 200;

#[derive(Default)]
pub struct Row {
    /// How many variations it is inside.
    pub depth: usize,
    /// On the first row of a variation that has more: its first move, and whether it is unfolded.
    pub fold: Option<(NodeId, bool)>,
    /// Whether it is the first row of a variation.
    pub is_first: bool,
    /// The first colour's move and the second's.
    pub cells: [Option<Cell>; 2],
}

pub struct Cell {
    pub node: NodeId,
    pub number: Option<usize>,
    pub name: String,
    pub colour: SideColour,
}

/// Which variations the player has folded or unfolded, by their first moves.
#[derive(Default)]
pub struct Folds {
    chosen: HashMap<NodeId, bool>,
    /// It rises with each change.
    pub revision: u64,
}

impl Folds {
    pub fn set(&mut self, first: NodeId, is_unfolded: bool) {
        self.revision += u64::from(self.chosen.insert(first, is_unfolded) != Some(is_unfolded));
    }
}

/// A part of a line that waits for its rows.
struct Part<G> {
    first: NodeId,
    /// The game before `first`, and the count of the moves before it.
    game: G,
    ply: usize,
    depth: usize,
    opens_a_variation: bool,
}

pub fn rows<G: BoardGame>(tree: &GameTree<G>, folds: &Folds, services: &Services) -> Vec<Row> {
    let moves = &tree.moves;
    let mut rows = Vec::new();
    let main_line = |first| Part { first, game: tree.start.snapshot(), ply: 0, depth: 0, opens_a_variation: false };
    let mut waiting = Vec::from_iter(moves.first_child(NodeId::ROOT).map(main_line));
    while let Some(Part { first, mut game, ply, depth, opens_a_variation }) = waiting.pop() {
        let is_unfolded =
            !opens_a_variation || folds.chosen.get(&first).copied().unwrap_or(moves.added() <= MAX_UNFOLDED_MOVES);
        let first_row = rows.len();
        let mut row = Row { depth, is_first: opens_a_variation, ..Row::default() };
        let mut has_more_rows = false;
        for (node, ply) in moves.line_from(first).zip(ply..) {
            let Some(&action) = moves.value(node) else { break };
            let colour = game.colour_to_move();
            let column = usize::from(colour != G::COLOURS[0]);
            if row.cells[column..].iter().any(Option::is_some) {
                has_more_rows = true;
                if !is_unfolded {
                    break;
                }
                rows.push(std::mem::replace(&mut row, Row { depth, ..Row::default() }));
            }
            let number = G::has_a_number(action).then(|| game.next_move_number(ply));
            row.cells[column] = Some(Cell { node, number, name: game.move_name(action, services), colour });

            let has_variations = moves.next_sibling(node).is_some() && !(opens_a_variation && node == first);
            let before = has_variations.then(|| game.snapshot());
            game.follow(action).ok();
            let Some(before) = before else { continue };
            has_more_rows = true;
            if is_unfolded {
                let rest = moves.first_child(node);
                waiting.extend(rest.map(|first| Part { first, game, ply: ply + 1, depth, opens_a_variation: false }));
                let variations: Vec<NodeId> =
                    std::iter::successors(moves.next_sibling(node), |&node| moves.next_sibling(node)).collect();
                let part =
                    |first| Part { first, game: before.snapshot(), ply, depth: depth + 1, opens_a_variation: true };
                waiting.extend(variations.into_iter().rev().map(part));
            }
            break;
        }
        rows.push(row);
        rows[first_row].fold = (opens_a_variation && has_more_rows).then_some((first, is_unfolded));
    }
    rows
}
