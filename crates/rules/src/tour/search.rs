//! An exact search for a knight's path through given squares, on boards of up to 127.
//!
//! It decides edges, not moves in order. A sink stands after the path's last square, so every square needs two edges,
//! and the first square and the sink need one. A branch is dropped once the edges that are left cannot meet those needs,
//! or no longer hold the squares together.

use std::ops::ControlFlow;

use super::board::{Board, Square};
use crate::solo::Random;

/// One bit for each square, and one for the sink.
pub type Squares = u128;

/// The nodes of the first try. A bad early choice can cost for ever, so the search starts afresh with twice as many.
const FIRST_BUDGET: u64 = 300;

pub fn set_of(squares: impl IntoIterator<Item = Square>) -> Squares {
    squares.into_iter().fold(0, |set, square| set | 1 << square)
}

fn members(mut set: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as Square)?;
        set &= set - 1;
        Some(first)
    })
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    undecided: Squares,
    taken: Squares,
    need: u32,
    /// The other end of the piece of path that ends here.
    far_end: Square,
}

#[derive(Clone)]
pub struct PathSearch {
    vertices: Vec<Vertex>,
    first: Square,
    /// The vertices that still need an edge.
    needy: Squares,
    /// Every edge has one end in this set.
    one_colour: Squares,
}

impl PathSearch {
    /// A path from `first` through all of `others`, which ends on one of `ends`.
    pub fn new(board: Board, first: Square, others: Squares, ends: Squares) -> Self {
        let sink = board.squares();
        let squares = others | 1 << first;
        let like_first = set_of(members(squares).filter(|&square| board.is_dark(square) == board.is_dark(first)));
        let ends_like_first = others.count_ones().is_multiple_of(2);
        let ends = ends & squares & if ends_like_first { like_first } else { !like_first };
        let mut vertices = vec![Vertex::default(); sink + 1];
        for square in members(squares) {
            let undecided = set_of(board.leaps(square)) & squares | (ends >> square & 1) << sink;
            vertices[square] = Vertex { undecided, taken: 0, need: 2, far_end: square };
        }
        vertices[first] = Vertex { need: 1, far_end: sink, ..vertices[first] };
        vertices[sink] = Vertex { undecided: ends, taken: 0, need: 1, far_end: first };
        let one_colour = like_first | Squares::from(!ends_like_first) << sink;
        Self { vertices, first, needy: squares | 1 << sink, one_colour }
    }

    /// Makes the path use an edge. `None` if it cannot.
    pub fn take(&mut self, one: Square, other: Square) -> Option<()> {
        let closes_a_loop = self.vertices[one].far_end == other;
        if self.vertices[one].undecided >> other & 1 == 0 || (closes_a_loop && self.needy.count_ones() > 2) {
            return None;
        }
        self.forbid(one, other);
        let far_ends = [one, other].map(|end| self.vertices[end].far_end);
        for (end, across) in [(one, other), (other, one)] {
            self.vertices[end].taken |= 1 << across;
            self.vertices[end].need -= 1;
            if self.vertices[end].need == 0 {
                self.needy &= !(1 << end);
                for neighbour in members(self.vertices[end].undecided) {
                    self.forbid(end, neighbour);
                }
            }
        }
        self.vertices[far_ends[0]].far_end = far_ends[1];
        self.vertices[far_ends[1]].far_end = far_ends[0];
        if self.needy.count_ones() > 2 {
            self.forbid(far_ends[0], far_ends[1]);
        }
        Some(())
    }

    /// The path, from its first square, if there is one.
    pub fn solve(&self) -> Option<Vec<Square>> {
        let mut random = Random::new(0);
        let mut budget = FIRST_BUDGET;
        loop {
            let mut nodes = budget;
            let mut found = None;
            let searched = self.clone().search(&mut nodes, &mut random, &mut |solved| {
                found = Some(solved.path());
                ControlFlow::Break(())
            });
            if found.is_some() || searched.is_continue() {
                return found;
            }
            budget *= 2;
        }
    }

    /// Calls `found` for each path. It breaks off if `found` does, or the nodes run out.
    fn search(
        mut self,
        nodes: &mut u64,
        random: &mut Random,
        found: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while self.take_forced_edges().is_some() {
            if self.needy == 0 {
                return found(&self);
            }
            if *nodes == 0 {
                return ControlFlow::Break(());
            }
            *nodes -= 1;
            let Some(matched) = self.matching().filter(|_| self.is_connected()) else { break };
            let slack = |&square: &Square| {
                let Vertex { undecided, need, .. } = self.vertices[square];
                (undecided.count_ones() - need) as usize * 8 + random.below(8)
            };
            let Some(one) = members(self.needy).min_by_key(slack) else { break };
            // An edge of the matching leaves the other needs satisfiable.
            let other = matched[one].trailing_zeros() as Square;
            let mut with_edge = self.clone();
            if with_edge.take(one, other).is_some() {
                with_edge.search(nodes, random, found)?;
            }
            self.forbid(one, other);
        }
        ControlFlow::Continue(())
    }

    fn forbid(&mut self, one: Square, other: Square) {
        self.vertices[one].undecided &= !(1 << other);
        self.vertices[other].undecided &= !(1 << one);
    }

    fn take_forced_edges(&mut self) -> Option<()> {
        let mut is_changed = true;
        while std::mem::take(&mut is_changed) {
            for square in members(self.needy) {
                let Vertex { undecided, need, .. } = self.vertices[square];
                if undecided.count_ones().checked_sub(need)? == 0 && need > 0 {
                    self.take(square, undecided.trailing_zeros() as Square)?;
                    is_changed = true;
                }
            }
        }
        Some(())
    }

    fn is_connected(&self) -> bool {
        let mut reached = self.needy & self.needy.wrapping_neg();
        let mut edge = reached;
        while edge != 0 {
            let beyond = |square: Square| self.vertices[square].undecided | 1 << self.vertices[square].far_end;
            edge = members(edge).map(beyond).fold(0, |all, set| all | set) & !reached;
            reached |= edge;
        }
        reached == self.needy
    }

    /// Undecided edges that meet every need, though perhaps in several loops.
    fn matching(&self) -> Option<Vec<Squares>> {
        let mut matched = vec![0; self.vertices.len()];
        for square in members(self.needy & self.one_colour) {
            for _ in 0..self.vertices[square].need {
                self.augment(square, &mut matched, &mut 0).then_some(())?;
            }
        }
        let is_met = |square: Square| matched[square].count_ones() == self.vertices[square].need;
        members(self.needy).all(is_met).then_some(matched)
    }

    /// Gives `from` one more edge of the matching, moving others if need be.
    fn augment(&self, from: Square, matched: &mut [Squares], seen: &mut Squares) -> bool {
        let toggle = |matched: &mut [Squares], one: Square, other: Square| {
            matched[one] ^= 1 << other;
            matched[other] ^= 1 << one;
        };
        *seen |= 1 << from;
        let choices = self.vertices[from].undecided & !matched[from] & !*seen;
        if let Some(free) = members(choices).find(|&to| matched[to].count_ones() < self.vertices[to].need) {
            toggle(matched, from, free);
            return true;
        }
        *seen |= choices;
        for to in members(choices) {
            for rival in members(matched[to]) {
                if *seen >> rival & 1 == 0 && self.augment(rival, matched, seen) {
                    toggle(matched, rival, to);
                    toggle(matched, from, to);
                    return true;
                }
            }
        }
        false
    }

    fn path(&self) -> Vec<Square> {
        let mut path = Vec::new();
        let mut next: Squares = 1 << self.first;
        let mut visited = 1 << (self.vertices.len() - 1);
        while let Some(square) = members(next & !visited).next() {
            path.push(square);
            visited |= 1 << square;
            next = self.vertices[square].taken;
        }
        path
    }
}

/// Counts a small board's directed open tours, or its undirected closed ones, with the search that gives the hints.
pub fn count_tours(board: Board) -> u64 {
    let all = set_of(0..board.squares());
    let mut count = 0;
    for first in 0..if board.closed { 1 } else { board.squares() } {
        let ends = if board.closed { set_of(board.leaps(first)) } else { all };
        let search = PathSearch::new(board, first, all & !(1 << first), ends);
        _ = search.search(&mut { u64::MAX }, &mut Random::new(0), &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
    }
    if board.closed { count / 2 } else { count }
}
