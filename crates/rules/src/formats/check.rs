//! Plays a tree of moves as a file spells them, and cuts each line at its first bad move.

use crate::{GameError, GameTree, MoveTree, NodeId, Notation, ParsedTree, TreeGame};

/// A game that is cheap to copy at each branch.
pub struct Snapshot<G>(pub G);

impl<G: TreeGame> Clone for Snapshot<G> {
    fn clone(&self) -> Self {
        Self(self.0.snapshot())
    }
}

/// A line that waits to be played.
struct Branch<State> {
    first: NodeId,
    /// Where it goes in the tree that is being built.
    parent: NodeId,
    state: State,
    /// The number of its first move.
    number: usize,
}

/// `state` is the position at `start`, in whatever form is quickest to play on. `play` makes a move there, given its
/// number in its line, and returns its action.
pub fn check<G: Notation, Spelt, State: Clone>(
    start: G,
    state: State,
    mut spelt: MoveTree<Spelt>,
    mut play: impl FnMut(&mut State, &Spelt, usize) -> Result<G::Action, GameError<G::Unreadable>>,
) -> ParsedTree<G> {
    let mut parsed = ParsedTree::new(GameTree::new(start));
    parsed.tree.moves = MoveTree::taking_annotations_of(&mut spelt);
    let main_line =
        spelt.first_child(NodeId::ROOT).map(|first| Branch { first, parent: NodeId::ROOT, state, number: 1 });
    let mut waiting = Vec::from_iter(main_line);
    let mut is_main_line = true;
    while let Some(Branch { first, mut parent, mut state, mut number }) = waiting.pop() {
        let mut next = Some(first);
        while let Some(node) = next {
            if let Some(first) = spelt.next_sibling(node) {
                waiting.push(Branch { first, parent, state: state.clone(), number });
            }
            let Some(value) = spelt.value(node) else { break };
            match play(&mut state, value, number) {
                Ok(action) => parent = parsed.tree.moves.push_copy(parent, action, &spelt, node),
                Err(error) => {
                    parsed.add_cut(is_main_line, error);
                    break;
                }
            }
            next = spelt.first_child(node);
            number += 1;
        }
        is_main_line = false;
    }
    parsed
}
