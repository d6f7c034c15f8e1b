//! The order of nodes that XQF, CBR, CBF and RenLib share: depth first, each saying whether it has a child and whether
//! it has a later sibling.

use super::FormatError;
use crate::{GameError, MoveTree, NodeId, Notation, ParsedTree};

/// The most moves in all the variations of one game.
const MAX_NODES: usize = 20_000_000;

#[derive(Clone, Copy)]
pub struct Links {
    pub has_child: bool,
    pub has_sibling: bool,
}

impl Links {
    pub fn of<T>(tree: &MoveTree<T>, node: NodeId) -> Self {
        Self { has_child: tree.first_child(node).is_some(), has_sibling: tree.next_sibling(node).is_some() }
    }
}

/// Builds a tree from nodes in that order.
pub struct DepthFirst<T> {
    pub tree: MoveTree<T>,
    /// The next node's parent, until the tree is complete.
    parent: Option<NodeId>,
    /// The parents of the siblings that have been promised.
    promised: Vec<NodeId>,
    is_on_main_line: bool,
}

impl<T> DepthFirst<T> {
    /// `has_moves` is what the root says of its child.
    pub fn new(has_moves: bool) -> Self {
        let parent = has_moves.then_some(NodeId::ROOT);
        Self { tree: MoveTree::default(), parent, promised: Vec::new(), is_on_main_line: has_moves }
    }

    /// The node that the next one goes under, unless the tree is complete.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Adds the next node, and returns it. One with no `value` is no move, and stands for its parent.
    pub fn add(&mut self, value: Option<T>, links: Links) -> Result<NodeId, FormatError> {
        let parent = self.parent.ok_or(FormatError::ExtraBytes)?;
        if self.tree.added().max(self.promised.len()) >= MAX_NODES {
            return Err(FormatError::TooManyNodes { most: MAX_NODES });
        }
        let node = value.map_or(parent, |value| self.tree.push(parent, value));
        if links.has_sibling {
            self.promised.push(parent);
        }
        self.parent = if links.has_child { Some(node) } else { self.promised.pop() };
        self.is_on_main_line &= links.has_child;
        Ok(node)
    }

    /// Ends the tree with the file, and has `check` play it. `has_bytes_left` is whether part of a node was left over.
    ///
    /// Real files end where a child was promised, so only a missing sibling or half a node counts as damage.
    pub fn finish<G: Notation<Unreadable: From<FormatError>>>(
        self,
        has_bytes_left: bool,
        check: impl FnOnce(MoveTree<T>) -> ParsedTree<G>,
    ) -> ParsedTree<G> {
        let fault = match self.parent {
            Some(_) if has_bytes_left || !self.promised.is_empty() => Some(FormatError::CutShort),
            None if has_bytes_left => Some(FormatError::ExtraBytes),
            _ => None,
        };
        let mut parsed = check(self.tree);
        if let Some(fault) = fault {
            parsed.add_cut(self.is_on_main_line, GameError::with_no_line(fault.into()));
        }
        parsed
    }
}
