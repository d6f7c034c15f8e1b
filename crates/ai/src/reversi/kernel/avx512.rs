//! Move generation with AVX-512's masks, three-way logic and count of leading zeros, still in 256-bit vectors.

use std::arch::x86_64::{__m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64};
use std::arch::x86_64::{_mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_lzcnt_epi64};

use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u64x4};

use super::avx2::{higher_flips, run_ends};
use super::{Kernel, rays};
use crate::reversi::board::Board;

impl Kernel for Avx512 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        union(self, run_ends(self, board).into()) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let lower = u64x4::simd_from(self, rays(square).lower);
        let stops = lower & !u64x4::splat(self, board.other);
        let zeros = u64x4::simd_from(self, leading_zeros(self, stops.into()));
        // A lane with no stop is shifted by 64, which clears it.
        let anchor = (u64x4::splat(self, 1 << 63) >> zeros) & board.own;
        let lower_flips = (u64x4::splat(self, 0) - (anchor + anchor)) & lower;
        union(self, (lower_flips | higher_flips(self, board, square)).into())
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.vectorize(work)
    }
}

fearless_simd::kernel!(
    #[inline(always)]
    fn leading_zeros(avx512: Avx512, lanes: __m256i) -> __m256i {
        _mm256_lzcnt_epi64(lanes)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn union(avx512: Avx512, lanes: __m256i) -> u64 {
        let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
    }
);
