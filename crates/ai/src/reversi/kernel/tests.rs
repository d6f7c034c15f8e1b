use fastrand::Rng;

use super::*;
use crate::reversi::board::squares;

/// Walks from the square in each direction, one step at a time.
fn slow_flips(board: Board, square: u32) -> u64 {
    let mut flips = 0;
    for (across, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let mut run = 0;
        let mut column = square as i32 % 8 + across;
        let mut row = square as i32 / 8 + down;
        while (0..8).contains(&column) && (0..8).contains(&row) {
            let disc = 1 << (8 * row + column);
            if board.own & disc != 0 {
                flips |= run;
            }
            if board.other & disc == 0 {
                break;
            }
            run |= disc;
            column += across;
            row += down;
        }
    }
    flips
}

/// From nearly empty to nearly full, and from even to one-sided, so that runs of every length come up.
fn random_board(rng: &mut Rng) -> Board {
    let mut set = || {
        let share = rng.f32();
        (0..64).filter(|_| rng.f32() < share).fold(0, |set, square| set | 1 << square)
    };
    let discs = set();
    let own = discs & set();
    Board { own, other: discs ^ own }
}

#[test]
fn every_kernel_agrees_with_a_walk_over_the_board() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let board = random_board(&mut rng);
        let expected: Vec<(u32, u64)> =
            squares(board.empty()).map(|square| (square, slow_flips(board, square))).collect();
        let moves = expected.iter().filter(|(_, flips)| *flips != 0).fold(0, |set, (square, _)| set | 1 << square);
        for any in AnyKernel::available() {
            assert_eq!(with_kernel!(any, kernel => kernel.moves(board)), moves, "{any:?} {board:x?}");
            for &(square, flips) in &expected {
                assert_eq!(
                    with_kernel!(any, kernel => kernel.flips(board, square)),
                    flips,
                    "{any:?} {board:x?} {square}"
                );
            }
        }
    }
}

#[test]
fn the_count_on_the_last_square_agrees_with_it_too() {
    let mut rng = Rng::with_seed(2);
    for square in (0..64).cycle().take(20_000) {
        let own = random_board(&mut rng).own & !(1 << square);
        let board = Board { own, other: !own ^ 1 << square };
        let expected = [board, board.passed()].map(|board| slow_flips(board, square).count_ones() as u8);
        assert_eq!(last_flip_count(own, square), expected, "{own:x} {square}");
    }
}
