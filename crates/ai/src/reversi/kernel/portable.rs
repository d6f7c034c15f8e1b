//! Move generation for any processor, one direction at a time.

use super::{BETWEEN, Kernel, STEPS, rays};
use crate::reversi::board::Board;

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let mut ends = 0;
        for line in 0..4 {
            let between = board.other & BETWEEN[line];
            ends |= run_ends(board.own, between, |set, steps| set << (steps * STEPS[line]));
            ends |= run_ends(board.own, between, |set, steps| set >> (steps * STEPS[line]));
        }
        ends & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let rays = rays(square);
        let mut flips = 0;
        for (higher, lower) in rays.higher.into_iter().zip(rays.lower) {
            let stops = higher & !board.other;
            let anchor = stops & stops.wrapping_neg() & board.own;
            flips |= anchor.saturating_sub(1) & higher;

            let stops = lower & !board.other;
            let anchor = 1 << (stops | 1).ilog2() & stops & board.own;
            flips |= (anchor << 1).wrapping_neg() & lower;
        }
        flips
    }

    #[inline]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// The squares just past each run of `between` that starts beside a disc of `own`.
#[inline(always)]
fn run_ends(own: u64, between: u64, shift: impl Fn(u64, u64) -> u64) -> u64 {
    let pairs = between & shift(between, 1);
    let mut runs = between & shift(own, 1);
    runs |= between & shift(runs, 1);
    runs |= pairs & shift(runs, 2);
    runs |= pairs & shift(runs, 2);
    shift(runs, 1)
}
