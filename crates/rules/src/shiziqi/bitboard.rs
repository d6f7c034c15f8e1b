use super::point::{FILE_A, FILE_E, RANK_1, STRIDE};
use super::{Board, Move, Point, Points};

/// The stones as the side to move sees them: the fast, unchecked layer for searches and solvers.
///
/// Nothing here asks whether the game is over. Everything else should use [`Position`](super::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboards {
    /// The stones of the side to move.
    pub mover: Points,
    /// The other side's stones.
    pub other: Points,
}

impl Bitboards {
    /// Whether the mover has one stone or none.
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
        let candidates = self.capture_candidates();
        self.each_move_to(
            self.targets(board),
            #[inline(always)]
            |from, to| {
                visit(if candidates.contains(to) { self.step(from, to) } else { Move::new(from, to, Points::NONE) });
            },
        );
    }

    /// Calls `visit` with every move that captures.
    #[inline]
    pub fn each_capture(self, board: Board, mut visit: impl FnMut(Move)) {
        self.each_move_to(self.targets(board) & self.capture_candidates(), |from, to| {
            let mv = self.step(from, to);
            if !mv.captures().is_empty() {
                visit(mv);
            }
        });
    }

    /// The step of a stone from `from` to `to`, with what it captures.
    #[inline]
    pub fn step(self, from: Point, to: Point) -> Move {
        let mover = ((self.mover - from) | to).bits();
        let other = self.other.bits();
        let rank = RANK_1 << (to.rank() * STRIDE);
        let file = FILE_A << to.file();
        let victims = victim(mover & rank, other & rank, 1) | victim(mover & file, other & file, STRIDE);
        Move::new(from, to, Points::from_bits(victims))
    }

    /// The stones after `mv`, as the next mover sees them.
    #[inline]
    pub fn after(self, mv: Move) -> Self {
        Self { mover: self.other - mv.captures(), other: (self.mover - mv.from()) | mv.to() }
    }

    #[inline]
    fn each_move_to(self, targets: Points, mut visit: impl FnMut(Point, Point)) {
        // One loop over all four directions, because each loop's end is a branch that cannot be predicted.
        let mine = self.mover.bits();
        let reached = [(mine & !FILE_E) << 1, (mine & !FILE_A) >> 1, mine << STRIDE, mine >> STRIDE];
        let mut steps = reached.iter().rev().fold(0, |all, way| all << 32 | u128::from(way & targets.bits()));
        while steps != 0 {
            let at = steps.trailing_zeros() as u8;
            steps &= steps - 1;
            let back = [-1, 1, -(STRIDE as i8), STRIDE as i8][usize::from(at / 32)];
            visit(Point::at((at % 32).wrapping_add_signed(back)), Point::at(at % 32));
        }
    }

    /// Points that would complete two against one, if the rest of their line allowed it.
    #[inline]
    fn capture_candidates(self) -> Points {
        let mine = self.mover.bits();
        let theirs = self.other.bits();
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
