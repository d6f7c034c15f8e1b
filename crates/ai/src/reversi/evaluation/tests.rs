use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::reversi::{Position, Reversi};

use super::*;
use crate::reversi::kernel::{AnyKernel, Portable, with_kernel};
use crate::reversi::symmetry::Symmetry;

fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..10 {
        let mut game = Reversi::default();
        while let Some(mv) = rng.choice(game.actions()) {
            positions.push(game.position());
            game.apply(mv).unwrap();
        }
    }
    positions
}

#[test]
fn every_kernel_gives_the_plain_sum_of_the_terms() {
    let evaluator = Weights::built_in().evaluator;
    for board in positions().into_iter().map(Board::from) {
        let shares = term_shares(stage_of(board.empties()));
        let term = |feature: u32, term: usize| evaluator.terms[term * feature_count() + feature as usize].cast_signed();
        let weight = |feature| (0..TERMS).map(|at| shares[at] * i32::from(term(feature, at))).sum::<i32>();
        let sum: i32 = features(board).into_iter().map(weight).sum();
        for any in AnyKernel::available() {
            let score = with_kernel!(any, kernel => evaluator.evaluate(kernel, board));
            assert_eq!(score, (sum / 4).clamp(-MAX_ESTIMATE, MAX_ESTIMATE));
        }
    }
}

#[test]
fn a_turned_or_mirrored_board_scores_the_same() {
    let evaluator = Weights::built_in().evaluator;
    for position in positions() {
        let scores: Vec<i32> =
            Symmetry::all().map(|symmetry| evaluator.evaluate(Portable, symmetry.position(position).into())).collect();
        assert_eq!(scores, [scores[0]; 8], "{position}");
    }
}

#[test]
fn the_built_in_file_has_every_term() {
    let terms = miniz_oxide::inflate::decompress_to_vec(include_bytes!("../../../weights/reversi.bin")).unwrap();
    assert_eq!(terms.len(), TERMS * feature_count());
}
