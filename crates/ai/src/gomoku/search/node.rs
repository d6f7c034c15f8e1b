//! What the search knows of one node.

use crate::gomoku::board::Cell;
use crate::transposition::Entry;

/// One ply, in the fractional units that depths are counted in.
pub const PLY: i32 = 16;
pub const MAX_PLIES: usize = 160;

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub is_cut: bool,
}

impl Node {
    pub fn child(self, alpha: i32, beta: i32, depth: i32, is_cut: bool) -> Self {
        Self { alpha: -beta, beta: -alpha, depth, ply: self.ply + 1, is_cut }
    }
}

/// What is the same for all the moves of one node.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub entry: Option<Entry<Cell>>,
    /// The network's value, or the table's score if that is known to be nearer the truth.
    pub eval: i32,
    /// How far a search is expected to move the value towards beta.
    pub swing: i32,
    pub is_pv: bool,
    pub is_improving: bool,
    /// Whether the other side could make an open four.
    pub is_threatened: bool,
}
