//! Records leave passes out, and a tree has a node for each.

use crate::reversi::{Move, Reversi};
use crate::{Game, GameTree, MoveTree, NodeId, TreeCollection};

pub fn insert_in_all(mut games: TreeCollection<Reversi>) -> TreeCollection<Reversi> {
    for parsed in games.iter_mut().flatten() {
        insert(&mut parsed.tree);
    }
    games
}

/// Puts a pass before each disc that follows an unwritten one, and drops those after the end of the game.
fn insert(tree: &mut GameTree<Reversi>) {
    let mut written = std::mem::take(&mut tree.moves);
    let mut moves = MoveTree::taking_annotations_of(&mut written);
    let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT, tree.start)];
    while let Some((node, copy, game)) = waiting.pop() {
        for child in written.children(node) {
            let Some(&mv) = written.value(child) else { continue };
            let mut parent = copy;
            let mut game = game;
            if mv != Move::Pass && game.apply(Move::Pass).is_ok() {
                parent = moves.child_with(copy, &Move::Pass).unwrap_or_else(|| moves.push(copy, Move::Pass));
            }
            let is_after_the_end = game.apply(mv).is_err();
            waiting.push((
                child,
                if is_after_the_end { parent } else { moves.push_copy(parent, mv, &written, child) },
                game,
            ));
        }
    }
    tree.moves = moves;
}
