use super::point::{FILE_A, FILE_E, RANK_1, STRIDE};
use super::{Board, Move, Point, Points};

/// The stones as the side to move sees them: the fast, unchecked layer for searches and solvers.
///
/// Nothing here asks whether the game is over. Everything else should use [`Position`](super::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboards {
    pub mover: Points,
    pub other: Points,
}

impl Bitboards {
    /// The mover has one stone or none.
    #[inline]
    pub fn is_beaten(self) -> bool {
        let stones = self.mover.bits();
        stones & stones.wrapping_sub(1) == 0
    }

    /// The empty points that the mover can step to.
    #[inline]
    pub fn targets(self, board: Board) -> Points {
        self.mover.neighbours() & (board.points() - self.mover - self.other)
    }

    /// Calls `visit` with every move.
    #[inline]
    pub fn each_move(self, board: Board, mut visit: impl FnMut(Move)) {
        let (targets, fights) = (self.targets(board), self.beside_a_fight());
        self.each_step_to(targets & fights, |from, to| visit(self.step(from, to)));
        self.each_step_to(targets - fights, |from, to| visit(Move::new(from, to, Points::NONE)));
    }

    /// Calls `visit` with every move that captures.
    #[inline]
    pub fn each_capture(self, board: Board, mut visit: impl FnMut(Move)) {
        self.each_step_to(self.targets(board) & self.beside_a_fight(), |from, to| {
            let step = self.step(from, to);
            if !step.captures().is_empty() {
                visit(step);
            }
        });
    }

    /// The step of a stone from `from` to `to`, with what it captures.
    #[inline]
    pub fn step(self, from: Point, to: Point) -> Move {
        let mover = ((self.mover - from) | to).bits();
        let other = self.other.bits();
        let (rank, file) = (RANK_1 << (to.rank() * STRIDE), FILE_A << to.file());
        let victims = victim(mover & rank, other & rank, 1) | victim(mover & file, other & file, STRIDE);
        Move::new(from, to, Points::from_bits(victims))
    }

    /// The stones after `step`, as the next mover sees them.
    #[inline]
    pub fn after(self, step: Move) -> Self {
        Self { mover: self.other - step.captures(), other: (self.mover - step.from()) | step.to() }
    }

    #[inline]
    fn each_step_to(self, targets: Points, mut visit: impl FnMut(Point, Point)) {
        for to in targets.iter() {
            for from in (Points::from(to).neighbours() & self.mover).iter() {
                visit(from, to);
            }
        }
    }

    /// Points that would complete two against one, if the rest of their line allowed it.
    #[inline]
    fn beside_a_fight(self) -> Points {
        let (mine, theirs) = (self.mover.bits(), self.other.bits());
        let completing = |forth: fn(u32) -> u32, back: fn(u32) -> u32| {
            forth(mine) & back(theirs)
                | back(mine) & forth(theirs)
                | forth(mine & forth(theirs))
                | back(mine & back(theirs))
        };
        let on_ranks = completing(|bits| (bits & !FILE_E) << 1, |bits| (bits & !FILE_A) >> 1);
        let on_files = completing(|bits| bits << STRIDE, |bits| bits >> STRIDE);
        Points::from_bits(on_ranks | on_files)
    }
}

/// What is captured on one line, given all of its stones. Neighbours on the line are `gap` bits apart.
#[inline]
fn victim(mine: u32, theirs: u32, gap: u8) -> u32 {
    let first = mine & mine.wrapping_neg();
    let two_together = mine == first | first << gap;
    let one_touching = (theirs == first >> gap) | (theirs == first << gap << gap);
    if two_together & one_touching { theirs } else { 0 }
}
