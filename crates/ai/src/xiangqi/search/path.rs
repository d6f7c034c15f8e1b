//! The positions from the game's last capture down to the node that is being searched, and the ends that they bring.

use shiziqi_rules::xiangqi::{Position, Xiangqi, judge_repetition};

/// A game that is won because the other side checked or chased for ever. It stays below a mate, which no choice can undo.
pub const FOUL: i32 = 20_000;

pub struct Path {
    positions: Vec<Position>,
    /// For each position: its key, the plies since a capture, and the plies since a capture or a pass.
    marks: Vec<(u64, u32, usize)>,
    root: usize,
}

impl Path {
    pub fn new(game: &Xiangqi) -> Self {
        let (positions, quiet) = (game.repeatable().to_vec(), game.quiet_plies());
        let marks = positions.iter().zip(0..).map(|(position, back)| (position.key(), quiet, back)).collect();
        Self { root: positions.len() - 1, positions, marks }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.marks[self.marks.len() - 1].1
    }

    #[inline]
    pub fn push(&mut self, position: Position, is_capture: bool, is_pass: bool) {
        let (_, quiet, back) = self.marks[self.marks.len() - 1];
        let (quiet, back) = if is_capture { (0, 0) } else { (quiet + 1, if is_pass { 0 } else { back + 1 }) };
        self.marks.push((position.key(), quiet, back));
        self.positions.push(position);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.marks.pop();
        self.positions.pop();
    }

    /// The score for the side to move, if the rules end the game here for any reason but mate.
    ///
    /// One repetition within the search counts as the third, since whoever would avoid that could have done so already.
    #[inline]
    pub fn adjudicate(&self) -> Option<i32> {
        let (last, position) = (self.marks.len() - 1, self.position());
        let (key, quiet, back) = self.marks[last];
        let mut same = (4..=back).step_by(2).map(|plies| last - plies).filter(|&at| self.marks[at].0 == key);
        if let Some(first) = same.next().and_then(|at| if at >= self.root { Some(at) } else { same.next() }) {
            let winner = judge_repetition(&self.positions[first..]).winner;
            return Some(winner.map_or(0, |winner| if winner == position.turn() { FOUL } else { -FOUL }));
        }
        let is_drawn = (quiet >= Xiangqi::MOST_QUIET_PLIES || !position.has_attackers()) && position.perft(1) > 0;
        is_drawn.then_some(0)
    }
}
