//! Move generation in 256-bit vectors, with a lane for each line through a square.

use std::arch::x86_64::{__m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64};
use std::arch::x86_64::{_mm256_castsi256_si128, _mm256_extracti128_si256};

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, u64x4};

use super::{BETWEEN, Kernel, STEPS, rays};
use crate::reversi::board::Board;

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        union(self, run_ends(self, board).into()) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let own = u64x4::splat(self, board.own);
        let other = u64x4::splat(self, board.other);
        let step = u64x4::simd_from(self, STEPS);
        let lower = u64x4::simd_from(self, rays(square).lower);
        // There is no instruction to find a lane's highest bit, so each stop is smeared down its line.
        let mut beyond = lower & !other;
        beyond |= beyond >> step;
        beyond |= beyond >> (step << 1);
        beyond |= beyond >> (step << 2);
        let run = lower & !beyond;
        let lower_flips = ((run >> step) & lower & own).simd_eq(0).select(u64x4::splat(self, 0), run);
        union(self, (lower_flips | higher_flips(self, board, square)).into())
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.vectorize(work)
    }
}

/// For each line, the squares just past the runs that start beside one of the mover's discs.
#[inline(always)]
pub fn run_ends<S: Simd>(simd: S, board: Board) -> u64x4<S> {
    let step = u64x4::simd_from(simd, STEPS);
    let two_steps = step + step;
    let own = u64x4::splat(simd, board.own);
    let between = u64x4::simd_from(simd, BETWEEN) & board.other;
    let higher_pairs = between & (between << step);
    let lower_pairs = higher_pairs >> step;
    let mut higher = between & (own << step);
    let mut lower = between & (own >> step);
    higher |= between & (higher << step);
    lower |= between & (lower >> step);
    for _ in 0..2 {
        higher |= higher_pairs & (higher << two_steps);
        lower |= lower_pairs & (lower >> two_steps);
    }
    (higher << step) | (lower >> step)
}

/// For each line, the discs on higher squares that a move turns over.
#[inline(always)]
pub fn higher_flips<S: Simd>(simd: S, board: Board, square: u32) -> u64x4<S> {
    let higher = u64x4::simd_from(simd, rays(square).higher);
    let stops = higher & !u64x4::splat(simd, board.other);
    let up_to_stop = (stops ^ (stops - 1)) & higher;
    let run = up_to_stop & !u64x4::splat(simd, board.own);
    run.simd_eq(up_to_stop).select(u64x4::splat(simd, 0), run)
}

fearless_simd::kernel!(
    #[inline(always)]
    fn union(avx2: Avx2, lanes: __m256i) -> u64 {
        let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
    }
);
