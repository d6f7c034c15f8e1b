//! Move generation, in a version for each kind of processor. The search is compiled once for each.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod last_flips;
mod portable;
#[cfg(test)]
mod tests;

use super::board::{Board, INNER_COLUMNS};
pub use last_flips::last_flip_count;
pub use portable::Portable;

/// The steps between the squares of a row, of the two diagonals and of a column.
const STEPS: [u64; 4] = [1, 7, 9, 8];
/// For each step, the squares that can lie between two others of its line.
const BETWEEN: [u64; 4] = [INNER_COLUMNS, INNER_COLUMNS, INNER_COLUMNS, u64::MAX];

/// The squares in line with one square, for each of [`STEPS`].
#[repr(align(64))]
#[derive(Clone, Copy)]
struct Rays {
    higher: [u64; 4],
    lower: [u64; 4],
}

static RAYS: [Rays; 64] = {
    const COLUMN_STEPS: [i32; 4] = [1, -1, 1, 0];
    const ROW_STEPS: [i32; 4] = [0, 1, 1, 1];
    const fn ray(square: usize, line: usize, sign: i32) -> u64 {
        let column = square as i32 % 8 + sign * COLUMN_STEPS[line];
        let row = square as i32 / 8 + sign * ROW_STEPS[line];
        if column < 0 || column > 7 || row < 0 || row > 7 {
            return 0;
        }
        1 << (8 * row + column) | ray((8 * row + column) as usize, line, sign)
    }
    let mut rays = [Rays { higher: [0; 4], lower: [0; 4] }; 64];
    let mut at = 0;
    while at < 4 * 64 {
        rays[at / 4].higher[at % 4] = ray(at / 4, at % 4, 1);
        rays[at / 4].lower[at % 4] = ray(at / 4, at % 4, -1);
        at += 1;
    }
    rays
};

#[inline(always)]
fn rays(square: u32) -> &'static Rays {
    &RAYS[square as usize % 64]
}

pub trait Kernel: Copy {
    /// The squares that the mover can play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on an empty square turns over.
    fn flips(self, board: Board, square: u32) -> u64;

    /// Runs `work` with this processor's instructions, which only what is inlined into it can use.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn play(self, board: Board, square: u32) -> Board {
        board.after(square, self.flips(board, square))
    }
}

/// A kernel that this processor can run.
#[derive(Clone, Copy, Debug)]
pub enum AnyKernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
}

impl AnyKernel {
    /// Slowest first.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let vectors = {
            let level = fearless_simd::Level::new();
            [level.as_avx2().map(Self::Avx2), level.as_avx512().map(Self::Avx512)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = [None];
        [Self::Portable].into_iter().chain(vectors.into_iter().flatten()).collect()
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self::Portable)
    }
}

/// Evaluates an expression with `$kernel` bound to the [`Kernel`] that an [`AnyKernel`] holds.
macro_rules! with_kernel {
    ($any:expr, $kernel:ident => $work:expr) => {
        match $any {
            $crate::reversi::kernel::AnyKernel::Portable => {
                let $kernel = $crate::reversi::kernel::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::AnyKernel::Avx2($kernel) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::AnyKernel::Avx512($kernel) => $work,
        }
    };
}
pub(super) use with_kernel;
