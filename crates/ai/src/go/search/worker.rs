//! One thread's part of a search: down the tree, a playout, and the result back up.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use fastrand::Rng;

use super::tree::{Edge, Node};
use super::{Engine, MARGIN_SHARE};
use crate::go::board::{At, Board, CELLS, Cell, PASS};
use crate::go::ownership::{OwnerCounts, Ownership};
use crate::go::playout::{Scoring, play_out};

/// The most moves that a node below the root has.
const MAX_CHILDREN: usize = 48;
/// A cycle must not make the tree deeper than this.
const MAX_DEPTH: usize = 120;
const NEVER: u16 = u16::MAX;

/// What all threads share.
pub struct Shared<'a> {
    pub engine: &'a Engine,
    pub board: Board,
    pub scoring: Scoring,
    /// The root's, which the policy is shown at every node.
    pub ownership: &'a Ownership,
    pub root: Node,
    pub visits: AtomicU32,
    /// The root's value for the side to move, as of the last round.
    pub value: f32,
    pub bytes: AtomicUsize,
}

pub struct Worker {
    pub rng: Rng,
    pub owners: OwnerCounts,
}

impl Worker {
    pub fn simulate(&mut self, shared: &Shared) {
        let mut board = shared.board.clone();
        let path = descend(shared, &mut board);
        // The number of the move that first played each point.
        let mut firsts = [NEVER; CELLS];
        let mut length = path.len() as u16;
        play_out(&mut board, &shared.scoring, &shared.engine.parameters, &mut self.rng, |at| {
            firsts[at] = firsts[at].min(length);
            length += 1;
        });
        let lead = self.owners.count(&board, &shared.scoring) * shared.board.turn.sign();
        let for_root = result(lead, board.size);
        for (depth, &(node, played)) in path.iter().enumerate().rev() {
            let result = if depth % 2 == 0 { for_root } else { 1.0 - for_root };
            played.add_result(result);
            firsts[played.at()] = depth as u16;
            firsts[PASS] = if played.at() == PASS { depth as u16 } else { NEVER };
            // A move that came soon after says more of this position than one at the end.
            let fading = 1.0 / f32::from(length - depth as u16);
            for edge in &node.0 {
                let first = firsts[edge.at()];
                if first != NEVER && (first - depth as u16).is_multiple_of(2) {
                    edge.add_rave(2.0 - f32::from(first - depth as u16) * fading, result);
                }
            }
        }
    }
}

/// Mostly whether the game was won. The margin counts a little, so that play stays sensible when the winner is certain.
fn result(lead: f32, size: usize) -> f32 {
    let won = if lead == 0.0 { 0.5 } else { f32::from(lead > 0.0) };
    let margin = 0.5 + 0.5 * lead / (lead.abs() + 2.0 * size as f32);
    (1.0 - MARGIN_SHARE) * won + MARGIN_SHARE * margin
}

/// Plays down the tree on `board`, and returns each node with the move that was made there.
fn descend<'a>(shared: &'a Shared, board: &mut Board) -> Vec<(&'a Node, &'a Edge)> {
    let parameters = &shared.engine.parameters;
    let mut path: Vec<(&Node, &Edge)> = Vec::with_capacity(16);
    let mut node = &shared.root;
    let mut visits = shared.visits.fetch_add(1, Relaxed);
    let mut value = shared.value;
    while let Some(edge) = node.select(visits, value, parameters) {
        value = 1.0 - edge.value();
        visits = edge.visit();
        let both_pass = edge.at() == PASS && path.last().is_some_and(|(_, before)| before.at() == PASS);
        path.push((node, edge));
        board.play(edge.at());
        if both_pass || shared.scoring.is_decided(board) || path.len() >= MAX_DEPTH {
            break;
        }
        node = match edge.child.get() {
            Some(child) => child,
            None if visits < parameters.expansion_visits.max(1) as u32 => break,
            None => edge.child.get_or_init(|| expand(shared, board)),
        };
    }
    path
}

fn expand(shared: &Shared, board: &Board) -> Node {
    let is_playable = |&at: &At| board.cell(at) == Cell::Empty && board.is_legal(at) && !board.is_own_eye(at);
    let moves = board.points().filter(is_playable).chain([PASS]);
    let rated = shared.engine.policy.rate(board, shared.ownership, shared.scoring.is_for_captures(), moves);
    let node = Node::new(rated, MAX_CHILDREN);
    shared.bytes.fetch_add(node.bytes(), Relaxed);
    node
}
