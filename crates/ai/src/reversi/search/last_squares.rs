//! The last six squares, where sorting and remembering cost more than they save. Scores are as in `endgame`.
//!
//! The time here goes on waiting for results and on mispredicted branches. So each position works out the flips of all
//! its empty squares side by side, and the last two squares are searched with almost no branch.

use std::hint::select_unpredictable;

use crate::reversi::board::{Board, CORNERS};
use crate::reversi::kernel::{Kernel, last_flip_count};

pub const MAX_EMPTIES: i32 = 6;
pub const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];
/// Below every score.
pub const WORST: i32 = -65;
const BESIDE_CORNERS: u64 = 0x42C3_0000_0000_C342;

#[derive(Clone, Copy)]
struct Ending {
    board: Board,
    /// It is known sooner than the board, whose flips take a while.
    empty: u64,
    /// The quadrants with an odd number of empty squares.
    odd: u64,
    alpha: i32,
}

#[inline(always)]
pub fn solve(kernel: impl Kernel, board: Board, alpha: i32, odd: u64, nodes: &mut u64) -> i32 {
    let ending = Ending { board, empty: board.empty(), odd, alpha };
    kernel.run(
        #[inline(always)]
        move || {
            let mut count = 0;
            let score = match board.empties() {
                0 => board.final_margin(),
                1 => last_1(board, ending.empty.trailing_zeros()),
                2 => last_2(kernel, ending, &mut count),
                3 => last_3(kernel, ending, &mut count),
                4 => last_4(kernel, ending, &mut count),
                5 => last_5(kernel, ending, &mut count),
                _ => last_6(kernel, ending, &mut count),
            };
            *nodes += count;
            score
        },
    )
}

/// Defines the search of so many squares by that of one fewer, so that all become one nest of loops.
macro_rules! last_squares {
    ($name:ident, $empties:literal, $next:ident) => {
        #[inline(always)]
        fn $name(kernel: impl Kernel, ending: Ending, nodes: &mut u64) -> i32 {
            by_parity::<$empties>(
                kernel,
                ending,
                nodes,
                #[inline(always)]
                |next, nodes| $next(kernel, next, nodes),
            )
        }
    };
}
last_squares!(last_3, 3, last_2);
last_squares!(last_4, 4, last_3);
last_squares!(last_5, 5, last_4);
last_squares!(last_6, 6, last_5);

/// Tries the odd quadrants first, and in them the better squares. `search` takes each next position.
#[inline(always)]
fn by_parity<const EMPTIES: usize>(
    kernel: impl Kernel,
    Ending { mut board, empty, odd, mut alpha }: Ending,
    nodes: &mut u64,
    search: impl Fn(Ending, &mut u64) -> i32,
) -> i32 {
    *nodes = nodes.wrapping_add(1);
    let mut flips = [0; EMPTIES];
    let mut sign = 1;
    let mut moves = 0;
    loop {
        let mut rest = empty;
        for flips in &mut flips {
            *flips = kernel.flips(board, rest.trailing_zeros());
            moves |= select_unpredictable(*flips == 0, 0, rest & rest.wrapping_neg());
            rest &= rest.wrapping_sub(1);
        }
        if moves != 0 {
            break;
        }
        if sign < 0 {
            return -board.final_margin();
        }
        board = board.passed();
        alpha = !alpha;
        sign = -1;
    }
    let mut best = WORST;
    while moves != 0 && best <= alpha {
        let wanted = prefer(moves, odd);
        let wanted = if EMPTIES > 3 { prefer(prefer(wanted, !BESIDE_CORNERS), CORNERS) } else { wanted };
        let square = wanted.trailing_zeros();
        let disc = wanted & wanted.wrapping_neg();
        moves ^= disc;
        let flips = flips[((empty & disc.wrapping_sub(1)).count_ones() as usize).min(EMPTIES - 1)];
        let next = Ending {
            board: board.after(square, flips),
            empty: empty ^ disc,
            odd: odd ^ quadrant_of(square),
            alpha: !alpha,
        };
        best = best.max(-search(next, nodes));
    }
    sign * best
}

#[inline(always)]
fn last_2(kernel: impl Kernel, Ending { mut board, empty, .. }: Ending, nodes: &mut u64) -> i32 {
    *nodes = nodes.wrapping_add(1);
    let first = empty.trailing_zeros();
    let second = (empty & empty.wrapping_sub(1)).trailing_zeros();
    let mut sign = 1;
    loop {
        let first_flips = kernel.flips(board, first);
        let second_flips = kernel.flips(board, second);
        if first_flips | second_flips != 0 {
            *nodes = nodes.wrapping_add(u64::from(first_flips != 0) + u64::from(second_flips != 0));
            let by_first =
                select_unpredictable(first_flips == 0, WORST, -last_1(board.after(first, first_flips), second));
            let by_second =
                select_unpredictable(second_flips == 0, WORST, -last_1(board.after(second, second_flips), first));
            return sign * by_first.max(by_second);
        }
        if sign < 0 {
            return -board.final_margin();
        }
        board = board.passed();
        sign = -1;
    }
}

#[inline(always)]
fn last_1(board: Board, square: u32) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let [gained, lost] = last_flip_count(board.own, square).map(|flips| 2 * i32::from(flips));
    let after_pass = select_unpredictable((lost > 0) | (lead < 0), lead - lost - 1, lead + 1);
    select_unpredictable(gained > 0, lead + gained + 1, after_pass)
}

/// Those of `moves` that are `wanted`, or all if none is.
#[inline(always)]
fn prefer(moves: u64, wanted: u64) -> u64 {
    select_unpredictable(moves & wanted == 0, moves, moves & wanted)
}

#[inline(always)]
pub fn quadrant_of(square: u32) -> u64 {
    QUADRANTS[0] << (square & 0b100_100)
}
