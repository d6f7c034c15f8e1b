//! The 3×3 shapes that playouts answer in: the hane, the cuts and the moves on the edge that Gelly, Wang, Munos and
//! Teytaud described for MoGo in 2006.

use std::sync::LazyLock;

use crate::go::board::{At, Board, Cell, STRIDE};

/// Each is the three rows round the move. `X` and `O` are the two colours, either way round; `x` is anything but `X`,
/// `o` anything but `O`, `#` the edge, and `?` anything.
const SHAPES: [&str; 12] = [
    // Hane
    "XOX . . ???",
    "XO. . . ?.?",
    "XO? X . ?.?",
    // Cuts
    "XO? O o ?o?",
    "XO? O X ???",
    "XO? O O ?O?",
    "?X? O O ooo",
    // On the edge
    "X.? O ? ###",
    "?X? x O ###",
    "?XO ? x ###",
    "?XO O X ###",
    "?OX X O ###",
];

/// The shapes that are good only for `X`.
const OWN_SHAPES: [&str; 2] = ["XOO . . ?.?", "?XO ? ? ###"];

/// One bit for each arrangement of the eight points, with Black to move and then with White.
static MATCHES: LazyLock<[Vec<u64>; 2]> = LazyLock::new(|| [Cell::Black, Cell::White].map(table));

/// The eight points round a move, row by row.
const ROUND: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

fn table(mover: Cell) -> Vec<u64> {
    let mut bits = vec![0; (1 << 16) / 64];
    let for_both = SHAPES.into_iter().flat_map(|shape| [(shape, mover), (shape, mover.other())]);
    for (shape, x) in for_both.chain(OWN_SHAPES.map(|shape| (shape, mover))) {
        for symmetry in 0..8 {
            let mut codes = vec![0_usize];
            for (mark, offset) in shape.bytes().filter(|&mark| mark != b' ').zip(ROUND) {
                let place = ROUND.iter().position(|&other| other == turned(offset, symmetry)).unwrap_or(0);
                let cells =
                    [Cell::Empty, Cell::Black, Cell::White, Cell::Edge].into_iter().filter(|&cell| fits(mark, cell, x));
                codes = cells
                    .flat_map(|cell| codes.iter().map(move |code| code | (cell as usize) << (2 * place)))
                    .collect();
            }
            for code in codes {
                bits[code / 64] |= 1 << (code % 64);
            }
        }
    }
    bits
}

fn fits(mark: u8, cell: Cell, x: Cell) -> bool {
    match mark {
        b'X' => cell == x,
        b'O' => cell == x.other(),
        b'x' => cell != x,
        b'o' => cell != x.other(),
        b'.' => cell == Cell::Empty,
        b'#' => cell == Cell::Edge,
        _ => true,
    }
}

/// An offset under one of the square's eight symmetries.
pub fn turned((x, y): (i8, i8), symmetry: usize) -> (i8, i8) {
    let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
    (if symmetry & 2 == 0 { x } else { -x }, if symmetry & 4 == 0 { y } else { -y })
}

pub fn round(at: At) -> [At; 8] {
    let [below, above] = [at - STRIDE, at + STRIDE];
    [below - 1, below, below + 1, at - 1, at + 1, above - 1, above, above + 1]
}

/// Whether an empty point makes one of the shapes for the side to move.
#[inline(always)]
pub fn matches(board: &Board, at: At) -> bool {
    let code = round(at).into_iter().rev().fold(0, |code, beside| code << 2 | board.cell(beside) as usize);
    MATCHES[usize::from(board.turn == Cell::White)][code / 64] >> (code % 64) & 1 == 1
}
