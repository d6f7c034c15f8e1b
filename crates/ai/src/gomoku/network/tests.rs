use fastrand::Rng;
use shiziqi_rules::gomoku::{Board, Gomoku};

use super::layout::*;
use super::*;
use crate::evaluation::sigmoid;

/// The value in floating point, summed afresh over the whole board.
fn slow_value(weights: &[f32], board: &SearchBoard) -> f32 {
    let mut inputs = vec![0.0; WIDTH];
    for cell in board.empty().iter() {
        let patterns = board.info(cell).patterns().map(usize::from);
        let rows: Vec<usize> = patterns.into_iter().filter(|&pattern| !is_blank(pattern)).flat_map(factors).collect();
        for (at, input) in inputs.iter_mut().enumerate() {
            *input += POOLING * rows.iter().map(|row| weights[row * WIDTH + at]).sum::<f32>().clamp(0.0, CEILING);
        }
    }
    let mut head = &weights[FACTORS * WIDTH + board.turn as usize * HEAD..];
    for outputs in [HIDDEN, TOP, 1] {
        inputs = inputs.iter().map(|input| input.clamp(0.0, MAX_ACTIVATION)).chain([1.0]).collect();
        let sum = |output: usize| inputs.iter().zip(0..).map(|(input, row)| input * head[row * outputs + output]).sum();
        let sums = (0..outputs).map(sum).collect();
        head = &head[inputs.len() * outputs..];
        inputs = sums;
    }
    inputs[0] * SCORE_SCALE
}

/// Makes likely moves and passes and takes some back, and shows `visit` about half of the positions.
fn wander(rule: Rule, seed: u64, mut visit: impl FnMut(&mut SearchBoard)) {
    let mut rng = Rng::with_seed(seed);
    let mut board = SearchBoard::new(Gomoku::new(rule, Board::Standard).position(), &[]);
    board.place(Cell::of(Board::Standard.centre()));
    for _ in 0..120 {
        let mut moves = Vec::new();
        Network::of(rule).score_moves(&board, board.candidates(), &mut moves);
        moves.sort_by_key(|&(_, prior)| -prior);
        match rng.u8(..10) {
            _ if board.forced_result().is_some() || moves.is_empty() => board.undo(),
            0..=2 if board.ply() > 1 => board.undo(),
            3 => board.pass(),
            _ => board.place(moves[rng.usize(..moves.len().min(3))].0),
        }
        if rng.bool() {
            visit(&mut board);
        }
    }
}

#[test]
fn the_running_value_equals_a_fresh_one_with_and_without_vector_instructions() {
    for (rule, seed) in Rule::ALL.into_iter().cycle().zip(0..12) {
        let network = Network::of(rule);
        let mut running = Accumulator::default();
        wander(rule, seed, |board| {
            assert_eq!(running.value(&network.value, board), Accumulator::default().compute(&network.value, board));
            let policy = &network.policies[board.turn as usize];
            let (mut chosen, mut plain) = (Vec::new(), Vec::new());
            policy.score_moves(board, board.near(), &mut chosen);
            policy.compute(board, board.near(), &mut plain);
            assert_eq!(chosen, plain);
        });
    }
}

#[test]
fn rounding_to_integers_costs_the_value_under_a_hundredth_of_a_point() {
    for (rule, file) in [Rule::Freestyle, Rule::Renju].into_iter().zip(FILES) {
        let weights = read_weights(file);
        let mut errors = Vec::new();
        wander(rule, 1, |board| {
            let value = Accumulator::default().value(&Network::of(rule).value, board);
            let share = |score: f32| sigmoid(score / SCORE_SCALE);
            errors.push((share(value.score.into()) - share(slow_value(&weights, board))).abs());
        });
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(mean < 0.01, "{rule}: {errors:?}");
    }
}
